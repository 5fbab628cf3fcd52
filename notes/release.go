package notes

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/block"
	"github.com/notefold/notefold/internal/dialect"
	"github.com/notefold/notefold/internal/krel"
	"github.com/notefold/notefold/internal/outline"
	"github.com/notefold/notefold/internal/source"
	"github.com/notefold/notefold/internal/version"
)

// An Excerpt is one release of a changelog: where it stands, and what it says.
type Excerpt struct {
	Release
	// EndLine is the release's last line. The link definitions, rules, anchors and
	// comments that follow its text belong to the file or to the next release.
	EndLine int `json:"end_line"`
	// Start and End span the lines from Line to EndLine, and count as those of a [Note] do.
	Start int `json:"start"`
	End   int `json:"end"`
	// Body is the Markdown below the heading as written, and then the link definitions and
	// footnotes that it uses. Its line ends are the file's, and UTF-16 has become UTF-8.
	Body string `json:"body"`
}

// Extract returns one release of a changelog, so that it can be published by itself.
//
// The name is a version, with or without its "v", or "Unreleased". It may open with
// a product, as a tag does: "ferry-ui@2.0.0". An empty name means the newest release
// that is out: the first in the file, or the last if the file runs oldest first.
//
// The errors are [ErrTooLarge], krel's JSON, a name that fits no heading or
// several, and a git conflict marker within the release.
func Extract(file File, name string) (Excerpt, error) {
	excerpt, err := extract(file, name)
	return excerpt, source.InFile(file.Name, err)
}

func extract(file File, name string) (Excerpt, error) {
	if len(file.Data) > source.MaxSize {
		return Excerpt{}, ErrTooLarge
	}
	text := source.Decode(file.Data)
	if krel.Is(text) {
		return Excerpt{}, errors.New("this is krel's JSON, which has no release headings")
	}
	o := outline.Read(text)
	release, err := chooseRelease(o, name)
	if err != nil {
		return Excerpt{}, err
	}
	blocks := blocksBelow(o, release)
	conflict := slices.IndexFunc(blocks, func(b block.Block) bool { return b.Kind == block.Conflict })
	if conflict >= 0 {
		return Excerpt{}, fmt.Errorf("%s has a git conflict marker on line %d", release.Version, blocks[conflict].Line)
	}
	body := newBody(o, blocks)
	last := release.Heading
	if len(body.blocks) > 0 {
		last = body.blocks[len(body.blocks)-1]
	}
	return Excerpt{
		Release: Release{File: file.Name, Line: release.Heading.Line, Version: release.Version, Date: release.Date},
		EndLine: last.EndLine,
		Start:   release.Heading.Start,
		End:     last.End,
		Body:    body.String(),
	}, nil
}

// blocksBelow returns the blocks of a release, without its heading.
func blocksBelow(o *outline.Outline, release *outline.Release) []block.Block {
	var blocks []block.Block
	for _, section := range o.Sections {
		if section.Release == release {
			blocks = append(blocks, section.Blocks...)
		}
	}
	return slices.DeleteFunc(blocks, func(b block.Block) bool { return b.Start < release.Heading.End })
}

// chooseRelease returns the one release that a name stands for. To
// take the first of several would publish a part as if it were the whole.
func chooseRelease(o *outline.Outline, name string) (*outline.Release, error) {
	if len(o.Releases) == 0 {
		return nil, errors.New("no release heading found")
	}
	wanted, err := readName(o, name)
	if err != nil {
		return nil, err
	}
	found := releasesNamed(o, wanted)
	switch {
	case len(found) == 0:
		return nil, fmt.Errorf("no heading names the release %q", name)
	case len(found) == 1:
		return found[0], nil
	}
	first, second := found[0], found[1]
	advice := "join them first"
	if product := productOf(o, first); product != "" && product != productOf(o, second) {
		advice = fmt.Sprintf("name the product too, as in %q", product+" "+first.Version)
	}
	return nil, fmt.Errorf("lines %d and %d both head %s: %s",
		first.Heading.Line, second.Heading.Line, first.Version, advice)
}

// readName returns the product and version that a name asks for.
func readName(o *outline.Outline, name string) (dialect.Release, error) {
	if name != "" {
		wanted, ok := dialect.ReadTitle(name).Release()
		if !ok {
			return dialect.Release{Version: strings.TrimPrefix(name, "v")}, nil
		}
		return wanted, nil
	}
	released := slices.DeleteFunc(slices.Clone(o.Releases), func(r *outline.Release) bool {
		return r.Version == version.Unreleased || datePending.MatchString(o.Title(r.Heading))
	})
	if len(released) == 0 {
		return dialect.Release{}, errors.New("nothing is released yet: name a version, or Unreleased")
	}
	newest := released[0]
	if runsOldestFirst(released) {
		newest = released[len(released)-1]
	}
	return dialect.Release{Version: newest.Version, Product: productOf(o, newest)}, nil
}

// datePending finds the sign of a release that has its number but is not out: "v3.6.5 (TBC)".
var datePending = regexp.MustCompile(`\bTB[ACD]\b`)

// runsOldestFirst lets each pair of neighbours vote, because a backport or
// another product's release may stand out of the order of versions.
func runsOldestFirst(releases []*outline.Release) bool {
	votes := 0
	for i, below := range releases[1:] {
		above := releases[i]
		byDate := 0
		if above.Date != "" && below.Date != "" {
			byDate = strings.Compare(below.Date, above.Date)
		}
		byVersion, _ := compareVersions(below.Version, above.Version)
		votes += cmp.Or(byDate, byVersion)
	}
	return votes > 0
}

// compareVersions returns -1, 0 or 1, and false if either is no version.
func compareVersions(a, b string) (order int, ok bool) {
	versionA, okA := version.Parse(a)
	versionB, okB := version.Parse(b)
	if !okA || !okB {
		return 0, false
	}
	return cmp.Compare(version.Compare(versionA, versionB), 0), true
}

// releasesNamed returns the releases that fit best. So "1.4" finds 1.4.0 unless
// there is a 1.4, and "ferry@2.0.0" finds a plain 2.0.0 unless ferry has its own.
func releasesNamed(o *outline.Outline, wanted dialect.Release) []*outline.Release {
	found := keepReleases(o.Releases, func(r *outline.Release) bool { return r.Version == wanted.Version })
	if len(found) == 0 {
		found = keepReleases(o.Releases, func(r *outline.Release) bool {
			order, ok := compareVersions(r.Version, wanted.Version)
			return ok && order == 0
		})
	}
	own := keepReleases(found, func(r *outline.Release) bool {
		return strings.EqualFold(productOf(o, r), wanted.Product)
	})
	switch {
	case len(own) > 0:
		return own
	case wanted.Product == "":
		return found
	}
	return keepReleases(found, func(r *outline.Release) bool { return productOf(o, r) == "" })
}

func keepReleases(releases []*outline.Release, keep func(*outline.Release) bool) []*outline.Release {
	return slices.DeleteFunc(slices.Clone(releases), func(r *outline.Release) bool { return !keep(r) })
}

// productOf reads the heading again, because the outline forgets a product that tells no two releases apart.
func productOf(o *outline.Outline, r *outline.Release) string {
	written, _ := dialect.ReadTitle(o.Title(r.Heading)).Release()
	return cmp.Or(r.Product, written.Product)
}
