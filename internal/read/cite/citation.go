package cite

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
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
	intro      string // The words that say what it is to the change, such as "fixes" or "see issue".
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

// read takes the words that cite something, given the URL, if any, that they link to. It fills an empty
// citation in place, because one is too large to hand up through every call. If it reports false, c is of no use.
func (c *Citation) read(label, url string) bool {
	if label == "" || len(label) > longestLabel || len(url) > markup.LongestInlined {
		return false
	}
	c.label = label
	if label[0] != '`' && label[0] != '*' {
		return c.readWords(label, url)
	}
	// Without a link, "`@media`" and "`#123`" are code.
	return c.readWords(strings.Trim(label, "`*"), url) && (url != "" || c.Sort == Commit)
}

// readWords is read for a label without backticks and emphasis.
func (c *Citation) readWords(label, url string) bool {
	if isURL(label) && (url == "" || url == label) {
		return c.readAddress(label)
	}
	mayEndInID := label != "" && isHex(label[len(label)-1]) && label[0] != '@'
	return mayEndInID && c.readID(label, url) || c.readAuthor(label, url)
}

// readID reads a number, a commit or a ticket's key.
func (c *Citation) readID(label, url string) bool {
	var target Ref
	target.readURL(url)
	if c.readNumber(label, url, &target) || c.readCommit(label, url, &target) {
		return true
	}
	return c.readTicket(label, url)
}

// readNoun reads a link that only says what sort of thing it leads to, as GitLab's "[merge request](url)" does.
func (c *Citation) readNoun(label, url string) bool {
	if !slices.ContainsFunc(referenceNouns, func(noun string) bool { return strings.EqualFold(noun, label) }) {
		return false
	}
	*c = Citation{}
	c.Sort = c.Ref.readURL(url)
	return c.Sort != 0
}

// readAddress reads a URL that stands alone.
func (c *Citation) readAddress(url string) bool {
	c.Sort, c.form = c.Ref.readURL(url), address
	return c.Sort != 0 || c.readTicket(lastSegment(url), url)
}

// readCommit reads "abc1234" or "org/repo@abc1234". The target is what the URL names.
func (c *Citation) readCommit(label, url string, target *Ref) bool {
	repo, hash, qualified := strings.Cut(label, "@")
	if !qualified {
		repo, hash = "", label
	}
	switch {
	case !isHash(hash), qualified && !isRepo(repo):
		return false
	case url != "" && target.Commit == "":
		return false
	case url == "" && !qualified && !mixesDigitsAndLetters(hash):
		return false
	}
	c.Sort = Commit
	c.Ref = Ref{Commit: hash, Repo: cmp.Or(repo, target.Repo), URL: url, Qualified: qualified && url != ""}
	return true
}

// readNumber reads "#12", "GH-12", "!12", "org/repo#12" or "org/repo!12". Looser
// spellings, such as "PR 12", count where the URL names that same number.
func (c *Citation) readNumber(label, url string, target *Ref) bool {
	prefix := numberPrefix(label)
	number, repo, qualified := parseDigits(label[len(prefix):]), target.Repo, false
	switch {
	case number == 0:
		return false
	case slices.Contains(numberPrefixes, prefix):
	case namesRepo(prefix):
		repo, qualified = prefix[:len(prefix)-len("#")], url != ""
	case number != target.Number ||
		!slices.Contains(looseNumberPrefixes, strings.ToLower(strings.TrimRight(prefix, " #!/-"))):
		return false
	}
	isMergeRequest := target.MergeRequest || strings.HasSuffix(prefix, "!")
	c.Sort = Number
	c.Ref = Ref{Number: number, Repo: repo, URL: url, MergeRequest: isMergeRequest, Qualified: qualified}
	return true
}

// namesRepo reports whether what stands before a number is "org/repo#" or "org/repo!".
func namesRepo(prefix string) bool {
	repo := strings.TrimRight(prefix, "#!")
	return len(repo) == len(prefix)-1 && isRepo(repo)
}

var (
	numberPrefixes      = []string{"#", `\#`, "!", "GH-", "gh-", "GH#", "PR#", "PR #"}
	looseNumberPrefixes = []string{"", "pr", "pull", "pull request", "issue", "gh", "mr", "merge request"}
	referenceNouns      = []string{"merge request", "pull request", "mr", "pr", "commit"}
)
