package changelog

import (
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/source"
)

// A Role says what a block is to a reader of the changelog.
type Role uint8

// The roles of a block.
const (
	ProseRole       Role = iota // A paragraph, code, a table, or a bullet that is no note.
	NoteRole                    // One of the Notes.
	OpenerRole                  // A heading, a label or another block that opens a section.
	AnchorRole                  // `<a name="1.2.0"></a>`.
	CompareLinkRole             // "**Full Changelog**: …". It belongs to its release, whichever section it follows.
	DateLineRole                // "Released on 2031-04-02".
	PlaceholderRole             // "None" or "No significant changes."
	CommentRole                 // "<!-- … -->".
	RuleRole                    // "---".
	DefinitionRole              // "[label]: url", or a footnote.
	ConflictRole                // A git conflict marker.
)

// RoleOf returns the role of a block.
func (log *Changelog) RoleOf(i int) Role {
	kind := log.Blocks[i].Kind
	switch {
	case kind == block.Conflict:
		return ConflictRole
	case kind == block.Definition:
		return DefinitionRole
	case kind == block.Rule:
		return RuleRole
	case log.IsComment(i):
		return CommentRole
	case log.IsNote(i):
		return NoteRole
	case log.Anchor(i) != "":
		return AnchorRole
	case log.IsCompareLink(i):
		return CompareLinkRole
	case log.Opens(i):
		return OpenerRole
	case log.isDateLine(i):
		return DateLineRole
	case (kind == block.Paragraph || kind == block.Item) && dialect.SaysNothing(log.Body(i)):
		return PlaceholderRole
	}
	return ProseRole
}

// IsLayout reports whether a block tells readers nothing of the section that it stands in:
// a rule, a comment, an anchor or a link definition.
func (log *Changelog) IsLayout(i int) bool {
	kind := log.Blocks[i].Kind
	return kind == block.Rule || kind == block.Definition || log.IsComment(i) || log.Anchor(i) != ""
}

// Anchor returns the name that a block such as `<a name="1.2.0"></a>` gives to what follows it, or "".
func (log *Changelog) Anchor(i int) string {
	if log.Blocks[i].Kind != block.Paragraph {
		return ""
	}
	return dialect.AnchorName(log.Body(i))
}

// IsCompareLink reports whether a block is only a link to the commits between two versions.
func (log *Changelog) IsCompareLink(i int) bool {
	return log.Blocks[i].Kind == block.Paragraph && dialect.IsCompareLine(log.Body(i))
}

// IsComment reports whether a block holds comments and nothing else.
func (log *Changelog) IsComment(i int) bool {
	return log.Blocks[i].Kind == block.Verbatim && isComment(log.Body(i))
}

// isComment reports whether a text holds comments and nothing else.
func isComment(text string) bool {
	for strings.HasPrefix(text, "<!--") {
		_, rest, isClosed := strings.Cut(text, "-->")
		text = source.Trim(rest)
		if isClosed && text == "" {
			return true
		}
	}
	return false
}

func (log *Changelog) isDateLine(i int) bool {
	_, ok := dialect.FindDateLine(log.Body(i))
	return ok && log.Blocks[i].Kind == block.Paragraph
}
