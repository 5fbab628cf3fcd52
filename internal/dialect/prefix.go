package dialect

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/english"
	"github.com/notefold/notefold/internal/source"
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

// labelShapes are tried in order, and then the bare "store:" or "fix(store)!:". A space must follow each.
var labelShapes = [...]struct{ open, close string }{
	{"**[", "]**"}, // **[store]**
	{"*(", ")*"},   // *(store)*
	{`\[`, `\]`},   // \[`store`\]
	{"[**", "**]"}, // [**breaking**]
	{"[", "]"},     // [BUGFIX]
	{"**", ":**"},  // **store:**
	{"**", "**:"},  // **store**:
}

const longestLabel = 80

// branchLabel matches the label of a backport, which says where a change went and not what it is.
var branchLabel = regexp.MustCompile(`^(?:backport|cherry-pick) |^(?:(?:release|branch|stable)[-/ ])?v?\d+\.[\d.x]+$`)

var areaTypes = set("build ci style test tests testing")

// ReadPrefix reads the emoji, kind and scope that open a note's text.
func ReadPrefix(text string) (p Prefix) {
	for range 4 {
		rest := text[p.End:]
		n := p.readEmoji(rest)
		if n == 0 {
			n = p.readLabel(rest)
		}
		if n == 0 {
			break
		}
		p.End = source.SkipSpace(text, p.End+n)
	}
	return p
}

func (p *Prefix) readEmoji(s string) int {
	_, n := utf8.DecodeRuneInString(s)
	if strings.HasPrefix(s, ":") {
		n = strings.IndexByte(s[1:min(len(s), longestLabel)], ':') + 2
	}
	if n < 2 || n > len(s) || kindOfEmoji[s[:n]] == "" {
		return 0
	}
	p.setKind(kindOfEmoji[s[:n]])
	return len(s) - len(strings.TrimPrefix(s[n:], "\uFE0F"))
}

func (p *Prefix) readLabel(s string) int {
	head := s[:min(len(s), longestLabel)]
	if head != "" && (head[0] == '*' || head[0] == '[' || head[0] == '\\') {
		for i := range labelShapes {
			if shape := &labelShapes[i]; shape.open[0] == head[0] && strings.HasPrefix(head, shape.open) {
				if n := p.readEnclosed(s, shape.open, shape.close); n > 0 {
					return n
				}
			}
		}
	}
	if colon := strings.IndexByte(head, ':'); colon >= 0 && strings.HasPrefix(s[colon:], ": ") && p.add(s[:colon], "") {
		return colon + 1
	}
	return 0
}

func (p *Prefix) readEnclosed(s, open, shut string) int {
	label, _, ok := strings.Cut(s[len(open):min(len(s), longestLabel)], shut)
	if !ok {
		return 0
	}
	rest := strings.TrimPrefix(s[len(open)+len(label)+len(shut):], ":")
	if rest == "" || rest[0] != ' ' && (rest[0] != '[' || open != "[") || !p.add(label, open) {
		return 0
	}
	return len(s) - len(rest)
}

// add takes a label as the kind or the scope, unless it is the start of a sentence.
func (p *Prefix) add(label, open string) bool {
	if !isLabel(label, open == "") {
		return false
	}
	name, breaking := strings.CutSuffix(label, "!")
	name, scope, _ := strings.Cut(name, "(")
	scope, closed := strings.CutSuffix(scope, ")")
	if !closed && scope != "" || strings.HasSuffix(name, " ") {
		name, scope = label, ""
	}
	name = strings.ToLower(name)
	kind := KindOfLabel(name)
	switch styled := open != "" && open != "["; {
	case name == " " && open == "[": // A box that is not ticked.
		p.Type = "unticked"
	case name == "backport" || name == "cherry-pick" || open == "[" && strings.ContainsAny(name, "0123456789") && branchLabel.MatchString(name):
	case name == "action required" || name == "action-required":
		p.Urgent = true
	case kind != "" && (!styled || kind.IsAction() || kind == Breaking):
		if p.setKind(kind); breaking {
			p.Kind = Breaking
		}
		if kind == Docs || areaTypes[name] {
			p.Type = name
		}
		if p.Scope == "" {
			p.Scope = scope
		}
	case p.Scope != "" || name == "" || !styled && opensSentence(name):
		return false
	default:
		p.Scope = strings.TrimSpace(strings.ReplaceAll(label, "`", ""))
	}
	return true
}

// isLabel reports whether s is at most three words, or a list, and holds no half of a quotation, link or code span.
func isLabel(s string, bare bool) bool {
	spaces, backticks, brackets := 0, 0, 0
	for i := 0; i < len(s) && spaces <= 2; i++ {
		switch c := s[i]; {
		case c >= 'a':
		case c == '\n' || c == '"' || c == '*' && bare || c == '(' && i > 0 && s[i-1] == ']':
			return false
		case c == ' ' && (i == 0 || s[i-1] != ','):
			spaces++
		case c == '`':
			backticks++
		case c == '[':
			brackets++
		case c == ']':
			brackets--
		}
	}
	return spaces <= 2 && backticks%2 == 0 && brackets == 0
}

// setKind keeps the first kind, so that "revert: fix: text" is a revert.
func (p *Prefix) setKind(kind Kind) {
	if p.Kind == "" || kind == Breaking || kind == Reverted {
		p.Kind = kind
	}
}

// KindOfLabel returns the kind that a lower-case label such as "feat" gives.
func KindOfLabel(name string) Kind {
	switch name {
	case "bug fix":
		return Fixed
	case "breaking change", "breaking changes":
		return Breaking
	case "change":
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
	return strings.Contains(label, ". ") || isVerb && (!verb.AlsoNoun || first != verb.Imperative) || first == "the"
}
