package cut

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/draft"
	"github.com/notefold/notefold/internal/write/heading"
)

// namesModel reports whether an address has the model's version, so that the new release's follows from it.
func (c *cutter) namesModel(url string) bool {
	url = cmp.Or(dialect.CompareEnd(url), url)
	return heading.ReplaceWhole(url, c.lines.Model.Version, "") != url
}

// definitionOf returns the definition of the link in a release's heading, or of its version, or nil.
func (c *cutter) definitionOf(release *draft.Node) *draft.Node {
	title, written := strings.ToLower(c.titleOf(release)), release.WrittenVersion()
	var byName *draft.Node
	for n := range c.Root.All() {
		if n.Role != draft.Definition {
			continue
		}
		label := strings.ToLower(n.Label())
		if strings.Contains(title, "["+label+"]") && !strings.Contains(title, "["+label+"](") {
			return n
		}
		if byName == nil && strings.TrimPrefix(label, "v") == strings.ToLower(cmp.Or(written, version.Unreleased)) {
			byName = n
		}
	}
	return byName
}

// compareLineOf returns the paragraph of a release that links to its commits, or nil.
func compareLineOf(release *draft.Node) *draft.Node {
	for n := range release.All() {
		if n.Is(changelog.CompareLinkRole) {
			return n
		}
	}
	return nil
}

// linksOf returns all the text of a release that may hold its compare link.
func (c *cutter) linksOf(release *draft.Node) string {
	texts := []string{c.titleOf(release)}
	for _, n := range []*draft.Node{c.definitionOf(release), compareLineOf(release)} {
		if n != nil {
			texts = append(texts, n.Text)
		}
	}
	return strings.Join(texts, "\n")
}

// previousTag returns the tag that the new release's compare links count from.
func (c *cutter) previousTag() string {
	previous := releaseOf(c.previous).Version
	for _, tag := range []string{
		dialect.CompareEnd(c.linksOf(c.previous)),
		dialect.CompareStart(c.linksOf(c.unreleased)),
		heading.ReplaceWhole(dialect.CompareEnd(c.linksOf(c.model)), c.lines.Model.Version, previous),
	} {
		if strings.HasSuffix(tag, previous) {
			return tag
		}
	}
	return dialect.CompareEnd(c.linksOf(c.previous))
}

// tagLike returns the new release's tag, in the form of an older one. It is empty if that has no version, as a branch.
func (c *cutter) tagLike(tag string) string {
	separators := strings.NewReplacer("/", " ", "@", " ", "%40", "   ", "_", " ", "-v", " v") // Offsets stay as they are.
	written, at := version.Find(separators.Replace(tag))
	if c.previous != nil && strings.HasSuffix(tag, releaseOf(c.previous).Version) {
		written = releaseOf(c.previous).Version
		at = len(tag) - len(written)
	}
	if written == "" {
		return ""
	}
	return tag[:at] + c.lines.Version + tag[at+len(written):]
}

// fromNewTag returns a text whose compare link counts from the new release.
func (c *cutter) fromNewTag(text string) string {
	if strings.HasSuffix(dialect.CompareEnd(text), c.lines.Version) { // It was written ahead of time.
		text = heading.WithCompareEnd(text, "HEAD")
	}
	start := dialect.CompareStart(text)
	return heading.ReplaceWhole(text, start, cmp.Or(c.tagLike(start), start))
}

// toNewTag returns a text whose compare link counts up to the new release, or "" if its tag is not known.
func (c *cutter) toNewTag(text string) string {
	tag := c.tagLike(dialect.CompareStart(text))
	if tag == "" {
		return ""
	}
	return heading.WithCompareEnd(text, tag)
}

// link gives the release the links that its model has, and lets those of Unreleased count from it.
func (c *cutter) link() {
	own := c.definitionOf(c.unreleased)
	c.define(own)
	c.copyCompareLine()
	if c.fresh == c.unreleased {
		c.fresh.Text = c.fromNewTag(c.fresh.Text)
	}
	if own == nil || c.isOwnLabel(own) {
		return
	}
	if c.fresh == nil || c.fresh != c.unreleased && !strings.EqualFold(own.Label(), version.Unreleased) {
		if !c.isUsed(own) {
			own.Remove()
		}
		return
	}
	own.Text = c.fromNewTag(own.Text)
	if own.Release() == c.release {
		own.Remove()
		c.fresh.Insert(0, own)
	}
}

// isOwnLabel reports whether a definition is named for the new release.
func (c *cutter) isOwnLabel(definition *draft.Node) bool {
	return strings.EqualFold(strings.Trim(definition.Label(), "`vV"), c.lines.Version)
}

