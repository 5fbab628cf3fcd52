package main

import (
	"github.com/spf13/cobra"

	"github.com/notefold/notefold/notes"
)

func newParse() *cobra.Command {
	var r reporter
	cmd := &cobra.Command{
		Use:     "parse [FILE...]",
		Short:   "Print releases, notes and diagnostics as JSON",
		Example: `  notefold parse CHANGELOG.md | jq '.notes[] | select(.action_required)'`,
		RunE:    withFiles(func(files []notes.File) error { return parseFiles(files, &r) }),
	}
	r.addQuiet(cmd)
	return cmd
}

func parseFiles(files []notes.File, r *reporter) error {
	// The lists are not nil, so that an empty one is [] in JSON.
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
	r.finish(count(len(all.Notes), "note"), count(len(all.Releases), "release"))
	return printJSON(all)
}
