package combine

import (
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A list writes each note's references and authors anew. This file finds the notes that would read badly for it.

// openEnd matches a text that breaks off where its trailer was: "Please vote for these:",
// "Pin clay because", "In #12 and", "Moor early. Patch" and a parenthesis that is never closed.
var openEnd = lazy.Pattern(`(?:[:(]|\b(?:and|because|due to|in|see|via)|[.!]\s+\pL+)$`)

// restoreTrailer gives a single note its trailer back as it was written, if its sentence needs it there. So does
// a last sub-bullet: "Added by Ann in #12 and #13". Kubernetes' trailer, which names an author, is the whole note's.
func (change *Change) restoreTrailer() {
	o := change.origins[0]
	if len(change.origins) > 1 || o.in.IsKrel || len(change.Refs)+len(change.Authors)+len(change.Tickets) == 0 {
		return
	}
	const longestEnd = 40
	isOpen := openEnd().MatchString(change.Text[max(0, len(change.Text)-longestEnd):])
	// Beside a credit that is written anew, the pull request that the words link to would be cited a second time.
	isOpen = isOpen || len(change.Refs) == 0 && strings.Contains(change.Text, "/pull/")
	if !isOpen && (len(change.Authors) > 0 || !markup.SubBullet().MatchString(change.Text)) {
		return
	}
	var entry cite.Entry
	b := o.in.Blocks[o.note.Block]
	body := source.TrimEnd(o.in.Text[b.Body:b.End])
	entry.Read(body, int(b.Column), o.in.Definitions)
	before, trailer := body[:entry.TextEnd], body[entry.TextEnd:]
	closesNote := strings.HasSuffix(entry.Text, before[strings.LastIndexAny(before, " \n")+1:])
	if entry.Cut || !closesNote || !isOpen && (!markup.SubBullet().MatchString(before) || strings.Contains(trailer, "\n")) {
		return
	}
	trailer = markup.Reindent(strings.ReplaceAll(trailer, cite.KeepMark, ""), int(b.Column), 0, "\n")
	change.Text += markup.Inline(source.TrimEnd(trailer), o.in.Definitions)
}
