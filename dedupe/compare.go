package dedupe

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/cite"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/match"
	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

// Compare says whether two notes tell of one change. It depends on them alone,
// and is symmetric. [Find] sees all the notes, so it may still leave apart two
// that are the same, but it never merges two that are not.
//
// A note that was built by hand may have its bullet and trailer in Text.
func Compare(a, b notes.Note) Verdict {
	f := newFinder([]notes.Note{a, b}, Options{})
	return f.explain(&f.singles[0], &f.singles[1]).Verdict
}

// A judgement is a verdict and what merging needs to know beside it.
type judgement struct {
	Verdict
	shared bool  // The notes share a reference.
	only   *item // If set, the only one of the two whose wording may be kept.
}

func (j judgement) demoted(reason Reason, words ...string) judgement {
	return judgement{Verdict: Verdict{Similar, reason, words}}
}

// compare applies the rules for the words, and then those for where the notes stand.
func (f *finder) compare(a, b *item) judgement {
	shared := sharesRef(a, b)
	x, y := f.form(a), f.form(b)
	v := match.Judge(x, y, shared)
	j := judgement{Verdict: Verdict{Relation(v.Relation), Reason(v.Reason), v.Words}, shared: shared}
	if j.Relation != Same {
		return j
	}
	keepsA, keepsB := v.Fuller != y && f.covers(a, b), v.Fuller != x && f.covers(b, a)
	switch {
	case a.Keep || b.Keep:
		return j.demoted(ReasonVetoed)
	case scopesDiffer(a, b):
		return j.demoted(ReasonDetail, sortedNames(a.Scope, b.Scope)...)
	case (x.Opaque || y.Opaque) && !f.canonicallyEqual(a, b):
		return j.demoted(ReasonWording, j.Words...)
	case !strings.EqualFold(a.Component, b.Component) && (!shared || a.Component != "" && b.Component != ""):
		return j.demoted(ReasonComponent, sortedNames(a.Component, b.Component)...)
	case !sameRelease(a, b) && (a.Kind == notes.KnownIssue || !shared && !travels(a, b)):
		return j.demoted(ReasonGeneric)
	case !keepsA && !keepsB:
		return j.demoted(ReasonLossy, j.Words...)
	case !keepsB:
		j.only = a
	case !keepsA:
		j.only = b
	}
	return j
}

func sortedNames(a, b string) []string {
	return slices.DeleteFunc([]string{min(a, b), max(a, b)}, func(name string) bool { return name == "" })
}

// scopesDiffer covers a Scope that a caller set by hand. One in the text has been judged with its words.
func scopesDiffer(a, b *item) bool {
	return a.Scope != "" && b.Scope != "" && !strings.EqualFold(a.Scope, b.Scope) &&
		(dialect.ReadPrefix(a.Text).Scope == "" || dialect.ReadPrefix(b.Text).Scope == "")
}

// explain is compare with the strictest reason that holds, which merging does not need to know.
func (f *finder) explain(a, b *item) judgement {
	j := f.compare(a, b)
	switch {
	case j.Relation != Same:
	case a.Text == b.Text:
		j.Reason = ReasonExact
	case strings.TrimSuffix(a.Text, ".") == strings.TrimSuffix(b.Text, "."), f.canonicallyEqual(a, b):
		j.Reason, j.Words = ReasonCanonical, nil
	}
	return j
}

func (f *finder) canonicallyEqual(a, b *item) bool {
	return a.Text == b.Text || f.canonical(a) == f.canonical(b)
}

func (f *finder) canonical(it *item) string {
	canonical, ok := f.canonicals[it.Text]
	if !ok {
		canonical = normalize.Canonical(it.Text)
		f.canonicals[it.Text] = canonical
	}
	return canonical
}

// covers reports whether the text of kept holds every link target, sub-bullet and mark that the text of dropped does.
func (f *finder) covers(kept, dropped *item) bool {
	if kept.Text == dropped.Text {
		return true
	}
	if dialect.NeedsAction(dropped.Text) && !dialect.NeedsAction(kept.Text) || f.form(dropped).SubBullets() > f.form(kept).SubBullets() {
		return false
	}
	if !strings.Contains(dropped.Text, "](") && !strings.Contains(dropped.Text, "http") {
		return true
	}
	for word := range strings.FieldsSeq(dropped.Text) { // "&#35;" in an address is not "#".
		if url := strings.TrimRight(word, ".,;:)'\"`"); strings.HasPrefix(url, "http") && !strings.Contains(kept.Text, url) {
			return false
		}
	}
	targets := map[string]bool{}
	for link := range markup.Links(kept.Text, nil) {
		targets[link.URL] = true
	}
	for _, ref := range dropped.Refs { // These move to the kept note's trailer.
		targets[ref.URL] = true
	}
	for word := range strings.FieldsSeq(kept.Text) {
		targets[strings.Trim(word, "(<>).,;")] = true
	}
	for link := range markup.Links(dropped.Text, nil) {
		if !targets[link.URL] {
			return false
		}
	}
	return true
}

// sharesRef reports whether two notes cite one commit, or one cites only
// numbers that the other cites too. Two pull requests that close one issue share nothing.
func sharesRef(a, b *item) bool {
	if len(a.Refs) > len(b.Refs) {
		a, b = b, a
	}
	commit, numbers, found := b.citedBy(a)
	if commit || found > 0 && found == numbers {
		return true
	}
	if found == 0 || len(b.Refs) > manyRefs {
		return false
	}
	_, numbers, found = a.citedBy(b)
	return found == numbers
}

// citedBy reports whether it has a commit of other's, and how many of other's numbers it has.
func (it *item) citedBy(other *item) (commit bool, numbers, found int) {
	for _, ref := range other.Refs {
		has := it.cites(cite.Ref(ref))
		if ref.Commit != "" {
			commit = commit || has
		} else if numbers++; has {
			found++
		}
	}
	return commit, numbers, found
}
