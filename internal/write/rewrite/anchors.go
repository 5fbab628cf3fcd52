package rewrite

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// GitHub gives each heading an anchor made of its words, and numbers those that
// repeat: "#fixes", "#fixes-1". So when a heading goes or moves, the links to
// it and to every later heading of that title would lead astray.

// staleLink reports a link whose target is replaced. The old target is gone from the file, so that counts as a removal.
const staleLink = "removed the old target of this link, and wrote its heading's new one"

// anchors knows the headings of an input and of its last rewrite.
type anchors struct {
	input, output *Document
	headingOf     map[string]int // The input's heading for each of its anchors.
	anchorOf      map[int]string // The anchor of each of the output's headings.
	survivors     map[int]int    // For each heading of the input that is still there, its block in the output.
	// releases holds the input's heading for each product and version.
	releases map[dialect.Release]int
	// titled holds the input's first heading with each title in each release.
	titled       map[titleIn]int
	inputAnchors map[int]string
	// others holds the output's anchor for each of the input that is not made of a heading block's words.
	others map[string]string
}

type titleIn struct {
	release int
	slug    string
}

func newAnchors(d *Document) *anchors {
	a := &anchors{
		input: d.input, output: d, others: map[string]string{},
		headingOf: map[string]int{}, survivors: map[int]int{}, releases: map[dialect.Release]int{},
		titled: map[titleIn]int{},
	}
	var innerWere, innerAre map[inner]string
	a.inputAnchors, innerWere = d.input.headingAnchors()
	a.anchorOf, innerAre = d.headingAnchors()
	for at, anchor := range innerAre {
		if was, ok := innerWere[inner{d.Origin(at.block), at.nth}]; ok {
			a.others[was] = anchor
		}
	}
	for i := range slices.Backward(d.input.Blocks) { // Backwards, so that the first of two wins.
		if anchor, ok := a.inputAnchors[i]; ok {
			a.headingOf[anchor] = i
			a.titled[titleIn{d.input.ReleaseOf(i), slug(d.input.Title(d.input.Blocks[i]))}] = i
		}
		if d.input.Blocks[i].Kind == block.Heading && d.input.opensRelease(i) {
			release := d.input.SectionOf(i).Release
			a.releases[dialect.Release{Product: release.Product, Version: release.Version}] = i
		}
	}
	for i := range a.anchorOf {
		a.survivors[d.Origin(i)] = i
	}
	a.followTags()
	return a
}

// followTags leads an anchor such as <a name="2.0.0-rc.1">, if it is gone, to what became of its heading.
func (a *anchors) followTags() {
	names := map[string]bool{}
	for i := range a.output.Blocks {
		names[a.output.Anchor(i)] = true
	}
	for i := range a.anchorOf {
		names[a.output.givenAnchor(i)] = true
	}
	for heading := range a.inputAnchors {
		name := a.input.givenAnchor(heading)
		if i, ok := a.successor(heading); ok && name != "" && !names[name] {
			a.others[name] = cmp.Or(a.output.givenAnchor(i), a.anchorOf[i])
		}
	}
}

// givenAnchor returns the name that the author gave a heading, in its title or on the line above, or "".
func (d *Document) givenAnchor(heading int) string {
	title := d.Title(d.Blocks[heading])
	if _, name := CutAnchor(title); name != "" {
		return name
	}
	for _, tag := range htmlTag().FindAllString(title, -1) {
		if name := dialect.AnchorName(tag); name != "" {
			return name
		}
	}
	return d.Anchor(max(0, heading-1))
}

// CutAnchor parts a title from the name that closes it: "{#name}" for most site generators, and "{: #name }" for MkDocs.
func CutAnchor(title string) (rest, name string) {
	rest, attribute, _ := strings.Cut(title, "{")
	name, isName := strings.CutPrefix(strings.Trim(attribute, ": }"), "#")
	if !isName || !strings.HasSuffix(attribute, "}") || strings.Contains(name, " ") {
		return title, ""
	}
	return rest, name
}

// mendAnchors returns the document with its contents lists and other links to headings brought up to date.
func (d *Document) mendAnchors() *Document {
	if !strings.Contains(d.Text, "](#") && !strings.Contains(d.Text, "]: #") {
		return d
	}
	a := newAnchors(d)
	a.mendDefinitions()
	d = a.output
	plan := d.Plan()
	for i := 0; i < len(d.Blocks); i++ {
		if end := d.contentsEnd(i); end > i {
			a.mendContents(plan.Decide(i), i, end)
			i = end - 1
			continue
		}
		if d.Blocks[i].Kind == block.Verbatim {
			continue
		}
		if text := a.retarget(d.Source(i)); text != d.Source(i) {
			decision := plan.Decide(i)
			decision.Replace(i, text)
			decision.Report(i, changelog.CodeRemoved, staleLink)
		}
	}
	out, _ := plan.ApplyWhatHolds()
	return out
}

// mendDefinitions does the same for definitions such as "[the fixes]: #fixes-1", in a.output.
// Every block keeps its index, so what a knows about the headings still holds.
func (a *anchors) mendDefinitions() {
	d := a.output
	plan := d.Plan()
	decision := plan.Decide(0)
	for i, b := range d.Blocks {
		label, anchor, isLocal := strings.Cut(source.TrimEnd(d.Source(i)), "]: #")
		if b.Kind != block.Definition || !isLocal {
			continue
		}
		if now := a.anchorNow(anchor); now != anchor {
			decision.Replace(i, label+"]: #"+now)
			decision.Report(i, changelog.CodeRemoved, staleLink)
		}
	}
	if len(decision.edits) == 0 {
		return
	}
	for n, note := range d.Notes { // A note's text has its links inline, so it changes with the definition.
		if strings.Contains(note.Text, "](#") {
			decision.Replace(d.BlockOf(n), d.Source(d.BlockOf(n)))
		}
	}
	a.output, _ = plan.ApplyWhatHolds()
}

// successor returns the output's block for a heading of the input, or for the one that took over its content.
func (a *anchors) successor(heading int) (int, bool) {
	for {
		if i, ok := a.survivors[heading]; ok {
			return i, true
		}
		next, ok := a.output.successors[heading]
		if !ok {
			return changelog.None, false
		}
		heading = next
	}
}

// anchorNow returns the anchor that leads to where one of the input did. One that is right or unknown keeps its bytes.
func (a *anchors) anchorNow(written string) string {
	anchor := decoded(written)
	now, isKnown := a.others[anchor]
	if heading, ok := a.headingOf[anchor]; ok && !isKnown {
		var i int
		i, isKnown = a.successor(heading)
		now = a.anchorOf[i]
	}
	switch {
	case !isKnown || now == anchor:
		return written
	case anchor != written:
		return url.PathEscape(now)
	}
	return now
}

// retarget returns a text whose links lead to the headings that they led to in the input.
func (a *anchors) retarget(text string) string {
	if !strings.Contains(text, "](#") {
		return text
	}
	var edits []source.Edit
	for link := range markup.Links(text, nil) {
		anchor, isLocal := strings.CutPrefix(link.URL, "#")
		at := strings.LastIndex(text[link.Start:link.End], link.URL)
		if isLocal && at >= 0 {
			start := link.Start + at
			edits = append(edits, source.Edit{Start: start, End: start + len(link.URL), Text: "#" + a.anchorNow(anchor)})
		}
	}
	return source.Apply(text, edits)
}
