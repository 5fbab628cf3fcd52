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
	lastLine := source.Trim(text[source.LineStart(text, len(text)):])
	inDetail := len(lastLine) < len(text) && (nested || strings.Contains(text, "```") || strings.Contains(text, "~~~") || strings.HasPrefix(lastLine, "|"))
	trailerEnd, _ := source.LineEnd(rest, 0)
	trailer := source.TrimEnd(rest[:trailerEnd])
	switch lastWord := lastLine[strings.LastIndexByte(lastLine, ' ')+1:]; {
	case inDetail, markup.Bullet(lastLine+".") != "" && !strings.Contains(lastLine, " "), strings.Count(lastLine, "`")%2 == 1, strings.HasPrefix(rest, ","), nested && trailer == "" && strings.Count(text, " ") < 3: // A short bullet over others may read as a heading.
	case opts.Period == AddPeriod && takesPeriod(lastWord) && trailer != "." && !strings.HasSuffix(trailer, ")."):
		return text + "." + rest
	case opts.Period == RemovePeriod && strings.HasSuffix(text, ".") && takesPeriod(lastWord[:len(lastWord)-1]) && !slices.Contains(abbreviations, strings.ToLower(lastWord)):
		if !strings.HasSuffix(trailer, ".") { // Else the trailer is a sentence of its own.
			return text[:len(text)-1] + rest
		}
	case opts.Period == RemovePeriod && strings.HasPrefix(trailer, " (") && strings.HasSuffix(trailer, ").") && takesPeriod(lastWord):
		return text + trailer[:len(trailer)-1] + rest[len(trailer):]
	}
	return text + rest
}

// takesPeriod reports whether a sentence that ends in this word lacks its closing mark.
func takesPeriod(word string) bool {
	if i := max(strings.LastIndex(word, "]("), strings.LastIndex(word, "][")); i >= 0 && strings.IndexByte(")]", word[len(word)-1]) >= 0 && !strings.HasSuffix(word, ".)") {
		word = word[:i]
	} else if strings.Contains(word, "://") && !strings.HasSuffix(word, ")") && !strings.HasSuffix(word, "`") {
		return false // The period would look like a part of the address.
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `*_"')]`))
	return last == '`' && markup.Fence(word) == "" || last == '%' || unicode.IsDigit(last) || unicode.In(last, unicode.Latin, unicode.Cyrillic, unicode.Greek)
}
