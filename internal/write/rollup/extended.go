package rollup

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
)

// laterOpenings holds the notes of the later releases by their first words, with all their words.
type laterOpenings map[string][]wordedNote

type wordedNote struct {
	block int
	words string
}

// reportExtended reports a note that a later release repeats with more after it, such as a remark. That is
// too much to merge, and may be too little for a similar pair. It is called as [rollup.reportReplaced] is.
func (r *rollup) reportExtended(i int, text string, later laterOpenings) {
	const openingWords, mostUnderOneOpening = 5, 8
	words := strings.Fields(strings.ToLower(markup.Plain(text[dialect.ReadPrefix(text).End:])))
	for n, word := range words {
		words[n] = strings.TrimRight(word, ".,;:")
	}
	if len(words) < openingWords {
		return
	}
	opening, all := strings.Join(words[:openingWords], " "), strings.Join(words, " ")
	for _, other := range later[opening] {
		if strings.HasPrefix(other.words, all+" ") && r.Doc.ReleaseOf(other.block) != r.Doc.ReleaseOf(i) {
			message := fmt.Sprintf("line %d says this too, and more: check that both are needed", r.Doc.Line(other.block))
			r.Decision.Report(i, changelog.CodeProse, message)
			return
		}
	}
	if len(later[opening]) < mostUnderOneOpening {
		later[opening] = append(later[opening], wordedNote{i, all})
	}
}
