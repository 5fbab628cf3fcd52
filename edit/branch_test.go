package edit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// This file invents changelogs, and what branches do to them, without the package under test.

// A branch is one version of an invented changelog. Its first release is Unreleased.
type branch struct {
	style    style
	releases []release
}

type style struct {
	bullet, newline  string
	titles           []string // One empty title stands for a file without sections.
	isLoose, hasGaps bool
	hidesEmpty       bool // An Unreleased without notes has no heading.
}

type release struct {
	title string
	lists [][]string // For each of the style's titles, its notes.
}

// An inventor gives each note words and a number of its own.
type inventor struct {
	*rand.Rand
	count int
}

func newInventor(seed uint64) *inventor { return &inventor{Rand: rand.New(rand.NewPCG(seed, 0))} }

func (in *inventor) word() string {
	var word strings.Builder
	for range 3 {
		word.WriteString(string("bdfgklmnprstvz"[in.IntN(14)]) + string("aeiou"[in.IntN(5)]))
	}
	return word.String()
}

func (in *inventor) note() string {
	in.count++
	text := fmt.Sprintf("Let %s %s the %s (#%d)", in.word(), in.word(), in.word(), in.count)
	switch in.IntN(8) {
	case 0:
		return text + "\n- also for " + in.word()
	case 1:
		return text + "\n\n```sh\nferry plan\n```"
	}
	return text
}

func (in *inventor) branch(releases int) branch {
	b := branch{style: style{
		bullet: []string{"- ", "* ", "-   ", "  * "}[in.IntN(4)], newline: []string{"\n", "\n", "\r\n"}[in.IntN(3)],
		titles:  [][]string{{""}, {"### Added", "### Changed", "### Fixed"}, {"**Features**", "**Bug fixes**"}}[in.IntN(3)],
		isLoose: in.IntN(4) == 0, hasGaps: in.IntN(3) > 0, hidesEmpty: in.IntN(2) == 0,
	}}
	for i := range releases + 1 {
		r := release{title: fmt.Sprintf("1.%d.0 - 2031-01-10", releases-i), lists: make([][]string, len(b.style.titles))}
		for range in.IntN(5) + min(i, 1) {
			list := &r.lists[in.IntN(len(r.lists))]
			*list = append(*list, in.note())
		}
		b.releases = append(b.releases, r)
	}
	b.releases[0].title = "Unreleased"
	return b
}

// change returns a branch after a few commits. Only if it may cut does it make a release, and only if it
// may revise does it touch the notes that it found.
func (in *inventor) change(from branch, mayCut, mayRevise bool) branch {
	b := branch{style: from.style}
	for _, r := range from.releases {
		r.lists = slices.Clone(r.lists)
		for i := range r.lists {
			r.lists[i] = slices.Clone(r.lists[i])
		}
		b.releases = append(b.releases, r)
	}
	for range 1 + in.IntN(4) {
		lists := b.releases[0].lists
		list, other := &lists[in.IntN(len(lists))], &lists[in.IntN(len(lists))]
		switch choice, at := in.IntN(8), in.IntN(len(*list)+1); {
		case choice == 0 && mayCut && len(*list) > 0:
			b.releases[0].title = fmt.Sprintf("1.%d.0 - 2031-03-02", len(b.releases)-1)
			b.releases = slices.Insert(b.releases, 0, release{"Unreleased", make([][]string, len(lists))})
		case choice > 3 || !mayRevise || at == len(*list):
			*list = slices.Insert(*list, at, in.note())
		case choice == 1:
			(*list)[at] = strings.Replace((*list)[at], " (#", " at "+in.word()+" (#", 1)
		case choice == 2:
			moved := (*list)[at]
			*list = slices.Delete(*list, at, at+1)
			*other = append(*other, moved)
		default:
			*list = slices.Delete(*list, at, at+1)
		}
	}
	return b
}

func (b branch) String() string {
	var out strings.Builder
	out.WriteString("# Changelog\n")
	gap := map[bool]string{true: "\n"}
	for _, r := range b.releases {
		if len(slices.Concat(r.lists...)) > 0 || !b.style.hidesEmpty {
			out.WriteString("\n## " + r.title + "\n")
		}
		for i, list := range r.lists {
			if len(list) > 0 && b.style.titles[i] != "" {
				out.WriteString("\n" + b.style.titles[i] + "\n")
			}
			for n, note := range list {
				out.WriteString(gap[n == 0 && b.style.hasGaps || n > 0 && b.style.isLoose])
				indent := strings.Repeat(" ", len(b.style.bullet))
				lines := strings.ReplaceAll(strings.ReplaceAll(note, "\n", "\n"+indent), indent+"\n", "\n")
				out.WriteString(b.style.bullet + lines + "\n")
			}
		}
	}
	return strings.ReplaceAll(out.String(), "\n", b.style.newline)
}
