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

// labelShapes are tried in order. Those with a closing colon need a space after it.
var labelShapes = [...]struct{ open, close string }{
	{"**[", "]**"}, // **[store]**
	{"*(", ")*"},   // *(store)*
	{`\[`, `\]`},   // \[`store`\]
	{"[**", "**]"}, // [**breaking**]
	{"[", "]"},     // [BUGFIX]
	{"**", ":**"},  // **store:**
	{"**", "**:"},  // **store**:
	{"", ":"},      // store:  `store`:  fix(store)!:
}

const longestLabel = 80

// branchLabel matches the label of a backport, which says where a change went and not what it is.
var branchLabel = regexp.MustCompile(`^(?:backport|cherry-pick)(?: |$)|^(?:release|branch|stable)[-/ ]v?\d[\d.x]*$`)

var areaTypes = set("build ci style test tests testing")

// ReadPrefix reads the emoji, kind and scope that open a note's text.
func ReadPrefix(text string) Prefix {
	var p Prefix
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
	for i := range labelShapes {
		shape := &labelShapes[i]
		if head == "" || shape.open != "" && (head[0] != shape.open[0] || !strings.HasPrefix(head, shape.open)) {
			continue
		}
		label, _, ok := strings.Cut(head[len(shape.open):], shape.close)
		n := len(shape.open) + len(label) + len(shape.close)
		if ok && strings.HasPrefix(s[n:], ":") && shape.close != ":" {
			n++
		}
		if ok && n < len(s) && (s[n] == ' ' || s[n] == '[' && shape.open == "[") && p.add(label, shape.open) {
			return n
		}
	}
	return 0
}

// add takes a label as the kind or the scope, unless it is the start of a sentence.
func (p *Prefix) add(label, open string) bool {
	if strings.ContainsAny(label, "\n\"") || strings.Count(label, " ")-strings.Count(label, ", ") > 2 ||
		strings.Count(label, "`")%2 == 1 || strings.Contains(label, "](") || strings.Count(label, "[") != strings.Count(label, "]") ||
		open == "" && strings.Contains(label, "*") {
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
	case open == "[" && branchLabel.MatchString(name):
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
	verb, isVerb := english.FindVerb(first)
	return several && (strings.Contains(label, ". ") || isVerb && !(verb.AlsoNoun && first == verb.Imperative) || first == "the")
}

// NeedsAction reports whether a text says "action required", in any case.
func NeedsAction(text string) bool {
	const phrase, rarest = "action required", len("action re") // The search is for its "q".
	for _, q := range [...]byte{'q', 'Q'} {
		for at := 0; ; at++ {
			n := strings.IndexByte(text[at:], q)
			if n < 0 {
				break
			}
			at += n
			start := at - rarest
			if start >= 0 && start+len(phrase) <= len(text) && strings.EqualFold(text[start:start+len(phrase)], phrase) &&
				(start == 0 || text[start-1]|0x20 < 'a' || text[start-1]|0x20 > 'z') && !deniesAction(text[:start]) {
				return true
			}
		}
	}
	return false
}

func deniesAction(before string) bool {
	before = " " + strings.ToLower(before[max(0, len(before)-len(" no further ")):])
	return strings.HasSuffix(before, " no ") || strings.HasSuffix(before, "(no ") || strings.HasSuffix(before, "no user ") || strings.HasSuffix(before, "no further ")
}
