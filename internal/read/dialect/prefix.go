package dialect

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// A Prefix is the labels that open a note, before its first word.
type Prefix struct {
	Kind Kind
	// Type is the label that gave the kind, if it also names a part of the project, as "ci" and "docs" do.
	Type   string
	Scope  string
	Urgent bool
	End    int // The offset of the first word.
}

// A Label is one part of a prefix, such as "fix(store)!:", "[store]" or an emoji.
type Label struct {
	// End is the offset of what follows it, after the space. It starts where the one before it ends.
	End int
	// Name is the word that gives its Kind, in lower case. It is empty for an emoji.
	Name  string
	Kind  Kind
	Scope string
	// Breaking is set where a "!" closes it.
	Breaking bool
}

// A labelShape is the marks around a label. The zero value is the bare "store:" or "fix(store)!:".
type labelShape struct{ open, shut string }

var brackets = labelShape{"[", "]"}

// labelShapes are tried in order, before the bare one.
var labelShapes = []labelShape{
	{"**[", "]**"}, // **[store]**
	{"**(", ")**"}, // **(store)**
	{"*(", ")*"},   // *(store)*
	{"(**", "**)"}, // (**store**)
	{`\[`, `\]`},   // \[`store`\]
	{"[**", "**]"}, // [**breaking**]
	brackets,       // [BUGFIX]
	{"**", ":**"},  // **store:**
	{"**", ": **"}, // **store: **
	{"**", "**:"},  // **store**:
}

// isStyled reports whether the shape is one that generators keep for scopes, so that "**docs:**" is no kind.
func (s labelShape) isStyled() bool { return s != labelShape{} && s != brackets }

// longestLabel is the length in bytes of the longest label, with its marks.
const longestLabel = 80

// ReadPrefix reads the emoji, kind and scope that open a note's text.
func ReadPrefix(text string) Prefix {
	var r prefixReader
	r.read(text)
	return r.Prefix
}

// ReadLabels is [ReadPrefix] for a note whose headings give it a kind, or none. Its Kind is the note's,
// and also heeds a mark outside the prefix, such as "(breaking)". Under a heading, "**revert:**" is a scope.
func ReadLabels(heading Kind, text string) Prefix {
	r := prefixReader{heading: heading}
	r.read(text)
	if mark := FindMark(text); mark.Kind != "" {
		r.setKind(mark.Kind)
	}
	r.Kind = Resolve(heading, r.Kind)
	return r.Prefix
}

// Labels returns the parts of the prefix that [ReadLabels] reads.
func Labels(heading Kind, text string) []Label {
	r := prefixReader{heading: heading}
	r.read(text)
	return slices.Clone(r.labels[:r.count])
}

const mostLabels = 6

// A prefixReader adds one label after another to a Prefix. Each of its
// read methods takes the label that opens s and returns its length, or 0.
type prefixReader struct {
	Prefix
	heading         Kind
	labels          [mostLabels]Label
	count           int
	scopeInBrackets bool // Further scopes may follow, as in "[cranes][tides]".
}

func (r *prefixReader) read(text string) {
	for ; r.count < mostLabels; r.count++ {
		rest := text[r.End:]
		n := r.readEmoji(rest)
		if n == 0 {
			n = r.readLabel(rest)
		}
		if n == 0 {
			return
		}
		r.End = source.SkipSpace(text, r.End+n)
		r.labels[r.count].End = r.End
	}
}

func (r *prefixReader) readEmoji(s string) int {
	_, size := utf8.DecodeRuneInString(s)
	emoji := s[:size]
	if emoji == ":" {
		name, _, _ := strings.Cut(s[1:min(len(s), longestLabel)], ":")
		emoji = ":" + name + ":"
	}
	if len(emoji) <= 1 || !strings.HasPrefix(s, emoji) {
		return 0
	}
	kind := kindOfEmoji[emoji]
	if emoji == "⚠" || emoji == ":warning:" { // In a title, the sign may as well stand before known issues.
		kind = Breaking
	}
	if kind == "" {
		return 0
	}
	r.setKind(kind)
	r.labels[r.count] = Label{Kind: kind}
	const emojiStyle = "\uFE0F"
	return len(s) - len(strings.TrimPrefix(s[len(emoji):], emojiStyle))
}

