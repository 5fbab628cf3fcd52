package edit_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

// BenchmarkResolve reports the time of a merge as a multiple of the time to parse its three inputs.
// That multiple stays level as the files grow, if the merge is linear.
func BenchmarkResolve(b *testing.B) {
	const releasesPerMB = 5600
	for _, megabytes := range []int{1, 4} {
		in := newInventor(1)
		from := in.branch(megabytes * releasesPerMB)
		ours, theirs := in.change(from, true, true), in.change(from, false, false)
		benchmarkMerge(b, fmt.Sprintf("few-changes/%dMB", megabytes), from.String(), ours.String(), theirs.String())

		var texts [3]strings.Builder
		for i := 0; texts[1].Len() < megabytes<<20; i++ {
			note := "- " + in.note() + "\n"
			for side := range texts {
				if i%3 == 0 || i%3 == side {
					texts[side].WriteString(strings.ReplaceAll(strings.TrimSuffix(note, "\n"), "\n", "\n  ") + "\n")
				}
			}
		}
		const heading = "## Unreleased\n\n"
		benchmarkMerge(b, fmt.Sprintf("half-is-new/%dMB", megabytes),
			heading+texts[0].String(), heading+texts[1].String(), heading+texts[2].String())
	}
}

func benchmarkMerge(b *testing.B, name string, texts ...string) {
	base, ours, theirs := changelog(texts[0]), changelog(texts[1]), changelog(texts[2])
	b.Run(name, func(b *testing.B) {
		var parsing, merging time.Duration
		for b.Loop() {
			start := time.Now()
			for _, file := range []notes.File{base, ours, theirs} {
				if _, err := notes.ParseFile(file); err != nil {
					b.Fatal(err)
				}
			}
			parsed := time.Now()
			if _, _, err := edit.Resolve(base, ours, theirs, edit.ResolveOptions{}); err != nil {
				b.Fatal(err)
			}
			parsing, merging = parsing+parsed.Sub(start), merging+time.Since(parsed)
		}
		b.ReportMetric(float64(len(ours.Data))/(1<<20), "MB")
		b.ReportMetric(float64(merging)/float64(parsing), "×parse")
	})
}
