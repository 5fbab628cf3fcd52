package lazy

import (
	"strings"
	"sync"
)

// Section returns the set of the words that stand under the line "[name]" in a file of lists, up to the
// next such line. A line that opens with "#" is a comment. The file is embedded, and must have the section.
func Section(file, name string) WordSet {
	return WordSet{sync.OnceValue(func() map[string]bool {
		_, rest, found := strings.Cut(file, "\n["+name+"]\n")
		if !found {
			panic("no list of words is named " + name)
		}
		section, _, _ := strings.Cut(rest, "\n[")
		set := map[string]bool{}
		for line := range strings.Lines(section) {
			if line[0] == '#' {
				continue
			}
			for word := range strings.FieldsSeq(line) {
				set[word] = true
			}
		}
		return set
	})}
}
