package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/notes"
)

const stdinName = "<stdin>"

// withFiles makes a command of a function that takes its input.
func withFiles(run func([]notes.File, *reporter) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, names []string) error {
		if len(names) == 0 {
			names = []string{"-"}
		}
		files, err := readFiles(names)
		if err != nil {
			return err
		}
		r := newReporter()
		defer r.flush()
		return run(files, r)
	}
}

// readFiles reads each file once. One that was named twice would otherwise be merged into itself.
func readFiles(names []string) ([]notes.File, error) {
	var files []notes.File
	var seen []fs.FileInfo
	for _, name := range names {
		file, info, err := readFile(name)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			files, seen = append(files, file), append(seen, info)
		}
	}
	return files, nil
}

func readFile(name string) (notes.File, fs.FileInfo, error) {
	f := os.Stdin
	if name == "-" {
		name = stdinName
	} else {
		var err error
		if f, err = os.Open(name); err != nil {
			return notes.File{}, nil, cause("read", name, err)
		}
		defer func() { _ = f.Close() }()
	}
	info, err := f.Stat()
	if err != nil {
		return notes.File{}, nil, cause("read", name, err)
	}
	file, err := notes.Read(name, f)
	if err != nil && !errors.Is(err, notes.ErrTooLarge) {
		err = cause("read", name, err)
	}
	return file, info, err
}

// cause names the file once, and what is wrong with it.
func cause(verb, name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
