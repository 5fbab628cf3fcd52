package match

import (
	"cmp"
	"slices"
)

// An objection reports whether two notes with a shared reference are two
// changes, and not one note in more or in other words. The shorter side is the one that would be dropped.
type objection func(fuller, shorter *side) bool

// objections are the rules for rewording. All give the reason [Wording], so their order does not matter.
var objections = []objection{
	// A name, a number or a negation would be lost.
	shorterHasOwnFact,
	// There is too little in common to tell: "Retry uploads", "Retry uploads when the server is busy".
	tooFewPaired,
	// Too many plain words would be lost.
	shorterHasOwnWords,
	// The shorter note is mostly vague words that the fuller one lacks.
	shorterIsMostlyVague,
	// A sub-bullet, or a word of one, would be lost.
	shorterHasOwnBullet,
	// One word stands for another: "Sort old logs by size", "Sort old logs by date".
	substitutesWord,
	// Each puts its own word before one noun: "the typed client", "the dynamic client".
	contrastsModifiers,
	// A short note gains a word that narrows it: "Add a batch size metric", "Add a batch size limit metric".
	narrowsShortNote,
	// The fuller note mentions the shorter one only in passing.
	mentionsInPassing,
	// The verb acts on something else: "Add X", "Add tests for X".
	changesObject,
	// The fuller note names one of several places: "Bump X to 1.2", "Bump X to 1.2 in /docs".
	addsPlace,
	// The shorter note's words are spread over a much longer text.
	scattersWords,
}

// fullerRewording returns the form that says all that the other does, or nil if neither does.
func (c *comparison) fullerRewording() *Form {
	fuller, shorter := c.left, c.right
	if saysMore(c.right, c.left) {
		fuller, shorter = c.right, c.left
	}
	applies := func(objects objection) bool { return objects(fuller, shorter) }
	if slices.ContainsFunc(objections, applies) {
		return nil
	}
	return fuller.Form
}

// saysMore reports whether a has more left over than b. Facts count first, then plain words, then vague ones.
func saysMore(a, b *side) bool {
	return cmp.Or(
		cmp.Compare(a.ownFacts(), b.ownFacts()),
		cmp.Compare(a.ownPlainWords(), b.ownPlainWords()),
		cmp.Compare(a.ownVagueWords(), b.ownVagueWords()),
	) > 0
}

// These three count the leftover words, by how much would be lost with them.
func (s *side) ownFacts() int      { return s.countLeftover(name, measure, negation) }
func (s *side) ownPlainWords() int { return s.countLeftover(plain, action) }
func (s *side) ownVagueWords() int { return s.countLeftover(padding, vague) }

func shorterHasOwnFact(_, shorter *side) bool { return shorter.ownFacts() > 0 }

func tooFewPaired(_, shorter *side) bool { return shorter.paired < shortNote }

func shorterHasOwnWords(_, shorter *side) bool {
	// It takes so many paired words to forgive one plain word that the fuller note lacks.
	const pairedPerLostWord = 6
	return shorter.ownPlainWords() > shorter.paired/pairedPerLostWord
}

func shorterIsMostlyVague(_, shorter *side) bool { return shorter.ownVagueWords() > shorter.paired }

// shorterHasOwnBullet reports whether the shorter note has more sub-bullets, or
// has any and a plain word of its own. In a list, one word can be a whole item.
func shorterHasOwnBullet(fuller, shorter *side) bool {
	if len(shorter.bullets) > len(fuller.bullets) {
		return true
	}
	return len(shorter.bullets) > 0 && shorter.countLeftover(plain) > 0
}

// substitutesWord reports whether the texts have one real word for another, with
// the same words around it. Sibling changes are written that way.
func substitutesWord(fuller, shorter *side) bool {
	return slices.ContainsFunc(fuller.leftover, fuller.isReplaced) ||
		slices.ContainsFunc(shorter.leftover, shorter.isReplaced)
}

// isReplaced reports whether the other side has something else in the place of
// leftover token i. Unless the note is long, that may be a few words for a few.
func (s *side) isReplaced(i int) bool {
	if s.tokens[i].class < plain || s.isMovable(i) {
		return false
	}
	if s.isSubstituted(i, oneWord) {
		return true
	}
	return s.paired < longNote && s.isSubstituted(i, fewWords)
}

// contrastsModifiers reports whether each side puts its own word before one
// noun. Unlike substitutesWord, it does not need the words before them to agree.
func contrastsModifiers(fuller, shorter *side) bool {
	for _, j := range shorter.leftover {
		noun := shorter.nounModifiedBy(j)
		if noun != nil && fuller.hasOwnWordBefore(noun.key) {
			return true
		}
	}
	return false
}

