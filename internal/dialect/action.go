package dialect

import "strings"

// NeedsAction reports whether a text says "action required", in any case.
func NeedsAction(text string) bool {
	const action = "action "
	return findRequired(text, func(at int) bool {
		start := at - len(action)
		return start >= 0 && opensWith(text[start:], action) &&
			(start == 0 || text[start-1]|0x20 < 'a' || text[start-1]|0x20 > 'z') && !deniesAction(text[:start])
	})
}

// MayNeedAction is false where NeedsAction is false for every note in the source.
func MayNeedAction(src string) bool { return findRequired(src, func(int) bool { return true }) }

// findRequired reports whether text holds "required", in any case, at an offset that accept takes.
func findRequired(text string, accept func(at int) bool) bool {
	const rarest = len("re") // The search is for the "q".
	for _, q := range [...]byte{'q', 'Q'} {
		for at := rarest; at < len(text); at++ {
			n := strings.IndexByte(text[at:], q)
			if n < 0 {
				break
			}
			if at += n; opensWith(text[at-rarest:], "required") && accept(at-rarest) {
				return true
			}
		}
	}
	return false
}

func deniesAction(before string) bool {
	before = " " + strings.ToLower(before[max(0, len(before)-len(" no further ")):])
	return strings.HasSuffix(before, " no ") || strings.HasSuffix(before, "(no ") || strings.HasSuffix(before, "no user ") || strings.HasSuffix(before, "no further ")
}
