package cite

import (
	"iter"
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
)

// A Mention is a reference or an address in running text. Unlike a [Citation],
// it may be what the sentence is about, as in "Undo the effect of #12".
type Mention struct {
	markup.Span
	// Ref has a URL if the mention is an address. If that leads to no pull request, issue or commit, it has no more.
	Ref Ref
}

// IsRef reports whether m names a number or a commit, and is not just any address.
func (m Mention) IsRef() bool { return m.Ref.Number != 0 || m.Ref.Commit != "" }

// Mentions yields in order each "#12", "!12", "org/repo#12", "GH-12", "PR 12", commit hash and address of a text.
// It does not look at markup, so "[#12](url)" gives two. Any word of hex digits that is long enough counts as a hash.
func Mentions(text string) iter.Seq[Mention] {
	return func(yield func(Mention) bool) {
		for at, floor := 0, 0; at < len(text); {
			m, found := mentionAt(text, floor, at)
			if !found {
				at += max(1, len(firstRun(text[at:], isAlphanumeric)))
				continue
			}
			if !yield(m) {
				return
			}
			at, floor = m.End, m.End
		}
	}
}

// mentionAt reads the mention whose first word or sign stands at an offset. The
// name of its repository may begin earlier, but not before floor.
func mentionAt(text string, floor, at int) (Mention, bool) {
	rest := text[at:]
	if isURL(rest) {
		url := firstAddress(rest)
		_, ref := ParseURL(withoutFragment(url))
		ref.URL = url
		return Mention{markup.Span{Start: at, End: at + len(url)}, ref}, true
	}
	if word := firstRun(rest, isAlphanumeric); isHash(word) {
		return Mention{markup.Span{Start: at, End: at + len(word)}, Ref{Commit: word}}, true
	}
	prefix := firstNumberPrefix(rest)
	if prefix == "" || strings.HasSuffix(text[:at], "&") { // "&#35;" is a character.
		return Mention{}, false
	}
	digits := firstRun(rest[len(prefix):], isAlphanumeric)
	m := Mention{
		Span: markup.Span{Start: at, End: at + len(prefix) + len(digits)},
		Ref:  Ref{Number: parseDigits(digits), MergeRequest: prefix == "!"},
	}
	if m.Ref.Number == 0 {
		return Mention{}, false
	}
	isRepoByte := func(c byte) bool { return isNameByte(c) || c == '/' }
	if repo := lastRun(text[floor:at], isRepoByte); len(prefix) == 1 && isRepo(repo) {
		m.Start, m.Ref.Repo = at-len(repo), repo
	}
	return m, true
}

// firstNumberPrefix returns the sign, such as "#" or "GH-", that opens s.
func firstNumberPrefix(s string) string {
	for _, prefix := range numberPrefixes {
		if strings.HasPrefix(s, prefix) {
			return prefix
		}
	}
	if strings.HasPrefix(s, "PR ") { // In a trailer it takes a link to tell this from a size or a count.
		return "PR "
	}
	return ""
}

// firstAddress returns the URL that opens s, without the punctuation of the sentence around it.
func firstAddress(s string) string {
	url := firstRun(s, func(c byte) bool { return isURLByte(c) && !strings.ContainsRune("<>[]\"`", rune(c)) })
	return strings.TrimRight(url, ".,;:!?'*")
}

// withoutFragment turns the address of a comment into that of its pull request or issue.
func withoutFragment(url string) string {
	page, _, _ := strings.Cut(url, "#")
	return page
}
