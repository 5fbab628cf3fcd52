package combine

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/list"
)

// This file words a change for the heading that it stands under in the list: it
// loses what that heading repeats, and gains what its old heading said and the new one does not.

// textAfterComponent returns the text without the label that [combiner.scopeComponents] has put before it.
func (change *Change) textAfterComponent() string {
	if change.component == "" {
		return change.Text
	}
	label := strings.TrimSpace(markup.WithLabel(change.component, ""))
	return strings.TrimLeft(strings.TrimPrefix(change.Text, label), " \n")
}

// wordAll words the changes. If any line then opens with a capitalised verb, the others get one too.
func wordAll(changes []Change) {
	hasCapitals := slices.ContainsFunc(changes, func(change Change) bool {
		text := change.ownWords(false)
		words := text[dialect.ReadLabels(change.Kind, text).End:]
		word := opensWithCapital().FindString(words)
		_, isVerb := english.FindVerb(strings.ToLower(strings.TrimSpace(word)))
		return isVerb
	})
	for i := range changes {
		changes[i].word(hasCapitals)
	}
}

// opensWithCapital matches "Add", but not a name such as "API" or "OilEmpty".
var opensWithCapital = lazy.Pattern(`^[A-Z][a-z]+ `)

// word sets the change's text, and the item that it is written as.
func (change *Change) word(wantsCapital bool) {
	hasComponent := change.textAfterComponent() != change.Text
	text := change.ownWords(wantsCapital)
	if change.isClosedIssue() {
		text = markup.WithLabel("Closed issue", text)
	}
	text = strings.Join(append([]string{text}, change.explanations()...), "\n\n")

	intro := change.origins[0].introduction()
	change.ownText = text
	if hasComponent && intro == nil {
		text = markup.WithLabel(change.component, text)
	}
	change.Text = text
	unscoped := change.Note
	unscoped.Scope = "" // It is in the text.
	unscoped.Refs = change.labelledRefs()
	change.item = list.Item(&unscoped)
	if intro != nil {
		change.Text = change.withComponent(intro.before(text))
	}
}

// ownWords returns the note's text as it reads under its heading. A subject, and a text that
// has lost its prefix, get a capital in any case.
func (change *Change) ownWords(wantsCapital bool) string {
	written := dialect.WithoutMachineMarks(change.textAfterComponent())
	text := written
	if !change.ActionRequired { // Its heading names no kind.
		text = change.withoutRepeats(text)
	}
	lostPrefix := text != written && dialect.ReadLabels(change.Kind, text).End == 0
	text = change.withAction(text)
	if (wantsCapital || lostPrefix || change.isSubject()) && change.origins[0].introduction() == nil {
		return capitalised(text, change.Kind)
	}
	return text
}

func (change *Change) withComponent(text string) string {
	if change.component == "" {
		return text
	}
	return markup.WithLabel(change.component, text)
}

// isSubject reports whether a change comes from a bare list, such as git's log, which no one has edited.
func (change *Change) isSubject() bool {
	o := change.origins[0]
	return !o.in.IsKrel && len(o.in.Releases) == 0 && o.note.Section == ""
}

// withoutRepeats returns a text without the types and marks that its heading repeats. A type's scope stays.
func (change *Change) withoutRepeats(text string) string {
	var kept strings.Builder
	start := 0
	var scopes []string
	for _, label := range dialect.Labels(change.FiledAs, text) {
		isSaid := func(scope string) bool { return strings.EqualFold(scope, label.Scope) }
		switch scope := plainScope(text, start, label); {
		case change.isSubject() && scope != "" && !scopeRepeats(change.Kind, scope):
			kept.WriteString(markup.WithLabel(scope, ""))
		case !repeats(change.Kind, label, change.isSubject()):
			kept.WriteString(text[start:label.End])
		case label.Scope != "" && label.Scope != "*" && !slices.ContainsFunc(scopes, isSaid) && !scopeRepeats(change.Kind, label.Scope):
			kept.WriteString(markup.WithLabel(label.Scope, ""))
		}
		start, scopes = label.End, append(scopes, label.Scope)
	}
	rest := text[start:]
	if start > 0 {
		rest = withoutDash(rest)
	}
	if mark := dialect.FindMark(rest); mark.Kind == change.Kind && mark.Kind != "" && !mark.Qualified {
		rest = withoutMark(rest, mark)
	}
	if line, _, _ := strings.Cut(rest, "\n"); dialect.IsPackage(line) && !strings.ContainsAny(line, "`[*") {
		rest = "`" + line + "`" + rest[len(line):] // In plain text, it would be no note.
	}
	if strings.TrimSpace(rest) == "" || !dialect.IsNote(rest) { // "Breaking: none" needs its label.
		return text
	}
	return kept.String() + list.WithSignEscaped(rest)
}

