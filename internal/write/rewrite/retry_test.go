package rewrite_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/notefold/notefold/internal/write/rewrite"
)

// The step blames the lowest faulty id that is not refused yet, as verification does where one fault hides the next.
func TestRetry(t *testing.T) {
	const count = 100
	for _, c := range []struct {
		name         string
		faulty, want []int
		mostRuns     int
	}{
		{"nothing is faulty", nil, nil, 1},
		{"only the faulty are refused", []int{3, 7}, []int{3, 7}, 3},
		{"too many refuse all", slices.Collect(rewrite.Below(count / 2)), slices.Collect(rewrite.Below(count)), 13},
	} {
		refused, runs, holds := map[int]bool{}, 0, false
		rewrite.Retry(refused, rewrite.Below(count), func() []int {
			blamed := slices.DeleteFunc(slices.Clone(c.faulty), func(id int) bool { return refused[id] })
			runs, holds = runs+1, len(blamed) == 0
			return blamed[:min(1, len(blamed))]
		})
		if got := slices.Sorted(maps.Keys(refused)); !holds || runs > c.mostRuns || !slices.Equal(got, c.want) {
			t.Errorf("%s: refused %v in %d runs, and the last holds: %v", c.name, got, runs, holds)
		}
	}
}
