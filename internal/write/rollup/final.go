package rollup

import (
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/heading"
)

// A start is where the earliest pre-release counted its changes from. The final now counts from there.
type start struct {
	// tag is the first half of its compare link, and since the title of its heading "Changelog since …".
	tag, since string
}

func (r *rollup) readStart() start {
	var s start
	earliest := r.byAge[0]
	texts := []string{markup.Inline(r.Doc.Source(earliest.Head), r.Doc.Definitions)}
	for _, i := range append(earliest.Blocks(), earliest.Tail...) {
		if r.Doc.IsCompareLink(i) {
			texts = append(texts, r.Doc.Source(i))
		}
		if s.since == "" && saysOnlySince(r.Doc, i) {
			s.since = r.Doc.Title(r.Doc.Blocks[i])
		}
	}
	for _, i := range r.links.definitionsOf(earliest.Release) {
		texts = append(texts, r.Doc.Source(i))
	}
	s.tag = dialect.CompareStart(strings.Join(texts, "\n"))
	return s
}

// namesPrerelease reports whether a tag or a title ends in the version of one of the family's pre-releases.
func (r *rollup) namesPrerelease(text string) bool {
	named, ok := version.OfTag(text)
	return ok && (r.numbers[named] || named.IsPrerelease() && named.Final() == r.final.Release.Final)
}

// mendFinal makes the final's heading, links and date say what it now holds,
// and removes what pointed to the pre-releases.
func (r *rollup) mendFinal(from start) {
	doc, head := r.Doc, r.final.Head
	for _, pre := range r.prereleases {
		r.removePointers(pre, from)
	}
	title := doc.Title(doc.Blocks[head])
	if r.isNew {
		title = r.newTitle(from)
		r.relinkUnreleased()
		r.reviewDate()
	} else {
		title = r.restart(title, head, from)
		for _, i := range r.links.definitionsOf(r.final.Release) {
			r.change(i, r.relink(doc.Source(i), i, from))
		}
		if r.date != "" && r.date != r.final.Release.Date {
			r.Decision.Report(head, changelog.CodeLeft, "left the date of "+r.version+": its heading was there already")
		}
	}
	if title != doc.Title(doc.Blocks[head]) {
		r.Decision.Retitle(head, title, r.final.Level)
		r.Decision.Report(head, changelog.CodeChanged, "changed this heading to stand for all of "+r.version)
	}

	for _, i := range append(r.final.Blocks(), r.final.Tail...) {
		switch s := doc.SectionOf(i); {
		case i == head:
		case doc.IsCompareLink(i):
			r.change(i, r.relink(doc.Source(i), i, from))
		case r.isNew && r.date != "" && r.givesDate(i):
			r.change(i, r.asFinal().Line(doc.Source(i)))
		case !doc.Opens(i) || s.Role != dialect.Preamble || !r.speaksOfPrerelease(s.Title):
		case from.since != "" && saysOnlySince(doc, i):
			r.SetTitle(i, from.since)
		default:
			r.Decision.Report(i, changelog.CodeProse, "this line counts from a pre-release, which is gone: edit or remove it")
		}
	}
}

// reviewDate reports a new final that is dated before one of its pre-releases. Either date may be the slip.
func (r *rollup) reviewDate() {
	for _, pre := range slices.Backward(r.byAge) {
		if r.date != "" && r.date < pre.Release.Date {
			message := r.version + " is now dated " + r.date + ", before this pre-release of it: check the date"
			r.Decision.Report(pre.Head, changelog.CodeProse, message)
			return
		}
	}
}

func (r *rollup) change(i int, text string) {
	if text != r.Doc.Source(i) {
		r.Decision.Replace(i, text)
		r.Decision.Report(i, changelog.CodeChanged, "changed this line to stand for all of "+r.version)
	}
}

// restart returns the text of block i with its compare link starting where the earliest pre-release's did.
func (r *rollup) restart(text string, i int, from start) string {
	tag := dialect.CompareStart(text)
	switch {
	case !r.namesPrerelease(tag):
		return text
	case from.tag == "":
		r.Decision.Report(i, changelog.CodeLeft, "left a compare link from a pre-release: the earliest one has none")
		return text
	}
	return heading.ReplaceWhole(text, tag, from.tag) // The link's label may repeat the range.
}

