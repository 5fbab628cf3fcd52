package match

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

var (
	nameInCode   = lazy.Pattern("`([\\w.-]+)`")
	nameInQuotes = lazy.Pattern(`"([\w.-]+)"`)
	withoutJoins = strings.NewReplacer("-", "", "_", "", ".", "")
)

// respeltInQuotes returns a name that one note writes as code and the other quotes in another
// spelling. Both then give it to the letter, so it is two names, such as a type and a feature.
func respeltInQuotes(c *comparison) []string {
	for _, texts := range [...][2]string{{c.left.Text, c.right.Text}, {c.right.Text, c.left.Text}} {
		coded, quoting := texts[0], texts[1]
		if !strings.Contains(coded, "`") || !strings.Contains(quoting, `"`) {
			continue
		}
		inCode := map[string]string{}
		for _, match := range nameInCode().FindAllStringSubmatch(coded, -1) {
			inCode[strings.ToLower(withoutJoins.Replace(match[1]))] = match[1]
		}
		for _, match := range nameInQuotes().FindAllStringSubmatch(quoting, -1) {
			quoted := match[1]
			code, isAlike := inCode[strings.ToLower(withoutJoins.Replace(quoted))]
			if isAlike && code != quoted && !strings.Contains(coded, quoted) {
				return []string{code, quoted}
			}
		}
	}
	return nil
}

func oneSidedClosingQuote(c *comparison) []string {
	if endsInStrayQuote(c.left.Text) == endsInStrayQuote(c.right.Text) {
		return nil
	}
	return []string{`"`}
}

func endsInStrayQuote(text string) bool {
	return strings.HasSuffix(text, `"`) && strings.Count(text, `"`)%2 == 1
}
