package resolve

import (
	"cmp"
	"strings"
	"unique"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
)

// A key is equal for two nodes that are one unit. The zero value is equal to nothing.
type key struct {
	role   draft.Role
	text   string
	number unique.Handle[version.Version] // Only a release has one, and a whole version would fill most of every key.
}

// siblingKeys are tried in turn on the children of one heading.
var siblingKeys = []func(*draft.Node) key{textKey, nameKey, plannedKey}

// textKey is equal for nodes that differ at most in their bullet, their white space and the wrapping of their lines.
// A definition is known by its label.
func textKey(n *draft.Node) key {
	if n.Role == draft.Definition {
		return key{role: n.Role, text: strings.ToLower(n.Label())}
	}
	return key{role: n.Role, text: words(n)}
}

func words(n *draft.Node) string {
	text := n.Text
	if n.IsBullet() {
		bullet, _ := n.Bullet()
		text = strings.TrimPrefix(text, bullet)
	}
	if strings.Contains(text, "```") || n.Kind() == block.Verbatim { // In code, white space may matter.
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// nameKey is equal for the headings of one release, and for titles that mean the same.
func nameKey(n *draft.Node) key {
	switch {
	case n.Role == draft.Release && n.IsPending():
		return key{role: n.Role, text: "planned " + n.WrittenVersion()}
	case n.Role == draft.Release:
		r := n.Section().Release
		if r.Number.Released() {
			return key{role: n.Role, text: "out " + r.ProductKey, number: unique.Make(r.Number)}
		}
		return key{role: n.Role, text: "out " + r.ProductKey + " " + r.Version}
	case n.Role != draft.Section:
		return key{}
	case n.Index == 0 && n.Parent.Role == draft.Root && n.Title().Kind == "":
		return key{role: n.Role, text: "the file's title"}
	case !n.IsTitled():
		return textKey(n)
	}
	return key{role: n.Role, text: cmp.Or(dialect.Meaning(n.Title().Title), n.Text)}
}

// plannedKey is equal for all releases that are not out, since the number that is planned changes with each cut.
func plannedKey(n *draft.Node) key {
	if n.IsPending() {
		return key{role: n.Role, text: "planned"}
	}
	return key{}
}

// headKey is equal for two lists of sub-bullets below one line such as "New translations:".
func headKey(n *draft.Node) key {
	if n.Role != draft.Entry || !gathersChanges(n) {
		return key{}
	}
	head, _ := splitAtSubBullets(n)
	return key{role: n.Role, text: words(n.With(head))}
}

// pathOf returns a text that is equal for nodes under the same titles, in whichever release.
func pathOf(n *draft.Node) string {
	var titles []string
	for n = n.Parent; n != nil && n.Role == draft.Section; n = n.Parent {
		titles = append(titles, nameKey(n).text+"\x00")
	}
	return strings.Join(titles, "")
}

// pairBy calls pair for the nodes of two lists that have equal keys, in order. It returns those that are left.
func pairBy(keyOf func(*draft.Node) key, a, b []*draft.Node, pair func(a, b *draft.Node)) (restA, restB []*draft.Node) {
	if len(a) == 0 || len(b) == 0 {
		return a, b
	}
	waiting, paired := make(map[key][]*draft.Node, len(a)), map[*draft.Node]bool{}
	for _, n := range a {
		if k := keyOf(n); k != (key{}) {
			waiting[k] = append(waiting[k], n)
		}
	}
	for _, n := range b {
		k := keyOf(n)
		if len(waiting[k]) == 0 {
			restB = append(restB, n)
			continue
		}
		pair(waiting[k][0], n)
		paired[waiting[k][0]], waiting[k] = true, waiting[k][1:]
	}
	for _, n := range a {
		if !paired[n] {
			restA = append(restA, n)
		}
	}
	return restA, restB
}

// pairSiblings calls pair for the children of two headings that are one unit.
// Those with equal texts come first, and of several copies those that stand in the same order.
func pairSiblings(a, b []*draft.Node, pair func(a, b *draft.Node)) {
	keysOf := func(nodes []*draft.Node) []string {
		keys := make([]string, len(nodes))
		for i, n := range nodes {
			keys[i] = n.Text
		}
		return keys
	}
	var restA, restB []*draft.Node
	var done diff.Pair
	for _, p := range diff.Common(keysOf(a), keysOf(b)) {
		if a[p.A].Role != b[p.B].Role {
			continue
		}
		restA, restB = append(restA, a[done.A:p.A]...), append(restB, b[done.B:p.B]...)
		pair(a[p.A], b[p.B])
		done = diff.Pair{A: p.A + 1, B: p.B + 1}
	}
	restA, restB = append(restA, a[done.A:]...), append(restB, b[done.B:]...)
	for _, keyOf := range siblingKeys {
		restA, restB = pairBy(keyOf, restA, restB, pair)
	}
}
