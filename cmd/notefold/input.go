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

// stdinName stands for standard input in messages and in JSON.
const stdinName = "<stdin>"

// withFiles makes a command of a function that takes its input.
func withFiles(run func([]notes.File) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, names []string) error {
		if len(names) == 0 {
			names = []string{"-"}
		}
		files, err := readFiles(names)
		if err != nil {
			return err
		}
		return run(files)
	}
}

func isStdin(name string) bool { return name == "-" || name == "/dev/stdin" }

// readsStdin reports whether a command with these arguments takes input from standard input.
func readsStdin(names []string) bool { return len(names) == 0 || slices.ContainsFunc(names, isStdin) }

// refuseEmpty fails if one of the flags was given an empty value. That is what an
// unset variable gives in a script, which must not then act on every release.
func refuseEmpty(cmd *cobra.Command, flags ...string) error {
	for _, name := range flags {
		flag := cmd.Flag(name)
		if flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s has an empty value", name)
		}
	}
	return nil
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
		if slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		files = append(files, file)
		seen = append(seen, info)
	}
	return files, nil
}

// readFile reads the named file, or standard input for "-".
func readFile(name string) (notes.File, fs.FileInfo, error) {
	if name == "-" {
		return readOpen(stdinName, os.Stdin)
	}
	f, err := os.Open(name)
	if err != nil {
		return notes.File{}, nil, cause("read", name, err)
	}
	defer func() { _ = f.Close() }()
	return readOpen(name, f)
}

func readOpen(name string, f *os.File) (notes.File, fs.FileInfo, error) {
	info, err := f.Stat()
	if err != nil {
		return notes.File{}, nil, cause("read", name, err)
	}
	file, err := notes.Read(name, f)
	if err != nil && !errors.Is(err, notes.ErrTooLarge) { // That error names the file already.
		err = cause("read", name, err)
	}
	return file, info, err
}

// cause names the file once, and what is wrong with it.
func cause(verb, name string, err error) error {
	var path *fs.PathError
	if errors.As(err, &path) {
		err = path.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
