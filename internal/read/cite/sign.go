package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// afterSign open no note, so a sign before one of them is what the note speaks of.
var afterSign = lazy.Words("and are as at can cannot does is matches may means must now or should stands was will works")

// SpeaksOfSign tells the text "* is a wildcard" from the doubled bullet in "- * Fix the gate", by what follows the sign.
func SpeaksOfSign(rest string) bool {
	word, _, _ := strings.Cut(strings.TrimLeft(rest, " "), " ")
	return afterSign.Has(word)
}
