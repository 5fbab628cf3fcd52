package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

// A cutCommand holds the flags of "notefold cut".
type cutCommand struct {
	editOutput
	opts edit.CutOptions
}

func newCut() *cobra.Command {
	var c cutCommand
	cmd := &cobra.Command{
		Use:   "cut --release VERSION [FILE]",
		Short: "Make a release of Unreleased",
		Long: `Make a release of Unreleased, with the heading, date, anchor, compare links and contents line
that the last release has. Empty sections and placeholders do not ship.`,
		Example: `  notefold cut --release 1.5.0 -w CHANGELOG.md`,
		Args: func(cmd *cobra.Command, names []string) error {
			if !cmd.Flag("release").Changed {
				return errors.New("--release is required: it names the new version")
			}
			return errors.Join(oneFile(cmd, names), refuseEmpty(cmd, "release", "date"))
		},
		RunE: withFiles(c.run),
	}
	flags := cmd.Flags()
	flags.StringVar(&c.opts.Release, "release", "", "the new `version`")
	flags.StringVar(&c.opts.Date, "date", "", "its date, `YYYY-MM-DD` (default: today, if the file dates its releases)")
	flags.BoolVar(&c.opts.NoUnreleased, "no-unreleased", false, "leave no empty Unreleased above it")
	c.addFlags(cmd)
	return cmd
}

func (c *cutCommand) run(files []notes.File) error {
	c.opts.Today = time.Now()
	after, diagnostics, err := edit.Cut(files[0], c.opts)
	if err != nil {
		return err
	}
	return c.deliverEdit(files[0], after, diagnostics)
}
