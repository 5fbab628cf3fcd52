package fold

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/rewrite"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/internal/version"
	"github.com/notefold/notefold/notes"
)

// The changesets tool writes one line for each commit that changed a dependency,
// and hangs the list of packages on the last:
//
//	- Updated dependencies [0adc111]
//	- Updated dependencies [3c1d333]
//	  - @harbour/tides@1.9.0

var (
	dependencyLine = regexp.MustCompile(`^(.*?)Updated dependencies(?: \\?\[(.*?)\\?\])?(:?)\s*$`)
	commitInList   = regexp.MustCompile("^(?:[0-9a-f]{7,40}|\\[`?[0-9a-f]{7,40}`?\\]\\([^\\s()]+\\))$")
	packageLine    = regexp.MustCompile("^[-*+] `?(@?[\\w./-]+)@v?(\\d[\\w.+-]*)`?$")
)

// An update is one such line.
type update struct {
	block    int
	bullet   string
	commits  []string
	colon    string
	packages []rewrite.Line
}

func readUpdate(doc *rewrite.Document, i int) (update, bool) {
	if doc.Blocks[i].Kind != block.Item || !strings.HasPrefix(doc.Body(i), "Updated dependencies") {
		return update{}, false
	}
	lines := rewrite.Lines(doc.Source(i))
	match := dependencyLine.FindStringSubmatch(lines[0].Source)
	if match == nil || isMarked(doc, i) {
		return update{}, false
	}
	bullet, commits, colon := match[1], match[2], match[3]
	u := update{block: i, bullet: bullet, colon: colon, packages: lines[1:]}
	if commits != "" {
		u.commits = strings.Split(commits, ", ")
	}
	isOtherCommit := func(commit string) bool { return !commitInList.MatchString(commit) }
	isOtherLine := func(line rewrite.Line) bool { return line.Text != "" && !packageLine.MatchString(line.Text) }
	return u, !slices.ContainsFunc(u.commits, isOtherCommit) && !slices.ContainsFunc(u.packages, isOtherLine)
}

// isMarked reports whether the keep mark stands on the line above or below a block.
func isMarked(doc *rewrite.Document, i int) bool {
	marks := func(other int) bool { return isComment(doc, other) && cite.HasKeepMark(doc.Source(other)) }
	isAbove, isBelow := i > 0 && marks(i-1), i+1 < len(doc.Blocks) && marks(i+1)
	return isAbove || isBelow
}

// planDependencyLines makes one line of each such run, with every commit and the list.
func planDependencyLines(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan := doc.Plan()
	var run []update
	for i := range doc.Blocks {
		u, ok := readUpdate(doc, i)
		if !ok || len(u.commits) == 0 {
			run = nil
			continue
		}
		run = append(run, u)
		if len(u.packages) == 0 {
			continue
		}
		var blocks []int
		for _, member := range run {
			blocks = append(blocks, member.block)
		}
		if len(run) > 1 && limits.Allows(doc, blocks...) {
			joinUpdates(doc, plan.Decide(i), run)
		}
		run = nil
	}
	return plan
}

// planRolledUpDependencies makes one line of all such lines in each section of the given releases.
// A package that the pre-releases listed keeps only its latest version.
func planRolledUpDependencies(doc *rewrite.Document, releases map[int]bool) *rewrite.Plan {
	plan := doc.Plan()
	for _, s := range doc.Sections {
		first := doc.FirstBlock(s)
		if len(s.Blocks) == 0 || doc.ReleaseOf(first) == rewrite.None || !releases[doc.Origin(doc.ReleaseOf(first))] {
			continue
		}
		var run []update
		var alone []int // The packages that stand as items of their own.
		for i := first; i < first+len(s.Blocks); i++ {
			if u, ok := readUpdate(doc, i); ok {
				run = append(run, u)
			} else if !doc.IsNote(i) && packageLine.MatchString(source.Trim(doc.Source(i))) {
				alone = append(alone, i)
			}
		}
		latest := latestVersions{}
		for _, u := range run {
			latest.add(u.packages...)
		}
		for _, i := range alone {
			latest.add(rewrite.Lines(doc.Source(i))...)
		}
		decision := plan.Decide(first)
		for _, i := range alone {
			if !latest.has(rewrite.Lines(doc.Source(i))[0]) {
				decision.Remove(i, "an earlier version of a package")
			}
		}
		if len(run) > 1 {
			joinUpdates(doc, decision, run)
		}
	}
	return plan
}

// latestVersions holds the latest version of each package that has been listed.
type latestVersions map[string]version.Version

func (l latestVersions) add(lines ...rewrite.Line) {
	for _, line := range lines {
		name, v, ok := readPackage(line)
		if known, seen := l[name]; ok && (!seen || version.Compare(v, known) > 0) {
			l[name] = v
		}
	}
}

// has reports whether a line gives its package's latest version, or one that cannot be ordered.
func (l latestVersions) has(line rewrite.Line) bool {
	name, v, ok := readPackage(line)
	return !ok || l[name] == v
}

func readPackage(line rewrite.Line) (name string, v version.Version, ok bool) {
	match := packageLine.FindStringSubmatch(line.Text)
	if match == nil {
		return "", v, false
	}
	v, ok = version.Parse(match[2])
	return match[1], v, ok
}

// joinUpdates replaces several lines by one, in the place of the last.
func joinUpdates(doc *rewrite.Document, decision *rewrite.Decision, run []update) {
	const what = `an "Updated dependencies" line: one line now has all their commits`
	last := run[len(run)-1]
	latest := latestVersions{}
	for _, u := range run {
		latest.add(u.packages...)
	}
	var commits []string
	var packages []rewrite.Line
	seen := map[string]bool{}
	for _, u := range run {
		for _, commit := range u.commits {
			if !seen[commit] {
				seen[commit], commits = true, append(commits, commit)
			}
		}
		for n, line := range u.packages {
			if line.Text != "" && latest.has(line) && !seen[line.Text] {
				seen[line.Text], packages = true, append(packages, line)
			} else if u.block == last.block && line.Text != "" {
				decision.ReportLine(doc.Line(u.block)+n+1, notes.CodeRemoved, "removed an earlier version of a package")
			}
		}
		if u.block != last.block {
			decision.Remove(u.block, what)
		}
	}
	line := last.bullet + "Updated dependencies"
	if len(commits) > 0 {
		line += " [" + strings.Join(commits, ", ") + "]"
	}
	lines := append([]rewrite.Line{{Source: line + last.colon, Text: line}}, packages...)
	decision.Replace(last.block, rewrite.JoinLines(lines, source.Newline(doc.Text, doc.Blocks[last.block].Start)))
	decision.Report(last.block, notes.CodeRemoved, "removed "+what)
}
