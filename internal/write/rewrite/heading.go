package rewrite

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// Retitle gives a heading, or a line that serves as one, another title. Only a heading takes
// the level. An underline stays where the level does, and as long as the title if it was.
func (d *Decision) Retitle(i int, title string, level int) {
	heading := d.doc.Blocks[i]
	was, lines := d.doc.Title(heading), Lines(d.doc.Source(i))
	lines[0].Source = strings.Replace(lines[0].Source, was, title, 1)
	switch {
	case heading.Kind != block.Heading:
	case level != int(heading.Level):
		lines = lines[:1]
		lines[0].Source = strings.Repeat("#", level) + " " + strings.TrimLeft(source.Trim(lines[0].Source), "# ")
	case len(lines) > 1 && len(lines[1].Text) == utf8.RuneCountInString(was):
		lines[1].Source = strings.Repeat(lines[1].Text[:1], utf8.RuneCountInString(title))
	}
	d.Replace(i, JoinLines(lines, ""))
}

// closingCount matches the end of a title such as "Fixed (2 changes)" or "Authors: 2".
var closingCount = lazy.Pattern(`(?:: (\d+)| \((\d+)( changes?)?\))$`)

// WithoutCount returns a title without the number of entries that it ends in.
func WithoutCount(title string) string { return closingCount().ReplaceAllString(title, "") }

// mendCounts returns the document with the right number in each heading
// or summary that counted its entries in the input.
func (d *Document) mendCounts() *Document {
	plan := d.Plan()
	var before, after map[int]int
	for i, b := range d.Blocks {
		if !d.Opens(i) || d.opensRelease(i) || d.Origin(i) == changelog.None {
			continue
		}
		title, _, _ := strings.Cut(d.Title(b), "</summary>")
		match := closingCount().FindStringSubmatch(title)
		if match == nil {
			continue
		}
		if before == nil {
			before, after = d.input.countEntries(), d.countEntries()
		}
		written, unit := match[1]+match[2], match[3]
		if written != strconv.Itoa(before[d.Origin(i)]) || after[i] == before[d.Origin(i)] {
			continue
		}
		count := strings.Replace(match[0], written, strconv.Itoa(after[i]), 1)
		if unit != "" && after[i] == 1 {
			count = strings.Replace(count, unit, " change", 1)
		} else if unit != "" {
			count = strings.Replace(count, unit, " changes", 1)
		}
		decision := plan.Decide(i)
		decision.Replace(i, strings.Replace(d.Source(i), title, strings.TrimSuffix(title, match[0])+count, 1))
		decision.Report(i, changelog.CodeRemoved, "removed the old count from this heading, and wrote the new one")
	}
	out, _ := plan.ApplyWhatHolds()
	return out
}

// countEntries returns the number of list items and rows below each opener.
func (d *Document) countEntries() map[int]int {
	counts := map[int]int{}
	for i, b := range d.Blocks {
		if b.Kind != block.Item && b.Kind != block.Row || d.Opens(i) {
			continue
		}
		for home := d.Home(i); home != changelog.None; home = d.Home(home) {
			counts[home]++
		}
	}
	return counts
}
