package match

import "slices"

// A Verdict is what the words of two notes say.
type Verdict struct {
	Relation Relation
	Reason   Reason
	Words    []string // Those that decided it.
	// Fuller is the form that says more, if the two are the same and one does.
	Fuller *Form
}

// Relation has the values of dedupe.Relation.
type Relation string

// The relations between two notes.
const (
	Different Relation = "different"
	Similar   Relation = "similar"
	Same      Relation = "same"
)

// Reason has the values of dedupe.Reason, which documents them.
type Reason string

// The reasons that the words alone can give.
const (
	Fuzzy     Reason = "fuzzy"
	Truncated Reason = "truncated"
	Reworded  Reason = "reworded"
	Wording   Reason = "wording"
	Detail    Reason = "detail"
	Opposite  Reason = "opposite"
	Order     Reason = "order"
	Kind      Reason = "kind"
	Generic   Reason = "generic"
)

// The more words two notes have in common, the less likely it is that a small
// difference makes them two changes. The rules relax at these numbers of words.
const (
	// A note with fewer words than shortNote is forgiven next to nothing.
	shortNote = 3
	// From specificNote on, a note is too specific for a near twin to be another change.
	specificNote = 5
	// From longNote on, editors repeat, move and replace words without changing what a note says.
	longNote = 12
)

// A Link is what two notes' references say about them, given where the notes stand.
type Link uint8

// The links, from the one that forgives least to the one that forgives most.
const (
	// Unlinked notes share no reference, so their words are the only evidence.
	Unlinked Link = iota
	// Siblings share a reference and were written side by side, so they are usually two parts of one piece of work.
	Siblings
	// Edited notes share a reference and stand apart, so they are usually one note before and after editing.
	Edited
)

// Judge compares two forms, given the link between their notes. It is symmetric.
func Judge(a, b *Form, link Link) Verdict {
	if isCopy(a, b, link != Unlinked) {
		return Verdict{Relation: Same, Reason: Fuzzy}
	}
	if (a.undecoded || b.undecoded) && a.Text != b.Text {
		return Verdict{Relation: Different, Reason: Wording}
	}
	// Alignment breaks ties in favour of one side, so a fixed order is what makes Judge symmetric.
	if sortsBefore(b, a) {
		a, b = b, a
	}
	if a.reverts() != b.reverts() {
		return Verdict{Relation: Different, Reason: Opposite, Words: []string{"revert"}}
	}
	verdict, decided := judgeListedChore(a, b)
	if !decided {
		verdict, decided = judgeCut(a, b, link)
	}
	if !decided {
		verdict = judgeWhole(a, b, link)
	}
	if verdict.Relation != Same {
		return verdict
	}
	if kinds := conflictingKinds(a, b, link != Unlinked); kinds != nil {
		return Verdict{Relation: Similar, Reason: Kind, Words: kinds}
	}
	return verdict
}

func sortsBefore(a, b *Form) bool {
	if a.Text != b.Text {
		return a.Text < b.Text
	}
	return a.label < b.label
}

// isCopy reports whether two forms are so plainly the same that they need no
// alignment, as most duplicates are. Two equal cut texts are not, unless they
// share a reference, because what was cut off may differ.
func isCopy(a, b *Form, shared bool) bool {
	if a.label != b.label || a.prefix != b.prefix {
		return false
	}
	if a.Cut || b.Cut {
		return shared && a.Text == b.Text
	}
	return a.Text == b.Text
}

// A comparison is two aligned forms, and what the rules need to know about the pair.
type comparison struct {
	left, right *side
	link        Link
	// paired counts the words in common, on the left side. The right side's own
	// count differs where it has split or joined words.
	paired int
	// leftover holds the leftover words of the left side and then of the right. It is never nil.
	leftover []string
}

func compare(a, b *Form, link Link) *comparison {
	left, right := align(a, b, link != Unlinked)
	words := make([]string, 0, len(left.leftover)+len(right.leftover))
	for _, s := range [...]*side{left, right} {
		for _, i := range s.leftover {
			words = append(words, s.tokens[i].text)
		}
	}
	return &comparison{left: left, right: right, link: link, paired: left.paired, leftover: words}
}

// judgeWhole compares two forms as complete texts.
func judgeWhole(a, b *Form, link Link) Verdict {
	c := compare(a, b, link)
	verdict, vetoed := c.firstVeto(vetoes)
	switch {
	case vetoed:
		return verdict
	case link == Unlinked, link == Siblings && len(c.leftover) > 0:
		// Of two notes that were written side by side, the one that says more is another note.
		return c.byWordsAlone()
	}
	return c.withReference()
}

// withReference judges two notes that share a reference, and so may be one note before and after editing.
func (c *comparison) withReference() Verdict {
	if len(c.leftover) > 0 {
		fuller := c.fullerRewording()
		if fuller == nil {
			return c.keepApart(Wording, c.leftover)
		}
		return Verdict{Relation: Same, Reason: Reworded, Words: c.leftover, Fuller: fuller}
	}
	if c.paired < specificNote {
		verdict, vetoed := c.firstVeto(vetoesForShortSiblings)
		if vetoed {
			return verdict
		}
	}
	return Verdict{Relation: Same, Reason: Fuzzy, Words: c.respelt()}
}

// byWordsAlone judges two notes whose references excuse nothing, so that their words are the only evidence.
func (c *comparison) byWordsAlone() Verdict {
	verdict, vetoed := c.firstVeto(vetoesWithoutReference)
	if vetoed {
		return verdict
	}
	forgiven := slices.Concat(c.leftover, c.respelt())
	tooShortToForgive := c.paired < shortNote && len(forgiven) > 0
	if tooShortToForgive {
		return c.keepApart(Generic, forgiven)
	}
	return Verdict{Relation: Same, Reason: Fuzzy, Words: forgiven}
}

// respelt returns both spellings of the paired words that are spelt differently, other than in case.
func (c *comparison) respelt() []string {
	var words []string
	for i, j := range c.left.partner {
		if !c.left.isPairedWord(i) {
			continue
		}
		mine, theirs := &c.left.tokens[i], &c.right.tokens[j]
		if mine.folded != theirs.folded {
			words = append(words, mine.text, theirs.text)
		}
	}
	return words
}
