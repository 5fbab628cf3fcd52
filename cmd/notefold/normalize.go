package main

import (
	"github.com/spf13/cobra"

	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

// A normalizeCommand holds the flags of "notefold normalize".
type normalizeCommand struct {
	output
	opts       normalize.Options
	capitalize bool
}

func newNormalize() *cobra.Command {
	var c normalizeCommand
	cmd := &cobra.Command{
		Use:   "normalize [FILE...]",
		Short: "Put the notes in one house style",
		Long: `Put the notes in one house style. Only a note's first word and its closing period change:
never code, links or names. A note that leaves any doubt stays as it is, and is reported.`,
		Example: `  notefold normalize --tense past --period add -w CHANGELOG.md`,
		Args:    func(cmd *cobra.Command, _ []string) error { return refuseEmpty(cmd, "release") },
		RunE:    withFiles(c.run),
	}
	flags := cmd.Flags()
	flags.StringVar((*string)(&c.opts.Tense), "tense", "", "tense of the opening verb: `past|present|imperative`")
	flags.StringVar((*string)(&c.opts.Period), "period", "", "period before the trailer: `add|remove`")
	flags.BoolVar(&c.capitalize, "capitalize", true, "capitalise the first word after any scope")
	flags.StringVar(&c.opts.Release, "release", "", "restyle only this `version`, or Unreleased")
	c.addFlags(cmd)
	return cmd
}

func (c *normalizeCommand) run(files []notes.File) error {
	c.opts.KeepCase = !c.capitalize
	styled := make([]notes.File, len(files))
	var diagnostics []notes.Diagnostic
	for i, file := range files {
		data, found, err := normalize.File(file, c.opts)
		if err != nil {
			return err
		}
		styled[i].Data, diagnostics = data, append(diagnostics, found...)
	}
	if err := c.deliver(files, styled); err != nil {
		return err
	}
	c.restyled(diagnostics)
	return c.verdict(files, styled, diagnostics)
}
