package netting

import (
	"cmp"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/version"
)

// A moment is what a note shows of when its change was made.
type moment struct {
	release version.Version
	number  int // That of its pull request, or 0.
}

func momentOf(note *changelog.Note) moment {
	release, _ := version.Parse(note.Release)
	return moment{release, latestNumber(note.Refs)}
}

// compare orders two moments by release, and then by number. It gives 0 where neither tells.
func (m moment) compare(other moment) int {
	byRelease := version.Compare(m.release, other.release)
	if byRelease != 0 || m.number == 0 || other.number == 0 {
		return byRelease
	}
	return cmp.Compare(m.number, other.number)
}

// sortOrder is a total order that agrees with compare wherever that tells.
func (m moment) sortOrder(other moment) int {
	return cmp.Or(version.Compare(m.release, other.release), cmp.Compare(m.number, other.number))
}

// latestNumber returns the number of a note's own pull request, or 0. That is the highest, since
// an issue is older than its fix. GitLab counts the two apart, so there only merge requests count.
func latestNumber(refs []cite.Ref) int {
	number, mergeRequest := 0, 0
	for _, ref := range refs {
		if ref.MergeRequest {
			mergeRequest = max(mergeRequest, ref.Number)
		}
		number = max(number, ref.Number)
	}
	return cmp.Or(mergeRequest, number)
}
