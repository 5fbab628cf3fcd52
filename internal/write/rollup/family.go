package rollup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A Family is a final release and its pre-releases. Each is known by the block of its heading in the input.
type Family struct {
	// Final is changelog.None where the final release has no heading yet.
	Final int
	// Prereleases is in the order of the file.
	Prereleases []int
}

// A candidate is the headings of one product and version, before any is ruled out.
type candidate struct {
	product             string
	version             version.Version
	finals, prereleases []*changelog.Section
}

// Families returns the releases to roll up, and reports the pre-releases that must stay. With a name, it
// returns only that version, whose final need not have a heading. A name that fits nothing is an error.
func Families(doc *rewrite.Document, name string) ([]Family, []changelog.Diagnostic, error) {
	wanted, err := readName(name)
	if err != nil {
		return nil, nil, err
	}
	releases := newestFirst(doc)
	finalOf, before := leadsUpTo(doc, releases, wanted.version), releasesBefore(releases)
	candidates := findCandidates(doc, finalOf)
	joinUnnamed(candidates, releases, before)
	if name != "" {
		if candidates, err = chooseCandidates(doc, candidates, name, wanted); err != nil {
			return nil, nil, err
		}
	}
	var families []Family
	var left []changelog.Diagnostic
	o := obstacles{doc: doc, barriers: fold.FindBarriers(doc), ends: fold.ReleaseEnds(doc)}
	for _, c := range candidates {
		family, reports := o.sortOut(c, name != "")
		left = append(append(left, reports...), c.reportUnknownSuffix(doc, finalOf, before)...)
		if len(family.Prereleases) > 0 {
			families = append(families, family)
		}
	}
	return families, left, nil
}

// sortOut returns the family of a candidate, and reports the pre-releases that must stay out of it.
func (o obstacles) sortOut(c *candidate, mayWriteFinal bool) (Family, []changelog.Diagnostic) {
	var left []changelog.Diagnostic
	final, family := c.nearestFinal(o.doc), Family{Final: changelog.None}
	if final != nil {
		family.Final = o.doc.FirstBlock(final)
	}
	if final == nil && !mayWriteFinal && len(c.prereleases) > 0 {
		return family, []changelog.Diagnostic{c.leftWithoutFinal(o.doc)}
	}
	if len(c.finals) > 1 && len(c.prereleases) > 0 {
		const format = "%s has more than one heading, and its pre-releases join this one: make one release of them"
		left = append(left, o.doc.Diagnostic(family.Final, changelog.CodeRepeated, fmt.Sprintf(format, final.Release.Version)))
	}
	// Whatever stands below a pre-release comes to follow the final, if only pre-releases that go lie between.
	rowEnd := final // The last release of that unbroken row, or nil once it is broken.
	for n, pre := range c.prereleases {
		becomesFinal := final == nil && n == 0
		isInRow := becomesFinal || rowEnd != nil && o.isNext(rowEnd, pre)
		cause := cmp.Or(o.inEither(pre), o.inEither(final), o.inPrerelease(pre, final, isInRow))
		rowEnd = nil
		if cause != "" {
			left = append(left, Left(o.doc, o.doc.FirstBlock(pre), cause))
			continue
		}
		family.Prereleases = append(family.Prereleases, o.doc.FirstBlock(pre))
		if isInRow {
			rowEnd = pre
		}
	}
	return family, left
}

// reportUnknownSuffix reports a release such as 2.0.0-trial1 that came right before 2.0.0, and is left out of it.
func (c *candidate) reportUnknownSuffix(
	doc *rewrite.Document, finalOf map[*changelog.Release]version.Version, before olderNeighbours,
) []changelog.Diagnostic {
	if len(c.finals) == 0 {
		return nil
	}
	final := c.finals[0].Release
	older := before[final]
	if older == nil {
		return nil
	}
	isLeftOut := finalOf[older] != c.version && hasUnknownSuffix(older) && withoutSuffix(older) == c.version
	if !isLeftOut || older.ProductKey != final.ProductKey || older.Date > final.Date {
		return nil
	}
	cause := "nothing shows that it is a pre-release of " + final.Version + ", and no edition or rebuild"
	return []changelog.Diagnostic{Left(doc, older.Block, cause)}
}

func newestFirst(doc *rewrite.Document) []*changelog.Release {
	releases := slices.Clone(doc.Releases)
	if doc.OldestFirst() {
		slices.Reverse(releases)
	}
	return releases
}

// olderNeighbours holds for each release the one that stands next to it on the older side.
type olderNeighbours map[*changelog.Release]*changelog.Release

func releasesBefore(newestFirst []*changelog.Release) olderNeighbours {
	before := olderNeighbours{}
	for n := 1; n < len(newestFirst); n++ {
		before[newestFirst[n-1]] = newestFirst[n]
	}
	return before
}

