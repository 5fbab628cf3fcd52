package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/notes"
)

// An editOutput is the output of the commands that edit one file. They have nothing to check.
type editOutput struct{ output }

func (o *editOutput) addFlags(cmd *cobra.Command) {
	o.format = formatText
	flags := cmd.Flags()
	flags.BoolVarP(&o.write, "write", "w", false, "rewrite the file in place")
	flags.BoolVarP(&o.diff, "diff", "d", false, "print a unified diff")
	flags.BoolVarP(&o.quiet, "quiet", "q", false, "report only what fails")
	cmd.PreRunE = func(_ *cobra.Command, names []string) error { return o.checkFlags(names) }
}

// deliverEdit reports an edit only once it has been delivered, so that a failed write claims none.
func (o *editOutput) deliverEdit(before, after notes.File, diagnostics []notes.Diagnostic) error {
	if err := o.deliver([]notes.File{before}, []notes.File{after}); err != nil {
		return err
	}
	for _, d := range diagnostics {
		m := message{level: levelNotice, file: d.File, line: d.Line, text: d.Message}
		if d.Code == notes.CodeConflict {
			m.level = levelError
		}
		o.print(m)
	}
	o.flush()
	return nil
}

func oneFile(cmd *cobra.Command, names []string) error {
	if len(names) > 1 {
		return fmt.Errorf("%s takes one changelog, and was given %d", cmd.Name(), len(names))
	}
	return nil
}
