package version

import (
	"path"
	"strings"
)

// Prefix returns the version that s opens with, or "". It has at least two
// numbers, since only the context can tell that a whole number is a version.
func Prefix(s string) string {
	end := numbersLength(s)
	if !strings.Contains(s[:end], ".") {
		return ""
	}
	suffix := s[end : end+suffixLength(s[end:])]
	if isWildcard(suffix) {
		return ""
	}
	return s[:end+len(suffix)]
}

// Find returns the first version in s that starts a word or follows a "v", and
// its offset. Without one, it returns "" and -1.
func Find(s string) (string, int) {
	for i := 0; i < len(s); i++ {
		if !isDigit(s[i]) {
			continue
		}
		before := strings.TrimRight(s[max(0, i-2):i], "vV")
		startsWord := before == "" || !isAlphanumeric(before[len(before)-1])
		if startsWord {
			if v := Prefix(s[i:]); v != "" {
				return v, i
			}
		}
		i += numbersLength(s[i:]) // No version starts within these numbers.
	}
	return "", -1
}

// FromFileName returns the version in a name such as "notes/v1.4.2.md", or "".
func FromFileName(name string) string {
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	if ext := path.Ext(name); !strings.ContainsAny(ext, "0123456789") {
		name = strings.TrimSuffix(name, ext)
	}
	v, _ := Find(name)
	return v
}

// numbersLength returns the length of the numbers, joined by dots, that open s.
func numbersLength(s string) int {
	end := 0
	for i := range len(s) {
		switch {
		case isDigit(s[i]):
			end = i + 1
		case s[i] != '.' || i == 0 || i > end:
			return end
		}
	}
	return end
}

// suffixLength returns the length of the letters and digits that open s, with
// the single ".", "-" or "+" that may stand before each run of them.
func suffixLength(s string) int {
	end := 0
	for i := range len(s) {
		switch {
		case isAlphanumeric(s[i]):
			end = i + 1
		case strings.IndexByte(".-+", s[i]) < 0 || i > end:
			return end
		}
	}
	return end
}

// isWildcard reports whether a suffix makes a whole line of releases, as in "1.4.x".
func isWildcard(suffix string) bool {
	return strings.HasPrefix(suffix, ".x") || strings.HasPrefix(suffix, ".X")
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isAlphanumeric(c byte) bool { return isDigit(c) || isLetter(c) }
