package notes_test

import (
	"testing"
	"time"

	"github.com/yuin/goldmark/v2/parser"

	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/notes"
)

// BenchmarkParse takes turns with goldmark, so that both meet the same noise.
func BenchmarkParse(b *testing.B) {
	corpus, goldmark := realdata.Corpus(b), parser.New()
	var ours, theirs time.Duration
	size := 0
	for b.Loop() {
		start := time.Now()
		for _, file := range corpus {
			if _, err := notes.Parse(file.Data); err != nil {
				b.Fatal(err)
			}
			size += len(file.Data)
		}
		middle := time.Now()
		for _, file := range corpus {
			goldmark.Parse(file.Data)
		}
		ours, theirs = ours+middle.Sub(start), theirs+time.Since(middle)
	}
	b.ReportMetric(float64(size)/1e6/ours.Seconds(), "MB/s")
	b.ReportMetric(float64(size)/1e6/theirs.Seconds(), "goldmark-MB/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-goldmark")
}
