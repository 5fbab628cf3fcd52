package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"

	"github.com/notefold/notefold/notes"
)

// writeAll rewrites the files that have changed. An interrupt is caught
// meanwhile, so that it neither leaves a temporary file nor falls between two renames.
func writeAll(before, after []notes.File) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return replaceAll(ctx, before, after, atomic.ReplaceFile)
}

// A draft is a complete temporary file beside the one that it is to replace.
type draft struct {
	original  notes.File
	path      string // The original's, with symbolic links resolved.
	temporary string
}

// replaceAll replaces all the files or none, because a note may have moved from one
// to another. So it does everything that is likely to fail before it renames any.
func replaceAll(ctx context.Context, before, after []notes.File, rename func(from, to string) error) error {
	var drafts []draft
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.temporary) // It is gone already if it was renamed.
		}
	}()
	for i, file := range before {
		if bytes.Equal(file.Data, after[i].Data) {
			continue
		}
		d, err := writeDraft(file, after[i].Data)
		if err != nil {
			return cause("write", file.Name, err)
		}
		drafts = append(drafts, d)
	}
	for _, file := range before {
		if err := checkUnchanged(file); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return errors.New("interrupted: no file was changed")
	}
	for i, d := range drafts {
		if err := rename(d.temporary, d.path); err != nil {
			return errors.Join(cause("write", d.original.Name, err), restore(drafts[:i], rename))
		}
	}
	return nil
}

// restore puts back what the files held before their drafts replaced them.
func restore(replaced []draft, rename func(from, to string) error) error {
	var failures []error
	for _, done := range replaced {
		name := done.original.Name
		d, err := writeDraft(done.original, done.original.Data)
		if err != nil {
			failures = append(failures, cause("restore", name, err))
			continue
		}
		if err := rename(d.temporary, d.path); err != nil {
			// This temporary file stays, since it may hold the only copy of a note.
			failures = append(failures, fmt.Errorf("%w: what it held is in %s", cause("restore", name, err), d.temporary))
		}
	}
	return errors.Join(failures...)
}

// checkUnchanged fails if someone has edited a file since it was read.
func checkUnchanged(file notes.File) error {
	if info, err := os.Stat(file.Name); err == nil && !info.Mode().IsRegular() {
		return nil // A pipe cannot be read twice, and is never written.
	}
	now, err := os.ReadFile(file.Name)
	switch {
	case err != nil:
		return cause("read", file.Name, err)
	case !bytes.Equal(now, file.Data):
		return fmt.Errorf("%s changed after it was read, so no file was written: run the command again", file.Name)
	}
	return nil
}

// writeDraft writes data to a temporary file that has the original's mode, owner and group.
func writeDraft(original notes.File, data []byte) (draft, error) {
	path, err := filepath.EvalSymlinks(original.Name)
	if err != nil {
		return draft{}, err
	}
	info, err := statWritable(path)
	if err != nil {
		return draft{}, err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".notefold-*")
	if err != nil {
		return draft{}, err
	}
	if err := errors.Join(fill(f, data, info), f.Close()); err != nil {
		_ = os.Remove(f.Name())
		return draft{}, err
	}
	return draft{original, path, f.Name()}, nil
}

func fill(f *os.File, data []byte, like fs.FileInfo) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	if err := copyOwner(f, like); err != nil {
		return err
	}
	if err := f.Chmod(like.Mode()); err != nil {
		return err
	}
	return f.Sync()
}

// checkWritable finds out early what would stop writeAll, before a person spends time on questions.
func checkWritable(files []notes.File) error {
	for _, file := range files {
		if _, err := statWritable(file.Name); err != nil {
			return cause("write", file.Name, err)
		}
	}
	return nil
}

// statWritable refuses a file that is read-only or has other names, which renaming another over it would not.
func statWritable(path string) (fs.FileInfo, error) {
	const anyoneWrites = 0o222
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Mode().Perm()&anyoneWrites == 0:
		return nil, errors.New("the file is read-only")
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	links, err := countLinks(f)
	if err == nil && links > 1 {
		err = fmt.Errorf("it has %d hard links, and the others would keep the old text: write to a copy instead", links)
	}
	return info, errors.Join(err, f.Close())
}
