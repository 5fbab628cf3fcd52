package restyle

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// abbreviations keep their period.
var abbreviations = strings.Fields("etc. e.g. i.e. vs. inc. ltd. al. jr.")

// withPeriod joins a note's text and what follows it, with or without a period between them.
func (opts Options) withPeriod(text, rest string, d *draft) string {
	if opts.Period == "" {
		return text + rest
	}
	trailerEnd, _ := source.LineEnd(rest, 0)
	trailer := source.TrimEnd(rest[:trailerEnd])
	lastLine := source.Trim(text[source.LineStart(text, len(text)):])
	lastWord := lastLine[strings.LastIndexByte(lastLine, ' ')+1:]
	word, hasPeriod := strings.CutSuffix(lastWord, ".")
	if !d.endsInProse(text, lastLine) || !takesPeriod(word) || d.mayBeHeading(text, trailer) {
		return text + rest
	}

	if opts.Period == AddPeriod {
		isClosed := hasPeriod || hasPeriodAfterCitation(rest) || trailer == "."
		if isClosed || !wantsPeriod(text) || continuesSentence(word, trailer) {
			return text + rest
		}
		return text + "." + rest
	}
	closedAfterTrailer := strings.HasSuffix(trailer, ").")
	switch {
	case hasPeriod && !isAbbreviation(lastWord) && !needsPeriodBefore(trailer):
		return strings.TrimSuffix(text, ".") + rest
	case !hasPeriod && closedAfterTrailer && strings.HasPrefix(trailer, " ("):
		return text + strings.TrimSuffix(trailer, ".") + rest[len(trailer):]
	}
	return text + rest
}

// hasPeriodAfterCitation reports whether what follows a text closes its sentence, as " (#12). Thanks, @ann!" does.
// The citation may have been wrapped to the next line.
func hasPeriodAfterCitation(rest string) bool {
	start := source.SkipSpace(rest, 0)
	end, _ := source.LineEnd(rest, start)
	line, isWrapped := rest[start:end]+" ", source.LineStart(rest, start) > 0
	if isWrapped && !strings.ContainsAny(line[:1], "([") {
		return false
	}
	return strings.Contains(line, "). ") || strings.Contains(line, "]. ")
}

// endsInProse reports whether the end of text is that of a sentence, and not of code, a table or a list of details.
func (d *draft) endsInProse(text, lastLine string) bool {
	hasFence := strings.Contains(text, "```") || strings.Contains(text, "~~~")
	hasBlocks := d.nested || hasFence || strings.HasPrefix(lastLine, "|")
	inDetail := hasBlocks && len(lastLine) < len(text)
	inCode := strings.Count(lastLine, "`")%2 == 1 || markup.EndsInCode(text, d.column)
	makesBullet := strings.Trim(lastLine, "0123456789") == ""
	return !inDetail && !inCode && !makesBullet
}

// mayBeHeading reports whether a note is a few words over sub-bullets, as "- Date picker" is.
func (d *draft) mayBeHeading(text, trailer string) bool {
	const mostSpaces = 2
	return d.nested && trailer == "" && strings.Count(text, " ") <= mostSpaces
}

// wantsPeriod reports whether a text is a sentence that a Latin period could close, and is not closed already.
func wantsPeriod(text string) bool {
	isName := !strings.ContainsAny(text, " \n") && strings.ContainsAny(text, "/:`_") // "Harbour::Tug"
	return !isName && !isChineseOrJapanese(text) && !isClosedBeforeAsides(text)
}

// isClosedBeforeAsides is true of "Moor late. (for tugs)", and false of "Moor tugs etc. (late)".
func isClosedBeforeAsides(text string) bool {
	sentence := withoutAsides(text)
	lastWord := sentence[strings.LastIndexByte(sentence, ' ')+1:]
	return strings.HasSuffix(lastWord, ".") && !isAbbreviation(lastWord)
}

func isAbbreviation(word string) bool {
	return slices.Contains(abbreviations, strings.ToLower(strings.TrimLeft(word, "(")))
}

// isChineseOrJapanese tells a sentence in those scripts from an English one that quotes a character.
func isChineseOrJapanese(text string) bool {
	characters := 0
	for _, r := range text {
		if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			characters++
		}
	}
	return characters > strings.Count(text, " ")
}

// withoutAsides returns text without the parentheses, brackets and links that close it.
func withoutAsides(text string) string {
	depth := 0
	for i := len(text) - 1; i >= 0; i-- {
		switch c := text[i]; {
		case c == ')' || c == ']':
			depth++
		case depth > 0 && (c == '(' || c == '['):
			depth--
		case depth == 0 && c != ' ' && c != '*':
			return text[:i+1]
		}
	}
	return text
}

// continuesSentence reports whether a period after this last word would cut a sentence in two: before
// "by @ann" or ", closes #9", or between release-drafter's "@ann" and the number that goes with it.
func continuesSentence(word, trailer string) bool {
	if trailer == "" {
		return false
	}
	first, _, _ := strings.Cut(source.Trim(trailer), " ")
	isLowerCaseWord := first != "" && strings.TrimLeft(first, lowerCase) == ""
	isPunctuation := strings.ContainsAny(trailer[:1], ",;!")
	mayBeAuthor := strings.HasPrefix(word, "@") && !strings.Contains(word, "/")
	return isLowerCaseWord || isPunctuation || mayBeAuthor
}

// needsPeriodBefore reports whether a trailer would run into the text without
// the period: it is a sentence of its own, as "Thanks, @ann!" is, or no space parts the two.
func needsPeriodBefore(trailer string) bool {
	first, _, _ := strings.Cut(source.Trim(trailer), " ")
	opensWithWord := first != "" && strings.Trim(strings.ToLower(first), lowerCase+",:") == ""
	isJoined := trailer != "" && source.SkipSpace(trailer, 0) == 0
	return opensWithWord || isJoined || strings.HasSuffix(trailer, ".")
}

// takesPeriod reports whether a sentence that ends in this word lacks its closing mark.
func takesPeriod(word string) bool {
	labelEnd := max(strings.LastIndex(word, "]("), strings.LastIndex(word, "]["))
	isEnclosed := strings.HasSuffix(word, ")") || strings.HasSuffix(word, "]") || strings.HasSuffix(word, "`")
	switch {
	case labelEnd >= 0 && isEnclosed && !strings.HasSuffix(word, ".)"):
		word = word[:labelEnd] // A link's label may hold the period.
	case strings.Contains(word, "://") && !isEnclosed:
		return false // The period would look like a part of the address.
	}
	composed := norm.NFC.String(html.UnescapeString(word)) // An accent may follow its letter.
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(composed, `*_"')]”’`))
	if last == '`' {
		return markup.Fence(word) == ""
	}
	return last == '%' || unicode.In(last, unicode.Digit, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}
