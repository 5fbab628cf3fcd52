package markup

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// typography maps what word processors substitute back to what was typed, and drops what is invisible.
var typography = strings.NewReplacer(
	"‘", "'", "’", "'", "“", `"`, "”", `"`, "…", "...",
	"‐", "-", "‑", "-", "–", "-", "—", " - ", "−", "-",
	"\u00A0", " ", "\u202F", " ", "\u2009", " ", "\u200B", "", "\u00AD", "", "\uFEFF", "", "\uFE0F", "",
	"ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl",
)

// Unify returns text with one spelling for each character: composed, of normal
// width and with plain quotes. It stops short of NFKC, which makes "10²" into "102".
func Unify(text string) string {
	if IsASCII(text) {
		return text
	}
	return norm.NFC.String(width.Fold.String(typography.Replace(text)))
}

// Fold is Unify, and removes the differences of case. Bytes that are not UTF-8 stay.
func Fold(text string) string {
	if IsASCII(text) {
		return strings.ToLower(text)
	}
	text = cases.Fold().String(Unify(text))
	var out strings.Builder
	for text != "" { // Folding swaps the cases of Cherokee each time, so settle on one.
		r, n := utf8.DecodeRuneInString(text)
		if unicode.Is(unicode.Cherokee, r) {
			out.WriteRune(unicode.ToLower(r))
		} else {
			out.WriteString(text[:n])
		}
		text = text[n:]
	}
	return out.String()
}

// IsASCII reports whether text is all ASCII, as 96% of notes are.
func IsASCII(text string) bool {
	const highBits, atOnce = 0x8080808080808080, 8
	var bits uint64
	for ; len(text) >= atOnce; text = text[atOnce:] {
		bits |= binary.LittleEndian.Uint64([]byte(text[:atOnce]))
	}
	for i := range len(text) {
		bits |= uint64(text[i])
	}
	return bits&highBits == 0
}
