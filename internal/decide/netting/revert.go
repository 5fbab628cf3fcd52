package netting

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file reads one note: the title by which a revert could name it, and what it names if it is a revert.

// A title is the subject of a change, in a form that is equal wherever it is quoted.
type title struct {
	// words has no prefix, references or markup. It opens with one undoMark for each revert around it.
	words string
	scope string
	kind  dialect.Kind
	// cut is set where only the opening of the title is given.
	cut bool
}

const undoMark = "\x00"

// A revert is what a note says about the change that it undoes.
type revert struct {
	title  title // Its words are empty if only references name the change.
	quoted bool
	refs   []cite.Ref
	own    []cite.Ref // The revert's own, where a date has kept them in its text.
	scope  string     // That of the revert's own prefix.
	// saysMore is set for a partial revert, and for one with a reason or a further change.
	saysMore bool
}

const (
	returnVerbs = `re-?(?:land|introduce|add|do|submit|merge)|restore|bring back`

	// longestTitle bounds the text that the patterns see. No subject of a commit comes near it.
	longestTitle = 1000
	// mostReverts bounds how many reverts around one title are read.
	mostReverts = 8
)

var (
	revertVerb = lazy.Pattern(
		`^(?i)(partial(?:ly)? |partly |temporar(?:il)?y )?(?:this )?` +
			`(?:revert(?:s|ed|ing| of)?|(re-?appl(?:y|ied)))[:,]? `)
	// revertLabel also finds "revert!:", whose kind is breaking.
	revertLabel = lazy.Pattern(`(?i)(?:^|[ *[])revert(?:s|ed)?[(!:*\]]|⏪|:rewind:`)
	returnVerb  = lazy.Pattern(`^(?i)(?:` + returnVerbs + `)\w*:? `)

	markRemover    = strings.NewReplacer("`", "", undoMark, "")
	quoteUnescaper = strings.NewReplacer("&#34;", `"`, "&quot;", `"`, `\"`, `"`)
)

// splitPrefix returns the labels that open a text, and its plain words after them.
func splitPrefix(text string) (dialect.Prefix, string) {
	prefix := dialect.ReadPrefix(text)
	prefix.Scope = strings.ToLower(prefix.Scope)
	isDecoration := func(r rune) bool { return unicode.In(r, unicode.So, unicode.Mn, unicode.Space) }
	return prefix, strings.TrimLeftFunc(text[prefix.End:], isDecoration)
}

func plain(text string) string { return markRemover.Replace(markup.Plain(text)) }

// readTitle reads a flattened text as a title, and returns the references that close it.
// The depth is the number of reverts that stand around the text.
func readTitle(text string, depth int) (title, []cite.Ref) {
	text, cut := cite.CutMark(text)
	text, refs := cutTrailingRefs(strings.TrimSpace(text))
	text, cutBeforeRefs := cite.CutMark(text)
	prefix, words := splitPrefix(strings.TrimSpace(text))
	t := title{scope: prefix.Scope, kind: prefix.Kind}
	if inner, ok := readRevert(text, false, depth+1); ok && !inner.saysMore && inner.title.words != "" {
		t = inner.title
		t.words = undoMark + t.words
	} else {
		t.words = lowerFirst(strings.ReplaceAll(plain(words), `"`, "'"))
	}
	t.cut = t.cut || cut || cutBeforeRefs
	return t, refs
}

// lowerFirst undoes what generators do to a subject. Other letters keep their case, since "-v" is not "-V".
func lowerFirst(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToLower(text[:size]) + text[size:]
}

// readRevert reads a flattened text as a revert. Under a heading for reverts, it needs no verb.
func readRevert(text string, underHeading bool, depth int) (revert, bool) {
	if depth > mostReverts {
		return revert{}, false
	}
	prefix, rest := splitPrefix(text)
	r := revert{scope: prefix.Scope}
	verb := revertVerb().FindStringSubmatch(plain(rest[:min(len(rest), longestTitle)]))
	switch {
	case verb != nil:
		r.saysMore = verb[1] != ""
		_, rest, _ = strings.Cut(rest[min(len(rest), len(verb[0])-1):], " ")
	case !underHeading && !revertLabel().MatchString(text[:prefix.End]):
		return r, false
	}
	if len(rest) > longestTitle {
		rest, r.saysMore = rest[:longestTitle], true
	}
	r.readChange(rest, depth)
	if verb == nil && r.title.scope == "" && !r.quoted {
		r.title.scope = r.scope // "revert(ui): add a map" undoes "feat(ui): add a map".
	}
	if isReapplied := verb != nil && verb[2] != ""; isReapplied {
		// Git writes `Reapply "X"` for the revert of `Revert "X"`. A number there is that of X, not of its revert.
		if r.title.words == "" {
			r.saysMore = true
		} else {
			r.title.words, r.refs = undoMark+r.title.words, nil
		}
	}
	return r, true
}

