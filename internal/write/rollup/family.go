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
	candidates := findCandidates(doc)
	if name != "" {
		var err error
		if candidates, err = chooseCandidates(doc, candidates, name); err != nil {
			return nil, nil, err
		}
	}
	var families []Family
	var left []changelog.Diagnostic
	o := obstacles{doc: doc, barriers: fold.FindBarriers(doc), ends: fold.ReleaseEnds(doc)}
	for _, c := range candidates {
		family, reports := o.sortOut(c, name != "")
		left = append(left, reports...)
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
	// Whatever stands below a pre-release comes to follow the final, if only pre-releases that go lie between.
	rowEnd := final // The last release of that unbroken row, or nil once it is broken.
	for n, pre := range c.prereleases {
		becomesFinal := final == nil && n == 0
		isInRow := becomesFinal || rowEnd != nil && o.isNext(rowEnd, pre)
		var cause string
		if final == nil && !mayWriteFinal {
			cause = fmt.Sprintf("%s has no heading yet; name it as the release to write one", finalVersion(pre.Release))
		} else {
			cause = cmp.Or(o.inEither(pre), o.inEither(final), o.inPrerelease(pre, final, isInRow))
		}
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

// Left returns the report that the pre-release with the given heading was not rolled up.
func Left(doc *rewrite.Document, heading int, cause string) changelog.Diagnostic {
	message := fmt.Sprintf("left %s: %s", doc.SectionOf(heading).Release.Version, cause)
	return doc.Diagnostic(heading, changelog.CodeLeft, message)
}

func findCandidates(doc *rewrite.Document) []*candidate {
	type key struct {
		product string
		final   version.Version
	}
	var candidates []*candidate
	byKey := map[key]*candidate{}
	for _, s := range doc.Sections {
		r := s.Release
		if s.Parent != nil || r == nil || !r.Number.Released() {
			continue
		}
		k := key{r.ProductKey, r.Final}
		c := byKey[k]
		if c == nil {
			c = &candidate{product: r.Product, version: r.Final}
			byKey[k], candidates = c, append(candidates, c)
		}
		if r.IsPrerelease() {
			c.prereleases = append(c.prereleases, s)
		} else {
			c.finals = append(c.finals, s)
		}
	}
	return candidates
}

// chooseCandidates returns those that a name such as "v2.0.0" or "ferry-ui@2.0.0" stands for.
func chooseCandidates(doc *rewrite.Document, all []*candidate, name string) ([]*candidate, error) {
	wanted, ok := dialect.ReadTitle(name).Release()
	if !ok {
		wanted = dialect.Release{Version: name}
	}
	v, ok := version.Parse(wanted.Version)
	switch {
	case !ok:
		return nil, fmt.Errorf("cannot roll up into %q: name a version, such as 1.4.0", name)
	case v.IsPrerelease():
		return nil, fmt.Errorf("cannot roll up into the pre-release %s: name its final release", name)
	}
	chosen := slices.DeleteFunc(slices.Clone(all), func(c *candidate) bool {
		isOtherProduct := wanted.Product != "" && c.product != "" && !changelog.SameProduct(c.product, wanted.Product)
		return version.CompareToBound(c.version, v) != 0 || isOtherProduct
	})
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no heading names %s or a pre-release of it", name)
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
