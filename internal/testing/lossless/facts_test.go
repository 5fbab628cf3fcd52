package lossless

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/notes"
)

// A note that is merged or combined gets another trailer, so it cannot be compared
// as a whole. It is taken apart into facts, and one note of the output must have them all.

// A fact is a word, a link target or a code block.
type fact struct{ sort, text string }

var commit = regexp.MustCompile(`^[0-9a-f]{7,40}$`)

// wordFact drops what a trailer's style may change: the sign of "#12" or "@ann", and the end of a commit.
func wordFact(word string) fact {
	const shortCommit = 7
	word = strings.TrimLeft(word, "#@!")
	if commit.MatchString(word) {
		word = word[:shortCommit]
	}
	return fact{"word", word}
}

// gitHubNumber matches the addresses of an issue or a pull request, which all lead to one page.
var gitHubNumber = regexp.MustCompile(`^https?://(?:www\.)?github\.com/([^/]+/[^/]+)/(?:issues|pull)/(\d+)$`)

func linkFact(url string) fact {
	return fact{"link target", gitHubNumber.ReplaceAllString(url, "https://github.com/$1/pull/$2")}
}

// isCitationOf reports whether a word of a note is a reference or an author.
func isCitationOf(note notes.Note, word string) bool {
	if commit.MatchString(word) && strings.Contains(strings.ToLower(note.Text), word) {
		return false // It may be the end of a version, which a chain of bumps drops.
	}
	return strings.ContainsAny(word, "#@!") || commit.MatchString(word)
}

// factsOf returns the link targets, code and footnotes of blocks, and those of their words that count.
func factsOf(blocks []block, counts func(word string) bool) []fact {
	var facts []fact
	for _, b := range blocks {
		if b.sort == code {
			facts = append(facts, fact{"code block", strings.Trim(b.text, "`")}) // One copy may add backticks.
			continue
		}
		for _, link := range b.links {
			facts = append(facts, linkFact(link))
		}
		for _, w := range b.footnotes { // A combined list has them in the note itself.
			facts = append(facts, wordFact(w))
		}
		for _, w := range words(b.text) {
			if counts(w) {
				facts = append(facts, wordFact(w))
			}
		}
	}
	return facts
}

// label matches what a combined list may drop, if it names a kind: "fix:", "fix(ui)!:", "[Fix]", "**Fix**" or ":bug:",
// and the mistyped "fix(ui) " and "Fix/".
var label = regexp.MustCompile(`[\w -]+(?:\(.*?\))?!?\**:|[\[(*_]+[\w -]+[\])*_\\]|^BREAKING(?: CHANGES?)?|` +
	`^\w+ [-–—] |\b[a-z]+\([\w/-]+\) |^\w+/`)

// besideKind holds the other words of such labels, and those of "[ci skip]".
var besideKind = strings.Fields("bc change changes new skip no changelog update updates ref")

// proseOf returns the words of a note's Text outside its code blocks, without those that a list may drop.
func (a audit) proseOf(note notes.Note) []string {
	var all []string
	for _, b := range render([]byte(note.Text)) {
		if b.sort != code {
			all = append(all, words(b.text)...)
		}
	}
	if !a.listed {
		return all
	}
	firstLine, _, _ := strings.Cut(note.Text, "\n")
	inLabels := strings.ToLower(strings.Join(label.FindAllString(firstLine, -1), " "))
	return slices.DeleteFunc(all, func(word string) bool {
		isMark := notes.KindOf(word) != "" || notes.KindOf(":"+word+":") != "" || slices.Contains(besideKind, word)
		return isMark && strings.Contains(inLabels, word)
	})
}

func everyWord(string) bool { return true }

// A finder holds for each fact the notes that have it, numbered in order.
type finder map[fact][]int

func newFinder(pages []page) finder {
	f := finder{}
	number := 0
	for _, p := range pages {
		for _, note := range p.Notes {
			number++
			blocks := p.blocksOf(note)
			facts := factsOf(blocks, everyWord)
			for _, b := range blocks { // "#12" may now be written as its address.
				for _, w := range words(strings.Join(b.links, " ")) {
					facts = append(facts, wordFact(w))
				}
			}
			for _, fact := range facts {
				f[fact] = append(f[fact], number)
			}
		}
	}
	return f
}

// lacking returns a fact that no note has together with the rarer ones.
func (f finder) lacking(facts []fact) (fact, bool) {
	if len(facts) == 0 {
		return fact{}, false
	}
	slices.SortStableFunc(facts, func(a, b fact) int { return len(f[a]) - len(f[b]) })
	candidates := slices.Clone(f[facts[0]])
	for _, wanted := range facts {
		candidates = slices.DeleteFunc(candidates, func(note int) bool {
			_, has := slices.BinarySearch(f[wanted], note)
			return !has
		})
		if len(candidates) == 0 {
			return wanted, true
		}
	}
	return fact{}, false
}

// A demand is the facts that one note of the output must have, for the sake of a note of the input.
type demand struct {
	note  notes.Note
	facts []fact
}

func (a audit) unmet(demands []demand) []fault {
	var faults []fault
	found := newFinder(a.after)
	for _, d := range demands {
		if lost, ok := found.lacking(d.facts); ok {
			detail := fmt.Sprintf("%s:%d: %q", d.note.File, d.note.Line, lost.text)
			faults = append(faults, fault{"note without its " + lost.sort, detail})
		}
	}
	return faults
}

// remainingBlocks returns a function that gives the blocks of an input note, but for those that a decision excuses.
func (a audit) remainingBlocks() func(notes.Note) []block {
	pages, decided := map[string]page{}, map[string]decisions{}
	for _, p := range a.before {
		pages[p.name], decided[p.name] = p, decisionsAbout(p, a.result)
	}
	return func(note notes.Note) []block {
		return slices.DeleteFunc(slices.Clone(pages[note.File].blocksOf(note)), decided[note.File].excuse)
	}
}

type position struct {
	file string
	line int
}

func positionOf(note notes.Note) position { return position{note.File, note.Line} }

// groupDemands asks of each group for its merged wording, and for all that its members cite, link to or show as code.
func (a audit) groupDemands() []demand {
	var demands []demand
	blocksOf := a.remainingBlocks()
	groupsOf := map[position]int{}
	for _, g := range a.result.Groups {
		for _, note := range g.Notes {
			groupsOf[positionOf(note)]++
		}
	}
	for _, g := range a.result.Groups {
		merged := a.proseOf(g.Merged)
		if groupsOf[positionOf(g.Notes[0])] > 1 {
			merged = nil // A later step merged it again, perhaps into another wording.
		}
		d := demand{note: g.Notes[0]}
		for _, note := range g.Notes {
			counts := func(word string) bool { return isCitationOf(note, word) || slices.Contains(merged, word) }
			if !note.Truncated { // Half a link or name is meant to go.
				d.facts = append(d.facts, factsOf(blocksOf(note), counts)...)
			}
		}
		demands = append(demands, d)
	}
	return demands
}

// singleDemands asks for each note that is in no group. Of its trailer, words such as "by" and "in" may go.
func (a audit) singleDemands() []demand {
	var demands []demand
	blocksOf := a.remainingBlocks()
	for _, p := range a.before {
		grouped := decisionsAbout(p, a.result).grouped
		for _, note := range p.Notes {
			if grouped[note.Line] || note.Truncated {
				continue
			}
			own := a.proseOf(note)
			counts := func(word string) bool { return isCitationOf(note, word) || slices.Contains(own, word) }
			demands = append(demands, demand{note, factsOf(blocksOf(note), counts)})
		}
	}
	return demands
}
