package dedupe

import "github.com/notefold/notefold/notes"

// FindInAllPairs is Find with every note as a candidate for every other.
func FindInAllPairs(list []notes.Note, opts Options) Result {
	f := newFinder(list, opts)
	f.allPairs = true
	f.run(nil)
	return f.result()
}
