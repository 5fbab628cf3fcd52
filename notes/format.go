package notes

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// Format writes notes as one Markdown list for each kind, under level-2
// headings: notes that need action first, then the kinds by urgency. Notes
// without a kind come under "Other". Within a list the order stays.
//
// Each note is its Text, after its Scope if that is not in it, and a trailer
// with its references, authors and SIGs.
// Release, Section and Component are not written, nor is a note without text.
// No text spills into the next note: a line that would be a heading is
// escaped, and an open code fence is closed.
func Format(notes []Note) []byte {
	sorted := slices.DeleteFunc(slices.Clone(notes), func(n Note) bool { return source.Trim(n.Text) == "" })
	slices.SortStableFunc(sorted, func(a, b Note) int { return cmp.Compare(headingRank(&a), headingRank(&b)) })
	var out bytes.Buffer
	for i := range sorted {
		n := &sorted[i]
		if rank := headingRank(n); i == 0 || rank != headingRank(&sorted[i-1]) {
			if i > 0 {
				out.WriteByte('\n')
			}
			heading := "Urgent Upgrade Notes"
			if rank >= 0 {
				heading = dialect.Kinds[rank].Heading
			}
			out.WriteString("## " + heading + "\n\n")
		}
		out.WriteString("- " + source.Reindent(n.markdown(), 0, 2, "\n") + "\n")
	}
	return out.Bytes()
}

// headingRank returns -1 for a note that needs action, or else its kind's index in dialect.Kinds.
func headingRank(n *Note) int {
	if n.ActionRequired {
		return -1
	}
	return len(dialect.Kinds) - cmp.Or(dialect.Kind(n.Kind).Urgency(), dialect.Other.Urgency())
}

// markdown returns the note without bullet and indentation.
func (n *Note) markdown() string {
	var citations []cite.Citation
	profiles := ""
	for _, ref := range n.Refs {
		citations = append(citations, cite.OfRef(cite.Ref(ref)))
		if strings.HasPrefix(ref.URL, github) {
			profiles = github
		}
	}
	for _, name := range n.Authors {
		citations = append(citations, cite.OfAuthor(name, profiles))
	}
	if len(n.SIGs) > 0 {
		citations = append(citations, cite.Citation{Sort: cite.SIGs, Name: cite.JoinSIGs(n.SIGs)})
	}
	var e cite.Entry
	text := source.Trim(n.Text)
	if bullet := markup.Bullet(text); len(bullet) == 1 && !strings.Contains(text, "\n"+bullet) {
		text = source.Trim(text[1:])
	}
	if n.Scope != "" && dialect.ReadPrefix(text).Scope == "" && !strings.HasPrefix(text, "**") {
		text = "**" + n.Scope + ":** " + text
	}
	e.Read(contained(text), 0, nil)
	gains := e.Gains(len(citations))
	if gains.Add(citations...); n.Keep {
		return gains.String() + "\n" + cite.KeepMark
	}
	return gains.String()
}

const github = "https://github.com/"

// blockOpener matches a line that would start a heading, underline one, or
// open HTML that swallows what follows.
var blockOpener = regexp.MustCompile(`^(?:#{1,6}(?:\s|$)|=+$|-+$|<(?:script|style|pre|textarea)\b)`)

// contained returns text so changed that nothing in it reaches beyond one list item.
func contained(text string) string {
	lines := strings.Split(source.Reindent(source.Trim(text), 0, 0, "\n"), "\n")
	if markup.Fence(lines[0]) != "" || markup.Bullet(lines[0]) != "" && len(lines) > 1 {
		lines = slices.Insert(lines, 0, leadIn) // A bullet cannot share its line with a list or a fence.
	}
	fence := ""
	for i, line := range lines {
		trimmed := strings.TrimLeft(line, " ")
		switch {
		case fence != "":
			if block.Closes(trimmed, fence) {
				fence = ""
			}
		case markup.Fence(trimmed) != "":
			fence = markup.Fence(trimmed)
		case i > 1 && lines[i-1] == "" && len(markup.Bullet(trimmed)) == 1:
			lines[i] = line[:len(line)-len(trimmed)] + "-" + trimmed[1:] // With another marker it could read as a stray.
		case blockOpener.MatchString(trimmed), strings.HasPrefix(trimmed, "<!--") && !strings.Contains(text, "-->"):
			lines[i] = line[:len(line)-len(trimmed)] + `\` + trimmed
		}
	}
	if fence != "" {
		lines = append(lines, fence)
	}
	return strings.Join(lines, "\n")
}

// leadIn opens a note that has no words before its list or code.
const leadIn = "This change:"
