package fold

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A start is where the earliest pre-release counted its changes from. The final now counts from there.
type start struct {
	// tag is the first half of its compare link, and since the title of its heading "Changelog since …".
	tag, since string
}

// compareStarts match the first version in the compare links of Bitbucket,
// which names it last, of Azure DevOps, and of GitHub and all the others.
var compareStarts = []func() *regexp.Regexp{
	lazy.Pattern(`(?:bitbucket[^\s()<>]*|/branches)/compare/[^\s()<>]+?(?:%0[dD]|\.\.)([^\s()<>#?]+)`),
	lazy.Pattern(`[?&]baseVersion=(?:GT)?([^\s()<>&]+)`),
	lazy.Pattern(`/compare/([^\s()<>]+?)\.\.\.?[^\s()<>.]`),
}

// compareStart returns the tag that the first compare link in a text counts from, or "".
func compareStart(text string) string {
	for _, pattern := range compareStarts {
		if match := pattern().FindStringSubmatch(text); match != nil {
			return match[1]
		}
	}
	return ""
}

// replaceWhole replaces a version or a tag, where it is not part of a longer one.
func replaceWhole(text, was, is string) string {
	const before, after = `(^|[^\d.]|\.\.|%[0-9A-Fa-f]{2})`, `(\.?(?:[^\w.]|$)|\.\.)`
	whole := regexp.MustCompile(before + regexp.QuoteMeta(strings.ToValidUTF8(was, "")) + after)
	return whole.ReplaceAllString(text, "${1}"+strings.ReplaceAll(is, "$", "$$")+"${2}")
}

func (r *rolling) readStart() start {
	var s start
	earliest := r.byAge[0]
	texts := []string{markup.Inline(r.doc.Source(earliest.head), r.doc.Definitions)}
	for _, i := range append(earliest.all(), earliest.tail...) {
		if r.doc.IsCompareLink(i) {
			texts = append(texts, r.doc.Source(i))
		}
		if s.since == "" && saysOnlySince(r.doc, i) {
			s.since = r.doc.Title(r.doc.Blocks[i])
		}
	}
	for _, i := range r.links.definitionsOf(earliest.Release) {
		texts = append(texts, r.doc.Source(i))
	}
	s.tag = compareStart(strings.Join(texts, "\n"))
	return s
}

// saysOnlySince reports whether a block is a heading or label such as "Changes since 1.9.0", and no more.
func saysOnlySince(doc *rewrite.Document, i int) bool {
	s := doc.SectionOf(i)
	return doc.Opens(i) && s.Role == dialect.Preamble && !saysMore(doc, s)
}

var tagSeparators = strings.NewReplacer("/", " ", "@", " ", "%40", " ", "_", " ")

// namesPrerelease reports whether a tag or a title ends in the version of one of the family's pre-releases.
func (r *rolling) namesPrerelease(text string) bool {
	written, _ := version.Find(tagSeparators.Replace(text))
	named, ok := version.Parse(written)
	final, _ := version.Parse(r.version)
	return ok && named.IsPrerelease() && named.Final() == final
}

// mendFinal makes the final's heading, links and date say what it now holds,
// and removes what pointed to the pre-releases.
func (r *rolling) mendFinal(from start) {
	doc, head := r.doc, r.final.head
	for _, pre := range r.prereleases {
		r.removePointers(pre, from)
	}
	title := r.relink(doc.Title(doc.Blocks[head]), head, from)
	if r.isNew {
		title = r.newTitle(from)
		r.relinkUnreleased()
	} else {
		for _, i := range r.links.definitionsOf(r.final.Release) {
			r.change(i, r.relink(doc.Source(i), i, from))
		}
		if r.date != "" && r.date != r.final.Release.Date {
			r.decision.Report(head, changelog.CodeLeft, "left the date of "+r.version+": its heading was there already")
		}
	}
	if title != doc.Title(doc.Blocks[head]) {
		r.decision.Retitle(head, title, r.final.level)
		r.decision.Report(head, changelog.CodeChanged, "changed this heading to stand for all of "+r.version)
	}

	r.retitled = map[int]string{}
	for _, i := range append(r.final.all(), r.final.tail...) {
		switch s := doc.SectionOf(i); {
		case i == head:
		case doc.IsCompareLink(i):
			r.change(i, r.relink(doc.Source(i), i, from))
		case r.isNew && r.date != "" && r.givesDate(i):
			r.change(i, r.withFinalVersion(r.redate(doc.Source(i))))
		case !doc.Opens(i) || s.Role != dialect.Preamble || !r.namesPrerelease(s.Title):
		case from.since != "" && saysOnlySince(doc, i):
			r.retitled[i] = from.since
		default:
			r.decision.Report(i, changelog.CodeProse, "this line counts from a pre-release, which is gone: edit or remove it")
		}
	}
}

