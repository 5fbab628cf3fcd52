package source

import "strings"

// BOM is the byte order mark.
const BOM = "\uFEFF"

// NBSP is the non-breaking space, which editors leave where a space was meant.
const NBSP = "\u00A0"

// SkipSpace returns the first offset from i on that is not white space.
func SkipSpace(s string, i int) int {
	for ; i < len(s) && mayBeSpace[s[i]]; i++ {
		if s[i] > ' ' {
			if !strings.HasPrefix(s[i:], NBSP) {
				break
			}
			i++
		}
	}
	return i
}

// TrimEnd returns s without its closing white space.
func TrimEnd(s string) string {
	for ; s != "" && mayBeSpace[s[len(s)-1]]; s = s[:len(s)-1] {
		if s[len(s)-1] > ' ' {
			if !strings.HasSuffix(s, NBSP) {
				break
			}
			s = s[:len(s)-1]
		}
	}
	return s
}

// Trim returns s without white space at either end.
func Trim(s string) string { return TrimEnd(s[SkipSpace(s, 0):]) }

// mayBeSpace holds white space and the two bytes of NBSP.
var mayBeSpace = [256]bool{' ': true, '\t': true, '\n': true, '\r': true, 0xC2: true, 0xA0: true}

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
			if strings.HasPrefix(s[i+at:], "\r\n") {
				return i + at, i + at + 2
			}
			return i + at, i + at + 1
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
	for ; i < len(line); column++ {
		switch {
		case line[i] == ' ':
			i++
		case line[i] == '\t':
			column += 3 - column%4
			i++
		case strings.HasPrefix(line[i:], NBSP):
			i += len(NBSP)
		default:
			return column, i
		}
	}
	return column, i
}

// Reindent returns s with its lines after the first moved from one column to
// another, joined by newline, and without trailing spaces.
func Reindent(s string, from, to int, newline string) string {
	end, next := LineEnd(s, 0)
	if end == len(s) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	out.WriteString(TrimEnd(s[:end]))
	for end < len(s) {
		start := next
		end, next = LineEnd(s, start)
		out.WriteString(newline)
		if column, i := Indent(s[:end], start, 0); i < end {
			for range max(column-from, 0) + to {
				out.WriteByte(' ')
			}
			out.WriteString(TrimEnd(s[i:end]))
		}
	}
	return out.String()
}
