package dedupe_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/internal/text/source"
)

func buildCommand(b *testing.B) string {
	command := filepath.Join(b.TempDir(), "notefold")
	if out, err := exec.Command("go", "build", "-o", command, "../cmd/notefold").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return command
}

func writeInput(b *testing.B, data []byte) string {
	path := filepath.Join(b.TempDir(), "notes.md")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// timeCommand returns the seconds and the peak MiB of one run. It asks GNU time,
// because Linux counts this process's own peak in that of a child that Go starts.
func timeCommand(b *testing.B, args ...string) (seconds, peak float64) {
	const kibibytesInMebibyte = 1024
	report := filepath.Join(b.TempDir(), "peak")
	cmd := exec.Command("time", append([]string{"-f", "%M", "-o", report}, args...)...)
	cmd.Env = append(os.Environ(), "LC_ALL=C")
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v", cmd, err)
	}
	seconds = time.Since(start).Seconds()
	text, err := os.ReadFile(report)
	if err != nil {
		b.Fatal(err)
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil {
		b.Fatal(err)
	}
	return seconds, kibibytes / kibibytesInMebibyte
}

// BenchmarkCommand sets the whole command beside sort -u, and beside itself on a tenth of the notes.
func BenchmarkCommand(b *testing.B) {
	command := buildCommand(b)
	for _, count := range []int{200_000, 490_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			texts := ordinary(b, count)
			note := func(i int) string { return fmt.Sprintf("%s (#%d)", texts[i], i+1) }
			small, large := writeInput(b, release(count/10, note)), writeInput(b, release(count, note))
			var whole, tenth, sorted, highest float64
			for b.Loop() {
				seconds, peak := timeCommand(b, command, "dedupe", large)
				whole, highest = whole+seconds, max(highest, peak)
				seconds, _ = timeCommand(b, command, "dedupe", small)
				tenth += seconds
				seconds, _ = timeCommand(b, "sort", "-u", large)
				sorted += seconds
			}
			b.ReportMetric(whole/float64(b.N), "seconds")
			b.ReportMetric(highest, "peak-MiB")
			b.ReportMetric(whole/sorted, "x-sort")
			b.ReportMetric(whole/tenth, "x-tenth")
		})
	}
}

// BenchmarkMemory reports the peak memory of each command on inputs that come close to the limits.
func BenchmarkMemory(b *testing.B) {
	// The short lines stand in a pre-release, so that rollup has to move them.
	const family = "## 1.0.0\n\n- Fix tugs\n\n## 1.0.0-rc.1\n\n"
	var joined strings.Builder
	for _, file := range slices.Concat(realdata.Corpus(b), realdata.Files(b, "wild/*/*.md")) {
		joined.Write(file.Data)
		joined.WriteString("\n\n")
	}
	const lines = source.MaxLines - 10
	repeated := func(line string) string { return family + strings.Repeat(line, lines) }
	var long strings.Builder
	for i, text := range ordinary(b, lines) {
		fmt.Fprintf(&long, "- %.115s (#%d)\n", text, i+1)
	}
	command := buildCommand(b)
	for _, input := range []struct{ name, text string }{
		{"real", joined.String()},
		{"long notes", family + long.String()},
		{"short notes", repeated("- a\n")},
		{"empty headings", repeated("#\n")},
	} {
		path := writeInput(b, []byte(input.text))
		for _, arguments := range []string{
			"parse", "dedupe", "dedupe --net", "rollup", "merge", "normalize --period add", "show",
		} {
			b.Run(input.name+"/"+arguments, func(b *testing.B) {
				highest := 0.0
				for b.Loop() {
					_, peak := timeCommand(b, slices.Concat([]string{command}, strings.Fields(arguments), []string{path})...)
					highest = max(highest, peak)
				}
				b.ReportMetric(highest, "peak-MiB")
			})
		}
	}
}
