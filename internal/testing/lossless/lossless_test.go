package lossless

import (
	"bytes"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/testing/realdata"
)

var (
	seeds    = flag.Uint64("seeds", 80, "how many changelogs to generate")
	examples = flag.Int("examples", 1, "how many inputs to shrink and print for each broken rule")
)

func TestGeneratedChangelogs(t *testing.T) {
	var files []realdata.File
	for seed := range *seeds {
		files = append(files, realdata.File{Name: fmt.Sprint("seed ", seed), Data: hostile.Changelog(seed)})
	}
	for _, r := range rewrites {
		t.Run(r.name, func(t *testing.T) {
			const leastShare = 5 // One file in so many must change, or the test would prove little.
			if changed := checkAll(t, r, files); changed*leastShare < len(files) {
				t.Errorf("only %d of %d files were changed", changed, len(files))
			}
		})
	}
}

func TestRealChangelogs(t *testing.T) {
	files := slices.Concat(
		realdata.Corpus(t),
		realdata.Files(t, "wild/*/*.md"),
		realdata.Files(t, "cleanups/*.before.md"),
	)
	// Each rewrite takes some seconds here, so these stand in for the others.
	for _, name := range []string{"Net", "Files", "RollupNet", "RollupRelease", "CombineNet", "Past"} {
		t.Run(name, func(t *testing.T) {
			r := rewriteNamed(name)
			var sound []realdata.File
			for _, file := range files {
				if !slices.Contains(knownFailures[file.Name], name) {
					sound = append(sound, file)
					continue
				}
				faults, _ := r.faults(file.Data)
				if faults == nil {
					t.Errorf("%s now passes: take it off the list", file.Name)
				}
			}
			checkAll(t, r, sound)
		})
	}
}

// knownFailures holds the real files that fail, each with the rewrites that it fails.
var knownFailures = map[string][]string{
	// These have a slip that notefold reads as the author meant it, and goldmark does not.
	"apollographql-apollo-server/CHANGELOG_historical.md": {"CombineNet", "Past"}, // A no-break space after a bullet.
	"cleanups/tpm2-tools-5.8.before.md":                   {"CombineNet", "Past"}, // Bullets indented like code.
	"gin-gonic-gin/CHANGELOG.md":                          {"CombineNet"},         // A link in double parentheses.
	"kubernetes-client-python/CHANGELOG.md":               {"CombineNet"},         // A trailer in an open fence.
}

// checkAll reports the first inputs that break each rule, shrunk. It returns how many files the rewrite changed.
func checkAll(t *testing.T, r rewrite, files []realdata.File) (changed int) {
	t.Helper()
	broken := map[string]int{}
	for _, file := range files {
		faults, didChange := r.faults(file.Data)
		if didChange {
			changed++
		}
		if faults == nil {
			continue
		}
		rule := faults[0].rule
		broken[rule]++
		if broken[rule] <= *examples {
			t.Errorf("%s: %s\nShrunk, %s", file.Name, faults[0], describe(r, rule, file.Data))
		}
	}
	t.Logf("%d of %d files changed; the files that break each rule: %v", changed, len(files), broken)
	return changed
}

// describe shrinks an input that breaks a rule, and shows it with its fault and its output.
func describe(r rewrite, rule string, src []byte) string {
	var last fault
	small := shrink(src, func(candidate []byte) bool {
		faults, _ := r.faults(candidate)
		i := slices.IndexFunc(faults, func(f fault) bool { return f.rule == rule })
		if i >= 0 {
			last = faults[i]
		}
		return i >= 0
	})
	text := fmt.Sprintf("%s: %s\n", rule, last.detail)
	files, run := r.prepare(small)
	out, _, _ := run.guarded(files) // An error is the fault itself.
	for _, file := range files {
		text += fmt.Sprintf("-- %s --\n%s\n", file.Name, file.Data)
	}
	for _, file := range out {
		text += fmt.Sprintf("-- %s, rewritten --\n%s\n", file.Name, file.Data)
	}
	return text
}

// shrink takes out runs of lines, long ones first, for as long as the text still fails.
func shrink(src []byte, fails func([]byte) bool) []byte {
	fails(src)
	lines := slices.Collect(bytes.Lines(src))
	for length := len(lines) / 2; length > 0; length = length * 2 / 3 {
		for start := len(lines) - length; start >= 0; start -= length {
			rest := slices.Concat(lines[:start], lines[start+length:])
			if fails(slices.Concat(rest...)) {
				lines = rest
			}
		}
	}
	return slices.Concat(lines...)
}