// relink is [rollup.restart]. For a new final, the text and the link's end get its version too.
func (r *rollup) relink(text string, i int, from start) string {
	text = r.restart(text, i, from)
	if !r.isNew {
		return text
	}
	if end := dialect.CompareEnd(text); end != "" && !r.namesPrerelease(end) {
		r.Decision.Report(i, changelog.CodeLeft, "left the end of this compare link: it should be the tag of "+r.version)
	}
	return r.asFinal().Line(text)
}

// asFinal returns the writer that makes the newest pre-release's lines those of a new final.
func (r *rollup) asFinal() heading.Release {
	return heading.Release{Log: r.Doc.Changelog, Model: r.newest().Release, Version: r.version, Date: r.date}
}

// prereleaseRemark matches what a heading says that holds only for the pre-release.
var prereleaseRemark = lazy.Pattern(
	`(?i)\s*(?:- )?\\?[(\[](?:` + version.StagePattern + `|pre-?released|yanked)\\?[)\]]`)

// newTitle returns the title of the newest pre-release, made to name the final.
func (r *rollup) newTitle(from start) string {
	head := r.final.Head
	title := r.Doc.Title(r.Doc.Blocks[head])
	if r.links.isCited(r.newest().Release) { // Its definition must stay as it is.
		title = markup.Inline(title, r.Doc.Definitions)
	}
	title = prereleaseRemark().ReplaceAllString(r.restart(title, head, from), "")
	if r.date != "" && head+1 < len(r.Doc.Blocks) && r.givesDate(head+1) {
		return r.asFinal().Line(title)
	}
	return r.asFinal().Title(title)
}

// removePointers removes the anchor above a pre-release and the definition of its link.
// Those of the one that becomes the final are rewritten.
func (r *rollup) removePointers(pre *fold.Tree, from start) {
	doc, becomesFinal := r.Doc, pre.Head == r.final.Head
	if above := pre.Head - 1; above >= 0 && r.isAnchorOf(pre.Release, doc.Anchor(above)) {
		if becomesFinal {
			r.change(above, r.asFinal().Line(doc.Source(above)))
		} else {
			r.Decision.Remove(above, "the anchor of "+pre.Release.Version)
		}
	}
	if r.links.isCited(pre.Release) {
		return
	}
	for _, i := range r.links.take(pre.Release) {
		if becomesFinal {
			r.change(i, r.relink(doc.Source(i), i, from))
		} else {
			r.Decision.Remove(i, "the link of the heading of "+pre.Release.Version)
		}
	}
}

// isAnchorOf also knows a name whose dots are spelt in another way, as in "v2-0-0-rc-1".
func (r *rollup) isAnchorOf(pre *changelog.Release, name string) bool {
	withoutMarks := func(text string) string {
		isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
		return strings.ToLower(strings.Join(strings.FieldsFunc(text, isMark), ""))
	}
	isRespelt := pre.Block != r.final.Head && strings.HasSuffix(withoutMarks(name), withoutMarks(pre.Version))
	return isRespelt || r.namesPrerelease(name)
}

// relinkUnreleased lets the unreleased changes count from the new final.
func (r *rollup) relinkUnreleased() {
	r.links.ofUnreleased = slices.DeleteFunc(r.links.ofUnreleased, func(i int) bool {
		tag := dialect.CompareStart(r.Doc.Source(i))
		finalTag := r.asFinal().Line(tag)
		if finalTag == tag || !r.mayBeOwnTag(tag) {
			return false
		}
		r.change(i, heading.ReplaceWhole(r.Doc.Source(i), tag, finalTag))
		return true
	})
}

// mayBeOwnTag reports whether a tag such as "ferry-ui@2.0.0" names the final's product, or none.
func (r *rollup) mayBeOwnTag(tag string) bool {
	hasNoName := strings.IndexFunc(tag, unicode.IsDigit) <= len("v")
	return hasNoName || strings.Contains(strings.ToLower(tag), strings.ToLower(r.final.Release.Product))
}
