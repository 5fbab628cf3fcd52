package combine

import (
	"path"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
)

// A list writes a bare URL as "#12", which readers take for a number of the project itself. This file
// finds the URLs that lead to another repository, whose name must stay in sight.

// repositories counts a file's references by the [repositoryName] that they lead to.
type repositories struct {
	cited map[string]int
	most  int
}

func countRepositories(notes []changelog.Note) repositories {
	r := repositories{cited: map[string]int{}}
	for i := range notes {
		for _, ref := range notes[i].Refs {
			name := repositoryName(ref)
			r.cited[name]++
			r.most = max(r.most, r.cited[name])
		}
	}
	return r
}

// repositoryName leaves out the owner, since projects move. A reference without a link has a name of its own.
func repositoryName(ref cite.Ref) string { return strings.ToLower(path.Base(ref.Repo)) }

// isForeign reports whether a file cites some repository more often than this reference's.
func (r repositories) isForeign(ref cite.Ref) bool { return r.cited[repositoryName(ref)] < r.most }

// labelledRefs returns the change's references, of which the bare URLs of other repositories show their name.
func (change *Change) labelledRefs() []cite.Ref {
	var foreign map[string]bool
	for _, o := range change.origins {
		for _, ref := range o.note.Refs {
			if ref.URL == "" || o.in.IsKrel || !o.in.repositories.isForeign(ref) {
				continue
			}
			if before, _, found := strings.Cut(o.in.Body(o.note.Block), ref.URL); found && !strings.HasSuffix(before, "](") {
				if foreign == nil {
					foreign = map[string]bool{}
				}
				foreign[ref.URL] = true
			}
		}
	}
	if foreign == nil {
		return change.Refs
	}
	refs := slices.Clone(change.Refs)
	for i := range refs {
		refs[i].Qualified = refs[i].Qualified || foreign[refs[i].URL]
	}
	return refs
}
