package cite

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A reference in the text is only a mention, with these exceptions: the original of a backport, the
// commit that a whole title links to, the numbers after a bold title, and the pull request that a
// note without an author links its words to.

const (
	// backportOriginal matches the words that name the original of a change. Its group is the reference.
	backportOriginal = `(?i)\b(?:automated )?(?:backport|cherry[- ]pick)(?: of)? (\[[#!]\d+\]\([^\s()]+\)|[#!]\d+\b)`
	// backportTarget matches the branch that the change went to, as in "to release-1.2".
	backportTarget = ` (?:for|to|into) (?:[a-z]+[-/])?v?\d+(?:\.[\dx]+)+`
)

var (
	backport         = lazy.Pattern(backportOriginal + `(?:` + backportTarget + `)?[,:]?`)
	onlyLabels       = lazy.Pattern(`^(?:\[[^\]]*\]|\S+:|[\s.*])*$`)
	endsInBackportTo = lazy.Pattern(backportOriginal + `(` + backportTarget + `)$`)
)

// lastBackportTarget returns the length of the "for 1.0" in a text that ends in "cherry-pick #12 for 1.0", or 0.
func lastBackportTarget(s, lastWord string) int {
	s = tail(s, longestLabel)
	if !strings.Contains(lastWord, ".") || !mayNameBackport(s) {
		return 0
	}
	match := endsInBackportTo().FindStringSubmatch(s)
	if match == nil {
		return 0
	}
	return len(source.Trim(match[len(match)-1]))
}

// mayNameBackport spares most notes the patterns, which take longer than all the rest of the parser.
func mayNameBackport(text string) bool {
	if strings.IndexByte(text, 'k') < 0 || !strings.Contains(text, "#") && !strings.Contains(text, "!") {
		return false
	}
	return strings.Contains(text, "kport") || strings.Contains(text, "pick")
}

// WithoutBackports returns text without its "backport #12", which is a reference and not a part
// of the wording. It stays where the note says nothing else, as "[1.x] Backport #12 to 1.x" does.
func WithoutBackports(text string) string {
	if backports(text) == nil {
		return text
	}
	rest := source.Trim(strings.ReplaceAll(backport().ReplaceAllString(text, ""), " ()", ""))
	if onlyLabels().MatchString(rest) {
		return text
	}
	return rest
}

// backports returns the submatches of each "backport #12" in text.
func backports(text string) [][]string {
	if !mayNameBackport(text) {
		return nil
	}
	return backport().FindAllStringSubmatch(text, -1)
}

// readInText appends the references that stand in the text and are still the note's own.
func (e *Entry) readInText() {
	for _, match := range backports(e.Text) {
		if c, n := e.firstCitation(match[1]); n > 0 {
			c.form = inText
			e.Citations = append(e.Citations, c)
		}
	}
	e.readLinkedTitle()
	e.readAfterTitle()
	_, afterFirstLabel, hasLabel := strings.Cut(e.Text, "]")
	if !hasLabel || e.credited() || !mayLinkToRequest(afterFirstLabel) {
		return
	}
	for link := range markup.Links(e.Text, nil) {
		sort, ref := ParseURL(link.URL)
		if sort != Number || !mayLinkToRequest(link.URL) {
			continue
		}
		var mention Citation
		if !mention.read(link.Label, link.URL) {
			e.Citations = append(e.Citations, Citation{Sort: Number, Ref: ref, form: inText})
		}
	}
}

// readLinkedTitle appends the commit of a text that is one link to it, as GitLab writes a note.
func (e *Entry) readLinkedTitle() {
	if !strings.HasPrefix(e.Text, "[") || !strings.HasSuffix(e.Text, ")") {
		return
	}
	for link := range markup.Links(e.Text, nil) {
		if sort, ref := ParseURL(link.URL); sort == Commit && link.Len() == len(e.Text) {
			e.Citations = append(e.Citations, Citation{Sort: Commit, Ref: ref, form: inText})
		}
		return
	}
}

// readAfterTitle appends the references in "**Title** (#12, #13). More words".
func (e *Entry) readAfterTitle() {
	title, isBold := strings.CutPrefix(e.Text, "**")
	if !isBold {
		return
	}
	_, rest, _ := strings.Cut(title, "**")
	rest, isOpen := strings.CutPrefix(rest, " (")
	base := len(e.Citations)
	for isOpen {
		c, n := e.firstCitation(rest)
		if !strings.HasPrefix(rest, "[") { // The word ends at the parenthesis.
			c, n = e.firstCitation(firstWord(rest))
		}
		if n == 0 || !c.namesChange() {
			break
		}
		c.form = inText
		e.Citations = append(e.Citations, c)
		if strings.HasPrefix(rest[n:], ")") {
			return
		}
		rest, isOpen = strings.CutPrefix(rest[n:], ", ")
	}
	e.Citations = e.Citations[:base]
}

// isLinkedWords reports whether c is a pull request that some words of the text link to.
func (c *Citation) isLinkedWords() bool { return c.form == inText && c.Sort == Number && c.label == "" }

func mayLinkToRequest(s string) bool {
	return strings.Contains(s, "/pull/") || strings.Contains(s, "/merge_requests/")
}
