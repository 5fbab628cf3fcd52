package notes

import (
	"runtime"
	"sync"

	"github.com/notefold/notefold/internal/outline"
)

// readMarkdown reads the notes on all cores, while this one still reads the headings further down.
func (log *Changelog) readMarkdown(text string) {
	o := outline.Scan(text)
	all := make([]Note, o.MostNotes())
	batches := make([]batch, 0, o.Parts())
	queue := make(chan *batch, cap(batches))
	var wg sync.WaitGroup
	wg.Add(cap(batches))
	for range workers(len(text)) {
		go fill(o, queue, &wg)
	}
	room := all
	o.ReadHeadings(func(part outline.Part) {
		n := part.MostNotes
		batches, room = append(batches, batch{part, room[:0:n]}), room[n:]
		queue <- &batches[len(batches)-1]
	})
	close(queue)
	log.addOutline(o)
	log.checkEncoding(text)
	fill(o, queue, &wg)
	wg.Wait()
	log.Notes = all[:0]
	for i := range batches {
		log.Notes = append(log.Notes, batches[i].notes...)
	}
}

// A batch is a part of an outline, and the room for its notes in an array that all batches share.
type batch struct {
	outline.Part
	notes []Note
}

// workers returns how many goroutines should help with a text of the given size.
// That is one more than can run, because an idle core is slow to take the goroutine started last.
func workers(size int) int {
	const leastPerCore = 8 << 10
	if n := min(runtime.GOMAXPROCS(0), size/leastPerCore); n > 1 {
		return n
	}
	return 0
}

// fill reads batches until there are none left.
func fill(o *outline.Outline, queue <-chan *batch, wg *sync.WaitGroup) {
	var b builder
	reader := o.NewReader(b.add)
	for batch := range queue {
		b.notes = batch.notes
		reader.Read(batch.Part)
		batch.notes = b.notes
		wg.Done()
	}
}

func (log *Changelog) addOutline(o *outline.Outline) {
	log.Releases = make([]Release, 0, len(o.Releases))
	for _, r := range o.Releases {
		log.Releases = append(log.Releases, Release{Line: r.Heading.Line, Version: r.Version, Date: r.Date})
	}
	for _, p := range o.Problems {
		log.report(p.Line, p.Code, p.Message)
	}
}