// leftWithoutFinal is one report for all the pre-releases, since they have one cause.
func (c *candidate) leftWithoutFinal(doc *rewrite.Document) changelog.Diagnostic {
	first := c.prereleases[0].Release
	what := first.Version
	if more := len(c.prereleases) - 1; more > 0 {
		what += fmt.Sprintf(" and %d more", more)
	}
	const format = "left %s: %s has no heading yet; name it as the release to write one"
	message := fmt.Sprintf(format, what, finalVersion(first))
	return doc.Diagnostic(first.Block, changelog.CodeLeft, message)
}

// Left returns the report that the pre-release with the given heading was not rolled up.
func Left(doc *rewrite.Document, heading int, cause string) changelog.Diagnostic {
	message := fmt.Sprintf("left %s: %s", doc.SectionOf(heading).Release.Version, cause)
	return doc.Diagnostic(heading, changelog.CodeLeft, message)
}

func findCandidates(doc *rewrite.Document, finalOf map[*changelog.Release]version.Version) []*candidate {
	var candidates []*candidate
	byKey := map[productVersion]*candidate{}
	for _, r := range doc.Releases {
		if !r.Number.Released() {
			continue
		}
		k, s := productVersion{r.ProductKey, finalOf[r]}, doc.SectionOf(r.Block)
		c := byKey[k]
		if c == nil {
			c = &candidate{product: r.Product, version: k.version}
			byKey[k], candidates = c, append(candidates, c)
		}
		if r.Number != k.version {
			c.prereleases = append(c.prereleases, s)
		} else {
			c.finals = append(c.finals, s)
		}
	}
	return candidates
}

// joinUnnamed gives "ferry 2.0.0" the pre-releases such as "2.0.0-rc.1" that come right before it and have no final
// of their own, if it is the first release with that name. Projects start to name the product once they have a second one.
func joinUnnamed(candidates []*candidate, newestFirst []*changelog.Release, before olderNeighbours) {
	firstOf := map[string]*changelog.Release{}
	for _, r := range newestFirst {
		firstOf[r.ProductKey] = r
	}
	unnamed := map[*changelog.Release]*candidate{}
	for _, c := range candidates {
		for _, pre := range c.prereleases {
			if c.product == "" && len(c.finals) == 0 {
				unnamed[pre.Release] = c
			}
		}
	}
	for _, c := range candidates {
		if len(c.finals) == 0 || len(c.prereleases) > 0 {
			continue
		}
		final := c.finals[0].Release
		if other := unnamed[before[final]]; other != nil && other.version == c.version && firstOf[final.ProductKey] == final {
			c.prereleases, other.prereleases = other.prereleases, nil
		}
	}
}

// readName reads a name such as "v2.0.0" or "ferry-ui@2.0.0". An empty one gives the zero value.
func readName(name string) (productVersion, error) {
	if name == "" {
		return productVersion{}, nil
	}
	wanted, ok := dialect.ReadTitle(name).Release()
	if !ok {
		wanted = dialect.Release{Version: name}
	}
	v, ok := version.Parse(wanted.Version)
	switch {
	case !ok:
		return productVersion{}, fmt.Errorf("cannot roll up into %q: name a version, such as 1.4.0", name)
	case v.IsPrerelease():
		return productVersion{}, fmt.Errorf("cannot roll up into the pre-release %s: name its final release", name)
	}
	return productVersion{wanted.Product, v}, nil
}

// chooseCandidates returns those that a name stands for.
func chooseCandidates(
	doc *rewrite.Document, all []*candidate, name string, wanted productVersion,
) ([]*candidate, error) {
	chosen := slices.DeleteFunc(slices.Clone(all), func(c *candidate) bool {
		isOtherProduct := wanted.product != "" && c.product != "" && !changelog.SameProduct(c.product, wanted.product)
		return version.CompareToBound(c.version, wanted.version) != 0 || isOtherProduct
	})
	if len(chosen) == 0 {
		return nil, changelog.Failure(changelog.ErrNoRelease, "no heading names "+name+" or a pre-release of it")
	}
	// "2.0.0 (unreleased)" is no final yet, but a second heading for that version would be wrong.
	named, _ := doc.Named(name)
	for _, r := range named {
		if r.Version == version.Unreleased {
			return nil, fmt.Errorf("line %d heads %s as unreleased: make it the release's heading first", r.Heading.Line, name)
		}
	}
	return chosen, nil
}

// nearestFinal returns the heading of the final that stands closest to the pre-releases, or nil.
func (c *candidate) nearestFinal(doc *rewrite.Document) *changelog.Section {
	if len(c.finals) == 0 || len(c.prereleases) == 0 {
		return nil
	}
	distance := func(s *changelog.Section) int {
		apart := doc.FirstBlock(s) - doc.FirstBlock(c.prereleases[0])
		return max(apart, -apart)
	}
	return slices.MinFunc(c.finals, func(a, b *changelog.Section) int { return distance(a) - distance(b) })
}

// finalVersion returns the version that a pre-release leads up to, spelt as the pre-release is.
func finalVersion(pre *changelog.Release) string {
	rest := strings.TrimLeft(pre.Version, "0123456789.")
	final := strings.TrimSuffix(strings.TrimSuffix(pre.Version, rest), ".")
	if _, build, ok := strings.Cut(rest, "+"); ok {
		return final + "+" + build
	}
	return final
}
