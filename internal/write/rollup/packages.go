package rollup

import (
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// JoinDependencies leaves each package that the changesets tool lists once in a family, with its latest version. With
// net set, it also leaves each module once. It comes before the notes are merged, since packages may hang on a note.
func JoinDependencies(doc *rewrite.Document, families []Family, net bool) *rewrite.Document {
	plan, trees := doc.Plan(), readFamilies(doc, families)
	for _, family := range families {
		releases := oldestFirst(family, trees)
		if family.Final != changelog.None {
			releases = append(releases, trees[family.Final])
		}
		joinPackages(doc, plan.Decide(releases[0].Head), releases)
		if net {
			joinModules(doc, plan, releases)
		}
	}
	out, _ := plan.ApplyWhatHolds()
	return out
}

// joinPackages takes the releases oldest first. It makes one "Updated dependencies" line of those under each title.
func joinPackages(doc *rewrite.Document, decision *rewrite.Decision, releases []*fold.Tree) {
	items, isOutdated := readPackages(doc, releases)
	stays := func(line rewrite.Line) bool { return !isOutdated[line.Text] }
	mendHangingPackages(doc, decision, releases, isOutdated)
	var titles []string
	updates := map[string][]fold.Update{}
	for _, i := range items {
		u, isUpdate := fold.ReadUpdate(doc, i)
		if !isUpdate {
			if lines := rewrite.Lines(doc.Source(i)); !doc.IsNote(i) && !doc.Opens(i) && len(lines) == 1 && !stays(lines[0]) {
				decision.Remove(i, outdatedPackage)
			}
			continue
		}
		title := dialect.Meaning(doc.SectionOf(i).Title)
		if updates[title] == nil {
			titles = append(titles, title)
		}
		updates[title] = append(updates[title], u)
	}
	for _, title := range titles {
		run := updates[title]
		if len(run) > 1 || slices.ContainsFunc(run[0].Packages, func(line rewrite.Line) bool { return !stays(line) }) {
			fold.JoinUpdates(doc, decision, run, stays)
		}
	}
}

// readPackages returns the items that may list packages, in the
// order of the file, and the lines of the packages that a later release lists in a later version.
func readPackages(doc *rewrite.Document, releases []*fold.Tree) (items []int, isOutdated map[string]bool) {
	isOutdated = map[string]bool{}
	later := map[string]version.Version{}
	for _, release := range slices.Backward(releases) {
		own := map[string]version.Version{}
		for _, i := range release.Blocks() {
			mayList := strings.Contains(doc.Body(i), "@") || strings.HasPrefix(doc.Body(i), "Updated dependencies")
			if doc.Blocks[i].Kind != block.Item || !mayList || doc.MarksKeep(i) {
				continue
			}
			items = append(items, i)
			for _, line := range rewrite.Lines(doc.Source(i)) {
				name, v, ok := fold.ReadPackage(line)
				if !ok {
					continue
				}
				if latest, isListed := later[name]; isListed && version.Compare(v, latest) < 0 {
					isOutdated[line.Text] = true
				} else {
					own[name] = v
				}
			}
		}
		maps.Copy(later, own)
	}
	slices.Sort(items)
	return items, isOutdated
}

const outdatedPackage = "an earlier version of a package"

// mendHangingPackages sees to the packages that the tool hangs on the last note of "Patch Changes", whichever
// that is. Their outdated pre-releases go. A note that a later release repeats gets that copy's packages, so
// that the two are equal and merge. Any other version stays, since it may be what the note is about.
func mendHangingPackages(
	doc *rewrite.Document, decision *rewrite.Decision, releases []*fold.Tree, isOutdated map[string]bool,
) {
	later := map[string][]rewrite.Line{} // The packages of the latest copy of each note, by its own text.
	for _, release := range slices.Backward(releases) {
		for _, i := range release.Blocks() {
			if doc.SectionOf(i).Title != "Patch Changes" || !doc.IsNote(i) || doc.MarksKeep(i) {
				continue
			}
			own, packages := cutPackages(rewrite.Lines(doc.Source(i)))
			kept := withoutOutdated(decision, packages, doc.Line(i)+len(own), isOutdated)
			text := rewrite.JoinLines(own, "")
			if latest, isRepeated := later[text]; !isRepeated {
				later[text] = kept
			} else if len(kept) == 0 {
				kept = latest
			}
			if !slices.Equal(kept, packages) {
				newline := source.Newline(doc.Text, doc.Blocks[i].Start)
				decision.Replace(i, rewrite.JoinLines(slices.Concat(own, kept), newline))
			}
		}
	}
}

// cutPackages parts the lines of a note from the packages that it ends in.
func cutPackages(lines []rewrite.Line) (own, packages []rewrite.Line) {
	end := len(lines)
	for ; end > 1; end-- {
		if _, _, ok := fold.ReadPackage(lines[end-1]); !ok {
			break
		}
	}
	return lines[:end], lines[end:]
}

// withoutOutdated reports the pre-releases that it leaves out. The packages start on the given line of the input.
func withoutOutdated(
	decision *rewrite.Decision, packages []rewrite.Line, line int, isOutdated map[string]bool,
) []rewrite.Line {
	var kept []rewrite.Line
	for n, p := range packages {
		if _, v, _ := fold.ReadPackage(p); isOutdated[p.Text] && v.IsPrerelease() {
			decision.ReportLine(line+n, changelog.CodeRemoved, "removed "+outdatedPackage)
		} else {
			kept = append(kept, p)
		}
	}
	return kept
}
