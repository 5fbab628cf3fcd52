package match

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
)

// A veto is a rule that keeps two aligned notes apart.
type veto struct {
	reason Reason
	// find returns the words that show the difference, or nil if the rule does not apply.
	find func(*comparison) []string
}

// vetoes hold whatever the notes cite. In this list and the next two, the first
// veto that applies gives the verdict its reason and its words.
//
// Two more rules need no alignment and hold for cut texts too, so [Judge] applies
// them itself: [Form.reverts] before all of these, and [conflictingKinds] after.
var vetoes = []veto{
	// The texts are huge and far apart. This comes first because the later rules take quadratic time.
	{Wording, tooLongToCompare},
	// Each names something that the other does not: "Require Go 1.20", "Require Go 1.21".
	{Detail, differentDetails},
	// One quotes a name that the other spells differently in code: "Rename `TideTable`", `Rename "tide-table"`.
	{Detail, respeltInQuotes},
	// Only one ends in a stray quotation mark, which is all that some generators leave of `Revert "…"`.
	{Opposite, oneSidedClosingQuote},
	// The prefixes name different parts of the project: "client: Retry uploads", "client/cache: Retry uploads".
	{Detail, differentScopes},
	// There are too many unpaired words to search for opposites, so the texts may hold some.
	{Opposite, tooManyUnpaired},
	// Two unpaired words contradict each other: "Show the toolbar", "Hide the toolbar".
	{Opposite, oppositeWords},
	// A paired word follows opposite small words: "Copy logs to the server", "Copy logs from the server".
	{Opposite, oppositeDirections},
	// Only one negates what both say: "Retry uploads", "Do not retry uploads".
	{Opposite, oneSidedNegation},
	// Two words took each other's place: "from disk to memory", "from memory to disk".
	{Order, tradedPlaces},
	// Two words changed sides around a third: "The cache replaces the queue", "The queue replaces the cache".
	{Order, mirroredWords},
	// Numbers or stages stand in another order: "Wait 5 then 10 seconds", "Wait 10 and 5 seconds".
	{Order, reordered(measure)},
}

// vetoesWithoutReference also hold for notes that share no reference.
var vetoesWithoutReference = []veto{
	// A preposition gives a word another role: "Log mail sent to the server", "Log mail sent by the server".
	{Order, differentPrepositions},
	// One note fixes what the other does: "Fix the cache update", "Update the cache".
	{Order, verbBecameNoun},
	// A leftover word is more than padding: "Retry uploads", "Retry large uploads".
	{Wording, moreThanPadding},
	// A noun is singular in one and plural in the other: "Get a user", "Get users".
	{Wording, differentNumber},
	// Names stand in another order: "Run `lint` `pack` hooks", "Run `pack` `lint` hooks".
	{Order, reordered(name)},
	// Plain words stand in another order: "Show the group policy", "Show the policy group".
	{Order, reordered(plain)},
}

// vetoesForShortSiblings also hold for short notes that share a reference and
// have nothing left over. In so few words, the arrangement is most of the meaning.
var vetoesForShortSiblings = []veto{
	// These two are explained in the list above.
	{Order, differentPrepositions},
	{Order, reordered(plain)},
}

// firstVeto returns the verdict of the first veto that applies, and reports whether any does.
func (c *comparison) firstVeto(list []veto) (Verdict, bool) {
	for _, v := range list {
		if words := v.find(c); words != nil {
			return c.keepApart(v.reason, words), true
		}
	}
	return Verdict{}, false
}

// tooLongToCompare returns the first leftover words of two huge texts that have many.
func tooLongToCompare(c *comparison) []string {
	const mostWords = 100
	if len(c.left.Text)+len(c.right.Text) > longestNote && len(c.leftover) > mostWords {
		return c.leftover[:mostWords]
	}
	return nil
}

// differentDetails returns the leftover words if each side has a name or a measure among them.
func differentDetails(c *comparison) []string {
	if c.left.countLeftover(name, measure) > 0 && c.right.countLeftover(name, measure) > 0 {
		return c.leftover
	}
	return nil
}

// differentScopes returns the words of both scopes if they do not agree.
func differentScopes(c *comparison) []string {
	if scopesAgree(c.left.Form, c.right.Form, c.link) {
		return nil
	}
	return slices.Concat(c.left.scope, c.right.scope)
}

