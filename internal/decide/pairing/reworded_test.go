package pairing

import (
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
)

func TestWhatIsARewording(t *testing.T) {
	for _, c := range []struct {
		before, after string
		slot          int
		want          bool
	}{
		{"Add a nihgt tariff for barges", "Add a night tariff for barges", 0, true},
		{"Fix the tide table", "Fixed the table of tides", 1, true},
		{"Add a tariff (#20)", "Add a cheaper tariff for all who sail after dark (#20)", 0, true},
		{"Add a fog report", "Add a night tariff", 1, false},
		{"Add a fog report (#20)", "Add a tide report (#21)", 0, false},
		{"Add a fog report (#20)", "Add a fog report (#21)", 0, true},
	} {
		log := changelog.Read("", "- "+c.before+"\n- "+c.after)
		pairs := Reworded([]Wording{{&log.Notes[0], c.slot}}, []Wording{{&log.Notes[1], c.slot}})
		if got := len(pairs) == 1; got != c.want {
			t.Errorf("%q and %q: got %v", c.before, c.after, got)
		}
	}
}
