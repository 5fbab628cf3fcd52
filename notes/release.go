package notes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/read/outline"
	"github.com/notefold/notefold/internal/read/pick"
	"github.com/notefold/notefold/internal/text/source"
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
	// Relative links and links to anchors stay as they are, so they may lead nowhere on another page.
	Body string `json:"body"`
}

// Extract returns one release of a changelog, so that it can be published by itself.
//
// The name is a version, with or without its "v", or "Unreleased". It may open with
// a product, as a tag does: "ferry-ui@2.0.0". An empty name means the newest release
// that is out: the first in the file, or the last if the file runs oldest first. A
// heading such as "2.0.0 (TBD)" or "2.0.0-dev" is not out, but a release candidate is.
//
// The errors are [ErrTooLarge], krel's JSON, reStructuredText, a name that fits
// no heading or several, and a git conflict marker within the release.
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
	o := outline.ReadNamed(file.Name, text)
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
	found, err := findReleases(o, name)
	if err != nil {
		return nil, err
	}
	if len(found) == 1 {
		return found[0], nil
	}
	first, second := found[0], found[1]
	advice := "join them first"
	if first.Product != "" && first.Product != second.Product {
		advice = fmt.Sprintf("name the product too, as in %q", first.Product+" "+first.Version)
	}
	return nil, fmt.Errorf("lines %d and %d both head %s: %s",
		first.Heading.Line, second.Heading.Line, first.Version, advice)
}

func findReleases(o *outline.Outline, name string) ([]*outline.Release, error) {
	switch {
	case len(o.Problems) > 0 && o.Problems[0].Cause == block.Unsupported:
		return nil, errors.New(o.Problems[0].Message)
	case len(o.Releases) == 0:
		return nil, errors.New("no release heading found")
	case name == "":
		return pick.Newest(o)
	}
	return pick.Named(o, name)
}
