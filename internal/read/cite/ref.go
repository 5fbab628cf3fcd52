package cite

import (
	"strconv"
	"strings"
)

// A Ref has the fields of cite.Ref, which documents them.
type Ref struct {
	Number int
	Commit string
	Repo   string
	URL    string

	MergeRequest bool
	Qualified    bool
}

// An ID is equal for all ways to write one number or commit. It leaves out the
// repository, which one copy of a note may name and another not.
type ID uint64

// ID returns the identity of r within its repository.
func (r Ref) ID() ID {
	const mergeRequestBit, bitsInByte = 1 << 63, 8
	id := ID(r.Number)
	for i := range min(len(r.Commit), shortHash) {
		id = id<<bitsInByte | ID(r.Commit[i])
	}
	if r.MergeRequest {
		id |= mergeRequestBit
	}
	return id
}

// Matches reports whether r and other may be one reference. "#12" matches "[#12](url)"
// wherever that leads, and neither "!12" nor "org/repo#12".
func (r Ref) Matches(other Ref) bool {
	if r.Number != other.Number || r.MergeRequest != other.MergeRequest {
		return false
	}
	if r.Repo != "" && other.Repo != "" && !strings.EqualFold(r.Repo, other.Repo) {
		return false
	}
	if r.Commit != "" && other.Commit != "" {
		return strings.HasPrefix(r.Commit, other.Commit) || strings.HasPrefix(other.Commit, r.Commit)
	}
	if r.Repo == "" || other.Repo == "" {
		return r.Commit == other.Commit && !r.ShowsRepo() && !other.ShowsRepo()
	}
	return r.Commit == other.Commit
}

// ShowsRepo reports whether a reader sees the repository's name, as is the custom for another project's.
func (r Ref) ShowsRepo() bool { return r.Repo != "" && (r.Qualified || r.URL == "") }

// Covers reports whether citing r says everything that citing other does.
func (r Ref) Covers(other Ref) bool {
	hasLink := other.URL == "" || other.URL == r.URL || isOnePage(r.URL, other.URL)
	hasRepo := other.Repo == "" || r.Repo != ""
	return hasLink && hasRepo && r.Matches(other)
}

// isOnePage reports whether two addresses of one reference lead to the same page of GitHub, which
// ignores "www." and sends "/issues/12" on to "/pull/12". Of other hosts we do not know that.
func isOnePage(a, b string) bool {
	isOnGitHub := func(url string) bool {
		host, _ := splitURL(url)
		return strings.TrimPrefix(host, "www.") == "github.com"
	}
	return isOnGitHub(a) && isOnGitHub(b) && lastSegment(a) == lastSegment(b)
}

// ParseURL reads the address of a pull request, issue or commit on GitHub,
// GitLab, Gitea or the like. For any other, the sort is 0. GitLab also takes
// "group/repo!12" and "group/repo@abc1234" for a link's target.
func ParseURL(url string) (Sort, Ref) {
	var ref Ref
	sort := ref.readURL(url)
	return sort, ref
}

// readURL is [ParseURL] into an empty Ref.
func (r *Ref) readURL(url string) Sort {
	_, path := splitURL(url)
	if path == "" {
		return r.readShortTarget(url)
	}
	path, id := cutLastSegment(strings.TrimSuffix(path, "/files"))
	repo, collection := cutLastSegment(path)
	repo = strings.TrimSuffix(repo, "/-")
	switch collection {
	case "pull", "pulls", "issues", "merge_requests", "pull-requests":
		if number := parseDigits(id); number > 0 {
			r.Number, r.Repo, r.URL, r.MergeRequest = number, repo, url, collection == "merge_requests"
			return Number
		}
	case "commit", "commits":
		if isHash(id) {
			r.Commit, r.Repo, r.URL = id, repo, url
			return Commit
		}
	}
	return 0
}

// readShortTarget is readURL for GitLab's short forms. "group/repo#12" is left out, since it may be a page's anchor.
func (r *Ref) readShortTarget(target string) Sort {
	sign := strings.IndexAny(target, "!@")
	if sign < 0 || !isRepo(target[:sign]) {
		return 0
	}
	repo, id := target[:sign], target[sign+1:]
	switch number := parseDigits(id); {
	case target[sign] == '!' && number > 0:
		*r = Ref{Number: number, Repo: repo, URL: target, MergeRequest: true}
		return Number
	case target[sign] == '@' && isHash(id):
		*r = Ref{Commit: id, Repo: repo, URL: target}
		return Commit
	}
	return 0
}

// String returns "#12" or "!12", after the Repo if that is set, or else the commit.
func (r Ref) String() string {
	switch {
	case r.Commit != "" && r.ShowsRepo():
		return r.Repo + "@" + r.Commit
	case r.Commit != "":
		return r.Commit
	case r.MergeRequest:
		return r.Repo + "!" + strconv.Itoa(r.Number)
	}
	return r.Repo + "#" + strconv.Itoa(r.Number)
}
