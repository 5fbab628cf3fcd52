package netting_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/dialect"
)

func TestModules(t *testing.T) {
	for _, r := range []row{
		{"changed a: v1 → v2 | changed a: v2 → v3", "changed a: v1 → v3 [0 1]"},
		{"changed a: v1 → v2 | changed a: v1 → v3", "changed a: v1 → v3 [0 1]"},
		{"changed a: v1 → v2 | changed a: v3 → v4", "changed a: v1 → v2 [0]; changed a: v3 → v4 [1]"},
		{"changed a/v2: v2 → v3 | changed a: v1 → v2", "changed a: v1 → v2 [1]; changed a/v2: v2 → v3 [0]"},
		{"changed a: v1 → v3 | changed a: v3 → v2", "changed a: v1 → v2 [0 1]"},
		{"changed a: v1 → v2 | changed a: v2 → v1", "[0 1]"},
		{"added a: v1 | changed a: v1 → v2", "added a: v2 [0 1]"},
		{"added a: v1 | added a: v2", "added a: v2 [0 1]"},
		{"added a: v1 | removed a: v1", "[0 1]"},
		{"added a: v1 | removed a: v1 | added a: v2", "added a: v2 [0 1 2]"},
		{"removed a: v1 | added a: v2", "changed a: v1 → v2 [0 1]"},
		{"changed a: v1 → v2 | removed a: v2", "removed a: v1 [0 1]"},
		{"changed a: v1 → v2 | changed a: v2 → v3 for a CVE", "changed a: v1 → v2 [0]; changed a: v2 → v3 for a CVE [1]"},
		{"added a: v1 | changed a: v2", "added a: v1 [0]; changed a: v2 [1]"},
		{
			"changed a: [v1 → v2](//e/a/compare/x/v1...x/v2) | changed a: [v2 → v3](//e/a/compare/x/v2...x/v3)",
			"changed a: [v1 → v3](//e/a/compare/x/v1...x/v3) [0 1]",
		},
		{
			"added a: [v1](//e/a/tree/v1) | changed a: [v1 → v2](//e/a/compare/v1...v2)",
			"added a: [v2](//e/a/tree/v2) [0 1]",
		},
		{"changed a: v1 → v2 | changed a: [v2 → v3](//e/a/compare/v2...v3)", "changed a: v1 → v3 [0 1]"},
	} {
		var entries []netting.Module
		for entry := range strings.SplitSeq(r.list, " | ") {
			section, text, _ := strings.Cut(entry, " ")
			entries = append(entries, netting.Module{Section: dialect.Kind(section), Text: text})
		}
		var parts []string
		for _, m := range netting.Modules(entries) {
			parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s %s %v", m.Section, m.Text, m.Entries)))
		}
		if got := strings.Join(parts, "; "); got != r.want {
			t.Errorf("%s\n got: %s\nwant: %s", r.list, got, r.want)
		}
	}
}
