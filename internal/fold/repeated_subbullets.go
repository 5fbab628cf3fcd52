package fold

import (
	"strings"

	"github.com/notefold/notefold/internal/rewrite"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/notes"
)

// planSubBullets removes each sub-bullet of a note that exactly repeats a sibling, with all that is nested in it.
func planSubBullets(doc *rewrite.Document, allows Filter) *rewrite.Plan {
	plan := doc.Plan()
	for i, b := range doc.Blocks {
		if !b.Nested || !doc.IsNote(i) || mayHoldCode(doc.Source(i)) {
			continue
		}
		lines := rewrite.Lines(doc.Source(i))
		kept, removed := withoutRepeatedSiblings(lines)
		if len(removed) == 0 || isKept(doc, i) || !allows(doc, i) {
			continue
		}
		decision := plan.Decide(i)
		decision.Replace(i, rewrite.JoinLines(kept, ""))
		for _, n := range removed {
			decision.ReportLine(doc.Line(i)+n, notes.CodeRemoved, "removed a sub-bullet that repeats a sibling")
		}
	}
	return plan
}

// mayHoldCode reports whether an item has lines that only look like bullets, as those of YAML or a diff do.
func mayHoldCode(item string) bool {
	return strings.Contains(item, "```") || strings.Contains(item, "~~~") || strings.Contains(item, "<pre") || strings.Contains(item, "<!--")
}

// deepestSibling is how much deeper than its parent a sub-bullet may stand. Beyond that it is indented code.
const deepestSibling = 5

// withoutRepeatedSiblings returns the lines of an item without its repeated sub-bullets, and the indexes of
// the bullets that went. Siblings stand in one unbroken list. Numbered ones are steps, and may rightly repeat.
func withoutRepeatedSiblings(lines []rewrite.Line) (kept []rewrite.Line, removed []int) {
	type siblings struct {
		indent int
		texts  map[string]bool
	}
	open := []siblings{{indent: lines[0].Indent, texts: map[string]bool{}}}
	kept = lines[:1:1]
	for n := 1; n < len(lines); n++ {
		line := lines[n]
		afterBlank := lines[n-1].Text == ""
		if line.Text == "" || !line.IsBullet() && !afterBlank {
			kept = append(kept, line)
			continue
		}
		// A bullet ends the deeper lists, and a paragraph those at its own depth too.
		for len(open) > 1 && (open[len(open)-1].indent > line.Indent || !line.IsBullet() && open[len(open)-1].indent == line.Indent) {
			open = open[:len(open)-1]
		}
		depth := line.Indent - open[len(open)-1].indent
		_, isNumbered := numberOf(strings.Fields(line.Text)[0])
		if !line.IsBullet() || isNumbered || depth > deepestSibling || len(open) > deepestList {
			kept = append(kept, line)
			continue
		}
		if depth > 0 {
			open = append(open, siblings{indent: line.Indent, texts: map[string]bool{}})
		}
		end := subBulletEnd(lines, n)
		text, texts := textOf(lines[n:end]), open[len(open)-1].texts
		if !texts[text] || isLabel(lines[end-1]) {
			texts[text], kept = true, append(kept, line)
			continue
		}
		for ; n < end; n++ {
			if lines[n].IsBullet() {
				removed = append(removed, n)
			}
		}
		n--
		for kept[len(kept)-1].Text == "" { // The blank lines that spaced it go with it.
			kept = kept[:len(kept)-1]
		}
	}
	return kept, removed
}

// deepestList bounds the depth at which siblings are compared, and so the cost.
const deepestList = 8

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

// isLabel reports whether a line speaks of its next sibling, as "Before:" does. It may rightly stand twice.
func isLabel(line rewrite.Line) bool {
	return strings.HasSuffix(strings.TrimRight(line.Text, "*_"), ":")
}

func isKept(doc *rewrite.Document, i int) bool {
	n, ok := doc.NoteAt(i)
	return ok && doc.Notes()[n].Keep
}