// unknownType matches "types(gate)", whose two words both say where a change is.
var unknownType = lazy.Pattern(`^([a-z]+)\(([\w./-]+)\)$`)

// plainScope returns the part of the project that the label at start names in plain text, as "gate:", "[gate]"
// and "build:" do, or "". Brackets that come in a stack stay as they are.
func plainScope(text string, start int, label dialect.Label) string {
	written := strings.TrimRight(text[start:label.End], ": ")
	if inside, opens := strings.CutPrefix(written, "["); opens && strings.Count(text, "[") == 1 {
		written = strings.TrimSuffix(inside, "]")
	}
	if found := unknownType().FindStringSubmatch(written); found != nil && label.Kind == "" {
		return joinComponents(found[1], found[2])
	}
	first, _, several := strings.Cut(strings.ToLower(written), " ")
	_, isVerb := english.FindVerb(first)
	const mostSpaces = 2 // More make a clause, as in "When tugs wait, gate: …".
	isWord := !strings.ContainsAny(written, `*[]()<>\!`) && (!several || !isVerb) &&
		strings.Count(written, " ") <= mostSpaces
	if isWord && (label.Kind == "" && label.Scope != "" || written == "build") {
		return written
	}
	return ""
}

// repeats reports whether the heading of a kind says all that a label does, but for its scope.
func repeats(heading dialect.Kind, label dialect.Label, isSubject bool) bool {
	isVerb := label.Kind == dialect.Removed || label.Kind == dialect.Deprecated || label.Kind == dialect.Reverted
	switch {
	case strings.HasPrefix(label.Name, "regression"): // No heading says that a release broke it.
		return false
	case isVerb:
		return label.Kind == heading && !label.Breaking
	case isSubject && label.Name == "" && label.Kind != "" && label.Kind.Urgency() < dialect.Security.Urgency():
		return true // An emoji says nothing that the words do not.
	case heading == dialect.Breaking:
		return label.Kind != dialect.Security && label.Kind != "" || label.Breaking
	case heading == dialect.Dependencies, heading == dialect.Security:
		return label.Kind != "" || scopeRepeats(heading, label.Scope)
	case isSubject && (label.Kind == dialect.Fixed || label.Kind == dialect.Added || label.Kind == dialect.Dependencies):
		return true // Its words may have filed it.
	case heading == dialect.Docs && label.Kind == "":
		return scopeRepeats(heading, label.Scope)
	case heading == dialect.Docs && label.Kind == dialect.Fixed: // "fix(docs):".
		return true
	case slices.Contains(newsKinds, label.Kind) && (heading.IsAction() || slices.Contains(newsKinds, heading)):
		return true // Its words have filed it.
	case label.Kind == dialect.Other && (heading == dialect.Other || heading == dialect.Reverted):
		return saysOther.Has(label.Name) || label.Name == "build" && label.Scope != "" // "ci:" and "test:" say more.
	case label.Kind == dialect.Other: // The words have overruled it.
		return heading != dialect.KnownIssue
	}
	return label.Kind == heading && heading != ""
}

var newsKinds = []dialect.Kind{dialect.Added, dialect.Changed, dialect.Fixed}

// saysOther holds the types that say no more than "Other".
var saysOther = lazy.Words("chore chores misc miscellaneous other others")

var changeNouns = lazy.Words("change changes fix fixes update updates")

// scopeRepeats finds the scopes of "chore(deps):", "[renovate]", "build: bump …", "docs(docs):" and "Security fix:".
func scopeRepeats(heading dialect.Kind, scope string) bool {
	name, noun, _ := strings.Cut(strings.ToLower(scope), " ")
	if noun != "" && !changeNouns.Has(noun) {
		return false
	}
	kind := dialect.KindOfLabel(name)
	if strings.EqualFold(scope, "dependabot") || strings.EqualFold(scope, "renovate") || scope == "build" {
		kind = dialect.Dependencies
	}
	return kind == dialect.Dependencies && (heading == kind || heading == dialect.Security) ||
		(kind == dialect.Docs || kind == dialect.Security || kind == dialect.Breaking) && heading == kind
}

