// Package cut makes a release of a changelog's Unreleased.
//
// The release's heading (title.go), its links (links.go) and its line in the contents (contents.go)
// are copied from an earlier release's, with the version, the date and the tags replaced.
package cut

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/heading"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// The errors that a caller may act on. Package edit documents them.
var (
	ErrExists  = errors.New("the release exists already")
	ErrNothing = errors.New("nothing to release")
)

// Options are those of package edit, which documents them.
type Options struct {
	Release      string
	Date         string
	Today        time.Time
	NoUnreleased bool
}

// A cutter makes one release.
type cutter struct {
	*draft.Draft
	opts    Options
	product string
	number  version.Version

	planned []*draft.Node
	past    []*draft.Node // The product's releases that are out, from the newest.
	// unreleased is the one that is cut, and release what it becomes. They may be one node.
	unreleased, release *draft.Node
	// fresh is the Unreleased that is left, if any.
	fresh *draft.Node
	// model is the release whose lines are copied, and previous the one that the new one follows. Both may be nil.
	model, previous *draft.Node
	lines           heading.Release
	// leftContents is a line of the contents that could not be imitated.
	leftContents *draft.Node
}

// Release returns the document with the release, and reports it.
func Release(doc *rewrite.Document, opts Options) (*rewrite.Document, []changelog.Diagnostic, error) {
	if err := draft.Editable(doc.Changelog); err != nil {
		return nil, nil, err
	}
	c := &cutter{Draft: draft.Of(doc.Changelog), opts: opts}
	if err := c.readOptions(); err != nil {
		return nil, nil, err
	}
	if err := c.findReleases(); err != nil {
		return nil, nil, source.InFile(doc.Name, err)
	}
	c.findModel()
	c.split()
	c.link()
	c.listInContents()
	next, out, err := c.Rewrite(doc)
	if err != nil {
		return nil, nil, err
	}
	made := out.SectionOf(out.BlockOf(c.release)).Release
	if made.Number != c.number || out.IsPending(made) {
		message := fmt.Sprintf("the heading %q would not be read as the release %s", out.Title(made.Heading), opts.Release)
		return nil, nil, source.InFile(doc.Name, changelog.Failure(changelog.ErrUnsupported, message))
	}
	return next, c.report(out), nil
}

func (c *cutter) readOptions() error {
	name := source.Trim(c.opts.Release)
	written := strings.TrimLeft(name, "vV")
	named, ok := dialect.ReadTitle(name).Release()
	if ok && named.Product != "" && strings.HasSuffix(name, named.Version) {
		c.product, written = named.Product, named.Version
	}
	if c.number, ok = version.Parse(written); !ok || !c.number.Released() {
		return fmt.Errorf("%q is no version: give one such as 1.4.0", c.opts.Release)
	}
	if _, err := time.Parse(time.DateOnly, c.opts.Date); err != nil && c.opts.Date != "" {
		return fmt.Errorf("%q is no date: give one such as 2031-04-02", c.opts.Date)
	}
	c.lines = heading.Release{Log: c.Log, Version: written, Date: c.opts.Date}
	return nil
}

func releaseOf(n *draft.Node) *changelog.Release { return n.Section().Release }

// findReleases finds the release that is to be cut, and those before it.
func (c *cutter) findReleases() error {
	c.planned, c.past = c.Releases()
	if err := c.keepProduct(); err != nil {
		return err
	}
	for _, n := range c.past {
		if r := releaseOf(n); r.Number == c.number {
			return changelog.Failure(ErrExists, fmt.Sprintf("%s is released already, at line %d", r.Version, r.Heading.Line))
		}
	}
	isNamed := func(n *draft.Node) bool { return n.Role == draft.Release && c.isOfProduct(n) && n.Plans(c.number) }
	if i := slices.IndexFunc(c.Root.Children, isNamed); i >= 0 { // Its number says that it is meant, wherever it stands.
		c.unreleased = c.Root.Children[i]
	}
	unnumbered := slices.DeleteFunc(slices.Clone(c.planned), func(n *draft.Node) bool { return n.WrittenVersion() != "" })
	switch {
	case c.unreleased != nil:
	case len(c.planned) == 0:
		return changelog.Failure(ErrNothing, "nothing to release: there is no Unreleased above the newest release")
	case len(c.planned) == 1:
		c.unreleased = c.planned[0]
	case len(unnumbered) == 1:
		c.unreleased = unnumbered[0]
	default:
		message := fmt.Sprintf("several headings are for unreleased work, and none of them names %s", c.lines.Version)
		return changelog.Failure(changelog.ErrAmbiguous, message)
	}
	// A paragraph may be the note in a file that has no lists. Elsewhere it more likely tells how to add one.
	if !c.unreleased.Holds(draft.Entry) && (len(c.past) == 0 || !isAllProse(c.past[0]) || !isAllProse(c.unreleased)) {
		return changelog.Failure(ErrNothing, fmt.Sprintf("nothing to release: %q has no notes", c.titleOf(c.unreleased)))
	}
	return nil
}

// isAllProse reports whether a release has paragraphs, and no list.
func isAllProse(release *draft.Node) bool {
	isParagraph := func(n *draft.Node) bool { return n.Role == draft.Prose && n.Log.IsProse(n.Index) }
	return !release.Holds(draft.Entry) && slices.ContainsFunc(slices.Collect(release.All()), isParagraph)
}

func (c *cutter) titleOf(n *draft.Node) string { return c.Log.Title(n.Source()) }

