package draft

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/heading"
)

// Releases returns the releases that are still planned, and then those that are out, each from the newest to the
// oldest. One that says it is planned, and stands behind a newer release of its product, is in neither list.
func (d *Draft) Releases() (planned, past []*Node) {
	releases := slices.DeleteFunc(slices.Clone(d.Root.Children), func(n *Node) bool { return n.Role != Release })
	if d.Log.OldestFirst() {
		slices.Reverse(releases)
	}
	isOut := map[string]bool{}
	for _, n := range releases {
		r := n.Section().Release
		switch {
		case !n.IsPending():
			past, isOut[r.Component] = append(past, n), true
		case !isOut[r.Component], r == d.Log.Releases[0]: // Even a file that runs oldest first may plan on top.
			planned = append(planned, n)
		}
	}
	return planned, past
}

// InsertNewer puts a release beside another, on the side of the newer ones.
func (d *Draft) InsertNewer(release, older *Node) {
	at := older.Position()
	if d.Log.OldestFirst() {
		at++
	}
	d.Root.Insert(at, release)
}

// Lead returns what a release's text has above the heading, such as an anchor, and the heading.
func (n *Node) Lead() (lead, heading string) {
	at := len(n.Text) - len(n.Log.Source(n.Index))
	return n.Text[:at], n.Text[at:]
}

// Is reports whether a node is a block of the model that has the role.
func (n *Node) Is(role changelog.Role) bool { return n.Log != nil && n.Log.RoleOf(n.Index) == role }

// UnreleasedLike returns a release for unreleased work, whose heading has the form of another's.
func UnreleasedLike(model *Node) *Node {
	n := model.With(heading.Unreleased(model.Log, model.Section().Release))
	n.isUnreleased = true
	return n
}

// InsertOlder puts a release beside another, on the side of the older ones.
func (d *Draft) InsertOlder(release, newer *Node) {
	at := newer.Position() + 1
	if d.Log.OldestFirst() {
		at--
		if newer.Section().Release == d.Log.Releases[0] { // It plans on top, and releases at the end.
			_, past := d.Releases()
			at = past[0].Position() + 1
		}
	}
	d.Root.Insert(at, release)
}
