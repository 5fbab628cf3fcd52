package lazy

import (
	"strings"
	"sync"
)

// Section returns the set of the words that stand under the line "[name]" in a file of lists, up to the
// next such line. A line that opens with "#" is a comment.
func Section(file, name string) WordSet {
	return WordSet{sync.OnceValue(func() map[string]bool {
		set, isInside := map[string]bool{}, false
		for line := range strings.Lines(file) {
			switch {
			case line[0] == '[':
				isInside = strings.TrimSpace(line) == "["+name+"]"
			case isInside && line[0] != '#':
				for word := range strings.FieldsSeq(line) {
					set[word] = true
				}
			}
		}
		return set
	})}
}
