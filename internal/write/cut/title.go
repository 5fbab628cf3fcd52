package cut

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/heading"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// findModel chooses the release whose heading is copied, and the date.
func (c *cutter) findModel() {
	if len(c.past) == 0 {
		return
	}
	// A patch of an older line follows the last release of that line.
	isEarlier := func(n *draft.Node) bool { return version.Compare(releaseOf(n).Number, c.number) < 0 }
	c.previous = c.past[max(0, slices.IndexFunc(c.past, isEarlier))]

	const mostAsked = 5
	c.model = c.past[0]
	for i, n := range c.past[:min(len(c.past), mostAsked)] {
		if !c.hasRemark(i) {
			c.model = n
			break
		}
	}
	c.lines.Model = releaseOf(c.model)
	c.lines.Since = c.previousTag()
	_, isDated := heading.DateOf(c.Log, c.lines.Model)
	isDated = isDated || slices.ContainsFunc(c.wordsAfterVersion(c.model), opensWithYear)
	if c.lines.Date == "" && !c.opts.Today.IsZero() && isDated {
		c.lines.Date = c.opts.Today.Format(time.DateOnly)
	}
}

// opensWithYear finds what is left of a date in a layout that is not known, such as "March 2031".
func opensWithYear(word string) bool {
	digits := len(word) - len(strings.TrimLeft(word, "0123456789"))
	return strings.HasPrefix(word, "20") && (digits == len("2006") || digits == len("20060102"))
}

// hasRemark reports whether the heading of the ith past release has words that hold only for it, such as a motto or
// "[YANKED]". Words that the release before it has too are the file's style.
func (c *cutter) hasRemark(i int) bool {
	words := c.wordsAfterVersion(c.past[i])
	isOwn := func(word string) bool { return version.IsStage(word) || opensWithYear(word) }
	if c.Log.IsYanked(releaseOf(c.past[i])) || slices.ContainsFunc(words, isOwn) {
		return true
	}
	return len(words) > 0 && (i+1 == len(c.past) || !slices.Equal(words, c.wordsAfterVersion(c.past[i+1])))
}

func (c *cutter) wordsAfterVersion(n *draft.Node) []string {
	r, title := releaseOf(n), rewrite.PlainText(c.titleOf(n))
	if date, ok := dialect.FindDateBeside(title, r.Version); ok {
		start, end := date.WithJoint(title)
		title = title[:start] + title[end:]
	}
	_, rest, _ := strings.Cut(title, cmp.Or(r.Stage, r.Version))
	return strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(rest, r.Version, "")), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.So)
	})
}

// like returns the release whose heading the new one imitates.
func (c *cutter) like() *draft.Node { return cmp.Or(c.model, c.unreleased) }

// headingText returns the new release's heading.
func (c *cutter) headingText() string {
	if c.model != nil {
		title := c.titleOf(c.model)
		if c.hasRemark(slices.Index(c.past, c.model)) {
			title = c.withoutRemark(title, c.lines.Model)
		}
		return heading.Retitled(c.Log, c.model.Index, c.lines.Title(c.withoutStaleLinks(title)))
	}
	title, first := c.titleOf(c.unreleased), releaseOf(c.unreleased)
	switch written := heading.WrittenVersion(c.Log, first); {
	case written != "":
		title = heading.ReplaceWhole(c.withoutRemark(title, first), written, c.lines.Version)
	case strings.HasPrefix(title, "[") && !strings.Contains(title, "]("):
		title = "[" + c.lines.Version + "]"
	default:
		title = c.lines.Version
	}
	if c.lines.Date != "" && c.lines.Date != c.lines.Version {
		title += " - " + c.lines.Date
	}
	return heading.Retitled(c.Log, c.unreleased.Index, title)
}

