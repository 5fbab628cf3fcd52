package draft

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// Title returns what the title of a section says, be it one of the file or a new one.
func (n *Node) Title() dialect.Section {
	if n.Log != nil && n.Log.Opens(n.Index) && n.Text == n.Log.Source(n.Index) {
		return n.Section().Section
	}
	end, _ := source.LineEnd(n.Text, 0)
	line := source.Trim(n.Text[:end])
	return dialect.ReadSection(strings.Trim(line[len(markup.Bullet(line)):], "# "))
}

// IsTitled reports whether a node is a heading or a label, and not a sentence that introduces one list.
func (n *Node) IsTitled() bool {
	if n.Role != Section || n.Kind() == block.DetailsStart {
		return false
	}
	const mostSpaces = 3
	isIntro := n.Log != nil && n.Log.Opens(n.Index) && n.Section().Opener == changelog.IntroOpener
	return n.Title().Title != "" && (!isIntro || strings.Count(n.Text, " ") <= mostSpaces)
}

// Label returns the label of a link definition.
func (n *Node) Label() string {
	label, _, _ := strings.Cut(n.Text, "]:")
	return strings.TrimLeft(label, " \t[")
}

// Titles knows how the newest releases of a file title and order their sections.
type Titles struct {
	models []Model // From the newest release on.
	// precedes counts how often one meaning stands above another.
	precedes map[[2]string]int
}

// A Model is a section that a new one may imitate. One right below its release has the Depth 0.
type Model struct {
	dialect.Section
	Node  *Node
	Depth int
}

// LearnTitles reads the first of some releases, which are given from the newest to the oldest.
func LearnTitles(releases []*Node) *Titles {
	const recent = 20 // Older releases may have another style.
	t := &Titles{precedes: map[[2]string]int{}}
	for _, release := range releases[:min(len(releases), recent)] {
		t.learn(release, 0)
	}
	return t
}

func (t *Titles) learn(parent *Node, depth int) {
	const mostSiblings, mostModels = 30, 1000 // They bound the time of learning, and of each search.
	var above []string
	for _, n := range parent.Children {
		if len(above) == mostSiblings || len(t.models) == mostModels || !n.IsTitled() {
			continue
		}
		s := n.Title()
		t.models = append(t.models, Model{s, n, depth})
		for _, earlier := range above {
			t.precedes[[2]string{earlier, dialect.Meaning(s.Title)}]++
		}
		above = append(above, dialect.Meaning(s.Title))
		t.learn(n, depth+1)
	}
}

// Find returns the newest model that passes a test, at a depth if there is one there. It is nil if none passes.
func (t *Titles) Find(depth int, passes func(dialect.Section) bool) *Model {
	var found *Model
	for i := range t.models {
		switch m := &t.models[i]; {
		case !passes(m.Section):
		case m.Depth == depth:
			return m
		case found == nil:
			found = m
		}
	}
	return found
}

// Has reports whether a section is written exactly as a text is.
func (t *Titles) Has(text string) bool {
	return slices.ContainsFunc(t.models, func(m Model) bool { return m.Node.Text == text })
}

// Votes returns how much more often a title stands above another than below it.
func (t *Titles) Votes(a, b dialect.Section) int {
	first, second := dialect.Meaning(a.Title), dialect.Meaning(b.Title)
	return t.precedes[[2]string{first, second}] - t.precedes[[2]string{second, first}]
}