// keepProduct leaves out the releases of other products, in a file that has several.
func (c *cutter) keepProduct() error {
	isOther := func(n *draft.Node) bool { return !c.isOfProduct(n) }
	hadPast := len(c.past) > 0
	c.planned, c.past = slices.DeleteFunc(c.planned, isOther), slices.DeleteFunc(c.past, isOther)
	if len(c.past) > 0 && c.product != "" {
		last := releaseOf(c.past[0]).Product
		if !strings.Contains(changelog.ProductKey(c.product), changelog.ProductKey(last)) {
			return changelog.Failure(changelog.ErrAmbiguous, fmt.Sprintf("the last release is of %s, not of %s", last, c.product))
		}
	}
	if hadPast && len(c.past) == 0 {
		message := fmt.Sprintf("the file has several products, and %q names none of them: "+
			"give one before the version, as in ferry-ui@%s", c.opts.Release, c.lines.Version)
		return changelog.Failure(changelog.ErrAmbiguous, message)
	}
	return nil
}

func (c *cutter) isOfProduct(n *draft.Node) bool {
	return n.Product == "" || changelog.SameProduct(n.Product, c.product)
}

// split moves what ships into the release, and leaves the rest in Unreleased.
func (c *cutter) split() {
	old := c.unreleased
	title, isNumbered := c.headingText(), old.WrittenVersion() != ""
	closing := old.Closing()
	draft.TakeOff(closing) // They keep no section from being empty.
	stay := sift(old, true, draft.LearnTitles(c.past))
	old.Last().Append(closing...)
	c.deepenSections()
	switch {
	case c.opts.NoUnreleased || isNumbered && len(c.planned) > 1 || !slices.Contains(c.planned, old):
		c.release, old.Text = old, c.lead(old)+title
	case isNumbered:
		c.release, c.fresh = old, draft.UnreleasedLike(old)
		c.InsertNewer(c.fresh, old)
		old.Text = c.lead(old) + title
	default:
		c.fresh, c.release = old, c.like().With(c.lead(nil)+title)
		c.release.Append(old.Children...)
		old.Children = nil
		c.InsertOlder(c.release, old)
	}
	if c.fresh != nil {
		c.fresh.Append(stay...)
	}
	c.copyDateLine()
}

// sift takes out of a release or section what does not ship. Placeholders and empty sections go. It returns what is
// for the writers of the next notes: invitations, and the comments that open the release or fill an empty section.
func sift(parent *draft.Node, isOpening bool, known *draft.Titles) (stay []*draft.Node) {
	parent.Children = slices.DeleteFunc(parent.Children, func(n *draft.Node) bool {
		isComment := n.Is(changelog.CommentRole) && !n.Log.MarksKeep(n.Index)
		isOpening = isOpening && n.Role != draft.Entry && !n.IsContainer()
		switch {
		case n.Role == draft.Placeholder:
			return true
		case n.Role == draft.Invitation, isComment && isOpening:
			stay = append(stay, n)
			return true
		case !n.IsContainer(), len(n.Children) == 0 && !isOnlyTitle(n, known):
			return false
		}
		if inner := sift(n, !n.Holds(draft.Entry), known); len(inner) > 0 {
			again := n.With(n.Text)
			again.Append(inner...)
			stay = append(stay, again)
		}
		return len(n.Children) == 0
	})
	return stay
}

// isOnlyTitle reports whether a section with nothing under it says nothing itself.
// "Update dependencies:" and "### Dropped Python 3.7" may be all that their author had to say,
// unless earlier releases have them as titles.
func isOnlyTitle(n *draft.Node, known *draft.Titles) bool {
	const mostWords = 3
	title := n.Title()
	words := len(strings.Fields(title.Title))
	isPlainText := n.Kind() != block.Heading && strings.Trim(n.Text, "*_") == n.Text && strings.ToUpper(n.Text) != n.Text
	switch {
	case n.Kind() == block.DetailsEnd || n.Log.MarksKeep(n.Index):
		return false
	case isPlainText && words > 1:
		return known.Has(n.Text)
	}
	return known.Has(n.Text) || title.NamesKind() || words <= mostWords && !strings.ContainsAny(title.Title, "0123456789")
}

func (c *cutter) report(out *draft.Output) []changelog.Diagnostic {
	reports := []changelog.Diagnostic{out.Diagnostic(c.release, changelog.CodeChanged, "released "+c.lines.Version)}
	warn := func(n *draft.Node, message string) {
		reports = append(reports, out.Diagnostic(n, changelog.CodeLeft, message))
	}
	if len(c.past) > 0 { // Either may be meant, for a patch of an older line, but is more often a slip.
		newest := releaseOf(c.past[0])
		if version.Compare(c.number, newest.Number) < 0 && newest.Number.Released() {
			warn(c.release, "check the version: it is lower than "+newest.Version+", the last release")
		}
		if c.lines.Date != "" && c.lines.Date < newest.Date {
			warn(c.release, "check the date: it is before "+newest.Date+", that of the last release")
		}
	}
	if c.leftContents != nil {
		warn(c.leftContents, "left the contents as they are: add "+c.lines.Version+" to them")
	}
	leadsUp := func(n *draft.Node) bool { return releaseOf(n).IsPrerelease() && releaseOf(n).Final == c.number }
	if i := slices.IndexFunc(c.past, leadsUp); i >= 0 {
		warn(c.past[i], c.lines.Version+" has pre-releases: `notefold rollup` folds them into it")
	}
	return reports
}
