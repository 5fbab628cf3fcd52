package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/notes"
)

// twoFiles writes a.md and b.md into a new folder, and returns them with what they are to become.
func twoFiles(t *testing.T) (before, after []notes.File) {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{"a.md", "b.md"} {
		file := notes.File{Name: filepath.Join(dir, name), Data: []byte("old")}
		if err := os.WriteFile(file.Name, file.Data, 0o600); err != nil {
			t.Fatal(err)
		}
		before, after = append(before, file), append(after, notes.File{Data: []byte("new")})
	}
	return before, after
}

// checkFolder checks all that the folder of a file holds, so a temporary file that is left over fails it.
func checkFolder(t *testing.T, file notes.File, a, b string) {
	t.Helper()
	dir, got := filepath.Dir(file.Name), map[string]string{}
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		got[entry.Name()] = string(data)
	}
	if diff := cmp.Diff(map[string]string{"a.md": a, "b.md": b}, got); diff != "" {
		t.Error(diff)
	}
}

func checkError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got the error %v, want one that says %q", err, want)
	}
}

func TestEveryDraftIsWrittenBeforeAnyIsRenamed(t *testing.T) {
	before, after := twoFiles(t)
	var drafts []int
	err := replaceAll(t.Context(), before, after, func(from, to string) error {
		waiting, _ := filepath.Glob(filepath.Join(filepath.Dir(to), ".notefold-*"))
		drafts = append(drafts, len(waiting))
		return os.Rename(from, to)
	})
	if err != nil || !cmp.Equal(drafts, []int{2, 1}) {
		t.Errorf("drafts at each rename: %v, %v", drafts, err)
	}
	checkFolder(t, before[0], "new", "new")
}

func TestAFailedRenameIsRolledBack(t *testing.T) {
	before, after := twoFiles(t)
	err := replaceAll(t.Context(), before, after, func(from, to string) error {
		if filepath.Base(to) == "b.md" {
			return errors.New("the disk is gone")
		}
		return os.Rename(from, to)
	})
	checkError(t, err, "b.md: the disk is gone")
	checkFolder(t, before[0], "old", "old")
}

func TestAFailedRollbackSaysWhereTheOriginalIs(t *testing.T) {
	before, after := twoFiles(t)
	renames := 0
	err := replaceAll(t.Context(), before, after, func(from, to string) error {
		renames++
		if renames > 1 {
			return errors.New("the disk is gone")
		}
		return os.Rename(from, to)
	})
	checkError(t, err, "cannot restore "+before[0].Name)
	_, rescued, _ := strings.Cut(err.Error(), "what it held is in ")
	if data, err := os.ReadFile(rescued); string(data) != "old" {
		t.Errorf("%s holds %q, %v", rescued, data, err)
	}
}

func TestAnEditMadeMeanwhileIsNotOverwritten(t *testing.T) {
	before, after := twoFiles(t)
	if err := os.WriteFile(before[1].Name, []byte("own"), 0o600); err != nil {
		t.Fatal(err)
	}
	checkError(t, replaceAll(t.Context(), before, after, os.Rename), "b.md changed after it was read")
	checkFolder(t, before[0], "old", "own")
}

func TestAnInterruptLeavesNoTrace(t *testing.T) {
	before, after := twoFiles(t)
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	checkError(t, replaceAll(ctx, before, after, os.Rename), "interrupted")
	checkFolder(t, before[0], "old", "old")
}

func TestDiffNames(t *testing.T) {
	for name, want := range map[string]string{"a.md": "a.md", "a b.md": "a b.md\t", "a\nb.md": `"a\nb.md"`} {
		if got := diffName(name); got != want {
			t.Errorf("%q is written %q, want %q", name, got, want)
		}
	}
}

func TestAFileWithAnotherNameIsRefused(t *testing.T) {
	before, after := twoFiles(t)
	if err := os.Link(before[1].Name, filepath.Join(t.TempDir(), "other.md")); err != nil {
		t.Skip(err)
	}
	checkError(t, replaceAll(t.Context(), before, after, os.Rename), "2 hard links")
	checkFolder(t, before[0], "old", "old")
}
