package dedupe

import (
	"cmp"
	"iter"
	"slices"

	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/internal/version"
	"github.com/notefold/notefold/notes"
)

// A group is the notes that were merged into one item, as indexes into the input.
type group struct {
	members []int32
	reasons []Reason // For each member.
	// place is the note whose position the group keeps, and wording the one whose text it keeps.
	place, wording int32
	stale          bool // The item does not yet show its latest members.
}

// position returns the index of the note at whose place the item stands.
func (it *item) position() int32 {
	if it.group == nil {
		return it.index
	}
	return it.place
}

// located returns a group's merged note, in the file and release that its place really has.
func (it *item) located(list []notes.Note) notes.Note {
	note := *it.Note
	note.File, note.Release = list[it.place].File, list[it.place].Release
	return note
}

// asGroup returns the group that an item leads, which it starts if need be.
func (f *finder) asGroup(it *item) *item {
	if f.items[it.index].group == nil {
		leader := *it
		leader.group = &group{members: []int32{it.index}, place: it.index, wording: it.index}
		f.items[it.index] = &leader
	}
	return f.items[it.index]
}

// absorb merges other into a group, which takes its wording if asked to.
func (f *finder) absorb(it, other *item, takeWording bool) {
	wording := other.index
	if other.group == nil {
		it.members = append(it.members, other.index)
	} else {
		it.members, wording = append(it.members, other.members...), other.wording
	}
	if takeWording {
		it.wording = wording
	}
	it.stale, f.items[other.index] = true, nil
}

// owners returns for each note the item that it is part of.
func (f *finder) owners() []*item {
	owners := slices.Clone(f.items)
	for it := range f.groups() {
		for _, m := range it.members {
			owners[m] = it
		}
	}
	return owners
}

// refresh chooses a group's place and wording, and builds the note that it reads as.
func (f *finder) refresh(it *item) {
	slices.Sort(it.members)
	wording := &f.singles[it.wording]
	for _, m := range it.members {
		if other := &f.singles[m]; cmp.Or(cleanerFirst(other, wording), f.betterPlace(other, wording), int(m-wording.index)) < 0 && f.mayReplace(other, wording) {
			wording = other
		}
	}
	place := wording
	for _, m := range it.members {
		if other := &f.singles[m]; f.betterPlace(other, place) < 0 {
			place = other
		}
	}
	merged := *place.Note
	merged.Text, merged.Scope, merged.Truncated = wording.Text, wording.Scope, wording.Truncated
	if dialect.ReadPrefix(place.Text).Kind != "" && wording != place { // That prefix goes.
		merged.Kind = notes.Kind(dialect.ReadSection(place.Section).Kind)
	}
	merged.Kind = notes.Kind(dialect.Resolve(dialect.Kind(merged.Kind), dialect.ReadPrefix(wording.Text).Kind))
	merged.Refs, merged.Authors, merged.SIGs = wording.Refs, wording.Authors, wording.SIGs
	merged.ActionRequired = merged.ActionRequired || dialect.NeedsAction(wording.Text)
	members := make([]*notes.Note, len(it.members))
	for i, m := range it.members {
		members[i] = f.singles[m].Note
	}
	gain(&merged, members)
	it.place, it.wording, it.stale = place.index, wording.index, false
	it.Note, it.Sketch, it.release, it.form, it.refs = &merged, wording.Sketch, place.release, nil, nil
}

// cleanerFirst orders the wordings of one change.
func cleanerFirst(a, b *item) int {
	return cmp.Or(compareBools(a.Truncated, b.Truncated), int(b.Size)-int(a.Size), int(a.Misspelt)-int(b.Misspelt))
}

// mayReplace reports whether the text of a says all that the text of b does.
func (f *finder) mayReplace(a, b *item) bool {
	v := match.Judge(f.form(a), f.form(b), true)
	return v.Relation == match.Same && v.Fuller != f.form(b) && f.covers(a, b)
}

// sayTheSame reports whether two texts have the same words in the same roles.
func (f *finder) sayTheSame(a, b *item) bool {
	return match.Judge(f.form(a), f.form(b), false).Relation == match.Same
}

// betterPlace is negative if a's position should keep the merged note, and 0 if neither is better.
func (f *finder) betterPlace(a, b *item) int {
	if a.Release != b.Release {
		x, _ := version.Parse(a.Release)
		y, _ := version.Parse(b.Release)
		c := cmp.Or(compareBools(a.floats(), b.floats()), compareBools(!x.Released(), !y.Released()),
			compareBools(x.IsPrerelease(), y.IsPrerelease()), version.Compare(x, y))
		if c != 0 {
			return c
		}
	}
	c := compareBools(!a.ActionRequired, !b.ActionRequired)
	if c == 0 && a.Kind != b.Kind {
		c = dialect.Kind(b.Kind).Urgency() - dialect.Kind(a.Kind).Urgency()
	}
	if c == 0 && f.yields != nil {
		c = compareBools(f.yields(a), f.yields(b))
	}
	return cmp.Or(c, compareBools(a.Component == "", b.Component == ""))
}

func isAction(kind notes.Kind) bool { return dialect.Kind(kind).IsAction() }

func (f *finder) groups() iter.Seq[*item] {
	return func(yield func(*item) bool) {
		for _, it := range f.items {
			if it != nil && it.group != nil && !yield(it) {
				return
			}
		}
	}
}

// sortedGroups returns the groups in the order of their places.
func (f *finder) sortedGroups() []*item {
	return slices.SortedFunc(f.groups(), func(a, b *item) int { return int(a.place - b.place) })
}
