package netting

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
)

// rollbacks files the notes that stay and take something back, under each of their words.
// After "Revert the clay bump", no step of clay is known to be the last.
type rollbacks map[rollbackKey]int

type rollbackKey struct {
	neighbourhood int
	word          string
}

var (
	rollbackSigns = []string{"revert", "downgrad", "back", "undo"}
	rollbackWord  = lazy.Pattern(`\b(?:revert|downgrad|undo\b|roll(?:s|ed|ing)? ?back|back (?:to|out)\b|pin back)`)
	versionWord   = lazy.Pattern(`\b(?:bump|updat|upgrad|downgrad|version|pin|dep|v\d|to \d|\d+\.\d)`)
)

func (b rollbacks) add(neighbourhood, index int, note *changelog.Note, isStepDown bool) {
	text := strings.ToLower(note.Text)
	hasSign := slices.ContainsFunc(rollbackSigns, func(sign string) bool { return strings.Contains(text, sign) })
	takesBack := note.Kind == dialect.Reverted || hasSign && rollbackWord().MatchString(text)
	if !isStepDown && (!takesBack || !versionWord().MatchString(text)) {
		return // "Revert the Go build cache" takes no version of Go back.
	}
	for word := range strings.FieldsSeq(plain(text)) {
		word = strings.Trim(word, `"'()[],.:;`)
		word = cmp.Or(aliases[word], word)
		b[rollbackKey{neighbourhood, word}] = index
		b[rollbackKey{neighbourhood, shortName(word)}] = index
	}
}

// none stands for no note.
const none = -1

// of returns a note that may take a dependency back, or none.
func (b rollbacks) of(d dependency) int {
	name := shortName(d.name)
	if note, ok := b[rollbackKey{d.neighbourhood, name}]; ok && name != "" {
		return note
	}
	return none
}

var (
	majorPath = lazy.Pattern(`/v\d+$`)
	linkParts = lazy.Pattern(`\[|\]\(.*`)
)

// shortName returns what people call a dependency: "slip" for "example.org/slip/v2" and for "Rust crate slip".
func shortName(name string) string {
	name = linkParts().ReplaceAllString(name, "")
	words := strings.Split(path.Base(majorPath().ReplaceAllString(name, "")), "-")
	return strings.Join(slices.DeleteFunc(words, packageNouns.Has), "-")
}
