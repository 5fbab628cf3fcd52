package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// A Subject is a note read as the subject of a commit, where often no prefix says what sort of work it is.
type Subject struct {
	labels []Label
	words  sentence
	// isFixup is set for a commit that git was meant to fold into another.
	isFixup bool
	// undoes is the subject that git has quoted after "Revert".
	undoes string
}

// ReadSubject reads the opening of a note, given the kind that its headings name.
func ReadSubject(heading Kind, text string) Subject {
	text = WithoutMachineMarks(text)
	s := Subject{labels: Labels(heading, text), isFixup: strings.HasPrefix(text, "fixup! ")}
	if len(s.labels) == 1 && opensWithOwnVerb(text, s.labels[0]) {
		s.labels = nil
	}
	if len(s.labels) > 0 {
		text = text[s.labels[len(s.labels)-1].End:]
	}
	if strings.IndexAny(text, "([`") == 0 {
		if label := looseLabel().FindStringSubmatch(text); label != nil {
			text = text[len(label[0]):]
			s.labels = append(s.labels, Label{Scope: label[1]})
		}
	}
	if at := strings.LastIndex(text, " ("); at >= 0 && closingTicket().MatchString(text[at:]) {
		text = text[:at]
	}
	s.words = sentenceOf(firstSentence(text))
	if title, isRevert := strings.CutPrefix(text, `Revert "`); isRevert && strings.Index(title, `"`) == len(title)-1 {
		s.undoes = strings.TrimSuffix(title, `"`)
	}
	return s
}

// opensWithOwnVerb finds "Support wide loads: lorries and buses", whose only verb reads like a part of a scope.
func opensWithOwnVerb(text string, label Label) bool {
	isPlain := label.Kind == "" && strings.HasPrefix(text, label.Scope+":") && strings.Contains(label.Scope, " ")
	return isPlain && sentenceOf(label.Scope).verb() != "" && sentenceOf(text[label.End:]).kindOfVerb() == ""
}

var (
	// looseLabel matches labels that are no prefix: "(gate) ", whose name is its group, and "[`Gate`](url), `Lock`: ".
	looseLabel = lazy.Pattern(`^(?:\(([A-Za-z]+)\) |` +
		"(?:\\[?`[^`]+`(?:\\](?:\\(\\S*?\\))?)?(?:, |/| and )?)+(?::| [–—-]) )")
	// endOfSentence matches where a wrapped sentence ends at the latest.
	endOfSentence = lazy.Pattern(`[.:]\s|\n\s*(?:[-*+>|\n]|` + "```)")
	// closingTicket matches the end of "Fix typos (PORT-12)".
	closingTicket = lazy.Pattern(`^ \((?:` + ticketName + `|[\w/-]*#\d+)\)$`)
)

// firstSentence returns the first line of a note, with the rest of its last sentence if that is wrapped.
func firstSentence(text string) string {
	line, _, isWrapped := strings.Cut(text, "\n")
	if !isWrapped || line == "" {
		return line
	}
	lastByte := len(line) - 1
	if end := endOfSentence().FindStringIndex(text[lastByte:]); end != nil {
		text = text[:lastByte+end[0]]
	}
	return strings.ReplaceAll(text, "\n", " ")
}

// typeKind returns the kind that the prefix gives.
func (s Subject) typeKind() Kind {
	var p Prefix
	for _, label := range s.labels {
		p.setKind(label.Kind)
		if label.Breaking {
			p.setKind(Breaking)
		}
	}
	return p.Kind
}

func (s Subject) hasType(types lazy.WordSet) bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool { return types.Has(label.Name) })
}

// hasScope reports whether a scope of the prefix, or its first folder, is in the set.
func (s Subject) hasScope(scopes lazy.WordSet) bool {
	return slices.ContainsFunc(s.labels, func(label Label) bool {
		scope := strings.ToLower(label.Scope)
		folder := scope[:strings.IndexAny(scope+"/", "/(")] // An unknown type, as in "devdeps(clay):", counts as one.
		return scopes.Has(strings.ReplaceAll(folder, " ", "-"))
	})
}

// IsImprovement reports whether the type, or the title above the note, is one
// such as "Improvements", which people give to any sort of news.
func (s Subject) IsImprovement(title string) bool {
	return s.hasType(improvementTypes) || sentenceOf(title).has(improvementTypes)
}

var improvementTypes = lazy.Words("enhancement enhancements improvement improvements")

// OpensWithEmoji reports whether the prefix opens with a picture, which may be there only for joy.
func (s Subject) OpensWithEmoji() bool {
	return len(s.labels) > 0 && s.labels[0].Name == "" && s.labels[0].Kind != ""
}

// IsPhrase reports whether the words only name something, as "`--pier`" and "Support for old ledgers" do.
func (s Subject) IsPhrase() bool {
	return s.words.kindOfVerb() == "" && !s.words.has(finiteWords) && !s.words.has(participles)
}

// IsName reports whether the words are a phrase so short that it says nothing without the sentence above it.
func (s Subject) IsName() bool {
	const longestName = 3
	isCode := !slices.ContainsFunc(s.words, func(word string) bool { return word[0] != '`' })
	return isCode || len(s.words) <= longestName && s.IsPhrase() && !determiners.Has(s.words.at(1))
}
