package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A dedupeCommand holds the flags of "notefold dedupe".
type dedupeCommand struct {
	output
	opts        dedupe.Options
	base, since string
	interactive bool
}

func newDedupe() *cobra.Command {
	var c dedupeCommand
	c.listsMerges = true
	cmd := &cobra.Command{
		Use:   "dedupe [FILE...]",
		Short: "Merge the notes that tell of one change",
		Long: `Merge the notes that tell of one change, and fold repeated headings. The kept note cites
every pull request and author. <!-- notefold:keep --> keeps a note out of every merge.`,
		Example: `  notefold dedupe -w CHANGELOG.md
  notefold dedupe -i -w CHANGELOG.md
  notefold dedupe --check --since origin/main CHANGELOG.md`,
		Args: c.checkArguments,
		RunE: withFiles(c.run),
	}
	flags := cmd.Flags()
	flags.StringVar((*string)(&c.opts.Scope), "scope", "section", "how far apart two notes may stand: `section|release|all`")
	flags.StringVar(&c.opts.Release, "release", "", "look only at this `version`, or at Unreleased")
	flags.StringVar(&c.base, "base", "", "look only at what is new since this earlier copy of the `file`")
	flags.StringVar(&c.since, "since", "", "look only at what is new since the branch left this git `revision`")
	flags.BoolVar(&c.opts.MoveLate, "move-late", false, "move each new note under a closed release to Unreleased")
	flags.BoolVarP(&c.interactive, "interactive", "i", false, "with -w, ask about each similar pair")
	addMergeFlags(cmd, &c.opts)
	c.addFlags(cmd)
	c.addJSON(cmd)
	return cmd
}

// addMergeFlags adds the flags that dedupe, rollup and merge share.
func addMergeFlags(cmd *cobra.Command, opts *dedupe.Options) {
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "merge only notes whose canonical forms are equal")
	cmd.Flags().BoolVar(&opts.Net, "net", false, "also cancel reverted changes, and fold chains of dependency bumps")
}

// checkArguments runs before anything is read, so that a mistake does not wait for standard input.
func (c *dedupeCommand) checkArguments(cmd *cobra.Command, names []string) error {
	if err := refuseEmpty(cmd, "release", "base", "since"); err != nil {
		return err
	}
	switch {
	case c.base != "" && c.since != "":
		return errors.New("--base and --since cannot be combined: each gives the earlier copy")
	case c.opts.MoveLate && c.base == "" && c.since == "":
		return errors.New("--move-late needs --since or --base, which show what is late")
	case c.since != "" && readsStdin(names):
		return errors.New("--since needs a file: git has no earlier copy of standard input")
	case c.base != "" && len(names) > 1:
		return fmt.Errorf("--base is the earlier copy of one file, but %d are named: use --since", len(names))
	case isStdin(c.base) && readsStdin(names):
		return errors.New("--base and the changelog cannot both come from standard input: name the changelog")
	case c.interactive && !c.write:
		return errors.New("-i needs -w, or the answers would be lost")
	case c.interactive && isStdin(c.base):
		return errors.New("-i reads its answers from standard input, so --base needs a file")
	}
	return nil
}

// readBases returns nil where the whole files are to be checked.
func (c *dedupeCommand) readBases(files []notes.File) ([]notes.File, error) {
	switch {
	case c.since != "":
		return basesSince(c.since, files)
	case c.base != "":
		base, _, err := readFile(c.base)
		return []notes.File{{Name: files[0].Name, Data: base.Data}}, err
	}
	return nil, nil
}

func (c *dedupeCommand) run(files []notes.File) error {
	var err error
	if c.opts.Bases, err = c.readBases(files); err != nil {
		return err
	}
	c.verbose = c.verbose || c.opts.MoveLate // The tag may have included such a note after all, so each is named.
	if c.interactive {
		if err := checkWritable(files); err != nil {
			return err
		}
		c.review = newReview(os.Stdin, os.Stderr)
		c.opts.Confirm = c.review.ask
	}
	merged, result, err := dedupe.Files(files, c.opts)
	if err != nil {
		return err
	}
	return c.deliverResult(files, merged, result)
}
