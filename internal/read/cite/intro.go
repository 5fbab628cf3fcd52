package cite

import (
	"slices"
	"strings"
)

// The words before a reference say what it is: "closes #9", "see issue #9", "cherry picked from commit abc1234".
// They travel with it into a merged note, and no other reference is put under them.

// readIntros gives each citation of a trailer, which starts at the given offset, the words that introduce it.
func (e *Entry) readIntros(trailer []Citation, start int) {
	for i := range trailer {
		c := &trailer[i]
		gap := e.body[start:c.start]
		start, c.intro = c.end, ""
		switch {
		case !c.namesChange():
		case i > 0 && continuesList(gap) && (trailer[i-1].Sort == Commit) == (c.Sort == Commit):
			c.intro = trailer[i-1].intro
		default:
			c.intro = introIn(gap)
		}
	}
}

// continuesList reports whether the text between two citations only joins them, as in "closes #8, #9 and #10".
func continuesList(gap string) bool {
	word := strings.Trim(gap, ",&/ \t\r\n")
	return word == "" || word == "and"
}

// introIn returns the words that close the text before a reference, in lower case. It
// returns "" where they only name the change itself, as "PR" and "in" do.
func introIn(gap string) string {
	clause := gap[strings.LastIndexAny(gap, "()[],;.!")+1:]
	if strings.TrimSpace(clause) == "" {
		return ""
	}
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(clause, ":", " ")))
	opensIntro := func(word string) bool { return roleOf(word).introduces() || word == "cherry" }
	first := slices.IndexFunc(words, opensIntro)
	if first < 0 {
		return ""
	}
	return strings.Join(slices.DeleteFunc(words[first:], func(word string) bool { return roleOf(word) == 0 }), " ")
}

// relation is equal for the citations that may stand under one introduction.
func (c *Citation) relation() string {
	if roleOf(firstWord(c.intro)) == closes {
		return "closes" // "Fixes" and "resolves" say the same.
	}
	return c.intro
}