// deepenSections keeps the sections within the release, where its heading has a lower level than that of Unreleased.
func (c *cutter) deepenSections() {
	const deepest = 6
	isHeading := func(n *draft.Node) bool { return n.Role == draft.Section && strings.HasPrefix(n.Text, "#") }
	if c.model == nil {
		return
	}
	own, models := slices.IndexFunc(c.unreleased.Children, isHeading), slices.IndexFunc(c.model.Children, isHeading)
	if own < 0 || models < 0 {
		return
	}
	level := c.unreleased.Children[own].Source().Level
	if level <= c.unreleased.Source().Level || level > c.model.Source().Level {
		return
	}
	steps := int(c.model.Children[models].Source().Level) - int(level)
	for n := range c.unreleased.All() {
		if isHeading(n) && steps > 0 {
			n.Text = strings.Repeat("#", min(steps, deepest-int(n.Source().Level))) + n.Text
		}
	}
}

// withoutRemark returns a title up to its version and the marks that close it, and its date if that follows.
func (c *cutter) withoutRemark(title string, r *changelog.Release) string {
	written := cmp.Or(r.Stage, heading.WrittenVersion(c.Log, r))
	at := strings.Index(title, written)
	if at < 0 {
		return title
	}
	rest := strings.TrimLeft(title[at+len(written):], "]`*_")
	name := strings.TrimSuffix(title, rest)
	for link := range markup.Links(title, c.Log.Definitions) {
		if target := link.Start + len("[") + len(link.Label); link.Start <= at && at < target {
			name = strings.TrimSuffix(title[:min(len(name), target)], "]") + title[target:link.End]
			rest = title[link.End:]
		}
	}
	date, ok := dialect.FindDate(rest)
	if !ok {
		return name
	}
	start, end := date.WithJoint(rest)
	if start == date.Start {
		return name + " - " + rest[start:end]
	}
	return name + rest[start:end]
}

// withoutStaleLinks returns a title without the links that would still lead to the model, as one to a commit would.
func (c *cutter) withoutStaleLinks(title string) string {
	var edits []source.Edit
	for link := range markup.Links(title, nil) {
		if !c.namesModel(link.URL) && strings.Contains(link.Label, c.lines.Model.Version) {
			edits = append(edits, source.Edit{Start: link.Start, End: link.End, Text: link.Label})
		}
	}
	return source.Apply(title, edits)
}

// lead returns what stands above the heading: the model's rule and anchor. A heading that is kept keeps its rule.
func (c *cutter) lead(kept *draft.Node) string {
	isAnchored := c.model != nil && c.model.Index > 0 && c.Log.Anchor(c.model.Index-1) != ""
	switch {
	case kept == nil && c.model != nil:
		return c.lines.Line(c.model.Lead())
	case isAnchored:
		return c.lines.Line(c.Log.Text[c.Log.Blocks[c.model.Index-1].Start:c.model.Source().Start])
	case kept != nil:
		return kept.Lead()
	}
	return ""
}

// dateLine returns the line below a release's heading that gives its date, or nil.
func dateLine(release *draft.Node) *draft.Node {
	if len(release.Children) == 0 {
		return nil
	}
	n := release.Children[0]
	if _, ok := dialect.FindDateLine(n.Log.Title(n.Source())); ok && (len(n.Children) == 0 || n.Kind() == block.Paragraph) {
		return n
	}
	return nil
}

// copyDateLine writes the date below the heading, if the model has it there. A line "Unreleased" gives way to it.
func (c *cutter) copyDateLine() {
	if first := c.release.Children[0]; strings.EqualFold(strings.Trim(first.Text, "*_(). "), version.Unreleased) {
		c.release.Children = slices.Concat(first.Children, c.release.Children[1:])
		for _, n := range first.Children {
			n.Parent = c.release
		}
	}
	if c.model == nil || c.lines.Date == "" {
		return
	}
	if line := dateLine(c.model); line != nil {
		c.release.Insert(0, line.With(c.lines.Line(line.Text)))
	}
}