func (r *rolling) change(i int, text string) {
	if text != r.doc.Source(i) {
		r.decision.Replace(i, text)
		r.decision.Report(i, changelog.CodeChanged, "changed this line to stand for all of "+r.version)
	}
}

// relink returns the text of block i with its compare link starting where the earliest pre-release's did.
// For a new final, the text and the link's end get its version too.
func (r *rolling) relink(text string, i int, from start) string {
	if tag := compareStart(text); r.namesPrerelease(tag) {
		if from.tag == "" {
			r.decision.Report(i, changelog.CodeLeft, "left a compare link from a pre-release: the earliest one has none")
		} else {
			text = replaceWhole(text, tag, from.tag) // The link's label may repeat the range.
		}
	}
	if r.isNew {
		text = r.withFinalVersion(text)
	}
	return text
}

func (r *rolling) withFinalVersion(text string) string {
	release := r.newest().Release
	return replaceWhole(strings.Replace(text, release.Stage, "", 1), release.Version, r.version)
}

// prereleaseRemark matches what a heading says that holds only for the pre-release.
var prereleaseRemark = lazy.Pattern(
	`(?i)\s*(?:- )?\\?[(\[](?:pre-?release|release candidate|alpha|beta|preview|unstable|yanked)\\?[)\]]`)

// newTitle returns the title of the newest pre-release, made to name the final.
func (r *rolling) newTitle(from start) string {
	head := r.final.head
	title := r.doc.Title(r.doc.Blocks[head])
	if r.links.isCited(r.newest().Release) { // Its definition must stay as it is.
		title = markup.Inline(title, r.doc.Definitions)
	}
	title = prereleaseRemark().ReplaceAllString(r.relink(title, head, from), "")
	hasDateLine := head+1 < len(r.doc.Blocks) && r.givesDate(head+1)
	switch {
	case r.date == "":
		return dateInHeading().ReplaceAllString(title, "")
	case dateInText().MatchString(title):
		return r.redate(title)
	case hasDateLine:
		return title
	}
	for _, other := range r.doc.Releases {
		if model := dateInHeading().FindString(r.doc.Title(other.Heading)); model != "" && model[0] == ' ' {
			return title + r.redate(model)
		}
	}
	return title + " - " + r.date
}

// redate replaces the first date in a text.
func (r *rolling) redate(text string) string {
	model := dateInText().FindString(text)
	if model == "" {
		return text
	}
	return strings.Replace(text, model, writeDateLike(r.date, model), 1)
}

// removePointers removes the anchor above a pre-release and the definition of its link.
// Those of the one that becomes the final are rewritten.
func (r *rolling) removePointers(pre *branch, from start) {
	doc, becomesFinal := r.doc, pre.head == r.final.head
	if above := pre.head - 1; above >= 0 && r.namesPrerelease(doc.Anchor(above)) {
		if becomesFinal {
			r.change(above, r.withFinalVersion(doc.Source(above)))
		} else {
			r.decision.Remove(above, "the anchor of "+pre.Release.Version)
		}
	}
	if r.links.isCited(pre.Release) {
		return
	}
	for _, i := range r.links.take(pre.Release) {
		if becomesFinal {
			r.change(i, r.relink(doc.Source(i), i, from))
		} else {
			r.decision.Remove(i, "the link of the heading of "+pre.Release.Version)
		}
	}
}

// relinkUnreleased lets the unreleased changes count from the new final.
func (r *rolling) relinkUnreleased() {
	r.links.ofUnreleased = slices.DeleteFunc(r.links.ofUnreleased, func(i int) bool {
		tag := compareStart(r.doc.Source(i))
		if r.withFinalVersion(tag) == tag || !r.mayBeOwnTag(tag) {
			return false
		}
		r.change(i, r.withFinalVersion(r.doc.Source(i)))
		return true
	})
}

// mayBeOwnTag reports whether a tag such as "ferry-ui@2.0.0" names the final's product, or none.
func (r *rolling) mayBeOwnTag(tag string) bool {
	hasNoName := strings.IndexFunc(tag, unicode.IsDigit) <= len("v")
	return hasNoName || strings.Contains(strings.ToLower(tag), strings.ToLower(r.final.Release.Product))
}
