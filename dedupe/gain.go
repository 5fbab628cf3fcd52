package dedupe

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/notes"
)

// gain adds to a note the references, authors and SIGs that it lacks. It does not change the slices that the note had.
func gain(note *notes.Note, others []*notes.Note) {
	size := len(note.Refs)
	for _, other := range others {
		size += len(other.Refs)
	}
	refs := cite.NewRefSet(size)
	for _, ref := range note.Refs {
		refs.Add(cite.Ref(ref))
	}
	authors, sigs := newNames(note.Authors), newNames(note.SIGs)
	for _, other := range others {
		for _, ref := range other.Refs {
			refs.Add(cite.Ref(ref))
		}
		authors.add(other.Authors)
		sigs.add(other.SIGs)
	}
	note.Refs, note.Authors, note.SIGs = slices.Grow([]notes.Ref(nil), len(refs.Refs)), authors.list, sigs.list
	for _, ref := range refs.Refs {
		note.Refs = append(note.Refs, notes.Ref(ref))
	}
}

// names is a list without repeats, whatever their case.
type names struct {
	list []string
	has  map[string]bool
}

func newNames(list []string) names {
	var n names
	n.add(list)
	return n
}

func (n *names) add(list []string) {
	for _, name := range list {
		if n.has == nil {
			n.has = map[string]bool{}
		}
		if key := strings.ToLower(name); !n.has[key] {
			n.has[key], n.list = true, append(n.list, name)
		}
	}
}
