package cite

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file holds the tests on single words that the rest of the package shares.

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isHex(c byte) bool { return isDigit(c) || 'a' <= c && c <= 'f' }

func isAlphanumeric(c byte) bool { return 'a' <= c && c <= 'z' || isUpper(c) || isDigit(c) }

// isNameByte reports whether the name of a user or a repository may hold c.
func isNameByte(c byte) bool { return isAlphanumeric(c) || c == '-' || c == '_' || c == '.' }

// consistsOf reports whether s has bytes, and all of them pass the test.
func consistsOf(s string, test func(byte) bool) bool {
	for i := range len(s) {
		if !test(s[i]) {
			return false
		}
	}
	return s != ""
}

func opensInLowerCase(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLower(first)
}

// numberPrefix returns what stands before the digits that close a label.
func numberPrefix(label string) string {
	n := len(label)
	for n > 0 && isDigit(label[n-1]) {
		n--
	}
	return label[:n]
}

// parseDigits returns 0 unless s is a number that a tracker could have given out.
func parseDigits(s string) int {
	const mostDigits = 9
	if len(s) > mostDigits || !consistsOf(s, isDigit) || s[0] == '0' {
		return 0
	}
	n, _ := strconv.Atoi(s) // So few digits always fit.
	return n
}

// The least and the greatest length of a commit's hash.
const shortHash, longHash = 7, 64

func isHash(s string) bool { return shortHash <= len(s) && len(s) <= longHash && consistsOf(s, isHex) }

// mixesDigitsAndLetters tells a hash from "1048576" and "defaced".
func mixesDigitsAndLetters(s string) bool {
	return strings.ContainsAny(s, "0123456789") && strings.ContainsAny(s, "abcdef")
}

// isRepo reports whether s is "org/name", or "group/subgroup/name" as on GitLab.
func isRepo(s string) bool {
	for part := range strings.SplitSeq(s, "/") {
		if !consistsOf(part, isNameByte) {
			return false
		}
	}
	return strings.Contains(s, "/")
}

func isURL(s string) bool { return strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://") }

// splitURL returns the host and the path of a URL, without the slashes around the path.
func splitURL(url string) (host, path string) {
	rest, ok := strings.CutPrefix(url, "https://")
	if !ok {
		rest, ok = strings.CutPrefix(url, "http://")
	}
	if !ok {
		return "", ""
	}
	host, path, _ = strings.Cut(rest, "/")
	return host, strings.TrimSuffix(path, "/")
}

func lastSegment(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }

// cutLastSegment splits "a/b/c" into "a/b" and "c".
func cutLastSegment(path string) (rest, last string) {
	last = lastSegment(path)
	return strings.TrimSuffix(path[:len(path)-len(last)], "/"), last
}

// lastRun returns the longest end of s whose bytes all pass the test.
func lastRun(s string, test func(byte) bool) string {
	start := len(s)
	for start > 0 && test(s[start-1]) {
		start--
	}
	return s[start:]
}

// firstRun returns the longest start of s whose bytes all pass the test.
func firstRun(s string, test func(byte) bool) string {
	end := 0
	for end < len(s) && test(s[end]) {
		end++
	}
	return s[:end]
}

func isURLByte(c byte) bool { return c > ' ' && c != '(' && c != ')' }

func isWordByte(c byte) bool {
	switch c {
	case '[', ']', ',', ';':
		return false
	}
	return isURLByte(c) && c < utf8.RuneSelf
}

// lastWord returns the run of ASCII that closes s, back to white space, a bracket, a comma or a semicolon.
func lastWord(s string) string { return lastRun(s, isWordByte) }

// firstWord is like lastWord for the start of s, and also stops at a colon.
func firstWord(s string) string {
	return firstRun(s, func(c byte) bool { return isWordByte(c) && c != ':' })
}

// tail returns at most the last n bytes of s.
func tail(s string, n int) string { return s[max(0, len(s)-n):] }
