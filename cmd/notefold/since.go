package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/notefold/notefold/notes"
)

// basesSince returns the earlier copies of the files, as git has them. A file that git did not have yet gets none.
func basesSince(rev string, files []notes.File) ([]notes.File, error) {
	bases := []notes.File{} // Never nil, which would mean no comparison.
	for _, file := range files {
		copies, err := earlierCopies(file.Name, rev)
		if err != nil {
			return nil, fmt.Errorf("cannot compare %s with %s: %w", file.Name, rev, err)
		}
		bases = append(bases, copies...)
	}
	return bases, nil
}

func earlierCopies(name, rev string) ([]notes.File, error) {
	dir, _, err := splitPath(name)
	if err != nil {
		return nil, err
	}
	commits, err := baseCommits(dir, rev)
	if err != nil {
		return nil, err
	}
	var copies []notes.File
	for _, commit := range commits {
		data, found, err := gitCopy(name, commit)
		if err != nil {
			return nil, err
		}
		if found {
			copies = append(copies, notes.File{Name: name, Data: data})
		}
	}
	return copies, nil
}

// baseCommits returns the commit at which HEAD left a revision or, during a merge, the parents.
func baseCommits(dir, rev string) ([]string, error) {
	commit, err := gitCommit(dir, rev)
	switch {
	case errors.Is(err, errGitSaysNo) && rev == "HEAD":
		return nil, nil // Before the first commit, everything is new.
	case errors.Is(err, errGitSaysNo):
		return nil, errors.New("git has no such commit: check the name, or fetch it")
	case err != nil:
		return nil, err
	}
	merging, err := gitMergeHeads(dir)
	if err != nil || len(merging) > 0 {
		return append(merging, "HEAD"), err
	}
	out, err := runGit(dir, "merge-base", "--all", commit, "HEAD")
	if errors.Is(err, errGitSaysNo) {
		return nil, errors.New("it shares no history with HEAD: if the clone is shallow, fetch more of it")
	}
	return strings.Fields(string(out)), err
}