// nounModifiedBy returns the token after token i, if both are plain words or
// more and stand in one clause, as "typed client" do. Otherwise it returns nil.
func (f *Form) nounModifiedBy(i int) *token {
	modifier, noun := &f.tokens[i], f.after(i)
	if modifier.class < plain || modifier.endsClause || f.isMovable(i) {
		return nil
	}
	if noun == nil || noun.class < plain {
		return nil
	}
	return noun
}

// hasOwnWordBefore reports whether a leftover word, plain or more, stands right before a word with the key.
func (s *side) hasOwnWordBefore(key string) bool {
	return slices.ContainsFunc(s.leftover, func(i int) bool {
		next := s.after(i)
		return s.tokens[i].class >= plain && next != nil && next.key == key
	})
}

// narrowsShortNote reports whether a short text gains a word that narrows a paired word beside it.
func narrowsShortNote(fuller, _ *side) bool {
	return fuller.paired < specificNote && slices.ContainsFunc(fuller.leftover, fuller.narrowsNeighbour)
}

// narrowsNeighbour reports whether leftover token i is part of a noun with the word beside it.
func (s *side) narrowsNeighbour(i int) bool {
	t := &s.tokens[i]
	if t.class < plain {
		return t.class == padding && s.isPartOfNoun(i)
	}
	if s.isMovable(i) {
		return false
	}
	precedesPaired := i+1 < len(s.tokens) && s.isPairedWord(i+1) && !t.endsClause
	followsPaired := i > 0 && s.isPairedWord(i-1) && !s.tokens[i-1].endsClause
	return precedesPaired || followsPaired
}

// mentionsInPassing reports whether the fuller text is mainly about something
// else: the paired words come only after as many of its own, or in a sub-bullet.
func mentionsInPassing(fuller, shorter *side) bool {
	start := fuller.firstPairedWord()
	ownWordsBefore, _ := slices.BinarySearch(fuller.leftover, start)
	if ownWordsBefore >= fuller.paired {
		return true
	}
	inSubBullet := len(fuller.bullets) > 0 && fuller.bullets[0] <= start
	return inSubBullet && len(shorter.bullets) == 0
}

// firstPairedWord returns the index of the first paired word after the scope, or the number of tokens if there is none.
func (s *side) firstPairedWord() int {
	for i := range s.tokens {
		if s.isPairedWord(i) && !s.tokens[i].inScope {
			return i
		}
	}
	return len(s.tokens)
}

// changesObject reports whether the fuller text, unless it is long, acts on something else than the shorter does.
func changesObject(fuller, _ *side) bool {
	return fuller.paired < longNote && slices.ContainsFunc(fuller.leftover, fuller.isNewObject)
}

// objectPrepositions join a new object to the old one.
var objectPrepositions = []string{"for", "of", "on", "in"}

// isNewObject reports whether leftover token i stands between an opening verb and
// what that acts on in the other note. Beside "Add X", the "tests" of "Add tests
// for X" does, and that of "Add X for tests" does not.
func (s *side) isNewObject(i int) bool {
	anchor, next := s.anchor(i), s.after(i)
	if anchor == none && s.verb != "" {
		anchor = s.prevContent(i) // The other note has another verb.
	}
	if s.tokens[i].class < plain || anchor == none || next == nil {
		return false
	}
	verb := &s.tokens[anchor]
	followsOpeningVerb := verb.opensSentence && verb.class <= padding
	leadsToPairedWord := slices.Contains(objectPrepositions, next.key) && s.isPaired(s.nextContent(i))
	return followsOpeningVerb && leadsToPairedWord
}

// addsPlace reports whether the fuller text says where a change was made that
// one pull request often makes in several places. That is a scope before a note
// that opens with code, as in "Data source: `x` gains Y", or the directory of an update.
func addsPlace(fuller, shorter *side) bool {
	first := shorter.opening()
	if first == nil {
		return false
	}
	opensWithCode := first.code != nil && len(shorter.scope) == 0
	for _, i := range fuller.leftover {
		t := &fuller.tokens[i]
		if opensWithCode && t.inScope {
			return true
		}
		if first.key == "update" && t.text[0] == '/' {
			return true
		}
	}
	return false
}

// scattersWords reports whether the fuller text has more words of its
// own among the paired ones than there are of those.
func scattersWords(fuller, _ *side) bool {
	first, _ := slices.BinarySearch(fuller.leftover, fuller.firstPairedWord())
	last, _ := slices.BinarySearch(fuller.leftover, fuller.lastPairedWord())
	return last-first > fuller.paired
}

// lastPairedWord returns the index of the last paired word, or none.
func (s *side) lastPairedWord() int {
	i := len(s.tokens) - 1
	for i != none && !s.isPairedWord(i) {
		i--
	}
	return i
}
