package changelog

import (
	"cmp"
	"fmt"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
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
// It fails where the file does not show for sure where that release ends.
func (log *Changelog) Excerpt(name string) (Excerpt, error) {
	release, err := chooseRelease(log, name)
	if err != nil {
		return Excerpt{}, source.InFile(log.Name, err)
	}
	end := log.EndOf(release)
	if err := log.checkWhole(release, end); err != nil {
		return Excerpt{}, err
	}
	blocks := log.Blocks[release.Block+1 : end]
	body := newBody(log, blocks)
	last := release.Heading
	if len(body.blocks) > 0 {
		last = body.blocks[len(body.blocks)-1]
	}
	return Excerpt{Release: release, Last: last, Body: body.String()}, nil
}

// checkWhole returns an error unless the blocks from a release's heading up to end are surely all of it, and no more.
func (log *Changelog) checkWhole(release *Release, end int) error {
	failure := func(cause error, i int, message string) error {
		return Failure(cause, Diagnostic{File: log.Name, Line: log.Blocks[i].Line, Message: message}.String())
	}
	for i := release.Block; i < end; i++ {
		switch {
		case log.Blocks[i].Kind == block.Conflict:
			return failure(ErrConflict, i, release.Version+" has a git conflict marker")
		case log.HidesRelease(i), log.isOtherReleaseLine(i):
			return failure(ErrAmbiguous, i, "another release may start here, within "+release.Version+": mend its heading")
		}
	}
	if end < len(log.Blocks) && log.mayGoOn(release, end) {
		const advice = ": make it a release's heading, or put it below the release's level"
		return failure(ErrAmbiguous, end, "this heading may be a part of "+release.Version+advice)
	}
	return nil
}

// isOtherReleaseLine reports whether a plain line inside a release names another version of its product.
func (log *Changelog) isOtherReleaseLine(i int) bool {
	if log.Blocks[i].Kind != block.Paragraph || i+1 == len(log.Blocks) {
		return false
	}
	own := log.sectionOf[i].Release
	named, ok := dialect.ReadReleaseLine(log.Body(i))
	isOwnProduct := named.Product == "" || SameProduct(named.Product, cmp.Or(own.Product, log.Package))
	return ok && isOwnProduct && named.Version != own.Version && !log.IsPending(own) && log.sectionOf[i].Part != 0
}

// mayGoOn reports whether the heading that ends a release may as well be one of its sections.
func (log *Changelog) mayGoOn(release *Release, heading int) bool {
	next := log.sectionOf[heading]
	if next.Opener != HeadingOpener {
		return false
	}
	title := dialect.ReadTitle(log.Title(log.Blocks[heading]))
	if next.Release != nil {
		return next.Level > log.sectionOf[release.Block].Level && title.GoesOnInWords()
	}
	below := heading + 1
	for below < len(log.Blocks) && log.IsLayout(below) {
		below++
	}
	hasText := below < len(log.Blocks) && log.sectionOf[below].Release == nil
	return hasText && next.Component && !title.PointsToOtherReleases()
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
	case log.IsKrel:
		return nil, Failure(ErrUnsupported, "this is krel's JSON, which has no release headings")
	case len(log.Problems) > 0 && log.Problems[0].Cause == block.Unsupported:
		return nil, Failure(ErrUnsupported, log.Problems[0].Message)
	case len(log.Releases) == 0:
		return nil, Failure(ErrNoRelease, "no release heading found")
	case name == "":
		return log.Newest()
	}
	return log.Named(name)
}
