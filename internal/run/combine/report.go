package combine

import (
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
)

// This file reports what only a person can settle, so that nothing leaves a list in silence.

// reportLeftProse names the paragraphs and tables that an upgrade list does not carry.
func (c *combiner) reportLeftProse(in *input, carried map[int]bool) {
	if len(c.sel.Kinds) > 0 {
		return
	}
	var lines []int
	for _, s := range in.sectionsIn(c.sel.takes) {
		if s.Holds() != dialect.Changes || !c.route.passes(in, s) {
			continue
		}
		for i, end := in.bodyOf(s); i < end; i++ {
			isNews := in.tellsOfChange(i) && !in.isLabel(i) || in.opensTableOfProse(i)
			if isNews && !carried[i] && !in.comesWithNote[i] && in.tellsReader(i) {
				lines = append(lines, in.Blocks[i].Line)
			}
		}
	}
	const message = "this prose is left out, so check that the list needs none of it"
	c.Diagnostics = append(c.Diagnostics, in.reportLines(lines, message)...)
}

// reportListings names the subjects of a log that read as no note, such as a bare package.
func (in *input) reportListings() []changelog.Diagnostic {
	if len(in.Releases) > 0 || in.IsKrel {
		return nil
	}
	var lines []int
	for i, b := range in.Blocks {
		if b.Kind == block.Item && in.SectionOf(i).Context().Section == "" && in.RoleOf(i) == changelog.ProseRole {
			lines = append(lines, b.Line)
		}
	}
	return in.reportLines(lines, "left out, since it only names a person, a package or a heading")
}

// reportPointers names the notes that say "see below" and have nothing there, since the list has its own order.
func (c *combiner) reportPointers() {
	for i := range c.Changes {
		change := &c.Changes[i]
		o := change.origins[0]
		if dialect.PointsElsewhere(change.Text) && !strings.Contains(change.Text, "\n\n") && change.explanations() == nil {
			const message = "this note points above or below, and the list has another order"
			c.Diagnostics = append(c.Diagnostics, o.in.diagnostic(o.note.Line, changelog.CodeLeft, message))
		}
	}
}

// reportLines returns one diagnostic for all the lines, or none if there is no line.
func (in *input) reportLines(lines []int, message string) []changelog.Diagnostic {
	if len(lines) == 0 {
		return nil
	}
	var further []string
	for _, line := range lines[1:] {
		further = append(further, strconv.Itoa(line))
	}
	if further != nil {
		message += " (also at " + strings.Join(further, ", ") + ")"
	}
	return []changelog.Diagnostic{in.diagnostic(lines[0], changelog.CodeProse, message)}
}

// reportLeftExplanation names the text below a note that has shipped before. That text may be new.
func (c *combiner) reportLeftExplanation(o origin) {
	if blocks := o.in.explanations[o.note.Block]; len(blocks) > 0 {
		const message = "this text is left out with the note above it, which has shipped: check that the list needs none of it"
		c.Diagnostics = append(c.Diagnostics, o.in.diagnostic(o.in.Blocks[blocks[0]].Line, changelog.CodeProse, message))
	}
}
