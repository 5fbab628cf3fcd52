package cite_test

import (
	"testing"

	"github.com/notefold/notefold/internal/read/cite"
)

// A set is searched while it is small, and indexed once it has grown.
func TestRefSetFindsItsReferencesAtEverySize(t *testing.T) {
	var set cite.RefSet
	for size := 1; size <= 20; size++ {
		if at := set.Add(cite.Ref{Number: size}); at != size-1 {
			t.Fatalf("#%d was added at %d", size, at)
		}
		for number := 1; number <= size; number++ {
			if at := set.Add(cite.Ref{Number: number}); at != -1 {
				t.Fatalf("a set of %d took #%d again, at %d", size, number, at)
			}
		}
		if set.Matches(cite.Ref{Number: size + 1}) || set.Matches(cite.Ref{Number: size, MergeRequest: true}) {
			t.Fatalf("a set of %d matches a reference that it lacks", size)
		}
		linked := cite.Ref{Number: size, URL: "https://example.org/port/tugs/pull/1"}
		if at := set.Add(linked); at != size-1 {
			t.Fatalf("the link of #%d was added at %d, and not in its place", size, at)
		}
	}
}
