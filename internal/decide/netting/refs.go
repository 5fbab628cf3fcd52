package netting

import (
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// This file finds the lists of references that name a change, as in "Revert #40 and #41".

// The patterns run on a masked text, in which cite has found the references.
const (
	maskByte  = 0x01
	maskedRef = `\x01+`
	refNoun   = `(?:(?i:pr|mr|pull request|merge request|commit|change)s? ?)?`
	refList   = refNoun + maskedRef + `(?:(?:,? and |, ?| & | )` + refNoun + maskedRef + `)*`
)

var (
	leadingRefs  = lazy.Pattern(`^\(?` + refList + `\)?(?:\.?$|[,:.]? (?:[-–—] )?)`)
	trailingRefs = lazy.Pattern(`,? ?(?:\(` + refList + `\)|\[` + refList + `\]|(?:^| )` + refList + `)$`)
	// gitBody is the sentence that git or GitHub writes below the subject of a revert.
	gitBody = lazy.Pattern(`[.,]? \(?(?:This reverts commit|[Rr]everts(?: commit)?) ` + maskedRef + `\.?\)?$`)
)

// masked returns a text with the bytes of each reference overwritten, so that offsets still hold.
func masked(text string) string {
	mask := []byte(text)
	for m := range cite.Mentions(text) {
		for i := m.Start; i < m.End && m.IsRef(); i++ {
			mask[i] = maskByte
		}
	}
	return string(mask)
}

// readRefs returns the references in a text.
func readRefs(text string) []cite.Ref {
	var refs []cite.Ref
	for m := range cite.Mentions(text) {
		if m.IsRef() {
			refs = append(refs, m.Ref)
		}
	}
	return refs
}

// cutLeadingRefs parts "#12 and #14: Fix the oar" into its words and its references.
func cutLeadingRefs(text string) (string, []cite.Ref) {
	end := len(leadingRefs().FindString(masked(text)))
	return text[end:], readRefs(text[:end])
}

// cutGitBody takes "This reverts commit abc1234." off the end of a text.
func cutGitBody(text string) (string, []cite.Ref) {
	start := len(text) - len(gitBody().FindString(masked(text)))
	return text[:start], readRefs(text[start:])
}

// cutTrailingRefs parts "Fix the oar (#12) (#14)" into its words and its references. A bare
// word of hex digits stays, since in "Update the image to 3d3c42e" it is what tells two titles apart.
func cutTrailingRefs(text string) (string, []cite.Ref) {
	const mostTrailers = 8
	var refs []cite.Ref
	for range mostTrailers {
		text = strings.TrimSuffix(text, ".")
		if !strings.ContainsAny(text, "#!)]") {
			break
		}
		start := len(text) - len(trailingRefs().FindString(masked(text)))
		if !strings.ContainsAny(text[start:], "#!)]") {
			break
		}
		text, refs = text[:start], append(refs, readRefs(text[start:])...)
	}
	return text, refs
}

// gitTrailers matches the lines, such as "Signed-off-by: …", that close a commit's message and tell of no change.
var gitTrailers = lazy.Pattern(`(?i)(?:\n\s*(?:[a-z-]+-by|reviewed-on|change-id): [^\n]*)+$`)

// flatten returns the words of a note on one line, with each link to a reference as that reference.
func flatten(text string) string {
	if strings.Contains(text, "\n") {
		text = gitTrailers().ReplaceAllString(text, "")
	}
	var edits []source.Edit
	for link := range markup.Links(text, nil) {
		if sort, ref := cite.ParseURL(link.URL); sort != 0 && readRefs(link.Label) != nil {
			edits = append(edits, source.Edit{Start: link.Start, End: link.End, Text: shortForm(ref)})
		}
	}
	return strings.Join(strings.Fields(markup.Unify(shortenAddresses(source.Apply(text, edits)))), " ")
}

// shortenAddresses writes each address of a reference, bare or in angle brackets, as that reference.
func shortenAddresses(text string) string {
	if !strings.Contains(text, "://") {
		return text
	}
	var edits []source.Edit
	for m := range cite.Mentions(text) {
		if !m.IsRef() || m.Ref.URL == "" {
			continue
		}
		if strings.HasSuffix(text[:m.Start], "<") && strings.HasPrefix(text[m.End:], ">") {
			m.Start, m.End = m.Start-1, m.End+1
		}
		edits = append(edits, source.Edit{Start: m.Start, End: m.End, Text: shortForm(m.Ref)})
	}
	return source.Apply(text, edits)
}

// shortForm returns a reference as people write it without a link.
func shortForm(ref cite.Ref) string {
	switch {
	case ref.Commit != "":
		return ref.Commit
	case ref.MergeRequest:
		return "!" + strconv.Itoa(ref.Number)
	}
	return ref.Repo + "#" + strconv.Itoa(ref.Number)
}