// scopesAgree reports whether two scopes can belong to one change. One copy may
// have no scope, or write its words as one. An edited copy may also lack some of a list.
func scopesAgree(a, b *Form, link Link) bool {
	if a.scopedToDependencies && b.namesPart || b.scopedToDependencies && a.namesPart {
		return false
	}
	if len(a.scope) > len(b.scope) {
		a, b = b, a
	}
	if len(a.scope) == 0 || strings.Join(a.scope, "") == strings.Join(b.scope, "") {
		return true
	}
	onlyInA := func(word string) bool { return !slices.Contains(b.scope, word) }
	return link == Edited && b.listsScopes && !slices.ContainsFunc(a.scope, onlyInA)
}

// tooManyUnpaired returns the leftover words if oppositeWords would take too
// long. It applies even if there are none, as when all the unpaired words are filler.
func tooManyUnpaired(c *comparison) []string {
	const mostPairs = 1 << 14
	if len(c.left.unpaired)*len(c.right.unpaired) > mostPairs {
		return c.leftover
	}
	return nil
}

// oppositeWords returns two unpaired words that say opposite things.
func oppositeWords(c *comparison) []string {
	theirs := c.right.unpaired
	for _, i := range c.left.unpaired {
		for _, j := range theirs {
			a, b := &c.left.tokens[i], &c.right.tokens[j]
			contradict := c.mayContradict(i, j) && english.Opposite(a.key, b.key)
			if contradict || actionsClash(a, b) {
				return []string{a.text, b.text}
			}
		}
	}
	return nil
}

// mayContradict reports whether it would matter if token i on the left and token
// j on the right were opposites. Definite words, such as "show" and "hide",
// contradict each other anywhere. Weaker ones, such as "up" and "down", do so only
// after the same paired word. Two fillers are left to oppositeDirections.
func (c *comparison) mayContradict(i, j int) bool {
	a, b := &c.left.tokens[i], &c.right.tokens[j]
	switch {
	case a.isDefinite() && b.isDefinite():
		return true
	case a.class == filler && b.class == filler:
		return false
	}
	return c.left.anchor(i) == c.right.partnerOf(c.right.anchor(j))
}

// isDefinite reports whether a word says enough to contradict one in another place.
func (t *token) isDefinite() bool { return t.class > action && t.class != vague }

// actionsClash reports whether two verbs cannot describe one change. "Add" and
// "remove" cannot, but "fix" and "remove" can, because a fix may remove something.
func actionsClash(a, b *token) bool {
	if a.class != action || b.class != action {
		return false
	}
	return a.action != b.action && a.action != dialect.Fixed && b.action != dialect.Fixed
}

// oppositeDirections returns the small words that give a paired word opposite roles: "to X" and "from X".
func oppositeDirections(c *comparison) []string {
	left, right := c.left, c.right
	for i, j := range left.partner {
		if !left.takesDirection(i) {
			continue
		}
		mine, theirs := left.before(i), right.before(j)
		if mine == none || theirs == none || left.partner[mine] == theirs {
			continue
		}
		a, b := &left.tokens[mine], &right.tokens[theirs]
		differentMarks := a.isMark() && b.isMark() && a.key != b.key
		differentVoice := left.isByOfPassive(mine, theirs) || right.isByOfPassive(theirs, mine)
		if english.Opposite(a.key, b.key) || differentMarks || differentVoice {
			return []string{a.text, b.text}
		}
	}
	return nil
}

// takesDirection reports whether token i is paired, and the word before it can
// give it a role. That is not so for the later parts of a split word, nor for filler unless a mark precedes it.
func (s *side) takesDirection(i int) bool {
	if !s.isPaired(i) {
		return false
	}
	if i > 0 && s.partner[i-1] == s.partner[i] {
		return false
	}
	followsMark := i > 0 && s.tokens[i-1].isMark()
	return s.tokens[i].class != filler || followsMark
}

// isByOfPassive reports whether token i is the "by" of a passive whose verb is the
// other side's token j: "A is replaced by B" is not "A replaces B".
func (s *side) isByOfPassive(i, j int) bool {
	if i == 0 || s.tokens[i].key != "by" || s.other.partner[j] != i-1 {
		return false
	}
	verb := &s.tokens[i-1]
	return verb.folded != verb.key && !strings.HasSuffix(verb.folded, "s")
}

// oneSidedNegation returns a negation that only one side puts on words that both sides have.
func oneSidedNegation(c *comparison) []string {
	for _, s := range [...]*side{c.left, c.right} {
		for i := range s.tokens {
			if s.tokens[i].word.class == negation && s.negatesAlone(i) {
				return []string{s.tokens[i].text}
			}
		}
	}
	return nil
}

