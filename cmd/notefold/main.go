// Command notefold parses release notes, and merges the near-identical ones.
// Run "notefold --help" for its use.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// The exit codes other than 0.
const (
	exitFailsCheck = 1
	exitError      = 2
)

// errFailsCheck makes the command exit 1, for --check and for a conflict that resolve leaves.
var errFailsCheck = errors.New("the input fails the check")

func main() {
	if !hasCollectorSettings(os.Getenv) {
		planCollection(0)
	}
	err := newRoot().Execute()
	switch {
	case errors.Is(err, errFailsCheck):
		os.Exit(exitFailsCheck)
	case err != nil:
		fmt.Fprintln(os.Stderr, "notefold:", printable(err.Error()))
		os.Exit(exitError)
	}
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "notefold",
		Short: "Parse release notes and merge the near-identical ones",
		Long: `notefold parses release notes and merges the near-identical ones, losing nothing.

Each command reads standard input when given no file or "-", and prints its result on
standard output. Merges, doubts and diagnostics go to standard error.

The exit code is 0 on success, 1 if --check finds something to change or resolve leaves
a conflict, and 2 on an error.`,
		Example: `  notefold dedupe -d CHANGELOG.md    # show what would be merged
  notefold dedupe -w CHANGELOG.md    # merge it
  notefold add -m 'Fix the badge reader (#23)' -w CHANGELOG.md
  notefold cut --release 1.5.0 -w CHANGELOG.md
  notefold merge --from 1.4.2 --to 1.6.0 CHANGELOG.md`,
		Version:           buildVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	root.AddCommand(newParse(), newDedupe(), newNormalize(), newRollup(), newMerge(), newShow(), newAdd(), newResolve(), newCut())
	return root
}

func buildVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" {
		return "(devel)"
	}
	return info.Main.Version
}
