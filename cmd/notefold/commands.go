package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

func newParse() *cobra.Command {
	return &cobra.Command{
		Use:     "parse [FILE...]",
		Short:   "Print releases, notes and diagnostics as JSON",
		Example: `  notefold parse CHANGELOG.md | jq '.notes[] | select(.action_required)'`,
		RunE: withFiles(func(files []notes.File, r *reporter) error {
			all := notes.Changelog{Releases: []notes.Release{}, Notes: []notes.Note{}, Diagnostics: []notes.Diagnostic{}}
			for _, file := range files {
				log, err := notes.ParseFile(file)
				if err != nil {
					return err
				}
				all.Releases = append(all.Releases, log.Releases...)
				all.Notes = append(all.Notes, log.Notes...)
				all.Diagnostics = append(all.Diagnostics, log.Diagnostics...)
			}
			r.diagnostics(all.Diagnostics)
			r.counts(count(len(all.Notes), "note"), count(len(all.Releases), "release"))
			return printJSON(all)
		}),
	}
}

func newDedupe() *cobra.Command {
	var opts dedupe.Options
	var out output
	cmd := &cobra.Command{
		Use:   "dedupe [FILE...]",
		Short: "Merge the notes that tell of one change",
		Long: `Merge the notes that tell of one change. The kept note cites every pull request and
author, and no other byte changes. <!-- notefold:keep --> keeps a note out of every merge.`,
		Example: `  notefold dedupe -w CHANGELOG.md
  notefold dedupe --check CHANGELOG.md
  notefold dedupe --scope all --json CHANGELOG-*.md`,
		RunE: withFiles(func(files []notes.File, r *reporter) error {
			merged, result, err := dedupe.Files(files, opts)
			if err != nil {
				return err
			}
			return out.deliverResult(files, merged, result, r)
		}),
	}
	cmd.Flags().StringVar((*string)(&opts.Scope), "scope", "release", "merge within each release, or across all releases and files: `release|all`")
	addMergeFlags(cmd, &opts)
	out.addFlags(cmd)
	out.addJSON(cmd)
	return cmd
}

func newNormalize() *cobra.Command {
	var opts normalize.Options
	var out output
	var capitalize bool
	cmd := &cobra.Command{
		Use:   "normalize [FILE...]",
		Short: "Put the notes in one house style",
		Long: `Put the notes in one house style. Only a note's first word and its closing period change:
never code, links or names. A note that leaves any doubt stays as it is.`,
		Example: `  notefold normalize --tense past --period add -w CHANGELOG.md`,
		RunE: withFiles(func(files []notes.File, r *reporter) error {
			opts.KeepCase = !capitalize
			styled, changed := make([]notes.File, len(files)), 0
			for i, file := range files {
				log, err := notes.ParseFile(file)
				if err != nil {
					return err
				}
				r.diagnostics(log.Diagnostics)
				if styled[i].Data, err = normalize.Source(file.Data, opts); err != nil {
					return fmt.Errorf("%s: %w", file.Name, err)
				}
				after, err := notes.ParseFile(styled[i])
				if err != nil {
					return err
				}
				changed += r.restyled(log.Notes, after.Notes)
			}
			r.counts(count(changed, "note") + " restyled")
			return out.deliver(files, styled)
		}),
	}
	cmd.Flags().StringVar((*string)(&opts.Tense), "tense", "", "tense of the opening verb: `past|present|imperative`")
	cmd.Flags().StringVar((*string)(&opts.Period), "period", "", "period before the trailer: `add|remove`")
	cmd.Flags().BoolVar(&capitalize, "capitalize", true, "capitalise the first word after any scope")
	out.addFlags(cmd)
	return cmd
}

func newRollup() *cobra.Command {
	var opts dedupe.Options
	var out output
	cmd := &cobra.Command{
		Use:   "rollup [FILE...]",
		Short: "Fold pre-releases into their final release",
		Long: `Fold each version's alphas, betas and release candidates into its final release: each
change once, under the matching section. Pre-releases without a final stay.`,
		Example: `  notefold rollup -d CHANGELOG.md`,
		RunE: withFiles(func(files []notes.File, r *reporter) error {
			rolled, all := make([]notes.File, len(files)), dedupe.Result{Groups: []dedupe.Group{}, Similar: []dedupe.Pair{}}
			for i, file := range files {
				data, result, err := dedupe.Rollup(file, opts)
				if err != nil {
					return err
				}
				rolled[i].Data, all.Capped = data, all.Capped || result.Capped
				all.Groups = append(all.Groups, result.Groups...)
				all.Similar = append(all.Similar, result.Similar...)
				all.Diagnostics = append(all.Diagnostics, result.Diagnostics...)
			}
			return out.deliverResult(files, rolled, all, r)
		}),
	}
	cmd.Flags().StringVar(&opts.Release, "release", "", "fold only this `version`, and write its heading if it has none")
	cmd.Flags().StringVar(&opts.Date, "date", "", "date of the heading that --release writes: `YYYY-MM-DD`")
	addMergeFlags(cmd, &opts)
	out.addFlags(cmd)
	out.addJSON(cmd)
	return cmd
}

func newMerge() *cobra.Command {
	var opts dedupe.Options
	var sel dedupe.Selection
	var without []string
	var kinds []string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "merge [FILE...]",
		Short: "List the distinct changes of many releases and files",
		Long: `List the distinct changes of many releases and files, by kind, urgent notes first.
A file is Markdown or krel's JSON. One without a release heading takes its version from its name.`,
		Example: `  notefold merge --from 1.4.2 --to 1.6.0 CHANGELOG-*.md
  notefold merge draft.md --without CHANGELOG.md`,
		RunE: withFiles(func(files []notes.File, r *reporter) (err error) {
			if sel.Without, err = readFiles(without); err != nil {
				return err
			}
			for _, kind := range kinds {
				sel.Kinds = append(sel.Kinds, notes.Kind(kind))
			}
			list, combination, err := dedupe.Combine(files, sel, opts)
			if err != nil {
				return err
			}
			r.combination(combination)
			if asJSON {
				return printJSON(combination)
			}
			return printBytes(list)
		}),
	}
	cmd.Flags().StringVar(&sel.From, "from", "", "leave out this `version` and all before it")
	cmd.Flags().StringVar(&sel.To, "to", "", "leave out all after this `version`")
	cmd.Flags().StringArrayVar(&without, "without", nil, "leave out what this `file` shipped (repeatable)")
	cmd.Flags().BoolVar(&sel.Upgrade, "upgrade", false, "list what --to has and --from lacks, with the release of each change")
	cmd.Flags().StringSliceVar(&kinds, "kind", nil, "list only these `kinds`, such as breaking,security")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with the releases that shipped each change")
	addMergeFlags(cmd, &opts)
	return cmd
}

func addMergeFlags(cmd *cobra.Command, opts *dedupe.Options) {
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "merge only notes whose canonical forms are equal")
	cmd.Flags().BoolVar(&opts.Net, "net", false, "also cancel reverted changes, and fold chains of dependency bumps")
}
