package changelog

import (
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/version"
)

// nameProducts makes each release's product the component of its notes, if the file holds several products.
//
// In a file with one name, a heading without it is taken for the same product. The exception
// is "Desktop 2.0.0" beside "2.0.0", which only the name tells apart.
func (b *builder) nameProducts() {
	if !slices.ContainsFunc(b.Releases, func(r *Release) bool { return r.Product != "" }) {
		return
	}
	several := b.holdsSeveralProducts()
	unnamed := b.unnamedVersions()
	firstSpelling := map[string]string{}
	for _, r := range b.Releases {
		key := ProductKey(r.Product)
		if firstSpelling[key] == "" {
			firstSpelling[key] = r.Product
		}
		if several || unnamed[r.Final] && !SameProduct(r.Product, b.Package) {
			r.Component = firstSpelling[key]
		}
	}
}

// keyProducts sets each ProductKey. Where the file names at most one product, a heading without the name means it too.
func (b *builder) keyProducts() {
	named := map[string]bool{}
	for _, r := range b.Releases {
		if r.Product != "" {
			named[ProductKey(r.Product)] = true
		}
	}
	for _, r := range b.Releases {
		if len(named) > 1 || r.Component != "" {
			r.ProductKey = ProductKey(r.Product)
		}
	}
}

// unnamedVersions returns the final versions of the releases that name no product. An empty
// one does not count, since some tools write "2.0.0" and right below it "Ferry 2.0.0".
func (b *builder) unnamedVersions() map[version.Version]bool {
	unnamed := map[version.Version]bool{}
	for _, s := range b.Sections {
		if s.Release == nil || s.Release.Product != "" {
			continue
		}
		if s.Parent != nil || len(s.Blocks) > 1 {
			unnamed[s.Release.Final] = true
		}
	}
	return unnamed
}

// A run is a row of releases that name one product.
type run struct {
	product         string
	lowest, highest version.Version
}

// holdsSeveralProducts tells a monorepo from one product that was renamed. After a new name, the
// old one does not return, and the versions go on where it left off.
func (b *builder) holdsSeveralProducts() bool {
	runs := b.productRuns()
	if len(runs) > 1 && slices.ContainsFunc(b.Releases, b.isPackageTag) {
		return true
	}
	seen := map[string]bool{}
	for i, r := range runs {
		key := ProductKey(r.product)
		if seen[key] || i > 0 && r.overlaps(runs[i-1]) {
			return true
		}
		seen[key] = true
	}
	return false
}

func (b *builder) productRuns() []run {
	var runs []run
	for _, r := range b.Releases {
		if r.Product == "" {
			continue
		}
		v := r.Final
		if len(runs) == 0 || !SameProduct(runs[len(runs)-1].product, r.Product) {
			runs = append(runs, run{product: r.Product, lowest: v, highest: v})
		}
		last := &runs[len(runs)-1]
		if version.Compare(v, last.lowest) < 0 {
			last.lowest = v
		}
		if version.Compare(v, last.highest) > 0 {
			last.highest = v
		}
	}
	return runs
}

func (r run) overlaps(other run) bool {
	return version.Compare(r.lowest, other.highest) <= 0 && version.Compare(other.lowest, r.highest) <= 0
}

// isPackageTag reports whether a release is named as monorepos name their tags: "ui@2.0.0" or "ui/v2.0.0".
func (b *builder) isPackageTag(r *Release) bool {
	if r.Product == "" {
		return false
	}
	_, afterName, _ := strings.Cut(b.Title(r.Heading), r.Product)
	return strings.Contains(r.Product, "/") || strings.HasPrefix(afterName, "@") || strings.HasPrefix(afterName, "/")
}

// SameProduct reports whether two names are spellings of one.
func SameProduct(a, b string) bool { return a == b || ProductKey(a) == ProductKey(b) }

// ProductKey gives "Ferry UI" and "ferry-ui" one spelling.
func ProductKey(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_./@", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
