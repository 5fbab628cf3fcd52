// Package golden runs files of cases on a rewrite. It is only for tests.
//
// A file is in the txtar format. Each case is a part with the case's name that holds a changelog. A part
// "becomes" follows unless the changelog stays as it is, and then a part "reports" if there is anything that a
// person must read. The flag -update writes those two parts anew.
package golden

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/write/rewrite"
)

var update = flag.Bool("update", false, "write the expected results of the cases anew")

// A Rewrite returns the changed document, and any reports that are not in it.
type Rewrite func(t *testing.T, doc *rewrite.Document) (*rewrite.Document, []changelog.Diagnostic)

// Run runs the cases of testdata/NAME.txtar.
func Run(t *testing.T, name string, run Rewrite) {
	t.Helper()
	path := "testdata/" + name + ".txtar"
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var updated []txtar.File
	for rest := archive.Files; len(rest) > 0; {
		end := 1
		for end < len(rest) && (rest[end].Name == "becomes" || rest[end].Name == "reports") {
			end++
		}
		want := rest[:end]
		rest = rest[end:]
		t.Run(name+"/"+want[0].Name, func(t *testing.T) {
			got := partsOf(t, want[0], run)
			updated = append(updated, got...)
			if diff := cmp.Diff(format(want), format(got)); diff != "" && !*update {
				t.Error(diff)
			}
		})
	}
	if *update && !t.Failed() {
		archive.Files = updated
		if err := os.WriteFile(path, txtar.Format(archive), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func format(parts []txtar.File) string { return string(txtar.Format(&txtar.Archive{Files: parts})) }

// partsOf returns a case as its file should have it.
func partsOf(t *testing.T, input txtar.File, run Rewrite) []txtar.File {
	t.Helper()
	doc, err := rewrite.Open(changelog.File{Data: input.Data})
	if err != nil {
		t.Fatal(err)
	}
	doc, left := run(t, doc)
	output, reports, err := doc.Finish()
	if err != nil {
		t.Fatal(err)
	}
	parts := []txtar.File{input}
	if string(output) != string(input.Data) {
		parts = append(parts, txtar.File{Name: "becomes", Data: output})
	}
	var toRead strings.Builder
	for _, report := range append(reports, left...) {
		switch report.Code {
		case changelog.CodeRemoved, changelog.CodeMoved, changelog.CodeChanged:
		default:
			toRead.WriteString(report.String() + "\n")
		}
	}
	if toRead.Len() > 0 {
		parts = append(parts, txtar.File{Name: "reports", Data: []byte(toRead.String())})
	}
	return parts
}
