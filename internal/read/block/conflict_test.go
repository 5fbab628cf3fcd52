package block

import (
	"strings"
	"testing"
)

func TestConflictMarkers(t *testing.T) {
	for text, want := range map[string]int{
		"<<<<<<< a/Text/=======/Text/>>>>>>> b":              3,
		"<<<<<<<<<< a/Title/=======/==========/>>>>>>>>>> b": 3,
		"- Moor/||||||| parent":                              1,
		"- Moor/=======/- Sail":                              1,
		"History/=======":                                    0,
		"=======/History/=======":                            0,
		"- Moor//==========":                                 0,
	} {
		got := 0
		for _, b := range Scan(strings.ReplaceAll(text, "/", "\n")).Blocks {
			if b.Kind == Conflict {
				got++
			}
		}
		if got != want {
			t.Errorf("%s: got %d markers, want %d", text, got, want)
		}
	}
}
