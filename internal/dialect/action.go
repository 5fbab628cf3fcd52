package dialect

import "strings"

// NeedsAction reports whether a text says "action required", in any case.
func NeedsAction(text string) bool {
	const phrase, rarest = "action required", len("action re") // The search is for its "q".
	for _, q := range [...]byte{'q', 'Q'} {
		for at := 0; ; at++ {
			n := strings.IndexByte(text[at:], q)
			if n < 0 {
				break
			}
			at += n
			start := at - rarest
			if start >= 0 && start+len(phrase) <= len(text) && strings.EqualFold(text[start:start+len(phrase)], phrase) &&
				(start == 0 || text[start-1]|0x20 < 'a' || text[start-1]|0x20 > 'z') && !deniesAction(text[:start]) {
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
