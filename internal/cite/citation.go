// Package cite separates a note's text from what it cites (pull requests,
// issues, commits, authors and SIGs), and adds citations in the note's own style.
package cite

import (
	"cmp"
	"strings"
)

// Sort says what a citation names.
type Sort uint8

// The sorts of citation.
const (
	Number Sort = iota + 1
	Commit
	Author
	SIGs
)

// form says how a citation is written.
type form uint8

const (
	bare    form = iota // #12
	linked              // [#12](url)
	defined             // [#12], with or without a definition
	address             // url
	inText              // [some words](url), or "backport #12"
)

// A Citation is one reference, author or list of SIGs, and its place in a note.
type Citation struct {
	Sort Sort
	Ref  Ref    // For an author, only the URL is set.
	Name string // The author, or the list of SIGs as written.

	label      string
	form       form
	enclosed   bool // In parentheses or brackets.
	start, end int
}

// IsRef reports whether c cites a number or a commit.
func (c *Citation) IsRef() bool { return c.Sort == Number || c.Sort == Commit }

// read fills in c from the words that cite something and the URL, if any, that they link to.
func (c *Citation) read(label, url string) bool {
	*c = Citation{label: label}
	if label == "" || len(label) > 400 {
		return false
	}
	if label[0] == '`' {
		label = strings.Trim(label, "`")
	}
	if name, ok := strings.CutPrefix(label, "@"); ok {
		c.Sort, c.Name, c.Ref.URL = Author, name, url
		return isLogin(name) || url != "" && !strings.Contains(name, "/") && strings.Count(url, "/") == 3
	}
	if isURL(label) && (url == "" || url == label) {
		c.Sort, c.form = c.Ref.readURL(label), address
		return c.Sort != 0
	}
	var target Ref
	if sort := target.readURL(url); isHash(label) && (sort == Commit || url == "" && mixesDigitsAndLetters(label)) {
		c.Sort, c.Ref.Commit, c.Ref.Repo, c.Ref.URL = Commit, label, target.Repo, url
		return true
	}
	if repo, number := parseNumber(label, target.Number); number > 0 {
		c.Sort, c.Ref.Number, c.Ref.Repo, c.Ref.URL = Number, number, cmp.Or(repo, target.Repo), url
		return true
	}
	if url != "" && isLogin(label) && strings.Count(url, "/") == 3 && strings.EqualFold(url[strings.LastIndexByte(url, '/')+1:], label) {
		c.Sort, c.Name, c.Ref.URL = Author, label, url
		return true
	}
	return false
}

// parseNumber reads "#12", "GH-12", "!12" or "org/repo#12". Looser spellings
// count where the label links to that same number.
func parseNumber(label string, linkedTo int) (repo string, number int) {
	if label != "" && label[0] == '#' {
		return "", parseDigits(label[1:])
	}
	prefix := numberPrefix(label)
	if number = parseDigits(label[len(prefix):]); number == 0 {
		return "", 0
	}
	switch prefix {
	case `\#`, "!", "GH-", "gh-", "GH#", "PR#", "PR #":
		return "", number
	}
	if repo, ok := strings.CutSuffix(prefix, "#"); ok && isRepo(repo) {
		return repo, number
	}
	if number == linkedTo && looseNumberPrefixes[strings.ToLower(strings.TrimRight(prefix, " #/-"))] {
		return "", number
	}
	return "", 0
}

// numberPrefix returns what stands before the digits that close a label.
func numberPrefix(label string) string {
	n := len(label)
	for n > 0 && '0' <= label[n-1] && label[n-1] <= '9' {
		n--
	}
	return label[:n]
}

var looseNumberPrefixes = set("", "pr", "pull", "pull request", "issue", "gh")

// parseDigits returns 0 unless s is a number that a tracker could have given out.
func parseDigits(s string) int {
	if s == "" || s[0] <= '0' || s[0] > '9' || len(s) > 9 {
		return 0
	}
	n := 0
	for i := range len(s) {
		digit := s[i] - '0'
		if digit > 9 {
			return 0
		}
		n = 10*n + int(digit)
	}
	return n
}

// Hashes are random, so a table is much faster than branches that cannot be predicted.
var isHex, isNameByte = byteSet("0123456789abcdef"), byteSet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.")

func byteSet(chars string) (set [256]bool) {
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return set
}

func isHash(s string) bool {
	for i := range len(s) {
		if !isHex[s[i]] {
			return false
		}
	}
	return shortHash <= len(s) && len(s) <= longHash
}

// mixesDigitsAndLetters tells a hash from "1048576" and "defaced".
func mixesDigitsAndLetters(s string) bool {
	return strings.ContainsAny(s, "0123456789") && strings.ContainsAny(s, "abcdef")
}

func isLogin(s string) bool {
	return isName(strings.TrimSuffix(s, "[bot]")) && !strings.HasSuffix(s, ".")
}

func isRepo(s string) bool {
	owner, name, _ := strings.Cut(s, "/")
	return isName(owner) && isName(name)
}

func isName(s string) bool {
	for i := range len(s) {
		if !isNameByte[s[i]] {
			return false
		}
	}
	return s != ""
}

func set(words ...string) map[string]bool {
	m := make(map[string]bool, len(words))
	for _, w := range words {
		m[w] = true
	}
	return m
}
