package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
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
	match := dependencyLine().FindStringSubmatch(lines[0].Source)
	if match == nil || doc.MarksKeep(i) {
		return update{}, false
	}
	bullet, commits, colon := match[1], match[2], match[3]
	u := update{block: i, bullet: bullet, colon: colon, packages: lines[1:]}
	if commits != "" {
		u.commits = strings.Split(commits, ", ")
	}
	isOtherCommit := func(commit string) bool { return !commitInList().MatchString(commit) }
	isOtherLine := func(line rewrite.Line) bool { return line.Text != "" && !packageLine().MatchString(line.Text) }
	return u, !slices.ContainsFunc(u.commits, isOtherCommit) && !slices.ContainsFunc(u.packages, isOtherLine)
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
			joinUpdates(doc, plan.Decide(i), run, func(rewrite.Line) bool { return true })
		}
		run = nil
	}
	return plan
}

// joinUpdates replaces several lines by one, in the place of the last. It lists the packages that stay.
func joinUpdates(doc *rewrite.Document, decision *rewrite.Decision, run []update, stays func(rewrite.Line) bool) {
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
		for n, line := range u.packages {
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
	line := last.bullet + "Updated dependencies"
	if len(commits) > 0 {
		line += " [" + strings.Join(commits, ", ") + "]"
	}
	lines := append([]rewrite.Line{{Source: line + last.colon, Text: line}}, packages...)
	decision.Replace(last.block, rewrite.JoinLines(lines, source.Newline(doc.Text, doc.Blocks[last.block].Start)))
	decision.Report(last.block, changelog.CodeRemoved, "removed "+what)
}
