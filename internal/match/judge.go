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

// Judge compares two forms, given whether their notes share a reference. It is symmetric.
func Judge(a, b *Form, shared bool) Verdict {
	if isCopy(a, b, shared) {
		return Verdict{Relation: Same, Reason: Fuzzy}
	}
	// Alignment breaks ties in favour of one side, so a fixed order is what makes Judge symmetric.
	if sortsBefore(b, a) {
		a, b = b, a
	}
	if a.reverts() != b.reverts() {
		return Verdict{Relation: Different, Reason: Opposite, Words: []string{"revert"}}
	}
	verdict, decided := judgeCut(a, b, shared)
	if !decided {
		verdict = judgeWhole(a, b, shared)
	}
	if verdict.Relation != Same {
		return verdict
	}
	if kinds := conflictingKinds(a, b, shared); kinds != nil {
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
	return a.Text == b.Text || sameWordsInOrder(a, b)
}

// sameWordsInOrder reports whether two texts of some length differ only in case,
// in markup, and in the form of fillers and action verbs, as "Fix" and "Fixed" do.
func sameWordsInOrder(a, b *Form) bool {
	const fewestTokens = 2*shortNote + 1
	if len(a.tokens) < fewestTokens || a.fingerprint != b.fingerprint || !slices.Equal(a.scope, b.scope) {
		return false
	}
	return slices.EqualFunc(a.tokens, b.tokens, func(mine, theirs token) bool {
		if mine.class != theirs.class || !alike(&mine, &theirs) {
			return false
		}
		return mine.class <= action || mine.folded == theirs.folded
	})
}

// A comparison is two aligned forms, and what the rules need to know about the pair.
type comparison struct {
	left, right *side
	shared      bool // The notes share a reference.
	// paired counts the words in common, on the left side. The right side's own
	// count differs where it has split or joined words.
	paired int
	// leftover holds the leftover words of the left side and then of the right. It is never nil.
	leftover []string
}

func compare(a, b *Form, shared bool) *comparison {
	left, right := align(a, b, shared)
	words := make([]string, 0, len(left.leftover)+len(right.leftover))
	for _, s := range [...]*side{left, right} {
		for _, i := range s.leftover {
			words = append(words, s.tokens[i].text)
		}
	}
	return &comparison{left: left, right: right, shared: shared, paired: left.paired, leftover: words}
}

// judgeWhole compares two forms as complete texts.
func judgeWhole(a, b *Form, shared bool) Verdict {
	c := compare(a, b, shared)
	verdict, vetoed := c.firstVeto(vetoes)
	switch {
	case vetoed:
		return verdict
	case shared:
		return c.withReference()
	}
	return c.byWordsAlone()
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

// byWordsAlone judges two notes that share no reference, so that their words are the only evidence.
func (c *comparison) byWordsAlone() Verdict {
	verdict, vetoed := c.firstVeto(vetoesWithoutReference)
	if vetoed {
		return verdict
	}
	forgiven := slices.Concat(c.leftover, c.respelt())
	tooShortToForgive := c.paired < shortNote && len(forgiven) > 0
	// The index finds only equal fingerprints, so nothing else may be the same.
	if tooShortToForgive || c.left.fingerprint != c.right.fingerprint {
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

// keepApart returns the verdict for notes that are not the same: similar if they deserve a person's look.
func (c *comparison) keepApart(reason Reason, words []string) Verdict {
	relation := Different
	if c.deservesReport(reason) {
		relation = Similar
	}
	return Verdict{Relation: relation, Reason: reason, Words: words}
}

// deservesReport reports whether two notes that were kept apart for the given reason may still be one change.
func (c *comparison) deservesReport(reason Reason) bool {
	o := overlap{
		paired: c.paired,
		fewer:  min(len(c.left.leftover), len(c.right.leftover)),
		more:   max(len(c.left.leftover), len(c.right.leftover)),
	}
	hasLeftoverMeasure := c.left.countLeftover(measure) > 0 || c.right.countLeftover(measure) > 0
	switch {
	case o.paired == 0:
		return false
	case c.shared && reason == Detail:
		return o.isTooCloseForSiblings()
	case c.shared && o.coversAThirdOfShorter():
		return true
	case reason == Detail, reason == Opposite:
		return false
	case o.fewer > 0 && hasLeftoverMeasure:
		return false // Each has words of its own, and a number or a stage is among them.
	}
	return o.isExtension() || o.isMostlyPaired()
}

// An overlap counts the words that two notes have in common, and those that each has left over.
type overlap struct {
	paired      int
	fewer, more int // The smaller and the larger number of leftover words.
}

// isTooCloseForSiblings reports whether two notes of one pull request that name
// different things have so much else in common that one may correct the other.
// The paired words must make up for all of the smaller leftover and half of the larger.
// "Retry slow uploads to the `north` server" and the same with `south` pass;
// "Retry `north` uploads" and "Retry `south` uploads" fail.
func (o overlap) isTooCloseForSiblings() bool {
	return o.paired > shortNote && 2*o.paired >= 2*o.fewer+o.more
}

// coversAThirdOfShorter reports whether at least a third of the shorter note's
// words are paired. "Sort old logs" and "Compress large logs" pass; "Sort old
// broken logs" and "Compress large empty logs" fail.
func (o overlap) coversAThirdOfShorter() bool { return 2*o.paired >= o.fewer }

// isExtension reports whether one note holds all of the other, which is not
// short, and is at most twice as long. "Sort old logs" and "Sort old logs by
// size and date" pass; "Sort logs" and "Sort logs by size and date" fail.
func (o overlap) isExtension() bool { return o.fewer == 0 && o.paired >= max(o.more, shortNote) }

// isMostlyPaired reports whether there are two paired words for each leftover
// one. "Sort old server logs by size" and "Sort old server logs by date" pass;
// "Sort logs by size" and "Sort logs by date" fail.
func (o overlap) isMostlyPaired() bool { return o.paired >= 2*(o.fewer+o.more) }
