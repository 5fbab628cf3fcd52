package baseline

import (
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
)

// News is what has happened to a changelog since its bases. A merge in progress has one base for each parent.
type News struct {
	// States holds the state of each block. What any base has is old.
	States []State
	// Late holds the new notes under a release that a base had closed, or under a buried Unreleased, by their blocks.
	Late map[int]bool
	// Losses holds the release headings that are gone.
	Losses []Loss
	// HasPast is set where a base had any text.
	HasPast bool
	// LackedNotes is set where a base had text but no note. It is then no news that the changelog has none.
	LackedNotes bool
}

// Since compares a changelog with its bases, which need only their outlines. Without any, everything is new.
func Since(doc *changelog.Changelog, bases []*changelog.Changelog) *News {
	news := &News{States: make([]State, len(doc.Blocks)), Late: map[int]bool{}}
	late := underBuriedUnreleased(doc)
	for _, base := range bases {
		c := compare(base, doc)
		for i, state := range c.states {
			news.States[i] = max(news.States[i], state)
		}
		late = append(late, c.late()...)
		news.Losses = append(news.Losses, c.losses()...)
		news.HasPast = news.HasPast || len(base.Blocks) > 0
		news.LackedNotes = news.LackedNotes || lacksNotes(base)
	}
	for _, i := range late {
		if news.States[i] == New {
			news.Late[i] = true
		}
	}
	return news
}

// underBuriedUnreleased returns the blocks of the notes that no release would ever be made of.
func underBuriedUnreleased(doc *changelog.Changelog) []int {
	buried := doc.Buried()
	var blocks []int
	for n := range doc.Notes {
		if note := &doc.Notes[n]; !note.Keep && buried[doc.SectionOf(note.Block).Release] != nil {
			blocks = append(blocks, note.Block)
		}
	}
	return blocks
}

func lacksNotes(base *changelog.Changelog) bool {
	for i := range base.Blocks {
		if _, isNote := base.ReadNote(i); isNote {
			return false
		}
	}
	return source.Trim(base.Text) != ""
}
