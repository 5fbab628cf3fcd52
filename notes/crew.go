package notes

import (
	"runtime"
	"sync"

	"github.com/notefold/notefold/internal/outline"
)

// A crew reads the parts of an outline on all cores. Each part's notes go
// straight into their own stretch of one array, whose gaps are closed at the end.
type crew struct {
	outline *outline.Outline
	queue   chan outline.Part
	pending sync.WaitGroup

	allocated sync.Once
	array     []Note
	stretches [][]Note
}

func startCrew(o *outline.Outline) *crew {
	const leastPerCore = 8 << 10
	c := &crew{outline: o, queue: make(chan outline.Part, o.Parts())}
	// One worker for each core, besides the caller: the goroutine started last is slow to get an idle core.
	if cores := min(runtime.GOMAXPROCS(0), len(o.Text)/leastPerCore); cores > 1 {
		for range cores {
			go c.work()
		}
	}
	return c
}

func (c *crew) add(part outline.Part) {
	c.pending.Add(1)
	c.queue <- part
}

func (c *crew) work() {
	c.allocated.Do(c.allocate)
	var b builder
	reader := c.outline.NewReader(b.add)
	for part := range c.queue {
		b.notes = c.stretches[part.Index]
		reader.Read(part)
		c.stretches[part.Index] = b.notes
		c.pending.Done()
	}
}

func (c *crew) allocate() {
	most, sum := c.outline.MostNotes()
	c.array, c.stretches = make([]Note, sum), make([][]Note, len(most))
	rest := c.array
	for i, n := range most {
		c.stretches[i], rest = rest[:0:n], rest[n:]
	}
}

// finish helps with the parts that are left, and returns the notes of all.
func (c *crew) finish() []Note {
	close(c.queue)
	c.work()
	c.pending.Wait()
	notes := c.array[:0]
	for _, stretch := range c.stretches {
		notes = append(notes, stretch...)
	}
	return notes
}