// withoutMark takes a mark off either end of a text's first line. A footer that git has joined to
// the subject becomes its second sentence. Elsewhere a mark opens or interrupts a sentence, and stays.
func withoutMark(text string, mark dialect.Mark) string {
	before, after := text[:mark.Start], text[mark.End:]
	closesLine := !strings.Contains(before, "\n") && (after == "" || after[0] == '\n')
	switch {
	case strings.Count(text[mark.Start:mark.End], "**") == 1: // The emphasis goes on, and would be left open.
		return text
	case before == "":
		return withoutDash(strings.TrimLeft(after, ": "))
	case wordBeforeBold().MatchString(text[:mark.End]): // The mark may be the end of the sentence.
		return text
	case closesLine:
		return strings.TrimRight(before, " ") + after
	case !strings.Contains(before, "\n") && joinedFooter().MatchString(text[mark.Start:mark.End]):
		subject := strings.TrimRight(before, " ,;-")
		if subject != "" && !strings.ContainsAny(subject[len(subject)-1:], ".!?:") {
			subject += "."
		}
		return strings.TrimLeft(subject+" ", " ") + capitalised(strings.TrimLeft(after, " "), mark.Kind)
	}
	return text
}

var wordBeforeBold = lazy.Pattern(`\pL \*\*[a-z ]+\*\*$`)

// withoutDash cuts the dash that set a label apart, but not one that the note speaks of.
func withoutDash(text string) string {
	if rest, ok := strings.CutPrefix(text, "- "); ok && !cite.SpeaksOfSign(rest) {
		return rest
	}
	return text
}

var joinedFooter = lazy.Pattern(`^BREAKING[ -]CHANGES?:$`)

// withAction puts "Removed" before a bare name that stood under that heading, and is now listed under another.
func (change *Change) withAction(text string) string {
	action := change.origins[0].action()
	isSaid := action == change.Kind && !change.ActionRequired || change.origins[0].introduction() != nil
	isUrgent := change.ActionRequired || change.Kind.Urgency() >= dialect.Security.Urgency()
	if action == dialect.Added && !isUrgent { // Its own prefix or words have said that it is no feature.
		return text
	}
	if action == "" || isSaid || dialect.ReadPrefix(text).Kind.IsAction() || !dialect.ReadSubject("", text).IsPhrase() {
		return text
	}
	at := dialect.ReadPrefix(text).End
	return text[:at] + action.Title() + ": " + text[at:]
}

// action returns what the closest heading with a kind says was done, if that is to add, remove or deprecate.
func (o origin) action() dialect.Kind {
	s := o.section()
	for s != nil && s.Kind == "" {
		s = s.Parent
	}
	if s == nil || s.Kind != dialect.Added && s.Kind != dialect.Removed && s.Kind != dialect.Deprecated {
		return ""
	}
	return s.Kind
}

// verbEndings show a verb that the lists of words lack, such as "annotated".
var verbEndings = []string{"ate", "ed", "ing"}

// capitalised gives a capital to the first word of a subject, if that is an ordinary word and no name.
// After a prefix in plain text, such as "gate:", the word stays as it is.
func capitalised(text string, heading dialect.Kind) string {
	at := dialect.ReadLabels(heading, text).End
	if at > 0 && !strings.HasSuffix(text[:at], ":** ") {
		return text
	}
	word, rest, _ := strings.Cut(text[at:], " ")
	if next, _, _ := strings.Cut(rest, " "); english.Commands.Has(word) || english.Commands.Has(word+"_"+next) {
		return text
	}
	word = strings.TrimSuffix(word, "n't")
	word = strings.TrimPrefix(strings.TrimPrefix(word, "re-"), "auto-")
	_, isOrdinary := english.Base(word)
	_, isVerb := english.FindVerb(word)
	isVerb = isVerb || dialect.LooksLikeVerb(word) || word == "dont" || word == "impl" ||
		slices.ContainsFunc(verbEndings, func(ending string) bool { return strings.HasSuffix(word, ending) })
	isLower := word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
	if !isLower || !isOrdinary && !isVerb {
		return text
	}
	return text[:at] + strings.ToUpper(text[at:at+1]) + text[at+1:]
}

// lines returns what to write for the changes. Those that one introduction governs,
// and that stand under one heading with the same releases, make one line.
func lines(changes []Change, label func([]string) string) []list.Line {
	type together struct {
		intro   *introduction
		kind    dialect.Kind
		urgent  bool
		release string
	}
	var all []list.Line
	lineOf, members := map[together]int{}, map[together][]*Change{}
	for i := range changes {
		change := &changes[i]
		key := together{change.origins[0].introduction(), change.Kind, change.ActionRequired, label(change.Releases)}
		at, isOpen := lineOf[key]
		if !isOpen {
			at = len(all)
			all = append(all, list.Line{Kind: key.kind, Urgent: key.urgent, Release: key.release, Text: change.item})
		}
		for _, o := range change.origins {
			all[at].Sources = append(all[at].Sources, list.Source{Log: o.in.Changelog, Note: o.note})
		}
		if key.intro != nil {
			lineOf[key], members[key] = at, append(members[key], change)
		}
	}
	for key, at := range lineOf {
		all[at].Text = markup.Contain(members[key][0].withComponent(key.intro.with(members[key])))
	}
	return all
}
