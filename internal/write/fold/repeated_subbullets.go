package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// planSubBullets removes each sub-bullet of a note that exactly repeats a sibling, with all that is nested in it.
func planSubBullets(doc *rewrite.Document, limits Limits) *rewrite.Plan {
	plan := doc.Plan()
	for i, b := range doc.Blocks {
		if !b.Nested || !doc.IsNote(i) || mayHoldCode(doc.Source(i)) {
			continue
		}
		lines := rewrite.Lines(doc.Source(i))
		kept, removed := withoutRepeatedSiblings(lines)
		if len(removed) == 0 || doc.MarksKeep(i) || !limits.Allows(doc, i) {
			continue
		}
		decision := plan.Decide(i)
		decision.Replace(i, rewrite.JoinLines(kept, ""))
		for _, n := range removed {
			decision.ReportLine(doc.Line(i)+n, changelog.CodeRemoved, "removed a sub-bullet that repeats a sibling")
		}
	}
	return plan
}

// mayHoldCode reports whether an item has lines that only look like bullets, as those of YAML or a diff do.
func mayHoldCode(item string) bool {
	holds := func(mark string) bool { return strings.Contains(item, mark) }
	return slices.ContainsFunc([]string{"```", "~~~", "<pre", "<!--"}, holds)
}

// withoutRepeatedSiblings returns the lines of an item without its repeated
// sub-bullets, and the indexes of the bullets that went.
func withoutRepeatedSiblings(lines []rewrite.Line) (kept []rewrite.Line, removed []int) {
	open := openLists{{indent: lines[0].Indent, texts: map[string]bool{}}}
	kept = lines[:1:1]
	for n := 1; n < len(lines); {
		siblings, end := open.enter(lines, n), n+1
		if siblings != nil {
			end = subBulletEnd(lines, n)
		}
		text := textOf(lines[n:end])
		if !siblings[text] {
			if siblings != nil {
				siblings[text] = true
			}
			kept, n = append(kept, lines[n]), n+1
			continue
		}
		for ; n < end; n++ {
			if lines[n].IsBullet() {
				removed = append(removed, n)
			}
		}
		for kept[len(kept)-1].Text == "" { // The blank lines that spaced it go with it.
			kept = kept[:len(kept)-1]
		}
	}
	return kept, removed
}

// openLists holds the nested lists that a line stands in, outermost first.
type openLists []openList

type openList struct {
	indent int
	texts  map[string]bool // The sub-bullets so far.
}

const (
	// deepestSibling is how much deeper than its parent a sub-bullet may stand. Beyond that it is indented code.
	deepestSibling = 5
	// deepestList bounds the depth at which siblings are compared, and so the cost.
	deepestList = 8
)

// enter goes on to line n. If that opens a sub-bullet which must not repeat, it returns its siblings so far.
// Siblings stand in one unbroken list. Numbered ones are steps, and may rightly come twice.
func (open *openLists) enter(lines []rewrite.Line, n int) map[string]bool {
	line, lists := lines[n], *open
	goesOn := !line.IsBullet() && lines[n-1].Text != ""
	if line.Text == "" || goesOn {
		return nil
	}
	ends := line.Indent // A bullet ends the deeper lists, and a paragraph those at its own depth too.
	if line.IsBullet() {
		ends++
	}
	for len(lists) > 1 && lists[len(lists)-1].indent >= ends {
		lists = lists[:len(lists)-1]
	}
	*open = lists
	depth := line.Indent - lists[len(lists)-1].indent
	if len(markup.Bullet(line.Text)) != 1 || depth > deepestSibling || len(lists) > deepestList {
		return nil
	}
	if depth > 0 {
		*open = append(*open, openList{indent: line.Indent, texts: map[string]bool{}})
	}
	siblings := (*open)[len(*open)-1].texts
	// What follows "After:" may rightly repeat what followed "Before:".
	if markup.EndsInColon(line.Text) && subBulletEnd(lines, n) == n+1 {
		clear(siblings)
		return nil
	}
	return siblings
}

// subBulletEnd returns the index after the last line of the sub-bullet that opens on line n.
func subBulletEnd(lines []rewrite.Line, n int) int {
	end := n + 1
	for next := end; next < len(lines); next++ {
		line := lines[next]
		if line.Text == "" {
			continue
		}
		runsOn := next == end && !line.IsBullet()
		if line.Indent <= lines[n].Indent && !runsOn {
			break
		}
		end = next + 1
	}
	return end
}

// textOf returns lines as a reader sees them, who cannot tell what white space ends them.
func textOf(lines []rewrite.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(source.TrimEnd(line.Source) + "\n")
	}
	return text.String()
}
