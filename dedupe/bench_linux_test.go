package dedupe_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// timeCommand returns the seconds and the peak megabytes of one run.
func timeCommand(b *testing.B, name string, args ...string) (seconds, megabytes float64) {
	cmd, start := exec.Command(name, args...), time.Now()
	cmd.Env = append(os.Environ(), "LC_ALL=C")
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start).Seconds(), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}

// BenchmarkCommand sets the whole command beside sort -u, and beside itself on a tenth of the notes.
func BenchmarkCommand(b *testing.B) {
	dir := b.TempDir()
	command := filepath.Join(dir, "notefold")
	timeCommand(b, "go", "build", "-o", command, "../cmd/notefold")
	for _, count := range []int{200_000, 1_000_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			texts := ordinary(b, count)
			write := func(count int) string {
				path := filepath.Join(dir, fmt.Sprint("notes-", count))
				if err := os.WriteFile(path, release(count, func(i int) string { return fmt.Sprintf("%s (#%d)", texts[i], i+1) }), 0o600); err != nil {
					b.Fatal(err)
				}
				return path
			}
			small, large := write(count/10), write(count)
			var whole, tenth, sorted, peak float64
			for b.Loop() {
				seconds, megabytes := timeCommand(b, command, "dedupe", large)
				whole, peak = whole+seconds, max(peak, megabytes)
				seconds, _ = timeCommand(b, command, "dedupe", small)
				tenth += seconds
				seconds, _ = timeCommand(b, "sort", "-u", large)
				sorted += seconds
			}
			b.ReportMetric(whole/float64(b.N), "seconds")
			b.ReportMetric(peak, "peak-MB")
			b.ReportMetric(whole/sorted, "x-sort")
			b.ReportMetric(whole/tenth, "x-tenth")
		})
	}
}
