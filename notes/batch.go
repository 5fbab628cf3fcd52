package notes

import (
	"runtime"
	"sync"

	"github.com/notefold/notefold/internal/outline"
)

// batches shares the parts of an outline among cores. Each part's notes go
// straight into their own stretch of one array, whose gaps are closed at the end.
type batches struct {
	outline *outline.Outline
	array   func() []Note // The first core to need it makes it.
	list    []batch
	queue   chan *batch
	pending sync.WaitGroup
}

type batch struct {
	outline.Part
	start, count int // Of its notes in the array.
}

func startBatches(o *outline.Outline) *batches {
	const leastPerCore = 8 << 10
	b := &batches{outline: o, list: make([]batch, 0, o.Parts()), queue: make(chan *batch, o.Parts())}
	b.array = sync.OnceValue(func() []Note { return make([]Note, o.MostNotes()) })
	// One worker for each core, besides the caller: the goroutine started last is slow to get an idle core.
	if cores := min(runtime.GOMAXPROCS(0), len(o.Text)/leastPerCore); cores > 1 {
		for range cores {
			go b.work()
		}
	}
	return b
}

func (b *batches) add(part outline.Part) {
	next := batch{Part: part}
	if n := len(b.list); n > 0 {
		next.start = b.list[n-1].start + b.list[n-1].MostNotes
	}
	b.list = append(b.list, next)
	b.pending.Add(1)
	b.queue <- &b.list[len(b.list)-1]
}

func (b *batches) work() {
	var out builder
	array, reader := b.array(), b.outline.NewReader(out.add)
	for next := range b.queue {
		out.notes = array[next.start:][:0:next.MostNotes]
		reader.Read(next.Part)
		next.count = len(out.notes)
		b.pending.Done()
	}
}

// finish helps with the batches that are left, and returns the notes of all.
func (b *batches) finish() []Note {
	close(b.queue)
	b.work()
	b.pending.Wait()
	array := b.array()
	notes := array[:0]
	for _, done := range b.list {
		notes = append(notes, array[done.start:][:done.count]...)
	}
	return notes
}
