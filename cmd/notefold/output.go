package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/diff"
	"github.com/spf13/cobra"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// output holds the flags that say what to do with a rewritten file.
type output struct{ write, diff, check, json bool }

func (o *output) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVarP(&o.write, "write", "w", false, "rewrite the files in place")
	cmd.Flags().BoolVarP(&o.diff, "diff", "d", false, "print a unified diff")
	cmd.Flags().BoolVar(&o.check, "check", false, "change nothing, and exit 1 if anything would change")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		switch {
		case o.write && o.check:
			return errors.New("-w and --check cannot be combined: --check changes nothing")
		case o.diff && o.json:
			return errors.New("-d and --json cannot be combined: both print on standard output")
		}
		return nil
	}
}

func (o *output) addJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.json, "json", false, "print the groups and similar pairs as JSON")
}

// deliverResult reports merges only once they have been delivered.
func (o *output) deliverResult(before, after []notes.File, result dedupe.Result, r *reporter) error {
	err := o.deliver(before, after)
	if err != nil && !errors.Is(err, errWouldChange) {
		return err
	}
	r.result(result)
	if o.json {
		if err := printJSON(result); err != nil {
			return err
		}
	}
	return err
}

func (o *output) deliver(before, after []notes.File) error {
	var changed []change
	for i, file := range before {
		if o.write && file.Name == stdinName {
			return errors.New("-w needs a file: standard input cannot be rewritten in place")
		}
		if !bytes.Equal(file.Data, after[i].Data) {
			changed = append(changed, change{File: file, after: after[i].Data})
		}
		var text []byte
		if o.diff {
			text = diff.Diff(file.Name+".orig", file.Data, file.Name, after[i].Data)
		} else if !o.write && !o.check && !o.json {
			if text = after[i].Data; i+1 < len(before) && len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
				text = append(text, '\n') // The next file starts on a line of its own.
			}
		}
		if err := printBytes(text); err != nil {
			return err
		}
	}
	switch {
	case o.write:
		return writeAll(changed)
	case o.check && len(changed) > 0:
		return errWouldChange
	}
	return nil
}

type change struct {
	notes.File
	after []byte
	path  string // With symbolic links resolved.
}

// writeAll replaces each file atomically. A note may have moved between files,
// so if one cannot be written, those before it are put back.
func writeAll(changes []change) error {
	for i := range changes {
		c := &changes[i]
		var err error
		if c.path, err = writablePath(c.Name); err != nil {
			return cause("write", c.Name, err)
		}
	}
	for i, c := range changes {
		if err := atomic.WriteFile(c.path, bytes.NewReader(c.after)); err != nil {
			err = cause("write", c.Name, err)
			for _, done := range changes[:i] {
				err = errors.Join(err, atomic.WriteFile(done.path, bytes.NewReader(done.Data)))
			}
			return err
		}
	}
	return nil
}

// writablePath refuses a read-only file, which renaming another over it would not.
func writablePath(name string) (string, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("not a regular file")
	case info.Mode().Perm()&0o222 == 0:
		return "", errors.New("the file is read-only")
	}
	f, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	if err := f.Close(); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

func printBytes(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	_, err := os.Stdout.Write(data)
	return err
}

func printJSON[T notes.Changelog | dedupe.Result | dedupe.Combination](value T) error {
	enc := json.NewEncoder(os.Stdout)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(value)
}
