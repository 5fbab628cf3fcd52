package markup

import (
	"fmt"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// Definitions maps the labels of reference links, in lower case, to their
// targets, and those of footnotes, such as "^1", to their texts.
type Definitions map[string]string

// Define records a definition. As in CommonMark, the first one of a label wins.
func (d Definitions) Define(label, url string) {
	if key := definitionKey(label); d[key] == "" {
		d[key] = url
	}
}

// URL returns the target of a label, or "".
func (d Definitions) URL(label string) string {
	const longestLabel = 999 // As in CommonMark.
	if len(d) == 0 || len(label) > longestLabel {
		return ""
	}
	return d[definitionKey(label)]
}

func definitionKey(label string) string {
	if strings.ContainsAny(label, "\r\n") || strings.Contains(label, "  ") {
		label = strings.Join(strings.Fields(label), " ")
	}
	return strings.ToLower(label)
}

func isFootnote(label string) bool { return strings.HasPrefix(label, "^") }

// LongestInlined is the length in bytes of the longest target or footnote that [Inline] copies. Without
// a limit, one long definition that every note uses would make the notes quadratic in the file's size.
const LongestInlined = 2048

// Inline returns text with its reference links written inline and its footnotes in parentheses,
// so that it can stand without the definitions. [LeftDefinitions] gives those that are too long.
func Inline(text string, defs Definitions) string { return inline(text, defs, true) }

func inline(text string, defs Definitions, withFootnotes bool) string {
	if len(defs) == 0 {
		return text
	}
	var edits []source.Edit
	for link := range nestedLinks(text, defs) {
		if !link.Defined || len(link.URL) > LongestInlined || opensDefinition(text, link) {
			continue
		}
		if !isFootnote(link.Label) {
			edits = append(edits, source.Edit{Start: link.labelEnd(), End: link.End, Text: "(" + Destination(link.URL) + ")"})
			continue
		}
		if footnote, ok := defs.footnote(link.URL); ok && withFootnotes {
			start := len(source.TrimEnd(text[:link.Start]))
			edits = append(edits, source.Edit{Start: start, End: link.End, Text: " (" + footnote + ")"})
		}
	}
	if len(edits) == 0 {
		return text
	}
	return source.Apply(text, edits)
}

// footnote returns a footnote's text with its links inline, unless they make it too long.
func (d Definitions) footnote(text string) (string, bool) {
	size := len(text)
	for link := range nestedLinks(text, d) {
		if link.Defined && isFootnote(link.Label) {
			return "", false // It needs a definition anyway, and may lead in a circle.
		}
		if link.Defined {
			size += len(link.URL)
		}
	}
	if size > LongestInlined {
		return "", false
	}
	return inline(text, d, false), true
}

// definitionLine matches a footnote or "[label]: url", and not a sentence after "[label]:".
var definitionLine = lazy.Pattern(`^\[(?:\^[^\]]+\]:|[^\]]+\]:\s*\S*(?:\s+["'(].*)?$)`)

// opensDefinition reports whether a link is the "[label]" of "[label]: url".
func opensDefinition(text string, link Link) bool {
	if link.End != link.labelEnd() || !strings.HasPrefix(text[link.End:], ":") {
		return false
	}
	before := strings.TrimRight(text[:link.Start], " \t")
	if !strings.HasSuffix(before, "\n") && !strings.HasSuffix(before, "\r") {
		return false
	}
	end, _ := source.LineEnd(text, link.End)
	return definitionLine().MatchString(source.TrimEnd(text[link.Start:end]))
}

// LeftDefinitions returns the lines that define the labels which text still uses, given the definitions of
// the files that its notes came from. It fails if two of the files define such a label differently.
func LeftDefinitions(text string, files ...Definitions) (string, error) {
	all, ambiguous := Definitions{}, map[string]bool{}
	for _, defs := range files {
		for key, target := range defs {
			if !defs.isLeft(key) {
				continue
			}
			all.Define(key, target)
			ambiguous[key] = ambiguous[key] || all[key] != target
		}
	}
	var out strings.Builder
	written := map[string]bool{}
	for link := range nestedLinks(text, all) {
		key := definitionKey(link.id)
		if !link.Defined || written[key] {
			continue
		}
		if ambiguous[key] {
			const cause = "is too long to copy into its notes, and two files define it differently"
			return "", fmt.Errorf("[%s] %s: rename one", key, cause)
		}
		for _, defs := range files {
			defs.writeWithUses(&out, key, all[key], written)
		}
	}
	return out.String(), nil
}

// isLeft reports whether Inline leaves the uses of a label as they are.
func (d Definitions) isLeft(key string) bool {
	if len(d[key]) > LongestInlined || !isFootnote(key) {
		return len(d[key]) > LongestInlined
	}
	_, ok := d.footnote(d[key])
	return !ok
}

// writeWithUses writes a definition, if d has it, and those that its text uses in turn.
func (d Definitions) writeWithUses(out *strings.Builder, key, target string, written map[string]bool) {
	if d[key] != target {
		return
	}
	for queue := []string{key}; len(queue) > 0; queue = queue[1:] {
		key = queue[0]
		if written[key] {
			continue
		}
		written[key] = true
		fmt.Fprintf(out, "[%s]: %s\n", key, d[key])
		for link := range nestedLinks(d[key], d) {
			if link.Defined {
				queue = append(queue, definitionKey(link.id))
			}
		}
	}
}
