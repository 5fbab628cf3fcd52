package notes_test

import (
	"fmt"
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/notes"
)

func ExampleKindOf() {
	for _, label := range []string{"Bug Fixes", "feat", "refactor!", "kind/deprecation", "📝", "needs-docs"} {
		fmt.Printf("%s: %q\n", label, notes.KindOf(label))
	}
	// Output:
	// Bug Fixes: "fixed"
	// feat: "added"
	// refactor!: "breaking"
	// kind/deprecation: "deprecated"
	// 📝: "docs"
	// needs-docs: ""
}

func TestKindOf(t *testing.T) {
	for want, labels := range map[notes.Kind][]string{
		notes.Breaking: {
			"BREAKING CHANGES:", "breaking-change", "breaking_change", "feat!", "fix(gate)!:", "💥", "type: breaking",
			"Urgent Upgrade Notes (No, really)", "release-note-action-required",
		},
		notes.Security: {"Security", "kind/security", "🔒 Security"},
		notes.Added: {
			"feat", "Feat(gate)", "feat(ui/gate)", "type: feature", "Type::Feature", "kind/feature", "New Features",
			"new-resource", "new-data-source", ":sparkles:", "PR: New Feature :rocket:", "Features/Improvements",
		},
		notes.Fixed: {
			"fix", "fix:", " bug\r\n", "kind/bug", "type/bug", "C-bug", "release-note/bug", "Bug or Regression", "### Fixed",
			"**Bug fixes:**", "🐛", ":bug:", ":bug: Bug Fix", "type: bug :bug:", "type:\u00a0bug", "Fixed (2 changes)",
		},
		notes.Changed:      {"enhancement", "kind/api-change", "Improvements", "non-breaking"},
		notes.Dependencies: {"deps", "dependencies", "⬆️"},
		notes.Other:        {"chore", "ci", "kind/cleanup", "CI/CD", "chore(release)"},
		"": {
			"", " ", ":", "/", "kind/", "type:", "gate", "gate!", "question", "What's Changed", "New Contributors",
			"new contributor", "good first issue", "sig/security", "area/docs", "status: fixed", "priority/critical-urgent",
			"urgent", "not a bug", "needs-docs", "needs tests", "won't fix", "wontfix", "no-docs", "\xff",
		},
	} {
		for _, label := range labels {
			if got := notes.KindOf(label); got != want {
				t.Errorf("KindOf(%q) = %q, want %q", label, got, want)
			}
		}
	}
}

func TestKindOfKnowsEachKindAndItsHeading(t *testing.T) {
	for _, k := range dialect.Kinds {
		for _, label := range []string{string(k.Kind), k.Heading} {
			if got := notes.KindOf(label); got != notes.Kind(k.Kind) {
				t.Errorf("KindOf(%q) = %q, want %q", label, got, k.Kind)
			}
		}
	}
}
