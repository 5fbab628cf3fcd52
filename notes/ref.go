package notes

import (
	"slices"
	"strconv"

	"github.com/notefold/notefold/internal/cite"
)

// A Ref is a pull request, an issue or a commit. Either Number or Commit is set.
type Ref struct {
	Number int    `json:"number,omitempty"`
	Commit string `json:"commit,omitempty"`
	// Repo, such as "org/name", and URL are set where the note gives them.
	Repo string `json:"repo,omitempty"`
	URL  string `json:"url,omitempty"`
	// MergeRequest is set for GitLab's "!12", which is not its issue "#12".
	MergeRequest bool `json:"merge_request,omitempty"`
}

// String returns "#12", "org/name#12" or the commit.
func (r Ref) String() string {
	if r.Commit != "" {
		return r.Commit
	}
	return r.Repo + "#" + strconv.Itoa(r.Number)
}

// A Ticket is an entry in an issue tracker that has keys instead of numbers.
type Ticket struct {
	Key string `json:"key"`
	URL string `json:"url,omitempty"`
}

// setCitations sets the note's references, authors and SIGs.
func (n *Note) setCitations(citations []cite.Citation) {
	// A trailer that repeats a reference does so close by, and a bounded search keeps a huge one linear.
	const nearby = 8
	for i := range citations {
		switch c := &citations[i]; c.Sort {
		case cite.Number, cite.Commit:
			recent := n.Refs[max(0, len(n.Refs)-nearby):]
			if !slices.Contains(recent, Ref(c.Ref)) {
				n.Refs = append(n.Refs, Ref(c.Ref))
			}
		case cite.Author:
			n.Authors = append(n.Authors, c.Name)
		case cite.SIGs:
			n.SIGs = cite.AppendSIGs(n.SIGs, c.Name)
		}
	}
}