// negatesAlone reports whether the negation at token i bears on a paired word
// that the other side does not negate. Beside "Retry uploads", the "not" of "Do
// not retry uploads" does. That of "Retry uploads, but not downloads" bears only on added words.
func (s *side) negatesAlone(i int) bool {
	negated := s.negatedWord(i)
	if s.isPaired(i) {
		theirs := s.other.negatedWord(s.partner[i])
		return s.isPaired(negated) && s.other.isPaired(theirs) && s.partner[negated] != theirs
	}
	return s.isPaired(negated) || s.followsPairedWord(i) || s.clauseHasPairedWordAfter(i)
}

// negatedWord returns the index of the first word after token i that is not filler, padding or vague, or none.
func (f *Form) negatedWord(i int) int {
	for i++; i < len(f.tokens); i++ {
		class := f.tokens[i].word.class
		if class == action || class >= plain {
			return i
		}
	}
	return none
}

// followsPairedWord reports whether token i comes right after a paired word that is not filler, in one clause with it.
func (s *side) followsPairedWord(i int) bool {
	before := s.before(i)
	return s.isPaired(before) && s.tokens[before].class != filler && !s.tokens[before].endsClause
}

// clauseHasPairedWordAfter reports whether a paired word that is not filler follows token i within its clause.
func (s *side) clauseHasPairedWordAfter(i int) bool {
	for ; i+1 < len(s.tokens) && !s.tokens[i].endsClause; i++ {
		if s.isPaired(i+1) && s.tokens[i+1].class != filler {
			return true
		}
	}
	return false
}

// conflictingKinds returns the kinds of two notes that have the same words but did different things, or nil.
func conflictingKinds(a, b *Form, shared bool) []string {
	// Where both notes open with a verb, a shared reference shows that one was merely filed under another heading.
	labelsCount := !shared || a.verb == "" || b.verb == ""
	switch {
	case kindsDiffer(a.verbOr(a.prefix), b.verbOr(b.prefix)):
		// The authors wrote different actions: "feat: TLS", "Fix TLS".
		return kindNames(a.verbOr(a.prefix), b.verbOr(b.prefix))
	case !shared && kindsDiffer(a.prefix, b.prefix):
		// The prefixes differ in another way: "perf: Cache logs", "feat: Cache logs".
		return kindNames(a.prefix, b.prefix)
	case (a.label == dialect.KnownIssue) != (b.label == dialect.KnownIssue):
		// A known issue is not a change at all.
		return kindNames(a.label, b.label)
	case labelsCount && labelsConflict(a.label, b.label, shared):
		// One text stands under "Added" and under "Removed".
		return kindNames(a.label, b.label)
	case !shared && (onlyLabelRetires(a, b) || onlyLabelRetires(b, a)):
		// One text stands under "Removed" and under no heading.
		return kindNames(a.label, b.label)
	case labelsConflict(a.verbOr(a.label), b.verbOr(b.label), shared):
		// The verb of one note contradicts the heading of the other.
		return kindNames(a.verbOr(a.label), b.verbOr(b.label))
	}
	return nil
}

// verbOr returns the action that the opening verb names. Without such a verb, it returns kind if that is an action.
func (f *Form) verbOr(kind dialect.Kind) dialect.Kind {
	if f.verb == "" && kind.IsAction() {
		return kind
	}
	return f.verb
}

// kindsDiffer reports whether both kinds are known, and are not the same.
func kindsDiffer(a, b dialect.Kind) bool { return a != "" && b != "" && a != b }

// labelsConflict reports whether two labels cannot stand over one change.
// Editors move notes between headings, so a shared reference excuses "Added" and
// "Fixed". It does not excuse "Removed" beside any label but "Fixed".
func labelsConflict(a, b dialect.Kind, shared bool) bool {
	if !kindsDiffer(a, b) {
		return false
	}
	if !shared {
		return true
	}
	oneRemoves := a == dialect.Removed || b == dialect.Removed
	oneFixes := a == dialect.Fixed || b == dialect.Fixed
	return oneRemoves && !oneFixes
}

// onlyLabelRetires reports whether nothing but the label of f says that the
// subject is removed or deprecated, while the other form names no action at all.
func onlyLabelRetires(f, other *Form) bool {
	if f.label != dialect.Removed && f.label != dialect.Deprecated {
		return false
	}
	hasActionVerb := slices.ContainsFunc(f.tokens, func(t token) bool { return t.class == action })
	return !hasActionVerb && other.verbOr(other.label) == ""
}

// kindNames returns the names of the kinds that are known.
func kindNames(kinds ...dialect.Kind) []string {
	var names []string
	for _, kind := range kinds {
		if kind != "" {
			names = append(names, string(kind))
		}
	}
	return names
}
