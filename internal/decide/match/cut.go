package match

import "strings"

// specificCut is how many whole words a cut text needs to be matched by them alone.
const specificCut = 5

// judgeCut applies the rules for a text that is cut off, and reports whether they decide the matter.
func judgeCut(a, b *Form, link Link) (Verdict, bool) {
	cut, full := cutFirst(a, b)
	if cut.Cut {
		return judgeMarkedCut(cut, full, link), true
	}
	if link != Unlinked && isUnmarkedCut(cut, full) {
		return Verdict{Relation: Same, Reason: Truncated, Fuller: full}, true
	}
	return Verdict{}, false
}

// cutFirst orders two forms by which may be a cut copy of the other: the one with an ellipsis, or else the shorter.
func cutFirst(a, b *Form) (cut, full *Form) {
	swap := b.Cut
	if a.Cut == b.Cut {
		swap = a.length() > b.length()
	}
	if swap {
		return b, a
	}
	return a, b
}

// length counts the bytes of the words other than filler and action verbs.
func (f *Form) length() int {
	n := 0
	for i := range f.tokens {
		if f.tokens[i].word.class > action {
			n += len(f.tokens[i].folded)
		}
	}
	return n
}

// judgeMarkedCut compares a text that ends in an ellipsis with another, which may end in one too.
func judgeMarkedCut(cut, full *Form, link Link) Verdict {
	start, ok := cut.begins(full)
	if !ok {
		return judgeRewordedCut(cut, full, link)
	}
	provenByReference := link != Unlinked && start.wholeWords > 0
	provenByWords := start.wholeWords >= specificCut && !cut.Opaque && !full.Opaque
	if !provenByReference && !provenByWords {
		return Verdict{Relation: Similar, Reason: Generic}
	}
	verdict := Verdict{Relation: Same, Reason: Truncated}
	if !full.Cut || cut.length() < full.length() {
		verdict.Fuller = full
	}
	return verdict
}

// judgeRewordedCut compares a cut text with one that it does not begin. What is
// missing may differ, whatever the rest says, so only a shared reference makes
// them the same. Even then, a whole text never yields to a cut one.
func judgeRewordedCut(cut, full *Form, link Link) Verdict {
	verdict := judgeWhole(cut, full, link)
	dropsWholeText := verdict.Fuller == cut && !full.Cut
	if verdict.Relation == Same && (link == Unlinked || dropsWholeText) {
		return Verdict{Relation: Similar, Reason: Wording, Words: verdict.Words}
	}
	return verdict
}

// isUnmarkedCut reports whether a text without an ellipsis begins another, and breaks off in the middle of a word.
func isUnmarkedCut(cut, full *Form) bool {
	start, ok := cut.begins(full)
	return ok && start.endsInStump && start.wholeWords >= specificCut
}

// A beginning describes the words of a text that open another.
type beginning struct {
	wholeWords  int  // How many are complete, and more than padding.
	endsInStump bool // The last is plainly only part of a word.
}

// begins reports whether the words of f open those of full, the last perhaps in
// part. Either may have articles that the other lacks, and a verb that the other's label stands for.
func (f *Form) begins(full *Form) (beginning, bool) {
	var start beginning
	j := 0
	for i := range f.tokens {
		t := &f.tokens[i]
		for j < len(full.tokens) && f.skips(t, &full.tokens[j]) {
			j++
		}
		if j < len(full.tokens) {
			theirs := &full.tokens[j]
			if alike(t, theirs) {
				if t.word.class > padding {
					start.wholeWords++
				}
				j++
				continue
			}
			if i == len(f.tokens)-1 && strings.HasPrefix(theirs.folded, t.folded) {
				start.endsInStump = isStump(t, theirs)
				return start, true
			}
		}
		if !t.isArticle() && !full.labelStandsFor(t) {
			return beginning{}, false
		}
	}
	return start, true
}

// skips reports whether the search for a partner of f's token t passes over a token of the full text.
func (f *Form) skips(t, theirs *token) bool {
	if alike(t, theirs) {
		return false
	}
	if theirs.isArticle() {
		return true
	}
	return t.class != filler && f.labelStandsFor(theirs)
}

// isStump reports whether part, which begins the word whole, is no word itself. "uplo"
// is a stump of "upload", but "read" is none of "ready", nor "1.2" of "1.25".
func isStump(part, whole *token) bool {
	return part.class == name && isLetters(part.text) && whole.class <= plain
}
