package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

// An addCommand holds the flags of "notefold add".
type addCommand struct {
	editOutput
	texts               []string
	kind, section, list string
}

func newAdd() *cobra.Command {
	var c addCommand
	cmd := &cobra.Command{
		Use:   "add (-m TEXT | --notes LIST) [FILE]",
		Short: "Put notes into Unreleased",
		Long: `Put notes into Unreleased, in the file's own style, and make that release and their sections
where they are missing. Without a kind, a text's prefix or opening verb gives one. A note that is
there already only gains the new references, so a second run changes nothing.`,
		Example: `  notefold add -m 'Fix the badge reader (#23)' -w CHANGELOG.md
  git log --format='- %s' v1.4.0.. | notefold merge | notefold add --notes - -w CHANGELOG.md`,
		Args: c.checkArgs,
		RunE: withFiles(c.run),
	}
	flags := cmd.Flags()
	flags.StringArrayVarP(&c.texts, "message", "m", nil, "the note's `text`; repeat the flag for more notes")
	flags.StringVar(&c.kind, "kind", "", "the note's `kind`, such as added, fixed or a label like kind/bug")
	flags.StringVar(&c.section, "section", "", "the `title` of the note's section")
	flags.StringVar(&c.list, "notes", "", "add all the notes of this `list`, or of standard input for -")
	c.addFlags(cmd)
	return cmd
}

func (c *addCommand) checkArgs(cmd *cobra.Command, names []string) error {
	if err := errors.Join(oneFile(cmd, names), refuseEmpty(cmd, "kind", "section", "notes")); err != nil {
		return err
	}
	switch {
	case (c.list == "") == (len(c.texts) == 0):
		return errors.New("give either -m TEXT or --notes LIST")
	case c.kind != "" && c.section != "":
		return errors.New("--kind and --section cannot be combined: each names the section")
	case c.list != "" && c.kind+c.section != "":
		return errors.New("--kind and --section are for -m: the notes of a list have their own headings")
	case c.kind != "" && notes.KindOf(c.kind) == "":
		return fmt.Errorf("unknown kind %q: use one such as added, changed or fixed, or --section for any title", c.kind)
	case isStdin(c.list) && readsStdin(names):
		return errors.New("the list and the changelog cannot both come from standard input")
	}
	return nil
}

func (c *addCommand) run(files []notes.File) error {
	after, diagnostics, err := c.add(files[0])
	if err != nil {
		return err
	}
	return c.deliverEdit(files[0], after, diagnostics)
}

func (c *addCommand) add(file notes.File) (notes.File, []notes.Diagnostic, error) {
	if c.list != "" {
		list, _, err := readFile(c.list)
		if err != nil {
			return notes.File{}, nil, err
		}
		return edit.AddList(file, list)
	}
	added := make([]notes.Note, len(c.texts))
	for i, text := range c.texts {
		added[i] = notes.Note{Text: text, Kind: notes.KindOf(c.kind), Section: c.section}
	}
	return edit.Add(file, added...)
}