func (r *prefixReader) readLabel(s string) int {
	for _, shape := range labelShapes {
		if s == "" || s[0] != shape.open[0] {
			continue
		}
		if n := r.readEnclosed(s, shape); n > 0 {
			return n
		}
	}
	head := s[:min(len(s), longestLabel)]
	label, _, _ := strings.Cut(head, ":")
	if name, _, isOpen := strings.Cut(label, "("); isOpen && !strings.Contains(label, ")") && KindOfLabel(name) != "" {
		label, _, _ = strings.Cut(head, ": ") // The colon is a part of the scope, as in "fix(node:http): …".
	}
	if strings.HasPrefix(s[len(label):], ": ") && r.add(label, labelShape{}) {
		return len(label) + len(":")
	}
	return 0
}

func (r *prefixReader) readEnclosed(s string, shape labelShape) int {
	inside, opened := strings.CutPrefix(s[:min(len(s), longestLabel)], shape.open)
	if !opened {
		return 0
	}
	label, _, closed := strings.Cut(inside, shape.shut)
	if !closed {
		return 0
	}
	rest := strings.TrimPrefix(s[len(shape.open)+len(label)+len(shape.shut):], ":")
	isStacked := shape == brackets && strings.HasPrefix(rest, "[")
	if (strings.HasPrefix(rest, " ") || isStacked) && r.add(label, shape) {
		return len(s) - len(rest)
	}
	return 0
}

// areaTypes are the types of commit that also name a part of the project.
var areaTypes = lazy.Words("build ci style test tests testing")

// add takes a label as the kind or the scope, and reports false if it is the start of a sentence.
func (r *prefixReader) add(label string, shape labelShape) bool {
	if !isLabel(label, shape) {
		return false
	}
	name, scope, breaking := splitLabel(label)
	if plain := strings.Trim(name, "_"); plain != name && KindOfLabel(plain) == Breaking { // "_Breaking_:".
		name = plain
	}
	read := Label{Breaking: breaking}
	switch kind := KindOfLabel(name); {
	case name == " " && shape == brackets:
		r.Type = "unticked" // The box of a task that is not done.
	case namesBackport(name, shape):
	case name == "action required" || name == "action-required":
		r.Urgent = true
	case kind != "" && r.isKind(kind, label, shape):
		r.setKind(kind)
		if kind == Docs || areaTypes.Has(name) {
			r.Type = name
		}
		r.Scope = cmp.Or(r.Scope, scope)
		read.Name, read.Kind, read.Scope = name, kind, scope
	case name == "" || !shape.isStyled() && opensSentence(name):
		return false
	default:
		read.Breaking = breaking && shape == labelShape{} && !strings.Contains(name, " ") // Not "Heads up!: …".
		if read.Breaking {
			label = strings.TrimSuffix(label, "!")
		}
		read.Scope = strings.TrimSpace(strings.ReplaceAll(label, "`", ""))
		if !r.addScope(read.Scope, shape) {
			return false
		}
	}
	if read.Breaking {
		r.Kind = Breaking
	}
	r.labels[r.count] = read
	return true
}

// isKind reports whether a label that names a kind gives it. A generator that sorts notes under headings
// writes only scopes in bold, and a project may have a command "revert". People write "**Removed:**".
func (r *prefixReader) isKind(kind Kind, label string, shape labelShape) bool {
	isCapitalised := !isLowerLetter(label[0])
	switch {
	case !shape.isStyled(), kind == Breaking:
		return true
	case kind == Security:
		return isCapitalised
	case !kind.IsAction():
		return isCapitalised && r.heading == "" && (kind == Changed || choreTypes.Has(strings.ToLower(label)))
	case r.heading == "", strings.ContainsAny(label, "(!"):
		return true
	}
	saysLittle := r.heading == Other || r.heading == Changed
	return isCapitalised && (saysLittle || strings.HasSuffix(strings.ToLower(label), "ed"))
}

