package notes

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
)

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
func (r Ref) String() string {
	switch {
	case r.Commit != "" && cite.Ref(r).ShowsRepo():
		return r.Repo + "@" + r.Commit
	case r.Commit != "":
		return r.Commit
	case r.MergeRequest:
		return r.Repo + "!" + strconv.Itoa(r.Number)
	}
	return r.Repo + "#" + strconv.Itoa(r.Number)
}

// A Ticket is an entry in an issue tracker that has keys instead of numbers.
type Ticket struct {
	// Key is the project's name and a number, such as "HARB-12".
	Key string `json:"key"`
	// URL is the entry's page. [Parse] always sets it, since a key without a link may be a name such as "SHA-256".
	URL string `json:"url,omitempty"`
}

// setCitations sets the note's references, tickets, authors and SIGs.
func (n *Note) setCitations(citations []cite.Citation) {
	for i := range citations {
		switch c := &citations[i]; c.Sort {
		case cite.Number, cite.Commit:
			n.Refs = appendNew(n.Refs, Ref(c.Ref))
		case cite.Ticket:
			n.Tickets = appendNew(n.Tickets, Ticket{Key: c.Name, URL: c.Ref.URL})
		case cite.Author:
			n.Authors = appendNew(n.Authors, c.Name)
		case cite.SIGs:
			n.SIGs = cite.AppendSIGs(n.SIGs, c.Name)
		}
	}
	if len(n.Authors) == 0 {
		return
	}
	profiles := n.profiles()
	for i := range citations {
		if citations[i].Sort == cite.Author {
			n.setCredit(&citations[i], profiles)
		}
	}
}

// appendNew appends an element unless it stands close to the list's end. A trailer that
// repeats a citation does so close by, and a bounded search keeps a huge one linear.
func appendNew[E comparable](list []E, element E) []E {
	const nearby = 8
	if slices.Contains(list[max(0, len(list)-nearby):], element) {
		return list
	}
	return append(list, element)
}

// setCredit records how an author is credited, if the name alone would not bring that back.
func (n *Note) setCredit(author *cite.Citation, profiles string) {
	if author.FollowsFromName(profiles) {
		return
	}
	if n.Credits == nil {
		n.Credits = map[string]string{}
	}
	n.Credits[author.Name] = author.Credit()
}

// profiles returns the address below which the authors' profiles are, or "" if the references do not tell.
func (n *Note) profiles() string {
	const github = "https://github.com/"
	if slices.ContainsFunc(n.Refs, func(ref Ref) bool { return strings.HasPrefix(ref.URL, github) }) {
		return github
	}
	return ""
}

// citations is the inverse of setCitations.
func (n *Note) citations() []cite.Citation {
	var citations []cite.Citation
	for _, ref := range n.Refs {
		citations = append(citations, cite.OfRef(cite.Ref(ref)))
	}
	for _, ticket := range n.Tickets {
		citations = append(citations, cite.OfTicket(ticket.Key, ticket.URL))
	}
	profiles := n.profiles()
	credits := map[string]string{} // A merged note may spell a login in another case than its credit does.
	for _, name := range slices.Sorted(maps.Keys(n.Credits)) {
		credits[strings.ToLower(name)] = n.Credits[name]
	}
	for _, name := range n.Authors {
		author, ok := cite.ReadCredit(credits[strings.ToLower(name)])
		if !ok {
			author = cite.OfAuthor(name, profiles)
		}
		if author.Name != "" {
			citations = append(citations, author)
		}
	}
	return append(citations, cite.OfSIGs(n.SIGs))
}
