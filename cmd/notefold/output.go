package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	if err != nil && !errors.Is(err, errFailsCheck) {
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
	if o.write && slices.ContainsFunc(before, func(file notes.File) bool { return file.Name == stdinName }) {
		return errors.New("-w needs a file: standard input cannot be rewritten in place")
	}
	changed := false
	for i, file := range before {
		changed = changed || !bytes.Equal(file.Data, after[i].Data)
		if err := o.print(file, after[i].Data, i+1 < len(before)); err != nil {
			return err
		}
	}
	switch {
	case changed && o.write:
		return writeAll(before, after)
	case changed && o.check:
		return errFailsCheck
	}
	return nil
}

// print prints a rewritten file or its diff, if the flags ask for either.
func (o *output) print(file notes.File, after []byte, moreFollow bool) error {
	switch {
	case o.diff:
		return printBytes(diff.Diff(diffName(file.Name+".orig"), file.Data, diffName(file.Name), after))
	case o.write || o.check || o.json:
		return nil
	case moreFollow && len(after) > 0 && !bytes.HasSuffix(after, []byte("\n")):
		return printBytes(append(after, '\n')) // The next file starts on a line of its own.
	}
	return printBytes(after)
}

// diffName writes a name so that patch reads it whole: a space would end it, unless a tab follows.
func diffName(name string) string {
	switch {
	case strings.ContainsFunc(name, unicode.IsControl) || strings.HasPrefix(name, `"`):
		return strconv.Quote(name)
	case strings.Contains(name, " "):
		return name + "\t"
	}
	return name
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
