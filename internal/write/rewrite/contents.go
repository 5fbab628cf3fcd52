package rewrite

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// contentsLine matches "- [title](#anchor)".
var contentsLine = lazy.Pattern(`^(?:[-*+]|\d+[.)])\s+\[(.*)\]\(#([^\s()]*)\)$`)

// contentsEnd returns the index after the contents list that starts at block i, or i if none does.
func (d *Document) contentsEnd(i int) int {
	isOther := func(l Line) bool { return l.Text != "" && !contentsLine().MatchString(l.Text) }
	for ; i < len(d.Blocks); i++ {
		if d.Blocks[i].Kind != block.Item || !strings.HasSuffix(d.Body(i), ")") || d.IsNote(i) {
			break
		}
		if slices.ContainsFunc(Lines(d.Source(i)), isOther) {
			break
		}
	}
	return i
}

// A pointer is a line of a contents list.
type pointer struct {
	Line
	number int // Its line in the input.
	// heading is the block in the output that it leads to. A line that leads to none follows the line above.
	heading int
	// moved is set where that heading now stands under another than it did.
	moved bool
}

// mendContents rewrites the contents list in the blocks from first up to end. The lines
// of headings that are gone go, and the others follow their headings.
func (a *anchors) mendContents(decision *Decision, first, end int) {
	doc := a.output
	pointers := a.readContents(decision, first, end)
	if slices.ContainsFunc(pointers, func(p pointer) bool { return p.moved }) {
		slices.SortStableFunc(pointers, func(p, q pointer) int { return cmp.Compare(p.heading, q.heading) })
		a.indentMoved(pointers)
	}
	// The outermost lines may have changed places, so the blocks are filled in turn.
	outermost := Lines(doc.Source(first))[0].Indent
	for i := first; i < end; i++ {
		var lines []Line
		for len(pointers) > 0 {
			opensItem := pointers[0].Text != "" && pointers[0].Indent <= outermost
			if opensItem && len(lines) > 0 {
				break
			}
			lines, pointers = append(lines, pointers[0].Line), pointers[1:]
		}
		if i == end-1 { // Verification refuses what is left over, if it does not nest.
			for _, p := range pointers {
				lines = append(lines, p.Line)
			}
		}
		switch text := JoinLines(lines, source.Newline(doc.Text, doc.Blocks[i].Start)); text {
		case "":
			decision.Drop(i)
		case doc.Source(i):
		default:
			decision.Replace(i, text)
		}
	}
}

// readContents returns the lines of a contents list that stay, with their links mended, and reports the changes.
func (a *anchors) readContents(decision *Decision, first, end int) []pointer {
	var pointers []pointer
	const outside = -1 // No line is indented so little.
	above := changelog.None
	release, releaseIndent := changelog.None, outside // The release whose lines are being read.
	goneIndent := outside                             // That of the last line that went, while the lines nested in it follow.
	for i := first; i < end; i++ {
		for n, line := range Lines(a.output.Source(i)) {
			p := pointer{Line: line, number: a.output.Line(i) + n, heading: above}
			if line.Text == "" {
				pointers = append(pointers, p)
				continue
			}
			if line.Indent <= goneIndent {
				goneIndent = outside
			}
			if line.Indent <= releaseIndent {
				release = changelog.None
			}
			heading, known := a.headingFor(line, release)
			if known && a.input.opensRelease(heading) {
				release, releaseIndent = heading, line.Indent
			}
			_, survives := a.survivors[heading]
			goesWithParent := !known && goneIndent != outside
			if known && !survives || goesWithParent {
				decision.ReportLine(p.number, changelog.CodeRemoved, "removed the contents line of a heading that is gone")
				if goneIndent == outside {
					goneIndent = line.Indent
				}
				continue
			}
			if known {
				a.follow(&p, heading)
			} else {
				p.Source = a.retarget(p.Source)
			}
			if p.Source != line.Source {
				decision.ReportLine(p.number, changelog.CodeRemoved, staleLink)
			}
			pointers, above = append(pointers, p), p.heading
		}
	}
	return pointers
}

// headingFor returns the heading of the input that a contents line stands for, given the release that it
// is nested in. Its link may not tell: the list may be out of date, or the site may make its anchors in
// another way than GitHub. Then a release is known by its version, and a section by its title.
func (a *anchors) headingFor(line Line, within int) (int, bool) {
	match := contentsLine().FindStringSubmatch(line.Text)
	label, anchor := match[1], match[2]
	heading, ok := a.headingOf[decoded(anchor)]
	if ok {
		release := a.input.ReleaseOf(heading)
		if within == changelog.None || release == within || release == heading {
			return heading, true
		}
	}
	if release, isRelease := dialect.ReadTitle(label).Release(); isRelease {
		heading, ok = a.releases[dialect.Release{Product: release.Product, Version: release.Version}]
		return heading, ok
	}
	heading, ok = a.titled[titleIn{within, slug(label)}]
	return heading, ok && within != changelog.None
}

// follow makes a contents line lead to the heading that it led to in the input, and say what that now says.
func (a *anchors) follow(p *pointer, heading int) {
	in, out := a.input, a.output
	p.heading = a.survivors[heading]
	home := out.Home(p.heading)
	if home != changelog.None {
		home = out.Origin(home)
	}
	p.moved = home != in.Home(heading)
	match := contentsLine().FindStringSubmatch(p.Text)
	label, anchor := match[1], match[2]
	if a.anchorOf[p.heading] != a.inputAnchors[heading] {
		p.Source = strings.Replace(p.Source, "](#"+anchor+")", "](#"+a.anchorOf[p.heading]+")", 1)
	}
	was, is := in.Title(in.Blocks[heading]), out.Title(out.Blocks[p.heading])
	if was != is {
		p.Source = strings.Replace(p.Source, "["+label+"]", "["+relabel(label, was, is)+"]", 1)
	}
}

// relabel returns the label of a link to a heading whose title has changed.
func relabel(label, was, is string) string {
	old, wasRelease := dialect.ReadTitle(was).Release()
	now, isRelease := dialect.ReadTitle(is).Release()
	if wasRelease && isRelease && !strings.Contains(label, cmp.Or(old.Date, was)) {
		return strings.Replace(label, old.Version, now.Version, 1)
	}
	return PlainText(is)
}

// indentMoved indents the line of each moved heading as the list indents other headings of its level.
func (a *anchors) indentMoved(pointers []pointer) {
	models := map[uint8]Line{}
	for _, p := range slices.Backward(pointers) {
		if p.heading != changelog.None && p.Text != "" && !p.moved {
			models[a.output.Blocks[p.heading].Level] = p.Line
		}
	}
	for n, p := range pointers {
		if !p.moved {
			continue
		}
		if model, ok := models[a.output.Blocks[p.heading].Level]; ok {
			indentation := model.Source[:source.SkipSpace(model.Source, 0)]
			pointers[n].Source, pointers[n].Indent = indentation+source.Trim(p.Source), model.Indent
		}
	}
}
