package rewrite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
)

// A final is a final release that is receiving what its pre-releases held.
type final struct {
	*mover
	own   []*target // Its own sections, in order.
	byKey map[sectionKey]*target
	prose map[proseKey]bool
}

// A sectionKey is equal for sections that hold the same sort of thing. With a title, it is an exact match.
type sectionKey struct {
	outline.Context
	holds dialect.Role
}

type proseKey struct {
	sectionKey
	text string
}

func keyOf(s *outline.Section, titled bool) sectionKey {
	key := sectionKey{s.Context(), s.Holds()}
	key.Release, key.Section, key.Component = "", strings.ToLower(key.Section), strings.ToLower(key.Component)
	if !titled {
		key.Section = ""
	}
	return key
}

func isNeutral(s *outline.Section) bool {
	key := keyOf(s, false)
	key.Component = strings.TrimPrefix(key.Component, strings.ToLower(s.Release.Product))
	return key == sectionKey{}
}

func (m *mover) newFinal(release *outline.Release) *final {
	f := &final{mover: m, byKey: map[sectionKey]*target{}, prose: map[proseKey]bool{}}
	for _, s := range m.sections[release] {
		t := &target{mover: m, section: s, level: s.Level, newline: source.Newline(m.Text, release.Heading.Start)}
		f.own = append(f.own, t)
		f.register(s, t)
		for _, b := range s.Blocks {
			f.has(s, m.Text[b.Start:b.End])
		}
	}
	return f
}

func (f *final) register(s *outline.Section, t *target) {
	for _, titled := range []bool{true, false} {
		if key := keyOf(s, titled); f.byKey[key] == nil && (titled || !isNeutral(s)) {
			f.byKey[key] = t
		}
	}
}

// has reports whether the final has a block in the matching section, and records that it does from now on.
func (f *final) has(s *outline.Section, text string) bool {
	key := proseKey{keyOf(s, false), source.Trim(text)}
	had := f.prose[key]
	f.prose[key] = true
	return had && key.text != "" && !strings.HasPrefix(key.text, "<")
}

// target returns the section of the final that matches one of a pre-release, which it adds if need be.
func (f *final) target(s *outline.Section) *target {
	for _, titled := range []bool{true, false} {
		if t := f.byKey[keyOf(s, titled)]; t != nil {
			return t
		}
	}
	t := &target{mover: f.mover, level: s.Level, newline: f.own[0].newline}
	var host *target
	switch {
	case s.Level == outline.IntroLevel:
		host = f.target(s.Parent)
	case !isNeutral(s.Parent):
		parent := f.target(s.Parent)
		if host = f.lastBelow(parent); s.Level < outline.LabelLevel {
			t.level = min(parent.level+1, outline.LabelLevel-1)
		} else {
			host = parent
		}
	default:
		sibling := f.lastTopSection()
		if host = f.lastBelow(sibling); sibling == f.own[0] || sibling.level >= outline.LabelLevel {
			host = f.own[len(f.own)-1]
		} else {
			t.level = sibling.level
		}
	}
	heading := s.Blocks[0]
	if t.heading = f.Title(heading); t.level < outline.LabelLevel {
		if heading.Kind != block.Heading {
			t.heading = s.Title
		}
		t.heading = strings.Repeat("#", t.level) + " " + t.heading
	}
	host.after = append(host.after, t)
	f.register(s, t)
	return t
}

// lastTopSection returns the section that new ones become siblings of: the last that
// holds notes, or the one above it that names a kind or component. It is the release's own if there is none.
func (f *final) lastTopSection() *target {
	for _, t := range slices.Backward(f.own) {
		if slices.ContainsFunc(t.section.Blocks, func(b block.Block) bool { return f.isNote[b.Start] }) {
			s := t.section
			for s.Parent != nil && !isNeutral(s.Parent) {
				s = s.Parent
			}
			return f.own[slices.IndexFunc(f.own, func(t *target) bool { return t.section == s })]
		}
	}
	return f.own[0]
}

// lastBelow returns the last of the final's own sections that is t or nested in it.
func (f *final) lastBelow(t *target) *target {
	i := slices.Index(f.own, t)
	if i < 0 {
		return t
	}
	for i+1 < len(f.own) && f.own[i+1].level > t.level {
		i++
	}
	return f.own[i]
}

func (f *final) edits() []source.Edit {
	var edits []source.Edit
	for _, t := range f.own {
		edits = append(edits, t.edits()...)
	}
	return edits
}
