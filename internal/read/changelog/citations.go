package changelog

import (
	"maps"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
)

// A Ticket is an entry in an issue tracker that has keys instead of numbers.
type Ticket struct{ Key, URL string }

// SetCitations sets the note's references, tickets, authors and SIGs.
func (n *Note) SetCitations(citations []cite.Citation) {
	for i := range citations {
		switch c := &citations[i]; c.Sort {
		case cite.Number, cite.Commit:
			n.Refs = appendNew(n.Refs, c.Ref)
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
	if slices.ContainsFunc(n.Refs, func(ref cite.Ref) bool { return strings.HasPrefix(ref.URL, github) }) {
		return github
	}
	return ""
}

// Citations is the inverse of SetCitations.
func (n *Note) Citations() []cite.Citation {
	var citations []cite.Citation
	for _, ref := range n.Refs {
		citations = append(citations, cite.OfRef(ref))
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
