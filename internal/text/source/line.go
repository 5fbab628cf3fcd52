package source

import "strings"

// BOM is the byte order mark.
const BOM = "\uFEFF"

// NBSP is the non-breaking space, which editors leave where a space was meant.
const NBSP = "\u00A0"

func isASCIISpace(c byte) bool {
	switch c {
	case ' ', '\t', '\n', '\r':
		return true
	}
	return false
}

// SkipSpace returns the first offset from i on that is not white space.
func SkipSpace(s string, i int) int {
	for i < len(s) {
		switch {
		case isASCIISpace(s[i]):
			i++
		case strings.HasPrefix(s[i:], NBSP):
			i += len(NBSP)
		default:
			return i
		}
	}
	return i
}

// TrimEnd returns s without its closing white space.
func TrimEnd(s string) string {
	for s != "" {
		switch {
		case isASCIISpace(s[len(s)-1]):
			s = s[:len(s)-1]
		case strings.HasSuffix(s, NBSP):
			s = s[:len(s)-len(NBSP)]
		default:
			return s
		}
	}
	return s
}

// Trim returns s without white space at either end.
func Trim(s string) string { return TrimEnd(s[SkipSpace(s, 0):]) }

// LineEnd returns where the line that holds offset i ends, and where the next
// begins. LF, CRLF and CR each end a line.
func LineEnd(s string, i int) (end, next int) {
	// Searching in windows keeps a file without any LF linear.
	const window = 512
	for ; i < len(s); i += window {
		part := s[i:min(len(s), i+window)]
		at := strings.IndexByte(part, '\n')
		if at >= 0 {
			part = part[:at]
		}
		if cr := strings.IndexByte(part, '\r'); cr >= 0 {
			at = cr
		}
		if at >= 0 {
			end = i + at
			if strings.HasPrefix(s[end:], "\r\n") {
				return end, end + len("\r\n")
			}
			return end, end + 1
		}
	}
	return len(s), len(s)
}

// LineStart returns where the line that holds offset i begins.
func LineStart(s string, i int) int {
	for i > 0 && s[i-1] != '\n' && s[i-1] != '\r' {
		i--
	}
	return i
}

// BreakBefore returns where the line break that ends at offset i begins.
func BreakBefore(s string, i int) int {
	return len(strings.TrimSuffix(strings.TrimSuffix(s[:i], "\n"), "\r"))
}

// Newline returns the line break in use at offset i.
func Newline(s string, i int) string {
	if end, next := LineEnd(s, i); end < next {
		return s[end:next]
	}
	if start := LineStart(s, i); start > 0 {
		return s[BreakBefore(s, start):start]
	}
	return "\n"
}

// Indent returns the column and the offset at which the white space from
// offset i ends, given the column of i. Tab stops are four columns apart.
func Indent(line string, i, column int) (int, int) {
	const tabWidth = 4
	for ; i < len(line); column++ {
		switch {
		case line[i] == ' ':
			i++
		case line[i] == '\t':
			column += tabWidth - 1 - column%tabWidth
			i++
		case strings.HasPrefix(line[i:], NBSP):
			i += len(NBSP)
		default:
			return column, i
		}
	}
	return column, i
}
