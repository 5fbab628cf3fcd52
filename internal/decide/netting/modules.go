package netting

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
)

// This file joins the lists of modules that Kubernetes' tools write under "Dependencies".

// A Module is one entry of such a list.
type Module struct {
	// Section is dialect.Added, dialect.Changed or dialect.Removed.
	Section dialect.Kind
	// Text has no bullet: "example.org/clay: v1.0.0 → v1.1.0". The versions may be a link.
	Text string
}

// A NetModule is what one or more entries come to.
type NetModule struct {
	// Module is the zero value where the entries cancel out.
	Module
	// Entries holds their indexes, in order.
	Entries []int
}

// Modules gives each module of several lists once, sorted by name. The entries come oldest list first.
//
// An entry may go on from the one before, or start again from the first version, as a
// list that counts from the last final release does. One that does neither stays by
// itself, and so does one that is not understood. Each entry is in exactly one result.
func Modules(entries []Module) []NetModule {
	var moves []*move
	latest := map[string]*move{}
	for i, entry := range entries {
		next, ok := readMove(entry)
		next.entries = []int{i}
		if last := latest[next.name]; ok && last != nil && last.join(next) {
			continue
		}
		moves = append(moves, &next)
		if ok {
			latest[next.name] = &next
		}
	}
	slices.SortStableFunc(moves, func(a, b *move) int { return strings.Compare(a.name, b.name) })
	net := make([]NetModule, len(moves))
	for i, m := range moves {
		net[i] = NetModule{m.module(), m.entries}
	}
	return net
}

// A move takes a module from one state to another.
type move struct {
	name     string
	from, to state
	// written is the entry that says just this, if there is one.
	written Module
	entries []int
}

// A state is a module's version, which is empty while it is no dependency.
type state struct {
	version string
	// repo and tag are the two ends of its address: "https://example.org/clay" and "api/v1.0.0".
	repo, tag string
}

const (
	moduleArrow = " → "
	treePath    = "/tree/"
	comparePath = "/compare/"
)

var (
	moduleVersions = lazy.Pattern(`^[\w.+-]+(?: → [\w.+-]+)?$`)
	moduleLink     = lazy.Pattern(`^\[(?P<label>.*)\]\((?P<repo>\S+?)/(?:tree|compare)/(?P<tags>\S+)\)$`)
)

func readMove(entry Module) (move, bool) {
	name, versions, _ := strings.Cut(strings.Join(strings.Fields(entry.Text), " "), ": ") // A formatter may wrap it.
	var first, second state
	if link := moduleLink().FindStringSubmatch(versions); link != nil {
		part := func(name string) string { return link[moduleLink().SubexpIndex(name)] }
		label, repo, tags := part("label"), part("repo"), part("tags")
		versions, first.repo, second.repo = label, repo, repo
		first.tag, second.tag, _ = strings.Cut(tags, "...")
	}
	m := move{name: name, written: entry}
	if !moduleVersions().MatchString(versions) || strings.Contains(name, " ") {
		return m, false
	}
	first.version, second.version, _ = strings.Cut(versions, moduleArrow)
	switch entry.Section {
	case dialect.Added:
		m.to = first
	case dialect.Removed:
		m.from = first
	case dialect.Changed:
		m.from, m.to = first, second
		return m, second.version != ""
	default:
		return m, false
	}
	return m, second.version == ""
}

// join extends a move by the next, and reports whether that fits.
func (m *move) join(next move) bool {
	switch next.from.version {
	case m.from.version:
		m.written = next.written
	case m.to.version:
		m.written = Module{}
	default:
		return false
	}
	m.to = next.to
	m.entries = append(m.entries, next.entries...)
	return true
}

func (m *move) module() Module {
	switch {
	case m.written != Module{}:
		return m.written
	case m.from.version == m.to.version:
		return Module{}
	case m.from.version == "":
		return Module{dialect.Added, m.name + ": " + m.to.text()}
	case m.to.version == "":
		return Module{dialect.Removed, m.name + ": " + m.from.text()}
	}
	versions := m.from.version + moduleArrow + m.to.version
	if m.from.tag != "" && m.to.tag != "" && m.from.repo == m.to.repo {
		versions = "[" + versions + "](" + m.to.repo + comparePath + m.from.tag + "..." + m.to.tag + ")"
	}
	return Module{dialect.Changed, m.name + ": " + versions}
}

func (s state) text() string {
	if s.tag == "" {
		return s.version
	}
	return "[" + s.version + "](" + s.repo + treePath + s.tag + ")"
}
