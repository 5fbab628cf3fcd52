// Package list writes notes as a Markdown list of their own.
package list

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Format writes one list for each kind. Package notes documents it.
func Format(notes []changelog.Note) []byte {
	sorted := slices.DeleteFunc(slices.Clone(notes), func(n changelog.Note) bool { return source.Trim(n.Text) == "" })
	slices.SortStableFunc(sorted, func(a, b changelog.Note) int { return cmp.Compare(headingRank(&a), headingRank(&b)) })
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
		out.WriteString("- " + markup.Reindent(markdown(n), 0, len("- "), "\n") + "\n")
	}
	return out.Bytes()
}

// headingRank returns -1 for a note that needs action, or else its kind's index in dialect.Kinds.
func headingRank(n *changelog.Note) int {
	if n.ActionRequired {
		return -1
	}
	return len(dialect.Kinds) - cmp.Or(n.Kind.Urgency(), dialect.Other.Urgency())
}

// markdown returns the note without bullet and indentation.
func markdown(n *changelog.Note) string {
	text := markup.WithoutLoneBullet(source.Trim(n.Text))
	if n.Scope != "" && !opensWithScope(text, n.Scope) {
		text = markup.WithLabel(n.Scope, text)
	}
	text = cite.Append(markup.Contain(text), n.Citations())
	if n.Keep && !cite.HasKeepMark(text) {
		return text + "\n" + cite.KeepMark
	}
	return text
}

// opensWithScope reports whether the text's prefix already names the scope.
func opensWithScope(text, scope string) bool {
	label := strings.TrimSpace(markup.WithLabel(scope, ""))
	return strings.EqualFold(dialect.ReadPrefix(text).Scope, scope) || strings.HasPrefix(text, label)
}
