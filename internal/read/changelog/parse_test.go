package changelog

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/text/source"
)

func TestAnEditedTextReadsAsItDoesAfresh(t *testing.T) {
	edits := []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer("Fixed", "Removed", "Features", "Action required", "Feature", "Urgent Upgrade Notes"),
		strings.NewReplacer("Urgent Upgrade Notes", "Breaking"),
		strings.NewReplacer("]: https://", "]: https://mirror."),
		strings.NewReplacer("retry", "delay", "(#", "(#1"),
		strings.NewReplacer("\n- ", "\n-  ", "\n* ", "\n*  "),
		strings.NewReplacer("\n\n", "\n<!-- notefold:keep -->\n"),
	}
	for seed := range uint64(40) {
		log := Read("a.md", source.Decode(hostile.Changelog(seed)))
		inPlace := func(i int) int { return min(i, len(log.Blocks)-1) }
		for n, edit := range edits {
			text := edit.Replace(log.Text)
			if diff := cmp.Diff(Read("a.md", text).Notes, log.ReadEdited(text, inPlace).Notes); diff != "" {
				t.Fatalf("seed %d, edit %d: %s", seed, n, diff)
			}
		}
	}
}
