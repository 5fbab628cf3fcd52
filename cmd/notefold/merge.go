package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A mergeCommand holds the flags of "notefold merge".
type mergeCommand struct {
	reporter
	opts      dedupe.Options
	selection dedupe.Selection
	without   []string
	kinds     []string
	json      bool
}

func newMerge() *cobra.Command {
	var c mergeCommand
	cmd := &cobra.Command{
		Use:   "merge [FILE...]",
		Short: "List the distinct changes of many releases and files",
		Long: `List the distinct changes of many releases and files, by kind, urgent notes first.
A file is Markdown or krel's JSON. One without a release heading takes its version from its name.`,
		Example: `  notefold merge --upgrade --from 1.4.2 --to 1.6.0 CHANGELOG-*.md
  notefold merge draft.md --without CHANGELOG.md
  git log --format='- %s (%h)' v1.4.2.. | notefold merge --net --no-internal`,
		RunE: withFiles(c.run),
	}
	flags := cmd.Flags()
	flags.StringVar(&c.selection.From, "from", "", "leave out this `version` and all before it")
	flags.StringVar(&c.selection.To, "to", "", "leave out all after this `version`")
	flags.BoolVar(&c.selection.Upgrade, "upgrade", false, "list what --to has and --from lacks, each with its release")
	flags.StringArrayVar(&c.without, "without", nil, "leave out what this `file` shipped (repeatable)")
	flags.StringSliceVar(&c.kinds, "kind", nil, "list only these `kinds`, such as breaking,security")
	flags.BoolVar(&c.selection.NoInternal, "no-internal", false,
		"leave out CI, tests, style, refactoring and release chores")
	flags.BoolVar(&c.json, "json", false, "print JSON, with the releases that shipped each change")
	addMergeFlags(cmd, &c.opts)
	c.addQuiet(cmd)
	return cmd
}

func (c *mergeCommand) run(files []notes.File) error {
	shipped, err := readFiles(c.without)
	if err != nil {
		return err
	}
	c.selection.Without = shipped
	for _, kind := range c.kinds {
		c.selection.Kinds = append(c.selection.Kinds, notes.Kind(strings.ToLower(strings.TrimSpace(kind))))
	}
	list, combination, err := dedupe.Combine(files, c.selection, c.opts)
	if err != nil {
		return err
	}
	c.reportList(combination)
	if c.json {
		return printJSON(combination)
	}
	return printBytes(list)
}

// reportList reports what was merged and what was left out, and finishes.
func (c *mergeCommand) reportList(found dedupe.Combination) {
	for i := range found.Omitted {
		pair := &found.Omitted[i]
		c.printRoutine(relate(levelNotice, &pair.Notes[0], "left out, shipped at", &pair.Notes[1], pair.Reason, nil))
	}
	counts := []string{count(len(found.Changes), "change"), strconv.Itoa(len(found.Omitted)) + " left out"}
	if len(c.selection.Kinds) > 0 || c.selection.NoInternal {
		counts[1] += " as shipped"
	}
	if len(c.selection.Kinds) > 0 {
		counts = append(counts, strconv.Itoa(found.LeftOut.OtherKinds)+" left out by --kind")
	}
	if c.selection.NoInternal {
		counts = append(counts, strconv.Itoa(found.LeftOut.Internal)+" left out by --no-internal")
	}
	c.result(found.Result, counts...)
}
