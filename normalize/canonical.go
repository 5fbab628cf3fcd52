// Package normalize gives a release note one form: a canonical one for
// comparing, and a house style for reading.
//
// Every function leaves its input unchanged and is safe for concurrent use.
package normalize

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
)

// Canonical returns a note as readable lower-case text on one line: without
// bullet, trailer, markup, link targets, closing punctuation and truncation
// mark, and without an opening "Fix", "Fixed", "Fixes", "Fixing", "Fix:" or
// "Bugfix:". A scope stays, so "fix(store): x" and "Store: Fixed x" both give
// "store: x". "Fixed-size", "./..." and "f(args...)" are left alone.
//
// Canonical is idempotent. Its results may improve between versions, so do not
// store them. Equal results do not prove one change, since "-v" is not "-V":
// the dedupe package decides that.
func Canonical(text string) string {
	// One step can uncover more to remove, as "**Fix** x" does. Text that is
	// still changing after a few has markup nested to no purpose.
	const mostSteps = 8
	for steps := 1; ; steps++ {
		next := canonicalStep(text)
		if next == text {
			return text
		}
		if text = next; steps == mostSteps {
			text = strings.Map(letterOrSpace, text)
		}
	}
}

func canonicalStep(text string) string {
	var e cite.Entry
	e.ReadText(text)
	text = cite.WithoutBackports(e.Text)
	if prefix := dialect.ReadPrefix(text); prefix.Type == "" && (prefix.Kind == dialect.Fixed || prefix.Kind == "") && !prefix.Urgent {
		if text = text[prefix.End:]; prefix.Scope != "" {
			text = prefix.Scope + ": " + text
		}
	}
	text = markup.Fold(strings.ReplaceAll(markup.Plain(withoutSubBullets(text)), "`", ""))
	text = strings.Join(strings.Fields(text), " ")
	scope := dialect.ReadPrefix(text).End
	return withoutClosingMarks(text[:scope] + withoutFix(text[scope:]))
}

func withoutSubBullets(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	return markup.SubBullet.ReplaceAllString(text, "\n")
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
