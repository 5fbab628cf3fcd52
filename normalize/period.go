package normalize

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

var abbreviations = strings.Fields("etc. e.g. i.e. vs. inc. ltd. al.")

// withPeriod joins a note's text and what follows it, with or without a period between them.
func (opts Options) withPeriod(text, rest string, nested bool) string {
	trailerEnd, _ := source.LineEnd(rest, 0)
	trailer := source.TrimEnd(rest[:trailerEnd])
	lastLine := source.Trim(text[source.LineStart(text, len(text)):])
	lastWord := lastLine[strings.LastIndexByte(lastLine, ' ')+1:]
	bare, hasPeriod := strings.CutSuffix(lastWord, ".")
	closedLater := strings.HasSuffix(trailer, ".")
	switch {
	case !endsSentence(text, lastLine, trailer, nested) || !takesPeriod(bare):
	case opts.Period == AddPeriod && !hasPeriod && trailer != "." && !strings.HasSuffix(trailer, ")."):
		return text + "." + rest
	case opts.Period == RemovePeriod && hasPeriod && !closedLater && !slices.Contains(abbreviations, strings.ToLower(lastWord)):
		return strings.TrimSuffix(text, ".") + rest
	case opts.Period == RemovePeriod && !hasPeriod && strings.HasPrefix(trailer, " (") && strings.HasSuffix(trailer, ")."):
		return text + strings.TrimSuffix(trailer, ".") + rest[len(trailer):]
	}
	return text + rest
}

// endsSentence reports whether a period after text would close the note's sentence, and mean nothing else.
func endsSentence(text, lastLine, trailer string, nested bool) bool {
	hasBlocks := nested || strings.Contains(text, "```") || strings.Contains(text, "~~~") || strings.HasPrefix(lastLine, "|")
	inDetail := hasBlocks && len(lastLine) < len(text)
	inCode := strings.Count(lastLine, "`")%2 == 1
	makesBullet := strings.Trim(lastLine, "0123456789") == ""
	mayBeHeading := nested && trailer == "" && strings.Count(text, " ") < 3
	return !inDetail && !inCode && !makesBullet && !mayBeHeading && !strings.HasPrefix(trailer, ",")
}

// takesPeriod reports whether a sentence that ends in this word lacks its closing mark.
func takesPeriod(word string) bool {
	labelEnd := max(strings.LastIndex(word, "]("), strings.LastIndex(word, "]["))
	if labelEnd >= 0 && strings.IndexByte(")]", word[len(word)-1]) >= 0 && !strings.HasSuffix(word, ".)") {
		word = word[:labelEnd] // A link's label may hold the period.
	} else if strings.Contains(word, "://") && !strings.HasSuffix(word, ")") && !strings.HasSuffix(word, "`") {
		return false // The period would look like a part of the address.
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `*_"')]`))
	return last == '`' && markup.Fence(word) == "" || last == '%' || unicode.IsDigit(last) || unicode.In(last, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}
