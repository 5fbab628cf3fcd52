package draft

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/heading"
)

func (d *Draft) releases() []*Node {
	return slices.DeleteFunc(slices.Clone(d.Root.Children), func(n *Node) bool { return n.Role != Release })
}

// Releases returns the releases that are still planned, and then those that are out, each from the newest to the
// oldest. One that says it is planned, and stands behind a newer release of its product, is in neither list.
func (d *Draft) Releases() (planned, past []*Node) {
	releases := d.releases()
	if d.OldestFirst {
		slices.Reverse(releases)
	}
	isOut := map[string]bool{}
	for _, n := range releases {
		switch {
		case !n.IsPending():
			past, isOut[n.Product] = append(past, n), true
		case !isOut[n.Product], d.isOnTop(n): // Even a file that runs oldest first may plan on top.
			planned = append(planned, n)
		}
	}
	return planned, past
}

func (d *Draft) isOnTop(release *Node) bool { return release.Section().Release == d.Log.Releases[0] }

// InsertNewer puts a release beside another, on the side of the newer ones.
func (d *Draft) InsertNewer(release, older *Node) {
	at := older.Position()
	if d.OldestFirst {
		at++
	}
	d.Root.Insert(at, release)
}

// InsertOlder puts a release beside another, on the side of the older ones.
func (d *Draft) InsertOlder(release, newer *Node) {
	at := newer.Position() + 1
	if d.OldestFirst {
		at--
		if d.isOnTop(newer) { // It plans on top, and releases at the end.
			_, past := d.Releases()
			at = past[0].Position() + 1
		}
	}
	d.Root.Insert(at, release)
}

// Lead returns what a release's text has above the heading, such as a rule and an anchor.
func (n *Node) Lead() string { return n.Text[:len(n.Text)-len(n.Log.Source(n.Index))] }

// Rule returns the rule that opens a release's text, with the white space below it, or "".
func (n *Node) Rule() string {
	lead := n.Lead()
	if blocks := block.Scan(lead).Blocks; len(blocks) > 0 && blocks[0].Kind == block.Rule {
		return lead[:len(lead)-len(strings.TrimLeft(lead[blocks[0].End:], " \t\r\n"))]
	}
	return ""
}

// Last returns the innermost section with which a release ends, or else the release.
func (n *Node) Last() *Node {
	for len(n.Children) > 0 {
		last := n.Children[len(n.Children)-1]
		if last.Role != Section || last.Kind() == block.DetailsStart {
			break
		}
		n = last
	}
	return n
}

// Closing returns the blocks that end a release as a whole, though they stand in its
// last section: a compare link, link definitions, a rule.
func (n *Node) Closing() []*Node {
	blocks := n.Last().Children
	start := len(blocks)
	for start > 0 {
		if b := blocks[start-1]; b.Role != Definition && !b.Is(changelog.RuleRole) && !b.Is(changelog.CompareLinkRole) {
			break
		}
		start--
	}
	return slices.Clone(blocks[start:])
}

// TakeOff removes the nodes that are the last children of one parent.
func TakeOff(last []*Node) {
	if len(last) > 0 {
		parent := last[0].Parent
		parent.Children = parent.Children[:len(parent.Children)-len(last)]
	}
}

// WrittenVersion returns the version in a release's heading, even if that is only planned.
func (n *Node) WrittenVersion() string { return heading.WrittenVersion(n.Log, n.Section().Release) }

// Plans reports whether a release that is not out has a version in its heading, be it as "1.4.0" or as "1.4.0-dev".
func (n *Node) Plans(number version.Version) bool {
	written, _ := version.Parse(n.WrittenVersion())
	return n.IsPending() && written.Released() && (written == number || n.Section().Release.Final == number)
}

// UnreleasedLike returns a release for unreleased work, whose heading has the form of another's.
func UnreleasedLike(model *Node) *Node {
	n := model.With(heading.Unreleased(model.Log, model.Section().Release))
	n.isUnreleased = true
	return n
}
