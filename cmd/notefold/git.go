package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// This file is all that runs git. The library never does.

var (
	errNoRepository = errors.New("not in a git repository")
	// errGitSaysNo is git's exit code 1, by which a query answers that there is no such thing.
	errGitSaysNo = errors.New("git found nothing")
)

// runGit returns what git prints when it runs in a folder. A failure has git's own first line as its message.
func runGit(dir string, args ...string) ([]byte, error) {
	repository, err := namedRepository()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("git", args...) //nolint:noctx // Nothing cancels a command but its own end.
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), repository...), "LC_ALL=C") // One of its messages is read below.
	out, err := cmd.Output()
	var exit *exec.ExitError
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, fmt.Errorf("%w: git is not installed", errNoRepository)
	case !errors.As(err, &exit):
		return out, err
	case exit.ExitCode() == 1:
		return nil, errGitSaysNo
	case bytes.Contains(exit.Stderr, []byte("not a git repository")):
		return nil, errNoRepository
	}
	message, _, _ := strings.Cut(string(exit.Stderr), "\n")
	return nil, errors.New("git: " + strings.TrimPrefix(message, "fatal: "))
}

// namedRepository returns the variables that keep GIT_DIR's meaning in another folder. Git sets it for the
// hooks of a linked work tree, and then takes whichever folder it starts in for the top of the tree.
func namedRepository() ([]string, error) {
	if os.Getenv("GIT_DIR") == "" {
		return nil, nil
	}
	gitDir, dirErr := filepath.Abs(os.Getenv("GIT_DIR"))
	workTree, treeErr := filepath.Abs(os.Getenv("GIT_WORK_TREE")) // Unset, it gives the current folder.
	return []string{"GIT_DIR=" + gitDir, "GIT_WORK_TREE=" + workTree}, errors.Join(dirErr, treeErr)
}

// gitCopy returns a file as a commit has it, or a stage of the index such as ":2".
// It has the line ends that a checkout would give it.
func gitCopy(name, rev string) (data []byte, found bool, err error) {
	dir, base, err := splitPath(name)
	if err != nil {
		return nil, false, err
	}
	blob, err := runGit(dir, "rev-parse", "--verify", "--quiet", rev+":./"+base)
	if errors.Is(err, errGitSaysNo) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, err
	}
	prefix, err := runGit(dir, "rev-parse", "--show-prefix") // The filters go by the path from the repository's root.
	if err != nil {
		return nil, false, err
	}
	path := strings.TrimSuffix(string(prefix), "\n") + base
	data, err = runGit(dir, "cat-file", "--filters", "--path="+path, strings.TrimSpace(string(blob)))
	return data, err == nil, err
}

// gitAttribute returns the value of one of a file's attributes, or a word such as "unspecified".
func gitAttribute(name, attribute string) (string, error) {
	dir, base, err := splitPath(name)
	if err != nil {
		return "", err
	}
	out, err := runGit(dir, "check-attr", attribute, "--", base)
	return string(bytes.TrimSpace(out[bytes.LastIndexByte(out, ' ')+1:])), err
}

// splitPath returns the folder and the name of a file, or of the one that it links to. Of a link, git keeps only the target.
func splitPath(name string) (dir, base string, err error) {
	path, err := filepath.EvalSymlinks(name)
	return filepath.Dir(path), filepath.Base(path), err
}

// gitCommit returns the hash of the commit that a user's revision names, which can never act as an option.
func gitCommit(dir, rev string) (string, error) {
	out, err := runGit(dir, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	if bytes.HasPrefix(out, []byte("^")) { // "^main" is half a range.
		return "", errGitSaysNo
	}
	return strings.TrimSpace(string(out)), err
}

// gitMergeHeads returns the commits that are being merged into HEAD. There are none outside a merge.
func gitMergeHeads(dir string) ([]string, error) {
	out, err := runGit(dir, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return nil, err
	}
	// As a revision, MERGE_HEAD would give only the first of several.
	heads, err := os.ReadFile(filepath.Join(strings.TrimSuffix(string(out), "\n"), "MERGE_HEAD"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(heads)), err
}
