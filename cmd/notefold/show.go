package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/notes"
)

func newShow() *cobra.Command {
	var release string
	cmd := &cobra.Command{
		Use:   "show [FILE]",
		Short: "Print one release's notes, as written",
		Long:  `Print one release as written, without its heading and with the link definitions that it uses.`,
		Example: `  notefold show CHANGELOG.md
  notefold show --release v1.4.2 CHANGELOG.md | git tag --cleanup=whitespace -F - v1.4.2`,
		Args: func(cmd *cobra.Command, names []string) error {
			if len(names) > 1 {
				return fmt.Errorf("show takes one file, but %d are named", len(names))
			}
			return refuseEmpty(cmd, "release")
		},
		RunE: withFiles(func(files []notes.File) error { return showRelease(files[0], release) }),
	}
	cmd.Flags().StringVar(&release, "release", "", "a `version` or Unreleased (default: the newest released one)")
	return cmd
}

func showRelease(file notes.File, release string) error {
	excerpt, err := notes.Extract(file, release)
	if err != nil {
		return err
	}
	if excerpt.Body == "" {
		var r reporter
		r.print(message{level: levelWarning, file: file.Name, line: excerpt.Line, text: excerpt.Version + " is empty"})
		r.flush()
	}
	return printBytes([]byte(excerpt.Body))
}
