package changelog

import (
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file reads what a release's heading says beyond its name and date.

// LinkOf returns the address that the version in a release's heading links to, or "".
func (log *Changelog) LinkOf(r *Release) string {
	for link := range markup.Links(log.Title(r.Heading), log.Definitions) {
		named, form := dialect.ReadTitle(link.Label).PossibleRelease()
		if link.URL != "" && form != dialect.NoRelease && named.Date != named.Version || link.Label == r.Version {
			return link.URL
		}
	}
	return ""
}

// yankedMark matches the word where it stands alone, or opens a remark in brackets.
var yankedMark = lazy.Pattern(`(?i)[(\[][*_]*(?:yanked|retracted|withdrawn)\b|\b(?:yanked|retracted|withdrawn)[\W_]*$`)

// IsYanked reports whether a release's heading says that it was taken back, as "[YANKED]" does.
func (log *Changelog) IsYanked(r *Release) bool {
	return yankedMark().MatchString(log.Title(r.Heading))
}
