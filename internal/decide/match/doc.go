// Package match decides whether two texts tell of one change.
//
// A wrong merge hides a change, and a missed one is only untidy. No similarity
// score tells "Go 1.20.4" and "Go 1.20.5" from a typo, so this package has none.
// It pairs the words of two texts, and applies named rules to what is left over.
// [Judge] answers same, similar (not merged, but worth a look) or different,
// with a reason and the words that decided it.
//
// The caller supplies two facts that the words do not hold: the kind that each
// note's heading gives it, and the [Link] between the notes, which their references show.
//
// # From text to tokens
//
// A [Reader] turns a text into a [Form] (reader.go). It takes off a prefix such
// as "fix(store):", which gives the form a label and a scope. It strips markup
// and cuts the rest at spaces into chunks, and chunks into words (chunk.go).
//
// Each word gets a key, which is equal for all spellings with one meaning. The
// key ignores case and inflection, follows listed synonyms, and corrects one slip
// in an ordinary word. Each word also gets a class from the lists of package
// english (word.go). The class says how much it matters when only one note has the word:
//
//	filler    the, now, is         never matters
//	action    add, fix, remove     a heading can stand for it
//	padding   support, flag        one note may have a little more
//	vague     handle, when         forgiven with a shared reference
//	plain     cache, restart       forgiven in the fuller note, with a shared reference
//	name      kubectl, --force     the same, and never reworded
//	measure   1.20.4, beta         the same, and never moved past another
//	negation  not, only, <         allowed only within words that the fuller note adds
//
// A word that the lists lack is a name, so a gap in them costs a missed merge. A
// token is a word in its place, and the place can change the class: a code span,
// quotation marks or a capital inside a sentence make a name of an ordinary word.
//
// # Alignment and leftovers
//
// Alignment (align.go) gives each token a partner on the other side, where it
// can. It first pairs words in order, as a diff does. It then pairs a joined word
// with its parts, and last any word that has moved. With a shared reference, a
// name also pairs with its initials.
//
// The unpaired words that say something are the leftovers. Filler is never left
// over. Nor is a verb that the other note's heading stands for, or the repeat of
// a word in a note that is long or shares a reference.
//
// # Vetoes
//
// A veto keeps two notes apart however much else they have in common. The vetoes
// are listed at the top of veto.go, and the first that applies gives the reason:
//
//   - [Detail]: each has a name or a number that the other lacks, or the scopes differ.
//   - [Opposite]: a word, a direction or a negation turns the meaning round.
//   - [Order]: the same words stand in other roles (order.go).
//
// Two more rules stand around these. Before alignment, a revert differs from what
// it reverts. At the very end, notes that are the same in their words are only
// similar if their verbs or headings name different actions ([Kind]).
//
// # Verdicts
//
// Without a shared reference, the words are the only evidence. Further vetoes
// guard their order and the number of each noun (number.go), and nothing may be left over
// but a little padding on one side (padding.go). Notes that pass are the same, with the reason [Fuzzy].
//
// With a shared reference and nothing left over, two notes are the same, unless they
// are short and arranged differently. [Siblings] with words left over are judged by their words
// alone. Of two [Edited] notes, the side that says more is the fuller one, and it takes
// the other ([Reworded]) unless an objection in reword.go finds that something would be lost.
//
// Whatever they cite, a chore is the same as that chore with a list below it (chore.go).
//
// Notes that stay apart are similar if enough of their words are paired and
// they do not name different things. Otherwise they are different (report.go).
//
// Text that could not be decoded is the same as nothing but the same bytes.
//
// # Other notes
//
// Two more questions are answered here for the caller, who sees all the notes: whether one note
// takes another back (undo.go), and whether a note says nothing without its neighbour (lean.go).
//
// # Cut texts
//
// Tools cut long titles off, so a text that ends in an ellipsis has rules of its
// own (cut.go). If its words begin the other text, it is the same ([Truncated])
// given a shared reference or five whole words. Such a pair is not aligned, and
// meets only the rules for reverts and kinds. If they do not, the texts are judged
// as whole ones, but only a shared reference can make them the same. A text without
// an ellipsis counts as cut if it shares a reference, has five whole words and ends in the stump of another.
//
// # The sketch and its fingerprint
//
// Judging every pair of a large file would take too long, so the caller indexes a
// [Sketch] of each note (sketch.go) and judges only notes that share a reference
// or a hash. The chief hash is the fingerprint: the sum of a hash of each letter
// of each distinct key, leaving out filler, action verbs and padding. A sum over
// letters does not change when words are moved, joined or split.
//
// No verdict depends on a hash. Anagrams have equal fingerprints, and Judge tells them
// apart. But the index brings together only what a hash foresees, so whatever a rule
// forgives without a shared reference should be left out of one. "sub command" loses its
// padding in the fingerprint and "subcommand" does not, which is why there is a second
// sum, of nearly all the letters. A pair that both sums miss is at most reported.
//
// # An example
//
// These two texts have the keys and classes below them:
//
//	A      Fixed   a  crash    when   the  `moor`  cache  is      epmty.
//	B      Fix        crashes  when        `moor`  cache  is      empty   after    a       restart
//	key    fix        crash    when        moor    cache  be      empty   after    a       restart
//	class  action     plain    vague       name    plain  filler  plain   measure  filler  plain
//
// The words in each column are paired. The articles are unpaired, but they are
// filler. So A has nothing left over, and B has "after" and "restart". No veto
// applies: "after" is a measure, but A has no detail of its own to set against it.
//
// If the notes are Edited, no objection applies either, and the verdict is same,
// reworded, with B as the fuller form. Otherwise the two words are more than
// padding, and the verdict is similar, for its wording. If B ended in "is not
// empty", a veto would keep the notes apart as opposite, whatever they cite.
//
// # Known costs
//
//   - A rewrite in other words is missed, even with a shared reference. It is usually reported as similar.
//   - The lists are English. A script without spaces gives an opaque form, which the caller must compare otherwise.
//   - Alignment and some vetoes take quadratic time. Each has a limit, beyond which it leaves the words unpaired
//     or keeps the notes apart.
//
// # Adding a veto
//
// Write a function from a comparison to the words that show the difference, or to
// nil. Put it in one of the lists at the top of veto.go, with its reason and a pair
// that it keeps apart. A rule that only limits rewording goes in the list at the top
// of reword.go. Then add a row to rows_test.go, with a copy that must merge and a
// close one that must not. TestEveryRuleIsNeeded fails until a row depends on the new rule.
package match
