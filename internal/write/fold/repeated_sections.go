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
	plan, pourers := doc.Plan(), map[*branch]*pourer{}
	var receivers []*branch
	isBlank := map[*branch]bool{}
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
		if !second.holdsOnlyNotes(doc) || !limits.Allows(doc, first.head, second.head) {
			continue
		}
		if pourers[first] == nil {
			destination := fmt.Sprintf("the section on line %d", doc.Line(first.head))
			pourers[first] = &pourer{doc: doc, decision: plan.Decide(first.head), destination: destination}
			receivers = append(receivers, first)
		}
		pourers[first].foldSection(second, first)
	}
	for _, first := range receivers {
		p := pourers[first]
		p.arrange(first.head, nil, first, nil)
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
		case doc.Opens(i), doc.IsFurniture(i):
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
func (b *branch) holdsOnlyNotes(doc *rewrite.Document) bool {
	isOther := func(pc *piece) bool {
		if pc.sort == nested {
			return pc.branch.Opener != changelog.BulletOpener
		}
		if slices.ContainsFunc(pc.entries, func(i int) bool { return doc.IsExplanation(i) }) {
			return true
		}
		return pc.sort != list && (pc.sort != table || len(pc.blocks) > 1)
	}
	return len(b.subs) == 0 && len(b.pieces) > 0 && !slices.ContainsFunc(b.pieces, isOther)
}
