package draft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/version"
)

// nameProducts sets the Product of each release, and with that finds the order of the file.
func (d *Draft) nameProducts() {
	var names []string
	for _, r := range d.Log.Releases {
		if r.Component != "" && !slices.Contains(names, r.Component) && len(names) < mostProducts {
			names = append(names, r.Component)
		}
	}
	titles := d.productTitles()
	byProduct := map[string][]*changelog.Release{}
	for _, n := range d.releases() {
		r := n.Section().Release
		n.Product = cmp.Or(r.Component, titles[n])
		if !n.IsPending() {
			byProduct[n.Product] = append(byProduct[n.Product], r)
		} else if n.Product == "" { // The model reads no product in "ferry-ui (unreleased)".
			n.Product = longestNamed(d.Log.Title(r.Heading), names)
		}
	}
	// The versions of two products say nothing of the order.
	d.OldestFirst = d.Log.OldestFirst() && (len(byProduct) == 1 || rises(byProduct))
}

// mostProducts bounds the search for a product in a heading.
const mostProducts = 200

func longestNamed(title string, names []string) (found string) {
	for _, name := range names {
		if len(name) > len(found) && strings.Contains(changelog.ProductKey(title), changelog.ProductKey(name)) {
			found = name
		}
	}
	return found
}

// rises reports whether most releases stand above a higher version of their product.
func rises(byProduct map[string][]*changelog.Release) bool {
	votes := 0
	for _, releases := range byProduct {
		for i, below := range releases[1:] {
			votes += version.Compare(below.Number, releases[i].Number)
		}
	}
	return votes > 0
}

// productTitles returns the heading above each release, in a file that is several changelogs in a row: "# ferry-ui"
// and its releases, then "# ferry-core" and its own. A title with a number is that of a year or a line of versions.
func (d *Draft) productTitles() map[*Node]string {
	titles, used := map[*Node]string{}, map[string]bool{}
	var above *Node
	for _, n := range d.Root.Children {
		switch {
		case n.Role == Section && n.Kind() == block.Heading:
			above = n
		case n.Role != Release:
		case above == nil || above.Holds(Entry) && len(titles) > 0 || strings.ContainsAny(above.Text, "0123456789"):
			return nil
		default:
			titles[n], used[above.Text] = above.Title().Title, true
		}
	}
	if len(used) < 2 || !startsAnew(d.releases(), titles) {
		return nil
	}
	return titles
}

// startsAnew reports whether the releases below some title do not go on from those above it, as "Older releases" do.
func startsAnew(releases []*Node, titles map[*Node]string) bool {
	for i, n := range releases[1:] {
		above := releases[i]
		if titles[n] != titles[above] && (n.IsPending() ||
			!above.IsPending() && version.Compare(n.Section().Release.Number, above.Section().Release.Number) >= 0) {
			return true
		}
	}
	return false
}
