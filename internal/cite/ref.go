package cite

import "strings"

// A Ref has the fields of notes.Ref, which documents them.
type Ref struct {
	Number int
	Commit string
	Repo   string
	URL    string
}

// An ID is equal for all ways to write one number or commit. It leaves out the
// repository, which one copy of a note may name and another not.
type ID uint64

// shortHash is the length of the shortest abbreviated commit.
const shortHash = 7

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
func ParseURL(url string) (Sort, Ref) {
	if !isURL(url) {
		return 0, Ref{}
	}
	path := strings.TrimSuffix(strings.TrimSuffix(url, "/"), "/files")
	path, id := cutLast(path)
	path, noun := cutLast(path)
	var sort Sort
	ref := Ref{URL: url}
	switch noun {
	case "pull", "pulls", "issues", "merge_requests", "pull-requests":
		if ref.Number = parseDigits(id); ref.Number > 0 {
			sort = Number
		}
	case "commit", "commits":
		if isHash(id) {
			sort, ref.Commit = Commit, id
		}
	}
	if sort == 0 {
		return 0, Ref{}
	}
	path = strings.TrimSuffix(path[min(len(path), len("https://")):], "/-")
	if host := strings.IndexByte(path, '/'); host >= 0 {
		ref.Repo = path[host+1:]
	}
	return sort, ref
}

func cutLast(path string) (dir, name string) {
	i := strings.LastIndexByte(path, '/')
	return path[:max(i, 0)], path[i+1:]
}

func isURL(s string) bool { return strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://") }
