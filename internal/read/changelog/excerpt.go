package changelog

import (
	"fmt"
	"slices"

	"github.com/notefold/notefold/internal/read/block"
)

// An Excerpt is one release, which is to stand without the rest of its file.
type Excerpt struct {
	Release *Release
	// Last is the last block that says something, or the heading.
	Last block.Block
	// Body is the text below the heading, and then the link definitions and footnotes that it uses.
	Body string
}

// Excerpt returns the release that a name stands for, or the newest that is out if the name is empty.
func (log *Changelog) Excerpt(name string) (Excerpt, error) {
	if log.IsKrel {
		return Excerpt{}, Failure(ErrUnsupported, "this is krel's JSON, which has no release headings")
	}
	release, err := chooseRelease(log, name)
	if err != nil {
		return Excerpt{}, err
	}
	blocks := blocksBelow(log, release)
	conflict := slices.IndexFunc(blocks, func(b block.Block) bool { return b.Kind == block.Conflict })
	if conflict >= 0 {
		return Excerpt{}, fmt.Errorf("%s has a %w on line %d", release.Version, ErrConflict, blocks[conflict].Line)
	}
	body := newBody(log, blocks)
	last := release.Heading
	if len(body.blocks) > 0 {
		last = body.blocks[len(body.blocks)-1]
	}
	return Excerpt{Release: release, Last: last, Body: body.String()}, nil
}

// blocksBelow returns the blocks of a release, without its heading.
func blocksBelow(log *Changelog, release *Release) []block.Block {
	var blocks []block.Block
	for _, section := range log.Sections {
		if section.Release == release {
			blocks = append(blocks, section.Blocks...)
		}
	}
	return slices.DeleteFunc(blocks, func(b block.Block) bool { return b.Start < release.Heading.End })
}

// chooseRelease returns the one release that a name stands for. To
// take the first of several would publish a part as if it were the whole.
func chooseRelease(log *Changelog, name string) (*Release, error) {
	found, err := findReleases(log, name)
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
	return nil, Failure(ErrAmbiguous, fmt.Sprintf("lines %d and %d both head %s: %s",
		first.Heading.Line, second.Heading.Line, first.Version, advice))
}

func findReleases(log *Changelog, name string) ([]*Release, error) {
	switch {
	case len(log.Problems) > 0 && log.Problems[0].Cause == block.Unsupported:
		return nil, Failure(ErrUnsupported, log.Problems[0].Message)
	case len(log.Releases) == 0:
		return nil, Failure(ErrNoRelease, "no release heading found")
	case name == "":
		return log.Newest()
	}
	return log.Named(name)
}
