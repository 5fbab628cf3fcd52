package list

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Write returns the list, verified. A line must read back as one whole item, with each reference,
// author, link target and line of code of its sources. One that fails gives way to its sources
// as they are written, and a diagnostic says so.
func (l List) Write() ([]byte, []changelog.Diagnostic) {
	out, spans := l.write()
	faults := l.verify(string(out), spans)
	if len(faults) == 0 {
		return out, nil
	}
	var diagnostics []changelog.Diagnostic
	planned := l.Lines
	l.Lines = nil
	for i, line := range planned {
		if faults[i] == "" {
			l.Lines = append(l.Lines, line)
			continue
		}
		for _, s := range line.Sources {
			line.Text = markup.Contain(s.asWritten())
			l.Lines = append(l.Lines, line)
			diagnostics = append(diagnostics, changelog.Diagnostic{
				File: s.Note.File, Line: s.Note.Line, Code: changelog.CodeLeft,
				Message: "listed as it is written, since its line would " + faults[i],
			})
		}
	}
	out, _ = l.write()
	return out, diagnostics
}

// verify returns what is wrong with each faulty line, by its index.
func (l *List) verify(out string, spans []span) map[int]string {
	blocks, faults := block.Scan(out).Blocks, map[int]string{}
	for i, at := range spans {
		n, found := slices.BinarySearchFunc(blocks, at.start, func(b block.Block, start int) int { return b.Start - start })
		if !found || blocks[n].Kind != block.Item || blocks[n].End != at.end {
			faults[i] = "not read back as one item"
			continue
		}
		item := out[at.start:at.end]
		// Each source is looked for in the whole item, so one with thousands would take quadratic time.
		const mostChecked = 64
		sources := l.Lines[i].Sources
		for _, s := range sources[:min(len(sources), mostChecked)] {
			if lost := s.lostIn(item); lost != "" {
				faults[i] = "lose " + lost
			}
		}
	}
	return faults
}

// lostIn names the first thing of a source that an item lacks, or returns "".
func (s Source) lostIn(item string) string {
	for _, ref := range s.Note.Refs {
		const shortHash = 7
		id := strconv.Itoa(ref.Number)
		if ref.Commit != "" {
			id = ref.Commit[:min(len(ref.Commit), shortHash)]
		}
		if !strings.Contains(item, id) {
			return "the reference " + id
		}
	}
	for _, author := range s.Note.Authors {
		if !strings.Contains(item, author) && !strings.Contains(looseName(item), looseName(author)) {
			return "the author " + author
		}
	}
	if s.Note.Truncated { // Half a link is meant to go.
		return ""
	}
	written := s.asWritten()
	linked := sync.OnceValue(func() *cite.Set { return linkedRefs(item) })
	for link := range markup.Links(written, nil) {
		if strings.Contains(item, link.URL) || strings.Contains(item, markup.Destination(link.URL)) {
			continue
		}
		if sort, ref := cite.ParseURL(link.URL); sort == 0 || !linked().Covers(cite.OfRef(ref)) {
			return "the link to " + link.URL
		}
	}
	for line := range markup.CodeLines(s.Note.Text) {
		if !strings.Contains(item, source.Trim(line)) {
			return "a line of code"
		}
	}
	return ""
}

// linkedRefs returns the references that an item links to. One of them may cover
// a link under another address, as "/pull/12" does "/issues/12".
func linkedRefs(item string) *cite.Set {
	var set cite.Set
	for link := range markup.Links(item, nil) {
		if sort, ref := cite.ParseURL(link.URL); sort != 0 {
			set.Add(cite.OfRef(ref))
		}
	}
	return &set
}

// looseName drops what may differ between two spellings of a name: case, spaces and escapes.
func looseName(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(text, `\`, ""))), "")
}

// asWritten returns a note with the trailer that it has, without bullet and indentation. Its links are inline.
func (s Source) asWritten() string {
	if s.Log.IsKrel {
		return Item(s.Note)
	}
	body := withLineFeeds(s.Log.Body(s.Note.Block))
	return markup.Inline(markup.Reindent(body, int(s.Log.Blocks[s.Note.Block].Column), 0, "\n"), s.Log.Definitions)
}
