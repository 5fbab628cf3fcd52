package notes

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Format writes notes as one Markdown list for each kind, under level-2
// headings: notes that need action first, then the kinds by urgency. Notes
// without a kind come under "Other". Within a list the order stays. A title
// above them, such as the release's, therefore needs level 1.
//
// Each note is its Text, after its Scope if that is not in it, and a trailer
// with its references, tickets, authors and SIGs. Code and links stay as they are.
// Release, Section and Component are not written, nor is a note without text.
//
// No field spills into the next note. A heading of level 1 or 2 is escaped, and so are a
// script and HTML that is never closed. An open code fence is closed. Apart from that,
// [Parse] reads each note of the output as it was given.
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
		out.WriteString("- " + markup.Reindent(n.markdown(), 0, len("- "), "\n") + "\n")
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
	text := withoutLoneBullet(source.Trim(n.Text))
	if n.Scope != "" && !opensWithScope(text, n.Scope) {
		text = markup.WithLabel(n.Scope, text)
	}
	text = cite.Append(markup.Contain(text), n.citations())
	if n.Keep && !cite.HasKeepMark(text) {
		return text + "\n" + cite.KeepMark
	}
	return text
}

// withoutLoneBullet removes the bullet that opens a text, unless it is the first of a list.
func withoutLoneBullet(text string) string {
	bullet := markup.Bullet(text)
	if len(bullet) != 1 || text == bullet || strings.Contains(text, "\n"+bullet) {
		return text
	}
	return source.Trim(text[len(bullet):])
}

// opensWithScope reports whether the text's prefix already names the scope.
func opensWithScope(text, scope string) bool {
	label := strings.TrimSpace(markup.WithLabel(scope, ""))
	return strings.EqualFold(dialect.ReadPrefix(text).Scope, scope) || strings.HasPrefix(text, label)
}
