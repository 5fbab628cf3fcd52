package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

// A resolveCommand holds the flags of "notefold resolve".
type resolveCommand struct {
	editOutput
	opts edit.ResolveOptions
}

// The arguments of a merge driver, in the order that git's manual gives them.
const (
	baseArg = iota
	oursArg
	theirsArg
	sizeArg
	pathArg
)

func newResolve() *cobra.Command {
	var c resolveCommand
	cmd := &cobra.Command{
		Use:   "resolve (BASE OURS THEIRS [MARKER-SIZE [PATH]] | FILE)",
		Short: "Merge two branches' changelogs by notes",
		Long: `Merge what two branches did to a changelog, by notes. A note that one side added stays
unreleased, even if the other side has made a release of the notes around it.

With three files it prints the merge, or with -w writes it over OURS, and so serves as git's merge
driver. With one it mends that file after a failed merge, and leaves what was resolved by hand.

The exit code is 0 if the merge is clean, 1 if conflict markers remain, and 2 on an error.`,
		Example: `  notefold resolve -w CHANGELOG.md
  git config merge.notefold.driver 'notefold resolve -w -- %O %A %B %L %P'
  echo 'CHANGELOG.md merge=notefold' >> .gitattributes`,
		Args: func(_ *cobra.Command, names []string) error {
			if len(names) == theirsArg || len(names) > pathArg+1 {
				return errors.New("resolve takes BASE OURS THEIRS, or one FILE with conflict markers")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, names []string) error {
			if len(names) > theirsArg {
				return c.merge(names)
			}
			return withFiles(c.mend)(cmd, names)
		},
	}
	cmd.Flags().BoolVar(&c.opts.JoinRelease, "join-release", false,
		"put one side's new notes into the other's new release, which is not tagged yet")
	c.addFlags(cmd)
	return cmd
}

func (c *resolveCommand) merge(args []string) error {
	if len(args) > sizeArg {
		var err error
		if c.opts.MarkerSize, err = strconv.Atoi(args[sizeArg]); err != nil || c.opts.MarkerSize <= 0 {
			return fmt.Errorf("%q is no size for conflict markers: the fourth argument is git's %%L", args[sizeArg])
		}
	}
	if slices.ContainsFunc(args[:sizeArg], isStdin) {
		return errors.New("BASE, OURS and THEIRS must be files")
	}
	var files [sizeArg]notes.File
	for i := range files {
		var err error
		if files[i], _, err = readFile(args[i]); err != nil {
			return err
		}
	}
	ours := files[oursArg]
	if len(args) > pathArg { // Git's temporary name says nothing of the file's format, and nothing to a reader.
		ours.Name = args[pathArg]
	}
	after, diagnostics, err := edit.Resolve(files[baseArg], ours, files[theirsArg], c.opts)
	return c.finish(files[oursArg], after, diagnostics, err)
}

func (c *resolveCommand) mend(files []notes.File) error {
	stages, err := gitStages(files[0].Name)
	if err != nil {
		return err
	}
	if c.opts.MarkerSize, err = gitMarkerSize(files[0].Name); err != nil {
		return err
	}
	after, diagnostics, err := edit.ResolveMarked(files[0], stages, c.opts)
	return c.finish(files[0], after, diagnostics, err)
}

// finish delivers a merge even if conflicts remain in it.
func (c *resolveCommand) finish(before, after notes.File, diagnostics []notes.Diagnostic, merging error) error {
	if merging != nil && !errors.Is(merging, notes.ErrConflict) {
		return merging
	}
	if err := c.deliverEdit(before, after, diagnostics); err != nil {
		return err
	}
	if slices.ContainsFunc(diagnostics, func(d notes.Diagnostic) bool { return d.Code == notes.CodeLate }) && !c.quiet {
		fmt.Fprintln(os.Stderr, "If that release is not tagged yet and is to include them, merge with --join-release.")
	}
	if merging != nil {
		return errFailsCheck
	}
	return nil
}

// gitMarkerSize returns the size that git's attributes give to a file's conflict markers, if the markers themselves
// cannot show it: a run of fewer than seven is taken for text. Otherwise it returns 0.
func gitMarkerSize(name string) (int, error) {
	const usual = 7
	if name == stdinName || isStdin(name) {
		return 0, nil
	}
	value, err := gitAttribute(name, "conflict-marker-size")
	if errors.Is(err, errNoRepository) {
		return 0, nil
	}
	if size, _ := strconv.Atoi(value); size > 0 && size < usual {
		return size, nil
	}
	return 0, err
}

// gitStages returns the versions of a file that git's index has after a failed merge, or nil if it has none.
func gitStages(name string) (*edit.Stages, error) {
	if name == stdinName || isStdin(name) {
		return nil, nil
	}
	var stages edit.Stages
	var hasOurs, hasTheirs bool
	var err error
	if stages.Ours, hasOurs, err = gitCopy(name, ":2"); errors.Is(err, errNoRepository) {
		return nil, nil
	}
	if err == nil && hasOurs {
		stages.Theirs, hasTheirs, err = gitCopy(name, ":3")
	}
	if err != nil || !hasTheirs {
		return nil, err
	}
	// Where both sides created the file there is no base, and an older git keeps no copy of what it wrote.
	if stages.Base, _, err = gitCopy(name, ":1"); err != nil {
		return nil, err
	}
	stages.Written, _, err = gitCopy(name, "AUTO_MERGE")
	return &stages, err
}
