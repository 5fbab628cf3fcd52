package notestest

import (
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/notes"
)

// IgnorePositions makes cmp ignore the file, lines and offsets of notes, releases and diagnostics.
func IgnorePositions() cmp.Option {
	return cmp.Options{
		cmpopts.IgnoreFields(notes.Note{}, "File", "Line", "EndLine", "Start", "End"),
		cmpopts.IgnoreFields(notes.Release{}, "File", "Line"),
		cmpopts.IgnoreFields(notes.Diagnostic{}, "File", "Line"),
	}
}

// IgnoreFormatting makes cmp compare a [notes.Note] by what it says. It ignores
// positions, wrapping, bullets, emphasis, backticks, a closing period, the
// wording of a heading that names a kind, the order of references, authors and
// SIGs, and whether a reference is a link. Words, case and the text's link targets count.
func IgnoreFormatting() cmp.Option {
	return cmp.Options{IgnorePositions(), cmp.Transformer("notestest.IgnoreFormatting", summary)}
}

// IgnoreOrder makes cmp ignore the order of a slice of [notes.Note].
func IgnoreOrder() cmp.Option {
	return cmpopts.SortSlices(func(a, b notes.Note) int { return strings.Compare(summary(a), summary(b)) })
}

func summary(n notes.Note) string {
	text := markup.Unify(strings.ReplaceAll(markup.Plain(markup.SubBullet.ReplaceAllString(n.Text, " - ")), "`", ""))
	var cited []string
	for link := range markup.Links(n.Text, nil) {
		cited = append(cited, link.URL)
	}
	for _, ref := range n.Refs {
		if _, target := cite.ParseURL(ref.URL); !target.Matches(cite.Ref(ref)) && target.URL != "" {
			cited = append(cited, ref.URL) // It links to something else than it names.
		}
		if ref.URL != "" { // A link to the project's own pull request gives it a repository.
			ref.Repo = ""
		}
		cited = append(cited, ref.String())
	}
	for _, author := range n.Authors {
		cited = append(cited, "@"+author)
	}
	for _, sig := range n.SIGs {
		cited = append(cited, "SIG "+sig)
	}
	if n.ActionRequired {
		cited = append(cited, "action required")
	}
	slices.Sort(cited)
	text = strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".")
	return joinFilled(n.Release, string(n.Kind), n.Component, text, strings.Join(cited, ", "))
}

func joinFilled(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " | ")
}
