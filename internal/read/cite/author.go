package cite

import (
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// An author is a login ("@ann"), a link to a profile, or a plain name. A plain name looks
// like any other words, so it counts only with an address, after creditPhrase, or in the
// very place where a generator puts it.

// creditPhrase introduces a plain name in any trailer.
const creditPhrase = "contributed by "

const (
	longestName = 120  // In bytes, with its phrase or address.
	longestList = 2000 // Of names, in bytes.
)

// OfAuthor returns the citation of an author. It links to the name below profiles, if that
// is given and the name is a login. Any other name loses the marks that no name has.
func OfAuthor(name, profiles string) Citation {
	name = bareName(name)
	if hasProfile(name, profiles) {
		return Citation{Sort: Author, Name: name, Ref: Ref{URL: profiles + name}}
	}
	if isLogin(name) {
		return Citation{Sort: Author, Name: name}
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !isNameRune(r) })
	name = strings.Join(words, " ")
	return Citation{Sort: Author, Name: name, label: name, form: phrased}
}

func bareName(name string) string { return strings.TrimPrefix(strings.TrimSpace(name), "@") }

func hasProfile(name, profiles string) bool { return profiles != "" && isLogin(name) && !isBot(name) }

// hasAt reports whether an author was written with an "@", or is to be.
func (c *Citation) hasAt() bool { return c.label == "" || strings.HasPrefix(c.label, "@") }

// isPlainName reports whether c is an author with neither an "@" nor a link.
func (c *Citation) isPlainName() bool { return c.Sort == Author && c.Ref.URL == "" && !c.hasAt() }

// Credit returns an author as Markdown that can stand in any trailer. [ReadCredit] reads it.
func (c *Citation) Credit() string { return new(Entry).write(*c, &Citation{}) }

// FollowsFromName reports whether [OfAuthor] gives all that c says of its author.
func (c *Citation) FollowsFromName(profiles string) bool {
	if c.Ref.URL == "" {
		return c.form != mailbox && c.isPlainName() != isLogin(c.Name)
	}
	login := bareName(c.Name)
	return c.Ref.URL == profiles+login && hasProfile(login, profiles) && !c.hasOtherLabel()
}

// hasOtherLabel reports whether an author's link shows a full name in place of the login.
func (c *Citation) hasOtherLabel() bool {
	return !c.hasAt() && !strings.EqualFold(strings.Trim(c.label, "`*@"), c.Name)
}

// ReadCredit reads Markdown that credits one author and says nothing else.
func ReadCredit(credit string) (Citation, bool) {
	const opening = "("
	var e Entry
	t := e.lastToken(opening+credit, position{})
	if t.kind != single || t.length != len(credit) || strings.ContainsAny(credit, "\r\n") {
		return Citation{}, false
	}
	return e.Citations[0], e.Citations[0].Sort == Author
}

// readAuthor reads "@ann", or a name that links to a profile.
func (c *Citation) readAuthor(label, url string) bool {
	name, hasAt := strings.CutPrefix(label, "@")
	if !hasAt && url == "" {
		return false
	}
	host, path := splitURL(url)
	isProfile := path != "" && !strings.Contains(path, "/")
	switch {
	case hasAt && isLogin(name):
	case hasAt && isProfile && !strings.Contains(name, "/"):
	case isProfile && isLogin(name) && strings.EqualFold(path, name):
	case isBot(name) && isLogin(name) && strings.HasPrefix(path, "apps/"):
	case forges.Has(host) && isLogin(path) && isFullName(name):
		name = path
	default:
		return false
	}
	c.Sort, c.Name, c.Ref.URL = Author, name, url
	return true
}

// forges are the hosts on which a path of one word is a user's profile.
var forges = lazy.Words("github.com www.github.com gitlab.com codeberg.org")

const botMark = "[bot]"

func isBot(name string) bool { return strings.HasSuffix(name, botMark) }

func isLogin(s string) bool {
	return consistsOf(strings.TrimSuffix(s, botMark), isNameByte) && !strings.HasSuffix(s, ".")
}

func isNameRune(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune(".-_'’", r)
}

// isPlainName reports whether s is a few words without markup, as git's author names are.
func isPlainName(s string) bool {
	const mostWords = 5
	s = strings.TrimSuffix(s, botMark)
	isForeign := func(r rune) bool { return r != ' ' && !isNameRune(r) }
	if strings.ContainsFunc(s, isForeign) || strings.Count(s, " ") >= mostWords {
		return false
	}
	return strings.ContainsFunc(s, unicode.IsLetter)
}

// isFullName reports whether s is written as a person's name is: "Ann van Lee", but not "Windows only".
func isFullName(s string) bool {
	surname := s[strings.LastIndexByte(s, ' ')+1:]
	return isPlainName(s) && !opensInLowerCase(s) && !opensInLowerCase(surname)
}

