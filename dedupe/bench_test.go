package dedupe_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/agnivade/levenshtein"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/notes"
)

// Each benchmark reports a ratio of two things measured in the same run.

func BenchmarkFind(b *testing.B) {
	var list []notes.Note
	for _, file := range realdata.Files(b, "corpus/kubernetes-sig-release/*.md") {
		for _, n := range parse(b, file.Data) {
			n.Release = "1.0.0" // Every note may meet every other, as in the baseline.
			list = append(list, n)
		}
	}
	list = list[:2000]
	start := time.Now()
	alike := 0
	for i := range list {
		for _, other := range list[:i] {
			x, y := list[i].Text, other.Text
			if limit := max(len(x), len(y)) / 10; max(len(x)-len(y), len(y)-len(x)) <= limit && levenshtein.ComputeDistance(x, y) <= limit {
				alike++
			}
		}
	}
	baseline := time.Since(start)
	for b.Loop() {
		dedupe.Find(list, dedupe.Options{})
	}
	b.ReportMetric(baseline.Seconds()/b.Elapsed().Seconds()*float64(b.N), "x-levenshtein")
	b.ReportMetric(float64(alike), "levenshtein-pairs")
}

// ordinary returns texts drawn from the word pairs of real notes. A tenth are repeats.
func ordinary(b *testing.B, count int) []string {
	word, follows := regexp.MustCompile(`[A-Za-z][\w.-]*`), map[string][]string{}
	for _, p := range realdata.Pairs(b) {
		last := ""
		for _, w := range word.FindAllString(p.A, -1) {
			follows[last], last = append(follows[last], w), w
		}
	}
	random, texts := rand.New(rand.NewPCG(1, 1)), make([]string, count)
	for i := range texts {
		if i%10 == 9 {
			texts[i] = strings.Replace(texts[random.IntN(i)], "Fix ", "Fixed ", 1) + "."
			continue
		}
		words := []string{""}
		for range 10 + random.IntN(17) {
			next := follows[words[len(words)-1]]
			if next == nil {
				next = follows[""]
			}
			words = append(words, next[random.IntN(len(next))])
		}
		texts[i] = strings.Join(words[1:], " ")
	}
	return texts
}

func release(count int, note func(i int) string) []byte {
	src := []byte("## 1.0.0\n\n")
	for i := range count {
		src = append(append(append(src, "- "...), note(i)...), '\n')
	}
	return src
}

func timeSource(b *testing.B, src []byte) float64 {
	runtime.GC()
	start := time.Now()
	if _, _, err := dedupe.Source(src, dedupe.Options{}); err != nil {
		b.Fatal(err)
	}
	return time.Since(start).Seconds()
}

// reportRatio reports how many times longer src takes than base.
func reportRatio(b *testing.B, unit string, base, src []byte) {
	var baseTime, srcTime float64
	for b.Loop() {
		baseTime, srcTime = baseTime+timeSource(b, base), srcTime+timeSource(b, src)
	}
	b.ReportMetric(srcTime/baseTime, unit)
	b.ReportMetric(srcTime/float64(b.N), "seconds")
}

func BenchmarkShapes(b *testing.B) {
	const count = 200_000
	texts := ordinary(b, count)
	base := release(count, func(i int) string { return fmt.Sprintf("%s (#%d)", texts[i], i+1) })
	shapes := map[string]func(i int) string{
		"template": func(i int) string {
			return fmt.Sprintf("Bump ropeline-%d from 1.%d.0 to 1.%d.0 (#%d)", i%50, i/50, i/50+1, i+1)
		},
		"identical":        func(i int) string { return fmt.Sprintf("%s (#%d)", texts[0], i+1) },
		"one pull request": func(i int) string { return texts[i] + " (#7)" },
	}
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		b.Run(name, func(b *testing.B) { reportRatio(b, "x-ordinary", base, release(count, shapes[name])) })
	}
}

// BenchmarkGrowth gives awkward input ten times the size. Linear time shows as about 10.
func BenchmarkGrowth(b *testing.B) {
	small, large := hostile.Large(45_000), hostile.Large(450_000) // Some have a line for each byte.
	for _, name := range slices.Sorted(maps.Keys(small)) {
		b.Run(name, func(b *testing.B) { reportRatio(b, "x-tenth", []byte(small[name]), []byte(large[name])) })
	}
}

// BenchmarkBase checks a long changelog to which one note was added, with and without its base.
func BenchmarkBase(b *testing.B) {
	var base []byte
	for i, text := range ordinary(b, 10_000) {
		if i%25 == 0 {
			base = fmt.Appendf(base, "\n## 1.%d.0\n\n", 400-i/25)
		}
		base = fmt.Appendf(base, "- %s (#%d)\n", text, i+2)
	}
	grown := append([]byte("## Unreleased\n\n- Paint the buoys (#1)\n"), base...)
	var whole, gate float64
	for b.Loop() {
		whole += timeSource(b, grown)
		start := time.Now()
		if _, _, err := dedupe.Source(grown, dedupe.Options{Base: base}); err != nil {
			b.Fatal(err)
		}
		gate += time.Since(start).Seconds()
	}
	b.ReportMetric(gate/whole, "x-whole")
}
