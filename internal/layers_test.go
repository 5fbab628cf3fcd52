// Package internal_test checks the rule that the folders of the project stand for.
package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// layers runs from the lowest to the highest.
var layers = []string{"text", "read", "decide", "write", "run", "public"}

// layerOf returns the index of the layer of a path below internal, or -1.
func layerOf(path string) int {
	folder, _, _ := strings.Cut(path, "/")
	return slices.Index(layers, folder)
}

func TestAPackageImportsOnlyFromItsLayerAndThoseBelow(t *testing.T) {
	checked := 0
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, err error) error {
		isSource := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
		if err != nil || !isSource || strings.HasPrefix(path, "testing/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/notefold/notefold/")
			if !isOurs {
				continue
			}
			checked++
			if layer := layerOf(strings.TrimPrefix(imported, "internal/")); layer < 0 || layer > layerOf(path) {
				t.Errorf("internal/%s imports %s", path, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
