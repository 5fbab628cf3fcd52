package source_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/text/source"
)

func TestApply(t *testing.T) {
	edits := []source.Edit{
		{Start: 6, End: 9}, {Start: 4, End: 7}, // They overlap.
		{Start: 1, End: 1, Text: "a"}, {Start: 1, End: 1, Text: "b"},
		{Start: 1, End: 2, Text: "X"},
	}
	if got := source.Apply("0123456789", edits); got != "0abX239" {
		t.Errorf("got %q", got)
	}
}

func TestEncodingsComeBack(t *testing.T) {
	for original, want := range map[string]string{
		"caf\xe9":               "caf\xe9",
		source.BOM + "a":        source.BOM + "a",
		"\xff\xfea\x00":         source.BOM + "a",
		"\xfe\xff\x00\xe9":      source.BOM + "é",
		"\xff\xfe=\xd8\xa2\xde": source.BOM + "🚢",
	} {
		text := source.Decode([]byte(original))
		again, err := source.Encode([]byte(text), []byte(original))
		if text != want || string(again) != original || err != nil {
			t.Errorf("%q gives %q, and then %q, %v", original, text, again, err)
		}
	}
}

func TestEncodeRefusesDamagedUTF16(t *testing.T) {
	for _, original := range []string{"\xff\xfea", "\xff\xfe=\xd8a\x00"} {
		if _, err := source.Encode([]byte("a"), []byte(original)); err == nil {
			t.Errorf("%q gives no error", original)
		}
	}
}

func TestLines(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		// Some of these lengths put the line break on the edge of a window of the search.
		for _, length := range []int{1, 510, 511, 512, 513, 1023} {
			text := strings.Repeat("a", length) + newline + "b"
			end, next := source.LineEnd(text, 0)
			if end != length || next != length+len(newline) {
				t.Errorf("%q after %d bytes: the line ends at %d and %d", newline, length, end, next)
			}
			if source.LineStart(text, len(text)) != next || source.BreakBefore(text, next) != end {
				t.Errorf("%q after %d bytes: the way back differs", newline, length)
			}
			if first, last := source.Newline(text, 0), source.Newline(text, next); first != newline || last != newline {
				t.Errorf("%q is found as %q and %q", newline, first, last)
			}
		}
	}
}

func TestTrim(t *testing.T) {
	for text, want := range map[string]string{
		"\t \r\na b\n":                  "a b",
		source.NBSP + "a" + source.NBSP: "a",
		"©à":                            "©à", // These open and end with the bytes of NBSP.
	} {
		if got := source.Trim(text); got != want {
			t.Errorf("Trim(%q) = %q", text, got)
		}
	}
}

func TestIndent(t *testing.T) {
	for line, want := range map[string]int{"a": 0, "  a": 2, "\ta": 4, "  \t a": 5, source.NBSP + " a": 2} {
		if column, at := source.Indent(line, 0, 0); column != want || line[at:] != "a" {
			t.Errorf("%q: column %d, offset %d", line, column, at)
		}
	}
}
