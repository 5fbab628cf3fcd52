package heading

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
)

// A Release is a new release, whose lines are written as those of an older one.
type Release struct {
	Log   *changelog.Changelog
	Model *changelog.Release
	// Version has no "v": the model's lines say whether the file writes one.
	Version string
	// Date has the form "2006-01-02". It is empty for a release without one.
	Date string
	// Since is the tag that compare links count from. If it is empty, they keep their start.
	Since string
}

// Line returns one of the model's lines, such as its title, anchor, date line or link, made to stand for the release.
// A date changes only if the release has one.
func (r Release) Line(text string) string {
	// The start of a link may hold the model's version, as "2.0.0-rc.1" holds "2.0.0". So it is set aside meanwhile.
	const aside = "\x00"
	start := dialect.CompareStart(text)
	if start != "" && !strings.Contains(text, aside) {
		text = ReplaceWhole(text, start, aside) // The link's label may repeat the range.
	}
	if date, ok := r.dateIn(text); ok && r.Date != "" {
		text = text[:date.Start] + r.writeDate(date) + text[date.End:]
	}
	if r.Model.Stage != "" {
		text = strings.Replace(text, r.Model.Stage, strings.TrimPrefix(r.Model.Version, r.number()), 1)
	}
	text = ReplaceWhole(text, WrittenVersion(r.Log, r.Model), r.Version)
	text = anchorName().ReplaceAllStringFunc(text, r.Anchor)
	if start == "" {
		return text
	}
	return strings.ReplaceAll(text, aside, cmp.Or(r.Since, start))
}

// anchorName matches the name that a tag or an attribute gives to a heading.
var anchorName = lazy.Pattern(`\b(?:name|id)=[^\s>]+|\{#[^\s}]+`)

// Anchor returns the name of the model's anchor for the release, where that has the version as "140" or "1-4-0".
func (r Release) Anchor(name string) string {
	if strings.Contains(name, r.Version) {
		return name
	}
	for _, dot := range []string{"-", "_", ""} {
		was, is := strings.ReplaceAll(r.Model.Version, ".", dot), strings.ReplaceAll(r.Version, ".", dot)
		if renamed := ReplaceWhole(name, was, is); renamed != name {
			return renamed
		}
	}
	return name
}

// number returns the model's version without its stage.
func (r Release) number() string {
	number, _, _ := strings.Cut(r.Model.Version, "-")
	return number
}

// Title is [Release.Line] for a heading's title, which also gains or loses a date.
// It gains none if the model has its date on the line below.
func (r Release) Title(title string) string {
	date, isDated := r.dateIn(title)
	if isDated && r.Date == "" {
		start, end := date.WithJoint(title)
		title = strings.TrimLeft(title[:start]+title[end:], " -–—,:/")
	}
	title = r.Line(title)
	_, modelHasDate := DateOf(r.Log, r.Model)
	_, modelTitleHasDate := r.dateIn(r.Log.Title(r.Model.Heading))
	if isDated || modelHasDate && !modelTitleHasDate || r.Date == "" || r.Date == r.Version {
		return title
	}
	for _, other := range r.Log.Releases {
		model := r.Log.Title(other.Heading)
		date, ok := dialect.FindDateBeside(model, other.Version)
		if !ok {
			continue
		}
		if start, end := date.WithJoint(model); model[start] == ' ' {
			return title + model[start:date.Start] + r.writeDate(date) + model[date.End:end]
		}
	}
	return title + " - " + r.Date
}

func (r Release) dateIn(text string) (dialect.Date, bool) {
	written := WrittenVersion(r.Log, r.Model)
	return dialect.FindDate(strings.ReplaceAll(text, written, strings.Repeat("v", len(written))))
}

// writeDate writes the release's date in the layout of another. If that can be read two ways, as
// "4/12/2031" can, the file's other dates may show which.
func (r Release) writeDate(model dialect.Date) string {
	var dates []dialect.Date
	for _, other := range r.Log.Releases {
		if date, ok := DateOf(r.Log, other); ok {
			dates = append(dates, date)
		}
	}
	if r.Log.OldestFirst() {
		slices.Reverse(dates)
	}
	return model.Settled(dates).Write(r.Date)
}

// DateOf returns the date in a release's heading, or on the line below it.
func DateOf(log *changelog.Changelog, r *changelog.Release) (dialect.Date, bool) {
	date, ok := dialect.FindDateBeside(log.Title(r.Heading), r.Version)
	if below := r.Block + 1; !ok && below < len(log.Blocks) && log.ReleaseOf(below) == r.Block {
		return dialect.FindDateLine(log.Title(log.Blocks[below]))
	}
	return date, ok
}

// WrittenVersion returns the version in a release's heading. One such as "1.4.0 (unreleased)" has it only there.
func WrittenVersion(log *changelog.Changelog, r *changelog.Release) string {
	if r.Version != version.Unreleased {
		return r.Version
	}
	written, _ := version.Find(dialect.ReadTitle(log.Title(r.Heading)).Section().Title)
	return written
}

// ReplaceWhole replaces a version or a tag, wherever it is not a part of a longer one.
func ReplaceWhole(text, was, is string) string {
	if was == "" {
		return text
	}
	var out strings.Builder
	copied := 0
	for from := 0; ; {
		at := strings.Index(text[from:], was)
		if at < 0 {
			return out.String() + text[copied:]
		}
		start := from + at
		from = start + len(was)
		if opensWhole(text[:start]) && endsWhole(text[from:]) {
			out.WriteString(text[copied:start] + is)
			copied = from
		}
	}
}

// opensWhole reports whether a version may start after a text. "%40" is the "@" of a tag in an address.
func opensWhole(before string) bool {
	isEscape := len(before) >= len("%40") && before[len(before)-len("%40")] == '%'
	return isEscape || strings.HasSuffix(before, "..") || strings.TrimRight(before, "0123456789.") == before
}

// endsWhole reports whether a version may end before a text.
func endsWhole(after string) bool {
	after = strings.TrimPrefix(after, ".")
	if after == "" {
		return true
	}
	c := after[0] | ' ' // A letter in lower case.
	return (after[0] < '0' || after[0] > '9') && (c < 'a' || c > 'z')
}

// WithCompareEnd returns a text whose compare link counts up to another tag or branch.
func WithCompareEnd(text, end string) string {
	was := dialect.CompareEnd(text)
	for _, joint := range []string{".." + was, "/compare/" + was, "=GT" + was, "=GB" + was, "=" + was} {
		if was != "" && strings.Contains(text, joint) {
			return strings.ReplaceAll(text, joint, strings.TrimSuffix(joint, was)+end)
		}
	}
	return text
}
