package dialect

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

// A list is loaded on first use, so a wrong name would otherwise show only when some subject reaches its rule.
func TestEachListIsInItsFileAndUsed(t *testing.T) {
	code, err := os.ReadFile("lists.go")
	if err != nil {
		t.Fatal(err)
	}
	names := func(pattern, text string) []string {
		var found []string
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		return slices.Sorted(slices.Values(found))
	}
	for variable, file := range map[string]string{"choreLists": choreLists, "toolLists": toolLists} {
		used, listed := names(`Section\(`+variable+`, "(.+)"\)`, string(code)), names(`\n\[(.+)\]`, file)
		if len(used) == 0 || !slices.Equal(used, listed) {
			t.Errorf("%s: the code uses %q, and the file has %q", variable, used, listed)
		}
	}
}