func (c *cutter) isUsed(definition *draft.Node) bool {
	link := "[" + strings.ToLower(definition.Label()) + "]"
	for n := range c.Root.All() {
		if n != definition && strings.Contains(strings.ToLower(n.Text), link) {
			return true
		}
	}
	return false
}

// define writes the definition of the link in the release's heading, given that of Unreleased.
func (c *cutter) define(ofUnreleased *draft.Node) {
	var model *draft.Node
	for n := range c.Root.All() {
		if n.Role == draft.Definition && c.isOwnLabel(n) { // It was written ahead of time, and may still end at a branch.
			if !strings.Contains(dialect.CompareEnd(n.Text), c.lines.Version) {
				n.Text = cmp.Or(c.toNewTag(n.Text), n.Text)
			}
			return
		}
	}
	if c.model != nil {
		model = c.definitionOf(c.model)
	}
	fromUnreleased := ""
	if ofUnreleased != nil && c.newLabel() != "" {
		fromUnreleased = c.toNewTag(strings.Replace(ofUnreleased.Text, ofUnreleased.Label(), c.newLabel(), 1))
	}
	switch {
	case model == nil && fromUnreleased == "":
	case model == nil:
		ofUnreleased.Parent.Insert(ofUnreleased.Position()+1, ofUnreleased.With(fromUnreleased))
	// A first release has nothing to compare with, so its link does not show the file's habit.
	case fromUnreleased != "" && dialect.CompareStart(model.Text) == "" && len(c.past) == 1:
		c.placeLike(model, fromUnreleased)
	case c.namesModel(model.Text[len(model.Label()):]):
		c.placeLike(model, c.lines.Line(model.Text))
	case fromUnreleased != "":
		c.placeLike(model, fromUnreleased)
	}
}

// newLabel returns the label of the link in the release's heading, or "" if it has none that needs a definition.
func (c *cutter) newLabel() string {
	title := c.release.Text[strings.LastIndex(c.release.Text, "[")+1:]
	label, rest, isClosed := strings.Cut(title, "]")
	if !isClosed || strings.HasPrefix(rest, "(") || !strings.Contains(label, c.lines.Version) {
		return ""
	}
	return label
}

// placeLike puts a line of the new release where the model has its own: among the file's
// definitions, or at the start or the end of the release.
func (c *cutter) placeLike(model *draft.Node, text string) {
	n := model.With(text)
	if model.Release() != c.model {
		model.Parent.Insert(c.besidePrevious(model), n)
		return
	}
	isContent := func(n *draft.Node) bool { return n.Role == draft.Entry || n.IsContainer() }
	if model.Parent == c.model && !slices.ContainsFunc(c.model.Children[:model.Position()], isContent) {
		at := 0
		if dateLine(c.model) != nil && c.lines.Date != "" {
			at = 1
		}
		c.release.Insert(at, n)
		return
	}
	last := c.release.Last()
	at := len(last.Children)
	for n.Role == draft.Definition && at > 0 && last.Children[at-1].Role == draft.Definition {
		at--
	}
	last.Insert(at, n)
}

// besidePrevious returns the index on the newer side of the previous release's definition, among the model's siblings.
func (c *cutter) besidePrevious(model *draft.Node) int {
	if previous := c.definitionOf(c.previous); previous != nil && previous.Parent == model.Parent {
		model = previous
	}
	if c.definitionsRise(model) {
		return model.Position() + 1
	}
	return model.Position()
}

// definitionsRise reports whether the definition above a release's is that of an older release.
func (c *cutter) definitionsRise(definition *draft.Node) bool {
	at := definition.Position()
	if at == 0 {
		return false
	}
	above, isVersion := version.Parse(definition.Parent.Children[at-1].Label())
	own, _ := version.Parse(definition.Label())
	return isVersion && above.Released() && strings.Contains(definition.Parent.Children[at-1].Label(), ".") &&
		version.Compare(above, own) < 0
}

// copyCompareLine gives the release a paragraph such as "Full Changelog: …" if it or its model had one.
func (c *cutter) copyCompareLine() {
	if own := compareLineOf(c.release); own != nil {
		if c.fresh != nil {
			c.fresh.Insert(0, own.With(c.fromNewTag(own.Text)))
		}
		own.Text = cmp.Or(c.toNewTag(own.Text), own.Text)
		return
	}
	if c.model == nil {
		return
	}
	if model := compareLineOf(c.model); model != nil && c.namesModel(model.Text) {
		c.placeLike(model, c.lines.Line(model.Text))
	}
}