// readChange reads what follows the verb: references, a title, or both.
func (r *revert) readChange(text string, depth int) {
	text, r.refs = cutGitBody(text)
	text = strings.TrimSuffix(text, " .")
	if rest, leading := cutLeadingRefs(text); leading != nil {
		text, r.refs = rest, append(r.refs, leading...)
	}
	var after string
	text, after, r.quoted = unquote(text)
	if !r.quoted && r.refs != nil && isOnlyDate(text) {
		text, after = "", text
	}
	r.own = readRefs(after)
	after, _ = cutTrailingRefs(after)
	r.saysMore = r.saysMore || strings.Trim(after, " .…") != "" && !isOnlyDate(after)

	var inner []cite.Ref
	r.title, inner = readTitle(text, depth)
	r.refs = append(r.refs, inner...)
}

// isOnlyDate reports whether a text is a date and perhaps references, as "(#44, 2031-04-02)" is.
func isOnlyDate(text string) bool {
	rest := strings.Trim(masked(text), string(rune(maskByte))+" ()[],.-–—")
	opensWithDigit := rest != "" && unicode.IsDigit(rune(rest[0])) // Not "released 2031-04-02".
	return opensWithDigit && dialect.ReadDateLine(rest) != ""
}

// unquote returns what stands between the quotes that open a text, and what follows them. Git
// does not escape the quotes in a title, so the last one closes. A title that was cut has none.
func unquote(text string) (inside, after string, quoted bool) {
	text = quoteUnescaper.Replace(text)
	if text == "" || !strings.ContainsAny(text[:1], "\"'`") {
		return text, "", false
	}
	quote, rest := text[:1], text[1:]
	_, cut := cite.CutMark(rest)
	end := strings.LastIndex(rest, quote)
	switch {
	case end < 0, cut && strings.Count(rest, quote)%2 == 0:
		return rest, "", true
	case quote == "`" && end < len(rest)-1: // In "Revert `--fast` by default", the code is a part of the title.
		return text, "", false
	}
	return rest[:end], rest[end+1:], true
}

// readNote returns what a note undoes, if it is a revert. A note that brings a change back and
// names it only by its number, as in "Reland #40", counts as one that says more: it needs that note to stay.
func readNote(note *changelog.Note) (revert, bool) {
	if note.Kind != dialect.Reverted && !mayUndo(note.Text) {
		return revert{}, false
	}
	text := flatten(note.Text)
	underHeading := note.Kind == dialect.Reverted
	if !underHeading && strings.HasPrefix(strings.ToLower(note.Scope), "revert") {
		_, text = splitPrefix(text) // Under "Features", "**revert:** Add a flag" is about a command of that name.
	}
	r, ok := readRevert(text, underHeading, 0)
	if ok {
		return r, true
	}
	_, words := splitPrefix(text)
	words = plain(words[:min(len(words), longestTitle)])
	if verb := returnVerb().FindString(words); verb != "" {
		_, r.refs = cutLeadingRefs(words[len(verb):])
	} else if strings.EqualFold(words, "revert") { // The parser took the number for the note's own.
		return revert{refs: note.Refs[:min(1, len(note.Refs))]}, true
	}
	r.saysMore = true
	return r, len(r.refs) > 0
}

var undoWord = lazy.Pattern(`(?i)(?:\b|_)(?:revert|re-?appl|` + returnVerbs + `)`)

// mayUndo spares most notes the work of being read as a revert. The verb stands first, after any labels.
func mayUndo(text string) bool {
	const longestVerb = 32
	_, words := splitPrefix(text)
	return undoWord().MatchString(text[:min(len(text), len(text)-len(words)+longestVerb)])
}
