package source

import "strings"

// ContainsRare is strings.Contains for a part whose byte at the given index is
// rare in text. Searching for that byte is several times faster.
func ContainsRare(s, part string, rare int) bool {
	for at := rare; at < len(s); at++ {
		n := strings.IndexByte(s[at:], part[rare])
		if n < 0 {
			break
		}
		if at += n; strings.HasPrefix(s[at-rare:], part) {
			return true
		}
	}
	return false
}
