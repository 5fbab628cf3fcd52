package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// The changesets tool writes one line for each commit that changed a dependency,
// and hangs the list of packages on the last:
//
//	- Updated dependencies [0adc111]
//	- Updated dependencies [3c1d333]
//	  - @harbour/tides@1.9.0

var (
	dependencyLine = lazy.Pattern(`^(.*?)Updated dependencies(?: \\?\[(.*?)\\?\])?(:?)\s*$`)
	commitInList   = lazy.Pattern("^(?:[0-9a-f]{7,40}|\\[`?[0-9a-f]{7,40}`?\\]\\([^\\s()]+\\))$")
	packageLine    = lazy.Pattern("^[-*+] `?(@?[\\w./-]+)@v?(\\d[\\w.+-]*)`?$")
)

// An Update is one such line.
type Update struct {
	block   int
	bullet  string
	commits []string
	colon   string
	// Packages are the lines below it.
	Packages []rewrite.Line
}

// ReadPackage reads a line such as "- @harbour/tides@1.9.0". It fails on a version that cannot be ordered.
func ReadPackage(line rewrite.Line) (name string, v version.Version, ok bool) {
	match := packageLine().FindStringSubmatch(line.Text)
	if match == nil {
		return "", v, false
	}
	v, ok = version.Parse(match[2])
	return match[1], v, ok
}

// ReadUpdate reads block i, if it is such a line and has no words of its own.
func ReadUpdate(doc *rewrite.Document, i int) (Update, bool) {
	if doc.Blocks[i].Kind != block.Item || !strings.HasPrefix(doc.Body(i), "Updated dependencies") {
		return Update{}, false
	}
	lines := rewrite.Lines(doc.Source(i))
	match := dependencyLine().FindStringSubmatch(lines[0].Source)
	if match == nil || doc.MarksKeep(i) {
		return Update{}, false
	}
	bullet, commits, colon := match[1], match[2], match[3]
	u := Update{block: i, bullet: bullet, colon: colon, Packages: lines[1:]}
	if commits != "" {
		u.commits = strings.Split(commits, ", ")
	}
	isOtherCommit := func(commit string) bool { return !commitInList().MatchString(commit) }
	isOtherLine := func(line rewrite.Line) bool { return line.Text != "" && !packageLine().MatchString(line.Text) }
	return u, !slices.ContainsFunc(u.commits, isOtherCommit) && !slices.ContainsFunc(u.Packages, isOtherLine)
}

// planDependencyLines makes one line of each such run, with every commit and the list.
func planDependencyLines(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan := doc.Plan()
	var run []Update
	for i := range doc.Blocks {
		u, ok := ReadUpdate(doc, i)
		if !ok || len(u.commits) == 0 {
			run = nil
			continue
		}
		run = append(run, u)
		if len(u.Packages) == 0 {
			continue
		}
		var blocks []int
		for _, member := range run {
			blocks = append(blocks, member.block)
		}
		if len(run) > 1 && limits.Allows(doc, blocks...) {
			JoinUpdates(doc, plan.Decide(i), run, func(rewrite.Line) bool { return true })
		}
		run = nil
	}
	return plan
}

// JoinUpdates replaces several lines by one, in the place of the last. It lists the packages that stay.
func JoinUpdates(doc *rewrite.Document, decision *rewrite.Decision, run []Update, stays func(rewrite.Line) bool) {
	const what = `an "Updated dependencies" line: one line now has all their commits`
	last := run[len(run)-1]
	var commits []string
	var packages []rewrite.Line
	seen := map[string]bool{}
	for _, u := range run {
		for _, commit := range u.commits {
			if !seen[commit] {
				seen[commit], commits = true, append(commits, commit)
			}
		}
		for n, line := range u.Packages {
			if line.Text != "" && stays(line) && !seen[line.Text] {
				seen[line.Text], packages = true, append(packages, line)
			} else if u.block == last.block && line.Text != "" {
				decision.ReportLine(doc.Line(u.block)+n+1, changelog.CodeRemoved, "removed a package that is listed again")
			}
		}
		if u.block != last.block {
			decision.Remove(u.block, what)
		}
	}
	if len(commits)+len(packages) == 0 {
		decision.Remove(last.block, what)
		return
	}
	line := last.bullet + "Updated dependencies"
	if len(commits) > 0 {
		line += " [" + strings.Join(commits, ", ") + "]"
	}
	lines := append([]rewrite.Line{{Source: line + last.colon, Text: line}}, packages...)
	decision.Replace(last.block, rewrite.JoinLines(lines, source.Newline(doc.Text, doc.Blocks[last.block].Start)))
	decision.Report(last.block, changelog.CodeRemoved, "removed "+what)
}
