package combine_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/combine"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/testing/hostile"
)

// FuzzCombine checks that every note is listed or counted, whatever the file and its line ends.
func FuzzCombine(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(string(hostile.Changelog(seed)))
	}
	f.Add("- feat(ui)!: [skip ci] * x (breaking)\n- chore: Revert \"ci: x\", and\n\nThese are gone:\n\n- `a`\n\n1. Stop\n")
	f.Add("- ci: fix the runner\n- ci: fix the runner\n")
	f.Fuzz(func(t *testing.T, text string) {
		sel := combine.Selection{NoInternal: true}
		out, found, err := combine.Combine([]changelog.File{{Data: []byte(text)}}, sel, job.Options{})
		if err != nil {
			return // A conflict marker, or broken JSON.
		}
		_, all, _ := combine.Combine([]changelog.File{{Data: []byte(text)}}, combine.Selection{}, job.Options{})
		// A change that is left out counts once for each of its notes.
		if gone := len(all.Changes) - len(found.Changes); gone > found.LeftOut.Internal || gone == 0 && found.LeftOut.Internal > 0 {
			t.Errorf("of %d changes, %d are listed and %d counted", len(all.Changes), len(found.Changes), found.LeftOut.Internal)
		}
		if strings.ContainsAny(text, "\r\x00") || strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
			return
		}
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		again, _, _ := combine.Combine([]changelog.File{{Data: []byte(crlf)}}, sel, job.Options{})
		if string(again) != string(out) {
			t.Errorf("with CRLF the list is\n%s\nand with LF\n%s", again, out)
		}
	})
}
