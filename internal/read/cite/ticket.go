package cite

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// A key such as "HARB-12" is a ticket only where it links to a tracker.
// Otherwise nothing tells it from a name such as "SHA-256".

// OfTicket returns the citation of a tracker's key.
func OfTicket(key, url string) Citation { return Citation{Sort: Ticket, Name: key, Ref: Ref{URL: url}} }

// readTicket reads a key that links to its page.
func (c *Citation) readTicket(key, url string) bool {
	if url == "" || !isTicketKey(key) || !linksToTicket(url, key) {
		return false
	}
	c.Sort, c.Name, c.Ref.URL = Ticket, key, url
	return true
}

func isTicketKey(s string) bool {
	project, number, _ := strings.Cut(s, "-")
	isProjectByte := func(c byte) bool { return isUpper(c) || isDigit(c) || c == '_' }
	return parseDigits(number) > 0 && consistsOf(project, isProjectByte) && isUpper(project[0])
}

var (
	// ticketFolders stand right before the key in the addresses of Jira, YouTrack, Linear and the like.
	ticketFolders = lazy.Words("browse issue issues ticket tickets task tasks bug bugs story")
	// trackerHosts are parts of a host's name that make the folder needless.
	trackerHosts = []string{"jira", "atlassian", "track", "issues", "bugs", "tickets"}
)

// linksToTicket reports whether a URL is a tracker's page for the key. A wiki's page on "SHA-256" is not.
func linksToTicket(url, key string) bool {
	host, path := splitURL(strings.ToLower(url))
	before, after, found := strings.Cut(path, strings.ToLower(key))
	if !found || after != "" && isDigit(after[0]) {
		return false
	}
	if ticketFolders.Has(lastSegment(strings.TrimSuffix(before, "/"))) {
		return true
	}
	return slices.ContainsFunc(trackerHosts, func(part string) bool { return strings.Contains(host, part) })
}
