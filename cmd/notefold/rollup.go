package main

import (
	"github.com/spf13/cobra"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A rollupCommand holds the flags of "notefold rollup".
type rollupCommand struct {
	output
	opts dedupe.Options
}

func newRollup() *cobra.Command {
	var c rollupCommand
	cmd := &cobra.Command{
		Use:   "rollup [FILE...]",
		Short: "Fold pre-releases into their final release",
		Long: `Fold each version's alphas, betas and release candidates into its final release: each
change once, under the matching section. Without --release, those that have no final stay.`,
		Example: `  notefold rollup -d CHANGELOG.md
  notefold rollup --release 2.0.0 --date 2031-04-02 -w CHANGELOG.md`,
		Args: func(cmd *cobra.Command, _ []string) error { return refuseEmpty(cmd, "release") },
		RunE: withFiles(c.run),
	}
	flags := cmd.Flags()
	flags.StringVar(&c.opts.Release, "release", "", "fold only this `version`, and write its heading if it has none")
	flags.StringVar(&c.opts.Date, "date", "", "date of the heading that --release writes: `YYYY-MM-DD`")
	addMergeFlags(cmd, &c.opts)
	c.addFlags(cmd)
	c.addJSON(cmd)
	return cmd
}

func (c *rollupCommand) run(files []notes.File) error {
	rolled := make([]notes.File, len(files))
	// The lists are not nil, so that an empty one is [] in JSON.
	all := dedupe.Result{
		Groups: []dedupe.Group{}, Similar: []dedupe.Pair{},
		Cancelled: []dedupe.Cancellation{}, Diagnostics: []notes.Diagnostic{},
	}
	for i, file := range files {
		data, result, err := dedupe.Rollup(file, c.opts)
		if err != nil {
			return err
		}
		rolled[i].Data = data
		all.Groups = append(all.Groups, result.Groups...)
		all.Similar = append(all.Similar, result.Similar...)
		all.Cancelled = append(all.Cancelled, result.Cancelled...)
		all.Diagnostics = append(all.Diagnostics, result.Diagnostics...)
		all.Capped = all.Capped || result.Capped
	}
	return c.deliverResult(files, rolled, all)
}
