package fold

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A repeat is a section, and a later one with the same title under the same parent.
type repeat struct{ first, second *Tree }

// planSections folds each section into an earlier one with the same title, where there is evidence of a slip.
// Without it, the second may be part of a release that has lost its heading.
func planSections(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan, mergers := doc.Plan(), map[*Tree]*Merger{}
	var receivers []*Tree
	slips, _ := judgeSections(doc, limits)
	for _, r := range slips {
		if mergers[r.first] == nil {
			mergers[r.first] = &Merger{
				Doc: doc, Decision: plan.Decide(r.first.Head), KeepsNotes: limits.KeepsNotes,
				Destination:  fmt.Sprintf("the section on line %d", doc.Line(r.first.Head)),
				BelongsAbove: func(*Tree, *Tree) int { return 0 },
			}
			receivers = append(receivers, r.first)
		}
		mergers[r.first].MergeSection(r.second, r.first)
	}
	for _, first := range receivers {
		mergers[first].reportMoves()
		mergers[first].Arrange(first)
	}
	return plan
}

// reportSections reports the first doubtful repeat of each release. One lost heading explains them all.
func reportSections(doc *rewrite.Document, limits Limits) []changelog.Diagnostic {
	var reports []changelog.Diagnostic
	_, doubts := judgeSections(doc, limits)
	for _, r := range slices.CompactFunc(doubts, func(a, b repeat) bool { return a.first.Release == b.first.Release }) {
		message := fmt.Sprintf("%q also stands on line %d: a release's heading may be missing between the two",
			r.second.Title, doc.Line(r.first.Head))
		if r.first.Release != nil {
			message += "; if none is, fold them with --release " + r.first.Release.Version
		}
		reports = append(reports, doc.Diagnostic(r.second.Head, changelog.CodeRepeated, message))
	}
	return reports
}

// judgeSections returns the repeats that are slips, and those that would be folded if there were evidence.
func judgeSections(doc *rewrite.Document, limits Limits) (slips, doubts []repeat) {
	repeats := findRepeatedSections(doc)
	if len(repeats) == 0 {
		return nil, nil
	}
	isCurrent, contents, isBlank := currentWork(doc), map[*Tree]map[string]bool{}, map[*Tree]bool{}
	for _, r := range repeats {
		if contents[r.first] == nil {
			contents[r.first], isBlank[r.first] = contentOf(doc, r.first), saysNothing(doc, r.first)
		}
		// Beside notes, "None" would be false.
		onlyAddsNotes := r.second.holdsOnlyNotes(doc) && !isBlank[r.first] && !saysNothing(doc, r.second)
		shares := sharesEntry(doc, r.second, contents[r.first])
		isTwin := shares && isSubset(contentOf(doc, r.second), contents[r.first])
		switch {
		case !onlyAddsNotes && !isTwin, !limits.Allows(doc, r.first.Head, r.second.Head):
		case shares, isCurrent(r.second), limits.asks(doc, r.first.Head), limits.asks(doc, r.second.Head):
			slips = append(slips, r)
		default:
			doubts = append(doubts, r)
		}
	}
	return slips, doubts
}

func (l Limits) asks(doc *rewrite.Document, i int) bool { return l.Asked != nil && l.Asked(doc, i) }

// sharesEntry reports whether a list of a tree has an entry of some content, with the same references.
func sharesEntry(doc *rewrite.Document, d *Tree, content map[string]bool) bool {
	return slices.ContainsFunc(d.Blocks(), func(i int) bool {
		isListed := doc.Blocks[i].Kind == block.Item && doc.RoleOf(i) == changelog.ProseRole
		return (isListed || doc.IsNote(i)) && content[contentKey(doc, i)]
	})
}

// currentWork returns a test for the sections where people and branches add notes: those of the newest release, and
// all that is newer. A release whose compare link starts at a missing
// one may hold that one's notes, and does not count.
func currentWork(doc *rewrite.Document) func(*Tree) bool {
	newest, _ := doc.Newest() // Where nothing is out, every release is pending.
	buried := doc.Buried()
	isCurrent := map[*changelog.Release]bool{}
	for n, r := range doc.Releases {
		isNext := r.Version == version.Unreleased && buried[r] == nil || doc.IsPending(r) && isAbove(r, newest)
		if isNext || slices.Contains(newest, r) {
			isCurrent[r] = !countsFromMissing(doc, r, doc.Releases[n+1:])
		}
	}
	return func(d *Tree) bool {
		return isCurrent[d.Release] || len(doc.Releases) == 0 || d.Head < doc.Releases[0].Block
	}
}

