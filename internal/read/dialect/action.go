package dialect

import (
	"slices"
	"strings"
)

// NeedsAction reports whether a text says "action required", in any case, and does not deny it.
func NeedsAction(text string) bool {
	if !strings.Contains(text, "quired") && !strings.Contains(text, "QUIRED") {
		return false // Few notes get further, and lowering them all would take a sixth of the parser's time.
	}
	for rest := strings.ToLower(text); ; {
		before, after, found := strings.Cut(rest, "action required")
		if !found {
			return false
		}
		if !endsInLetter(before) && !deniesAction(before) {
			return true
		}
		rest = after
	}
}

// endsInLetter finds the start of a longer word, as in "interaction required".
func endsInLetter(lower string) bool {
	return lower != "" && isLowerLetter(lower[len(lower)-1])
}

// deniesAction reports whether the words before "action required" say that none is.
func deniesAction(before string) bool {
	denials := []string{" no ", "(no ", "no user ", "no further "}
	return before == "no " || slices.ContainsFunc(denials, func(d string) bool { return strings.HasSuffix(before, d) })
}