// lastName reads the plain name that closes s.
// Generators list the authors once, so a list counts only if no later one was found.
func (e *Entry) lastName(s string, at position) token {
	if t := e.lastPhrasedName(s); t.length > 0 {
		return t
	}
	mayList := !at.creditedLater && (e.lead != noLead || at.inGroup || strings.Contains(tail(s, longestList), ") - "))
	if !mayList && !strings.HasSuffix(s, ">") {
		return token{}
	}
	near := tail(s, longestName)
	start := strings.LastIndexAny(near, "(,;")
	if dash := strings.LastIndex(near, " - "); dash > start {
		start = dash + len(" ")
	}
	if start < 0 {
		return token{}
	}
	label := source.Trim(near[start+1:])
	c := Citation{Sort: Author, Name: label, label: label}
	if name, ok := cutMailbox(label); ok {
		c.Name, c.form = name, mailbox
		return e.take(&c, len(label))
	}
	before := s[:len(s)-len(label)]
	isListed := mayList && (e.opensAuthorList(before) || followsReferences(before) && isPersonsName(label))
	if !isListed {
		return token{}
	}
	c.Name, c.form = strings.Trim(label, "*"), listed // cocogitto may put it in italics.
	isOneWord := isPlainName(c.Name) && !strings.Contains(c.Name, " ")
	if !isOneWord && !isFullName(c.Name) {
		return token{}
	}
	if e.lead == labelledLead && isLogin(label) {
		c.label = "@" + label // Symfony lists logins, where the others list git's author names.
	}
	return e.take(&c, len(label))
}

// lastPhrasedName reads "contributed by Ann Lee", where that is a clause of its own at the end of s.
func (e *Entry) lastPhrasedName(s string) token {
	near := tail(s, longestName)
	// A search that starts from a rare letter is many times faster than the one below.
	if !strings.Contains(near, "buted by ") {
		return token{}
	}
	at := strings.LastIndex(near, creditPhrase[1:]) - 1
	if at < 0 || !strings.EqualFold(near[at:at+1], creditPhrase[:1]) {
		return token{}
	}
	length, name := len(near)-at, near[at+len(creditPhrase):]
	before := source.TrimEnd(s[:len(s)-length])
	if !isPlainName(name) || !endsClause(before) && !strings.HasSuffix(before, "(") {
		return token{}
	}
	return e.take(&Citation{Sort: Author, Name: name, label: name, form: phrased}, length)
}

var emailAddress = lazy.Pattern(`^[\w.+\[\]-]+@[\w.-]+>$`)

// cutMailbox returns the name in "Ann Lee <ann@example.org>".
func cutMailbox(s string) (string, bool) {
	name, email, found := strings.Cut(s, " <")
	return name, found && isPlainName(name) && emailAddress().MatchString(email)
}

// opensAuthorList reports whether a name that follows this text stands in a generator's list of authors.
func (e *Entry) opensAuthorList(before string) bool {
	before = tail(before, longestList)
	if commitEnd := strings.LastIndex(before, ") - "); commitEnd >= 0 && endsInCommitGroup(before[:commitEnd]) {
		return true // cocogitto: "text - (abc1234) - Ann Lee".
	}
	open := strings.LastIndex(before, " (")
	switch {
	case open < 0:
		return false
	case e.lead == commitLead:
		// ESLint: "abc1234 text (#12) (Ann Lee)". A squashed commit's subject ends with its number.
		return endsInNumberGroup(before[:open])
	}
	isNode := e.lead == bracketedLead && e.Citations[0].Sort == Commit
	return isNode || e.lead == labelledLead
}

// followsReferences reports whether a name after this text stands where Common
// Changelog lists the authors: in "text (#12) (Ann Lee)" or "text (#12; Ann Lee)".
func followsReferences(before string) bool {
	before = tail(before, longestList)
	names := strings.LastIndexAny(before, "(;")
	if names < 0 {
		return false
	}
	refs, isGroup := strings.CutSuffix(source.TrimEnd(before[:names]), ")")
	if before[names] == ';' {
		refs = before[:names]
	} else if !isGroup {
		return false
	}
	c := lastCitation(refs)
	return c.namesChange()
}

// isPersonsName tells "Ann Lee" from "Google Drive" and "Windows", where nothing but its place marks a name.
func isPersonsName(s string) bool {
	isTerm := func(word string) bool {
		_, isOrdinary := english.Base(strings.ToLower(word))
		isAcronym := len(word) > len("C.") && word == strings.ToUpper(word)
		return isOrdinary || isAcronym
	}
	words := strings.Fields(s)
	return len(words) > 1 && isFullName(s) && !slices.ContainsFunc(words, isTerm)
}

// endsInCommitGroup reports whether the last group that s opens follows a dash and starts with a hash.
func endsInCommitGroup(s string) bool {
	open := strings.LastIndex(s, " - (")
	if open < 0 {
		return false
	}
	first := strings.TrimLeft(s[open+len(" - ("):], "[`")
	return isHash(first[:min(len(first), shortHash)])
}

// endsInNumberGroup reports whether s ends in a group that starts with a number, as "(#12)" does.
func endsInNumberGroup(s string) bool {
	open := strings.LastIndex(s, " (")
	return open >= 0 && strings.HasSuffix(s, ")") && strings.HasPrefix(strings.TrimLeft(s[open:], " (["), "#")
}

// OfSIGs returns the citation of a list of SIGs. Their names lose the marks that would end it.
func OfSIGs(names []string) Citation {
	isMark := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]<>`*\\", r) }
	return Citation{Sort: SIGs, Name: strings.Join(strings.FieldsFunc(JoinSIGs(names), isMark), " ")}
}

// AppendSIGs appends the names in a list such as "Apps, Node and Testing".
func AppendSIGs(names []string, list string) []string {
	for part := range strings.SplitSeq(list, ",") {
		for name := range strings.SplitSeq(part, " and ") {
			name = strings.TrimSpace(name)
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// JoinSIGs is the inverse of AppendSIGs.
func JoinSIGs(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