// addScope reports false if the prefix has its scope already. Only scopes in brackets come in stacks.
func (r *prefixReader) addScope(scope string, shape labelShape) bool {
	switch {
	case r.Scope == "":
		r.Scope, r.scopeInBrackets = scope, shape == brackets
	case r.scopeInBrackets && shape == brackets:
		r.Scope += ", " + scope
	default:
		return false
	}
	return true
}

// splitLabel reads "Fix(store)!", and the mistyped "Fix!(store)", as "fix", "store" and true.
func splitLabel(label string) (name, scope string, breaking bool) {
	name, breaking = strings.CutSuffix(label, "!")
	name, scope, _ = strings.Cut(name, "(")
	commitType, isMisplaced := strings.CutSuffix(name, "!")
	if isMisplaced && KindOfLabel(strings.ToLower(commitType)) != "" {
		name, breaking = commitType, true
	}
	scope, closed := strings.CutSuffix(scope, ")")
	if !closed && scope != "" || strings.HasSuffix(name, " ") {
		name, scope = label, "" // The parentheses are a part of the words.
	}
	return strings.ToLower(name), scope, breaking
}

// branchLabel matches "release-1.2", "v1.2.x" and "backport 1.2".
var branchLabel = lazy.Pattern(
	`^(?:backport|cherry-pick) .*\d|^(?:(?:release|branch|stable)[-/ ])?v?\d+\.[\d.x]+$`)

// namesBackport reports whether a label says where a change went, and not what it is.
func namesBackport(name string, shape labelShape) bool {
	namesBranch := shape == brackets && branchLabel().MatchString(name)
	return namesBranch || name == "backport" || name == "cherry-pick"
}

// isLabel reports whether s is at most three words, or a list, and holds no half of a quotation, link or code span.
func isLabel(s string, shape labelShape) bool {
	const mostSpaces = 2
	if strings.Count(s, " ")-strings.Count(s, ", ") > mostSpaces {
		return false
	}
	holdsEmphasis := shape == labelShape{} && strings.Contains(strings.Replace(s, "*)", "", 1), "*")
	if holdsEmphasis || strings.ContainsAny(s, "\n\"") || strings.Contains(s, "](") {
		return false
	}
	return strings.Count(s, "`")%2 == 0 && strings.Count(s, "[") == strings.Count(s, "]")
}

// setKind keeps the first kind, so that "revert: fix: text" is a revert. But a bot
// puts its mark for security after the type, as in "chore(deps): [security] bump".
func (p *Prefix) setKind(kind Kind) {
	marksSecurity := kind == Security && p.Kind != Breaking && p.Kind != Reverted && p.Kind != Docs
	if p.Kind == "" || kind == Breaking || kind == Reverted || marksSecurity {
		p.Kind = kind
	}
}

// KindOfLabel returns the kind that a lower-case label such as "feat" gives.
func KindOfLabel(name string) Kind {
	switch name {
	case "bug fix":
		return Fixed
	case "breaking change", "breaking changes", "breaking-change", "bc break":
		return Breaking
	case "change", "enhance":
		return Changed
	case "new", "new feature":
		return Added
	case "known", "break", "urgent", "design":
		return ""
	}
	return kindOfWord[name]
}

// opensSentence tells "Fix the crash: details" from "Service controller: details".
func opensSentence(label string) bool {
	first, _, several := strings.Cut(label, " ")
	if !several {
		return false
	}
	verb, isVerb := english.FindVerb(first)
	mayBeNoun := verb.AlsoNoun && first == verb.Imperative
	opensWithVerb := isVerb && !mayBeNoun
	return opensWithVerb || first == "the" || conditions.Has(first) || strings.Contains(label, ". ")
}
