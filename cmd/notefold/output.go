package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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

// An output holds the flags that say what to do with a rewritten file, and does it.
type output struct {
	reporter
	write, diff, json bool
}

func (o *output) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVarP(&o.write, "write", "w", false, "rewrite the files in place")
	flags.BoolVarP(&o.diff, "diff", "d", false, "print a unified diff")
	flags.BoolVar(&o.check, "check", false, "change nothing, and exit 1 if anything should change")
	flags.StringVar((*string)(&o.format), "format", string(formatText), "form of the messages: `text|github`")
	o.addQuiet(cmd)
	cmd.PreRunE = func(_ *cobra.Command, names []string) error { return o.checkFlags(names) }
}

func (o *output) addJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.json, "json", false, "print what was merged and doubted as JSON")
}

func (o *output) checkFlags(names []string) error {
	switch {
	case o.format != formatText && o.format != formatGitHub:
		return fmt.Errorf("unknown format %q: use text or github", o.format)
	case o.write && readsStdin(names):
		return errors.New("-w needs a file: standard input cannot be rewritten in place")
	case o.write && o.check:
		return errors.New("-w and --check cannot be combined: --check changes nothing")
	case o.diff && o.json:
		return errors.New("-d and --json cannot be combined: both print on standard output")
	case o.format == formatGitHub && (o.diff || o.json):
		return errors.New("--format github cannot be combined with -d or --json: both print on standard output")
	}
	return nil
}

// deliverResult reports merges only once they have been delivered, so that a failed write claims none.
func (o *output) deliverResult(before, after []notes.File, result dedupe.Result) error {
	if err := o.deliver(before, after); err != nil {
		return err
	}
	o.result(result)
	if o.json {
		if err := printJSON(result); err != nil {
			return err
		}
	}
	return o.verdict(before, after, result.Diagnostics)
}

// deliver prints or writes the rewritten files, as the flags ask.
func (o *output) deliver(before, after []notes.File) error {
	for i, file := range before {
		moreFollow := i+1 < len(before)
		if err := o.printFile(file, after[i].Data, moreFollow); err != nil {
			return err
		}
	}
	if o.write && differ(before, after) {
		return writeAll(before, after)
	}
	return nil
}

// failsCheck reports whether a diagnostic tells of a fault that fails --check, though no rewrite mends it.
func failsCheck(d notes.Diagnostic) bool {
	switch d.Code {
	case notes.CodeConflict, notes.CodeLate, notes.CodeLostRelease, notes.CodeReleasedTwice:
		return true
	}
	return false
}

// verdict returns errFailsCheck if --check has found a fault.
func (o *output) verdict(before, after []notes.File, diagnostics []notes.Diagnostic) error {
	if o.check && (slices.ContainsFunc(diagnostics, failsCheck) || differ(before, after)) {
		return errFailsCheck
	}
	return nil
}

func differ(before, after []notes.File) bool {
	return !slices.EqualFunc(before, after, func(a, b notes.File) bool { return bytes.Equal(a.Data, b.Data) })
}

// printFile prints a rewritten file or its diff, if the flags ask for either.
func (o *output) printFile(file notes.File, after []byte, moreFollow bool) error {
	endsMidLine := len(after) > 0 && !bytes.HasSuffix(after, []byte("\n"))
	switch {
	case o.diff:
		return printBytes(diff.Diff(diffName(file.Name+".orig"), file.Data, diffName(file.Name), after))
	case o.write, o.check: // The result is the file, or the exit code.
		return nil
	case o.json, o.format == formatGitHub: // Standard output is taken.
		return nil
	case moreFollow && endsMidLine:
		return printBytes(append(after, '\n'))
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
