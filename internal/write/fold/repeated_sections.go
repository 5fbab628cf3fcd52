package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// planSections folds each section into an earlier one with the same title, where that is plainly a slip.
// The title must name a kind, the second must hold only notes, and nothing may set the two apart.
func planSections(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	repeats := findRepeatedSections(doc)
	trees := readRepeats(doc, repeats)
	plan, mergers := doc.Plan(), map[*Draft]*Merger{}
	var receivers []*Draft
	isBlank := map[*Draft]bool{}
	for _, r := range repeats {
		first, second := trees[r.first], trees[r.second]
		if first == nil || second == nil { // They stand within another repeat, and wait for the next round.
			continue
		}
		if _, known := isBlank[first]; !known {
			isBlank[first] = saysNothing(doc, first)
		}
		if isBlank[first] || saysNothing(doc, second) { // Beside notes, "None" would be false.
			continue
		}
		if !second.holdsOnlyNotes(doc) || !limits.Allows(doc, first.Head, second.Head) {
			continue
		}
		if mergers[first] == nil {
			destination := fmt.Sprintf("the section on line %d", doc.Line(first.Head))
			mergers[first] = &Merger{Doc: doc, Decision: plan.Decide(first.Head), Destination: destination}
			receivers = append(receivers, first)
		}
		mergers[first].mergeSection(second, first)
	}
	for _, first := range receivers {
		mergers[first].reportMoves()
		mergers[first].Arrange(first)
	}
	return plan
}

func findRepeatedSections(doc *rewrite.Document) []repeat {
	type place struct {
		parent *changelog.Section
		title  string
	}
	var repeats []repeat
	firsts := map[place]*changelog.Section{}
	lastDivider := changelog.None
	for n, s := range doc.Sections {
		if mayFold(s) {
			at := place{s.Parent, titleOf(doc, s)}
			first := firsts[at]
			if first != nil && first.Part == s.Part && lastDivider < doc.FirstBlock(first) {
				repeats = append(repeats, repeat{first, s})
			} else {
				firsts[at] = s
			}
		}
		if divides(doc, s, doc.Sections[n+1:]) {
			lastDivider = doc.FirstBlock(s)
		}
	}
	return repeats
}

func mayFold(s *changelog.Section) bool {
	if s.Parent == nil || s.Keep {
		return false
	}
	return s.NamesKind() && (s.Opener == changelog.HeadingOpener || s.Opener == changelog.LabelOpener)
}

// divides reports whether a section may start something new, such as another component or another
// release, so that the sections below it rightly repeat those above. The signs are a conflict marker,
// a closing rule, paragraph or list of people, and an unknown heading with no list of its own.
func divides(doc *rewrite.Document, s *changelog.Section, following []*changelog.Section) bool {
	hasList, endsInProse := false, false
	for n, b := range s.Blocks {
		i := doc.FirstBlock(s) + n
		switch {
		case b.Kind == block.Conflict, b.Kind == block.Rule:
			return true
		case doc.Opens(i), doc.IsLayout(i):
		case b.Kind == block.Item, b.Kind == block.Row:
			hasList, endsInProse = true, false
		default:
			endsInProse = true
		}
	}
	hasSubs := len(following) > 0 && following[0].Parent == s
	isUnknown := s.Opener == changelog.HeadingOpener && !s.NamesKind()
	isBare := isUnknown && !hasList && !hasSubs
	closes := s.Role == dialect.People || hasList && endsInProse
	return s.Opener == changelog.WallOpener || isBare || closes
}

// holdsOnlyNotes is false for a section without any, since one that was empty before stays.
func (b *Draft) holdsOnlyNotes(doc *rewrite.Document) bool {
	isOther := func(p *Piece) bool {
		if p.Kind == Nested {
			return p.Section.Opener != changelog.BulletOpener
		}
		if slices.ContainsFunc(p.Entries, func(i int) bool { return doc.IsExplanation(i) }) {
			return true
		}
		return p.Kind != changelog.List && (p.Kind != changelog.Table || len(p.Lead) > 1)
	}
	return len(b.Subs) == 0 && len(b.Pieces) > 0 && !slices.ContainsFunc(b.Pieces, isOther)
}
