package group

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// withCompleteCopy gives a merged item the wording of a member that cites all the others do, if its text is
// as good. Then nothing has to be added to a line, and "Fix x by @ann in #14" stays as its generator wrote it.
func (j *judge) withCompleteCopy(merged *item) *item {
	m := merged.merger
	if citesAsMuch(m.wording.Note, merged.Note) && gainsNothing(m.wording.Note, merged.Note) {
		return merged
	}
	n := slices.IndexFunc(m.members, func(member *item) bool {
		return member != m.wording && citesAsMuch(member.Note, merged.Note)
	})
	if n < 0 {
		return merged
	}
	complete := m.members[n]
	saysTheSame := complete.Kind == m.wording.Kind && complete.ActionRequired == m.wording.ActionRequired &&
		!complete.Truncated && j.words.canonicallyEqual(complete, m.wording) && j.covers(complete, m.wording)
	if complete.Text != m.wording.Text && !saysTheSame || !gainsNothing(complete.Note, merged.Note) {
		return merged
	}
	m.wording = complete
	merged.Note, merged.Sketch = m.note(), complete.Sketch
	return merged
}

func citesAsMuch(member, merged *changelog.Note) bool {
	return len(member.Refs) == len(merged.Refs) && len(member.Tickets) == len(merged.Tickets) &&
		len(member.Authors) == len(merged.Authors) && len(member.SIGs) == len(merged.SIGs)
}

// gainsNothing is false where a member has "#14" and another has its link.
func gainsNothing(member, merged *changelog.Note) bool {
	gained := *member
	Gain(&gained, []*changelog.Note{merged})
	return slices.Equal(gained.Refs, member.Refs) && slices.Equal(gained.Tickets, member.Tickets)
}
