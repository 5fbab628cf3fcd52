package cite

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/markup"
)

// Sort says what a citation names.
type Sort uint8

// The sorts of citation.
const (
	Number Sort = iota + 1 // An issue, a pull request or a merge request.
	Commit
	Author
	SIGs
	Ticket // A key of an issue tracker, such as "HARB-12".
)

// form says how a citation is written.
type form uint8

const (
	bare    form = iota // #12
	linked              // [#12](url)
	defined             // [#12], with or without a definition
	address             // url
	inText              // [some words](url), or "backport #12"
	listed              // Ann Lee, in a place where a generator lists the authors
	phrased             // contributed by Ann Lee
	mailbox             // Ann Lee <ann@example.org>
)

// A Citation is one reference, ticket, author or list of SIGs, and its place in a note.
type Citation struct {
	Sort Sort
	Ref  Ref    // For an author or a ticket, only the URL is set.
	Name string // The author, the ticket's key, or the list of SIGs as written.

	label      string // What a reader sees of it.
	closer     string // The word that introduces it as an issue that the change closes, such as "fixes".
	form       form
	enclosed   bool // It stands in parentheses or brackets.
	start, end int  // Its offsets in the entry's source.
}

// OfRef returns the citation of a reference.
func OfRef(ref Ref) Citation {
	if ref.Commit != "" {
		return Citation{Sort: Commit, Ref: ref}
	}
	return Citation{Sort: Number, Ref: ref}
}

// IsRef reports whether c cites a number or a commit, and so has a whole Ref.
func (c *Citation) IsRef() bool { return c.Sort == Number || c.Sort == Commit }

// namesChange reports whether c says which change a note is about, and not who made it.
func (c *Citation) namesChange() bool { return c.IsRef() || c.Sort == Ticket }

// longestLabel is the length in bytes beyond which words are not tried as a citation.
const longestLabel = 400

// readCitation reads the words that cite something, given the URL, if any, that they link to.
func readCitation(label, url string) (Citation, bool) {
	if label == "" || len(label) > longestLabel || len(url) > markup.LongestInlined {
		return Citation{}, false
	}
	words := label
	if label[0] == '`' || label[0] == '*' {
		words = strings.Trim(label, "`*")
	}
	c := citationOf(words, url)
	if words != label && url == "" && c.Sort != Commit {
		return Citation{}, false // "`@media`" and "`#123`" are code.
	}
	c.label = label
	return c, c.Sort != 0
}

// citationOf is readCitation for a label without backticks and emphasis. The sort is 0 if it cites nothing.
func citationOf(label, url string) Citation {
	if isURL(label) && (url == "" || url == label) {
		return readAddress(label)
	}
	mayEndInID := label != "" && isHex(label[len(label)-1]) && label[0] != '@'
	if !mayEndInID {
		return readAuthor(label, url)
	}
	_, target := ParseURL(url)
	if ref, ok := readNumber(label, url, target); ok {
		return OfRef(ref)
	}
	if ref, ok := readCommit(label, url, target); ok {
		return OfRef(ref)
	}
	if isTicketKey(label) && linksToTicket(url, label) {
		return OfTicket(label, url)
	}
	return readAuthor(label, url)
}

// readAddress reads a URL that stands alone.
func readAddress(url string) Citation {
	if sort, ref := ParseURL(url); sort != 0 {
		return Citation{Sort: sort, Ref: ref, form: address}
	}
	if key := lastSegment(url); isTicketKey(key) && linksToTicket(url, key) {
		return Citation{Sort: Ticket, Name: key, Ref: Ref{URL: url}, form: address}
	}
	return Citation{}
}

// readCommit reads "abc1234" or "org/repo@abc1234". The target is what the URL names.
func readCommit(label, url string, target Ref) (Ref, bool) {
	repo, hash, qualified := strings.Cut(label, "@")
	if !qualified {
		repo, hash = "", label
	}
	if !isHash(hash) || qualified && !isRepo(repo) {
		return Ref{}, false
	}
	ref := Ref{Commit: hash, Repo: cmp.Or(repo, target.Repo), URL: url, Qualified: qualified && url != ""}
	if url != "" {
		return ref, target.Commit != ""
	}
	return ref, qualified || mixesDigitsAndLetters(hash)
}

// readNumber reads "#12", "GH-12", "!12", "org/repo#12" or "org/repo!12". Looser
// spellings, such as "PR 12", count where the URL names that same number.
func readNumber(label, url string, target Ref) (Ref, bool) {
	prefix := numberPrefix(label)
	ref := Ref{Number: parseDigits(label[len(prefix):]), Repo: target.Repo, URL: url}
	if ref.Number == 0 {
		return Ref{}, false
	}
	ref.MergeRequest = target.MergeRequest || strings.HasSuffix(prefix, "!")
	if slices.Contains(numberPrefixes, prefix) {
		return ref, true
	}
	if repo := strings.TrimRight(prefix, "#!"); len(repo) == len(prefix)-1 && isRepo(repo) {
		ref.Repo, ref.Qualified = repo, url != ""
		return ref, true
	}
	if ref.Number != target.Number {
		return Ref{}, false
	}
	return ref, looseNumberPrefixes[strings.ToLower(strings.TrimRight(prefix, " #!/-"))]
}

var (
	numberPrefixes      = []string{"#", `\#`, "!", "GH-", "gh-", "GH#", "PR#", "PR #"}
	looseNumberPrefixes = wordSet("", "pr", "pull", "pull request", "issue", "gh", "mr", "merge request")
)
