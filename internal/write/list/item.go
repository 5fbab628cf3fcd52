package list

import (
	"cmp"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Tidied returns a note that may have been built by hand with a kind of ours, whole references and
// no bullet. Its text keeps any trailer, which [Item] completes in the style that it has.
func Tidied(note changelog.Note) changelog.Note {
	note.Kind = note.Kind.Known()
	note.Text = source.Trim(note.Text)
	if note.End == note.Start { // In a parsed note, a sign that opens the text is a part of it.
		note.Text = markup.WithoutLoneBullet(note.Text)
	}
	refs := note.Refs
	note.Refs = nil
	for _, ref := range refs {
		sort, target := cite.ParseURL(ref.URL)
		switch {
		case ref.Number != 0 || ref.Commit != "":
			note.Refs = append(note.Refs, ref)
		case sort != 0:
			target.URL, target.Repo = ref.URL, cmp.Or(ref.Repo, target.Repo)
			note.Refs = append(note.Refs, target)
		case ref.URL != "": // It names no number, so it can only be a link.
			head, rest, _ := strings.Cut(note.Text, "\n")
			link := " ([" + markup.Escape(ref.URL) + "](" + markup.Destination(ref.URL) + "))"
			note.Text = source.TrimEnd(head + link + "\n" + rest)
		}
	}
	return note
}

// Item returns a note with its scope and its trailer, without bullet and indentation.
func Item(n *changelog.Note) string {
	text := WithSignEscaped(n.Text)
	if n.Scope != "" && !opensWithScope(n) {
		text = markup.WithLabel(n.Scope, text)
	}
	text = cite.Append(markup.Contain(text), n.Citations())
	if n.Keep && !cite.HasKeepMark(text) {
		return text + "\n" + cite.KeepMark
	}
	return text
}

// WithSignEscaped escapes a sign that opens a text and would become a bullet, as in "* now matches any berth".
func WithSignEscaped(text string) string {
	if markup.WithoutLoneBullet(text) != text {
		return `\` + text
	}
	return text
}

// opensWithScope reports whether the text's prefix already names the scope.
func opensWithScope(n *changelog.Note) bool {
	label := strings.TrimSpace(markup.WithLabel(n.Scope, ""))
	namesScope := func(prefix dialect.Prefix) bool { return strings.EqualFold(prefix.Scope, n.Scope) }
	return namesScope(dialect.ReadPrefix(n.Text)) || namesScope(dialect.ReadLabels(n.Kind, n.Text)) ||
		strings.HasPrefix(n.Text, label)
}

// Bulleted returns an item after a bullet such as "- ", with its further lines indented to fit.
func Bulleted(bullet, item string) string {
	return bullet + markup.Reindent(item, 0, len(bullet), "\n")
}

func labelled(label, text string) string {
	if label == "" {
		return text
	}
	return markup.WithLabel(label, text)
}
