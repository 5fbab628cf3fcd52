package english

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestEveryListHasAFile(t *testing.T) {
	for list := List(1); list < endOfLists; list <<= 1 {
		name, ok := files[list]
		if !ok {
			t.Errorf("list %#x has no file", list)
			continue
		}
		for line := range lines(name) {
			for word := range strings.FieldsSeq(line) {
				if !list.Has(word) {
					t.Errorf("%q of %s.txt is not in its list", word, name)
				}
			}
		}
	}
}

func TestEveryFileIsReadOnce(t *testing.T) {
	read := []string{"irregular", "synonyms", "verbs"} // These have formats of their own.
	read = slices.AppendSeq(read, maps.Values(files))
	slices.Sort(read)

	embedded, err := fs.ReadDir(data, "data")
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range embedded {
		names = append(names, strings.TrimSuffix(file.Name(), ".txt"))
	}
	if !slices.Equal(read, names) {
		t.Errorf("the package reads %v, but data/ holds %v", read, names)
	}
}

func TestBase(t *testing.T) {
	for _, test := range []struct {
		word, base string
		ordinary   bool
	}{
		{"retries", "retry", true},
		{"noted", "note", true},
		{"dropped", "drop", true},
		{"wrote", "write", true},
		{"settings", "set", true},
		{"moored", "moor", false},
		{"ldaps", "ldaps", false},
	} {
		base, ordinary := Base(test.word)
		if base != test.base || ordinary != test.ordinary {
			t.Errorf("Base(%q) = %q, %t, want %q, %t", test.word, base, ordinary, test.base, test.ordinary)
		}
	}
}

func TestCorrection(t *testing.T) {
	for word, want := range map[string]string{
		"recieve":   "receive",   // Two letters are swapped.
		"cachhe":    "cache",     // A letter is doubled.
		"cacthe":    "",          // The word is too short for any other extra letter.
		"contaner":  "container", // A letter is missing.
		"contuiner": "container", // A vowel is wrong.
		"conpainer": "",          // A consonant is wrong.
		"containeq": "",          // The last letter differs.
	} {
		if got := Correction(word); got != want {
			t.Errorf("Correction(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestOpposite(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want bool
	}{
		{"mount", "unmount", true},
		{"mount", "remount", false},
		{"show", "hide", true},
		{"show", "display", false},
		{"to", "from", true},
		{"to", "into", false},
	} {
		if Opposite(test.a, test.b) != test.want || Opposite(test.b, test.a) != test.want {
			t.Errorf("Opposite(%q, %q) is not %t in both orders", test.a, test.b, test.want)
		}
	}
}
