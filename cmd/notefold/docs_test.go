package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// shownRun matches a code block that holds a command after "$ ", and then all that it prints.
var shownRun = regexp.MustCompile("(?ms)^```\\w+\n\\$ (notefold [^\n]*)\n(.*?)^```$")

// TestDocs repeats the runs that the docs show, in the root of the project.
func TestDocs(t *testing.T) {
	const root = "../.."
	for _, page := range []string{"README.md", "docs/command.md", "docs/recipes.md"} {
		text, err := os.ReadFile(filepath.Join(root, page))
		if err != nil {
			t.Fatal(err)
		}
		runs := shownRun.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1)
		if len(runs) == 0 {
			t.Errorf("%s shows no run", page)
		}
		for _, run := range runs {
			line, want := run[1], run[2]
			words := strings.Fields(line)
			command := exec.CommandContext(t.Context(), words[0], words[1:]...)
			command.Dir = root
			got, _ := command.CombinedOutput() // A --check exits 1, and an error shows in the output.
			if diff := cmp.Diff(want, string(got)); diff != "" {
				t.Errorf("%s: %s (-shown +printed):\n%s", page, line, diff)
			}
		}
	}
}
