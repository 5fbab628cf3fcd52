// Package canonical reduces a note to the one form in which all its plain spellings are equal.
package canonical

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
)

// Text returns the canonical form of a note. normalize.Canonical documents it.
func Text(text string) string {
	// One step can uncover more to remove, as "**Fix** x" does. Text that is
	// still changing after a few has markup nested to no purpose.
	const mostSteps = 8
	for steps := 1; ; steps++ {
		next := simplified(text)
		if next == text {
			return text
		}
		text = next
		if steps == mostSteps {
			text = strings.Map(letterOrSpace, text)
		}
	}
}

func simplified(text string) string {
	var e cite.Entry
	e.ReadText(text)
	text = cite.WithoutBackports(e.Text)
	text = withPlainPrefix(text)
	text = markup.Fold(strings.ReplaceAll(markup.Plain(withoutSubBullets(text)), "`", ""))
	text = strings.Join(strings.Fields(text), " ")
	scope := dialect.ReadPrefix(text).End
	return withoutClosingMarks(text[:scope] + withoutFix(text[scope:]))
}

// withPlainPrefix writes "fix(store): x" and "**store:** x" as "store: x". A
// prefix that says more than "fix", such as "docs:" or "feat:", stays as it is.
func withPlainPrefix(text string) string {
	prefix := dialect.ReadPrefix(text)
	namesOtherKind := prefix.Kind != dialect.Fixed && prefix.Kind != ""
	switch {
	case namesOtherKind || prefix.Type != "" || prefix.Urgent:
		return text
	case prefix.Scope != "":
		return prefix.Scope + ": " + text[prefix.End:]
	}
	return text[prefix.End:]
}

func withoutSubBullets(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	return markup.SubBullet().ReplaceAllString(text, "\n")
}

func withoutFix(text string) string {
	for {
		word, rest, more := strings.Cut(text, " ")
		switch strings.TrimSuffix(word, ":") {
		case "fix", "fixed", "fixes", "fixing", "bugfix":
			if more {
				text = rest
				continue
			}
		}
		return text
	}
}

func withoutClosingMarks(text string) string {
	trimmed := strings.TrimRight(text, " .,;:!。、")
	if strings.HasSuffix(trimmed, "/") && strings.HasPrefix(text[len(trimmed):], "...") {
		return trimmed + "..."
	}
	return strings.TrimSuffix(trimmed, "[...]")
}

func letterOrSpace(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return ' '
}