func isAbove(r *changelog.Release, others []*changelog.Release) bool {
	return len(others) == 0 || r.Block < others[0].Block
}

// countsFromMissing reports whether a release's compare link starts at a final release newer than the one below it.
func countsFromMissing(doc *rewrite.Document, r *changelog.Release, below []*changelog.Release) bool {
	start, ok := doc.CountsFrom(r)
	if !ok || len(below) == 0 || start.IsPrerelease() || below[0].ProductKey != r.ProductKey {
		return false
	}
	return version.Compare(below[0].Number, start) < 0 && version.Compare(start, r.Number) < 0
}

// findRepeatedSections pairs each section that names a kind
// with the first of its title, unless something parts the two.
func findRepeatedSections(doc *rewrite.Document) []repeat {
	isCandidate := withSiblingOfKind(doc)
	if len(isCandidate) == 0 {
		return nil
	}
	type place struct {
		parent *changelog.Section
		title  string
	}
	var pairs [][2]*changelog.Section
	firsts, isPaired := map[place]*changelog.Section{}, map[*changelog.Section]bool{}
	lastDivider := changelog.None
	for n, s := range doc.Sections {
		if isCandidate[s] {
			at := place{s.Parent, titleOf(doc, s)}
			first := firsts[at]
			if first != nil && first.Part == s.Part && lastDivider < doc.FirstBlock(first) {
				pairs, isPaired[first], isPaired[s] = append(pairs, [2]*changelog.Section{first, s}), true, true
			} else {
				firsts[at] = s
			}
		}
		if divides(doc, s, doc.Sections[n+1:]) {
			lastDivider = doc.FirstBlock(s)
		}
	}
	var repeats []repeat
	trees := ReadTrees(doc, func(s *changelog.Section) bool { return isPaired[s] })
	for _, pair := range pairs {
		// A pair without trees stands within another, and waits for the next round.
		if first, second := trees[pair[0]], trees[pair[1]]; first != nil && second != nil {
			repeats = append(repeats, repeat{first, second})
		}
	}
	return repeats
}

// withSiblingOfKind returns the sections that share their kind with a sibling. Few do, so few titles are compared.
func withSiblingOfKind(doc *rewrite.Document) map[*changelog.Section]bool {
	type place struct {
		parent *changelog.Section
		kind   dialect.Kind
	}
	found, latest := map[*changelog.Section]bool{}, map[place]*changelog.Section{}
	for _, s := range doc.Sections {
		if s.Parent == nil && len(latest) > 0 {
			latest = map[place]*changelog.Section{}
		}
		if !mayFold(s) {
			continue
		}
		at := place{s.Parent, s.Kind}
		if sibling := latest[at]; sibling != nil {
			found[sibling], found[s] = true, true
		}
		latest[at] = s
	}
	return found
}

func mayFold(s *changelog.Section) bool {
	if s.Parent == nil || s.Keep {
		return false
	}
	return s.NamesKind() && (s.Opener == changelog.HeadingOpener || s.Opener == changelog.LabelOpener)
}

// divides reports whether a section may start something new, such as another component or another
// release, so that the sections below it rightly repeat those above. The signs are a conflict marker, a release's
// anchor, a closing rule, paragraph or list of people, and an unknown heading with no list of its own.
func divides(doc *rewrite.Document, s *changelog.Section, following []*changelog.Section) bool {
	hasList, endsInProse := false, false
	for n, b := range s.Blocks {
		i := doc.FirstBlock(s) + n
		switch {
		case b.Kind == block.Conflict, b.Kind == block.Rule, dialect.MentionsRelease(doc.Anchor(i)):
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
func (d *Tree) holdsOnlyNotes(doc *rewrite.Document) bool {
	isOther := func(p *Piece) bool {
		if p.Kind == Nested {
			return p.Section.Opener != changelog.BulletOpener
		}
		if slices.ContainsFunc(p.Entries, func(i int) bool { return doc.IsExplanation(i) }) {
			return true
		}
		return p.Kind != changelog.List && (p.Kind != changelog.Table || len(p.Lead) > 1)
	}
	return len(d.Subs) == 0 && len(d.Pieces) > 0 && !slices.ContainsFunc(d.Pieces, isOther)
}
