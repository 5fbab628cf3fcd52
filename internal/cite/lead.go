package cite

import (
	"regexp"
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// readLead appends the citations that open the body, as in "[#12](U) text",
// "abc1234: text" or "[#12](U) Thanks [@ann](U)! - text". It returns where the text starts.
func (e *Entry) readLead(at int) int {
	start, base := at, len(e.Citations)
	if strings.HasPrefix(e.body[at:], `\[[`) { // Node.js puts the commit in brackets.
		at += len(`\[`)
	}
	if !mayOpenWithCitation(e.body[at:]) {
		return start
	}
	for thanked := false; ; {
		var c Citation
		n := e.firstCitation(e.body[at:], &c)
		switch rest := e.body[at:]; {
		case n > 0 && (c.IsRef() || thanked):
			c.start, c.end = at, at+n
			e.Citations = append(e.Citations, c)
		case len(e.Citations) == base:
			return start
		case strings.HasPrefix(rest, "Thanks [") || strings.HasPrefix(rest, "Thanks @"):
			n, thanked = len("Thanks"), true
		case strings.HasPrefix(rest, ",") || strings.HasPrefix(rest, "]") && e.body[start] == '\\' || thanked && strings.HasPrefix(rest, "!"):
			n = 1
		default:
			separated := strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, "- ")
			if separated {
				at = source.SkipSpace(e.body, at+1)
			}
			// "#12 broke the build" opens with a mention.
			if first := e.Citations[base]; at == len(e.body) || strings.HasPrefix(rest, "([") || !separated && first.form == bare && first.Sort == Number {
				e.Citations = e.Citations[:base]
				return start
			}
			return at
		}
		at = source.SkipSpace(e.body, at+n)
	}
}

// mayOpenWithCitation spares the first word of most notes a full reading.
func mayOpenWithCitation(s string) bool {
	return len(s) >= 2 && (s[0] == '[' || s[0] == '#' || isHex[s[0]] && isHex[s[1]] || s[:2] == "GH" || s[:2] == "gh")
}

// firstCitation reads the citation that opens s and returns its length, or 0.
func (e *Entry) firstCitation(s string, c *Citation) int {
	s = s[:min(len(s), 2*longestLabel)]
	if !strings.HasPrefix(s, "[") {
		n := 0
		for n < len(s) && (isNameByte[s[n]] && s[n] != '.' || s[n] == '#' || s[n] == '@') {
			n++
		}
		if n < len(s) && strings.IndexByte(" :,!", s[n]) < 0 || !c.read(s[:n], "") {
			return 0
		}
		return n
	}
	closing := strings.IndexByte(s, ']')
	if closing < 0 || !mayCite(s[1:closing]) {
		return 0
	}
	link, ok := markup.LinkAt(s, 0, closing, e.defs)
	if !ok {
		link.End = closing + 1
	}
	if !c.read(link.Label, link.URL) {
		return 0
	}
	if c.form = linked; link.Defined {
		c.form = defined
	}
	return link.End
}

// mayCite is a quick test that spares reading the target of a link made of words.
func mayCite(label string) bool { return strings.Count(label, " ") < 2 }

// backport matches the words that name the original of a change.
var backport = regexp.MustCompile(`(?i)\b(?:automated )?(?:backport(?: of)?|cherry[- ]pick(?: of)?) (\[#\d+\]\([^\s()]+\)|#\d+\b)[,:]?`)

// WithoutBackports returns text without its "backport #12", which is a reference and not a part of the wording.
func WithoutBackports(text string) string {
	if backports(text) == nil {
		return text
	}
	return source.Trim(strings.ReplaceAll(backport.ReplaceAllString(text, ""), " ()", ""))
}

// backports returns the offsets of each "backport #12" in text, and of its reference.
func backports(text string) [][]int {
	if strings.IndexByte(text, '#') < 0 || !strings.Contains(text, "ackport") && !strings.Contains(text, "pick") {
		return nil
	}
	return backport.FindAllStringSubmatchIndex(text, -1)
}

// readText appends the references that stand in the text and are still the
// note's own: the original of a backport, and the pull request that a note
// without any other citation links its words to.
func (e *Entry) readText(text string) {
	for _, at := range backports(text) {
		var c Citation
		if e.firstCitation(text[at[2]:at[3]], &c) > 0 {
			c.form = inText
			e.Citations = append(e.Citations, c)
		}
	}
	if e.credited() {
		return
	}
	if firstLink := strings.IndexByte(text, ']'); firstLink < 0 || !namesPullRequest(text[firstLink:]) {
		return
	}
	for link := range markup.Links(text, nil) {
		var mention Citation
		if sort, ref := ParseURL(link.URL); sort == Number && namesPullRequest(link.URL) && !mention.read(link.Label, link.URL) {
			e.Citations = append(e.Citations, Citation{Sort: Number, Ref: ref, form: inText})
		}
	}
}

func namesPullRequest(s string) bool {
	return strings.Contains(s, "/pull/") || strings.Contains(s, "/merge_requests/")
}
