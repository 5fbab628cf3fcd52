package cite

import "strings"

// A Ref has the fields of notes.Ref, which documents them.
type Ref struct {
	Number int
	Commit string
	Repo   string
	URL    string

	MergeRequest bool
}

// An ID is equal for all ways to write one number or commit. It leaves out the
// repository, which one copy of a note may name and another not.
type ID uint64

// The least and greatest length of a commit's hash.
const shortHash, longHash = 7, 64

// ID returns the identity of r within its repository.
func (r Ref) ID() ID {
	id := ID(r.Number)
	for i := range min(len(r.Commit), shortHash) {
		id = id<<8 | ID(r.Commit[i])
	}
	return id
}

// Matches reports whether r and other may be one reference.
func (r Ref) Matches(other Ref) bool {
	return r.Number == other.Number &&
		(strings.HasPrefix(r.Commit, other.Commit) || strings.HasPrefix(other.Commit, r.Commit)) &&
		(r.Commit == "") == (other.Commit == "") &&
		(r.Repo == "" || other.Repo == "" || strings.EqualFold(r.Repo, other.Repo))
}

// Covers reports whether citing r says everything that citing other does.
func (r Ref) Covers(other Ref) bool {
	return r.Matches(other) && (other.URL == "" || other.URL == r.URL) && (other.Repo == "" || r.Repo != "")
}

// ParseURL reads the address of a pull request, issue or commit on GitHub,
// GitLab, Gitea or the like. For any other, the sort is 0.
func ParseURL(url string) (sort Sort, ref Ref) {
	sort = ref.readURL(url)
	return sort, ref
}

// readURL is ParseURL for an empty Ref, which it fills in place.
func (r *Ref) readURL(url string) Sort {
	if !isURL(url) {
		return 0
	}
	path := strings.TrimSuffix(strings.TrimSuffix(url, "/"), "/files")
	n := len(path)
	for n > 0 && isHex[path[n-1]] {
		n--
	}
	path, id := path[:n], path[n:]
	path, separated := strings.CutSuffix(path, "/")
	n = strings.LastIndexByte(path, '/')
	if !separated || n < 0 {
		return 0
	}
	sort := Number
	switch path[n+1:] {
	case "pull", "pulls", "issues", "merge_requests", "pull-requests":
		r.Number = parseDigits(id)
	case "commit", "commits":
		if shortHash <= len(id) && len(id) <= longHash {
			sort, r.Commit = Commit, id
		}
	}
	if r.Number == 0 && r.Commit == "" {
		return 0
	}
	path = strings.TrimSuffix(path[min(n, len("https://")):n], "/-")
	if host := strings.IndexByte(path, '/'); host >= 0 {
		r.Repo = path[host+1:]
	}
	r.URL = url
	return sort
}

func isURL(s string) bool { return strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://") }
