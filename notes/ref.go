package notes

import "github.com/notefold/notefold/internal/read/cite"

// A Ref is a pull request, an issue or a commit. Either Number or Commit is set.
type Ref struct {
	Number int    `json:"number,omitempty"`
	Commit string `json:"commit,omitempty"`
	// Repo, such as "org/name", and URL are set where the note gives them. A link gives
	// both, even one to the project's own pull request whose label is only "#12".
	Repo string `json:"repo,omitempty"`
	URL  string `json:"url,omitempty"`
	// MergeRequest is set for GitLab's "!12", which is not its issue "#12".
	MergeRequest bool `json:"merge_request,omitempty"`
	// Qualified is set where a link's label names the repository, as "[org/name#12](url)" does.
	Qualified bool `json:"qualified,omitempty"`
}

// String returns "#12" or "!12", after the Repo if that is set, or else the commit.
// A commit that the note cites as "org/name@abc1234" keeps that form.
func (r Ref) String() string { return cite.Ref(r).String() }

// A Ticket is an entry in an issue tracker that has keys instead of numbers.
type Ticket struct {
	// Key is the project's name and a number, such as "HARB-12".
	Key string `json:"key"`
	// URL is the entry's page. [Parse] always sets it, since a key without a link may be a name such as "SHA-256".
	URL string `json:"url,omitempty"`
}
