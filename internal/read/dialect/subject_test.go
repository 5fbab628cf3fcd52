package dialect_test

import (
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
)

// Each row has a subject that is internal, and a close one that users want to read.
func TestIsInternal(t *testing.T) {
	for _, row := range [][2]string{
		{"ci: cache the build", "build: ship a static binary"},
		{"refactor: split the reader", "refactor!: take a berth in the pier call"},
		{"chore: tidy the ledger", "chore: drop Go 1.22"},
		{"refactor: simplify the gate", "refactor: support night sailings"},
		{"chore: update the pump", "chore: update the pump for CVE-2031-1"},
		{":seedling: Tidy the ledger", ":sparkles: Tidy the ledger on exit"},
		{"fix(ci): pin the runner", "fix(test): run each crossing once"},
		{"test: cover the hinge", "feat(test): add a flag for slow crossings"},
		{"Add tests for the crane", "Add a command that tests the fog horn"},
		{"Use a fake clock in the crane's tests", "Report tests that time out"},
		{"Fix a flaky test of the crane", "Fix a crash when tests share a berth"},
		{"Fix typos in gate_test.go", "Fix a typo in the error message"},
		{"Test with Go 1.26", "Test results are now sorted"},
		{"Add Go 1.26 to CI", "Detect CI environments"},
		{"Update .golangci.yml", "Add support for rubocop"},
		{"Update deploy.yaml", "Update deploy.yaml to mount the ledger"},
		{"Release v1.2.0", "Release the mooring lock after a crash"},
		{"Prepare for the next release", "Prepare the berth before a tug arrives"},
		{"1.2.0", "Go 1.26"},
		{"Bump version for the winter fares", "Bump version of clay to 1.2"},
		{"Bump to 1.2.0", "go: bump to 1.25"},
		{"Fix lints, and add tests", "Fix the gate, and add tests"},
		{"Fix the crane's flakiness", "Allow more retries to reduce flakiness"},
		{"Version Packages", "Version packages by their tags"},
		{"Fix typo: berht -> berth", "Fix typo in the name of a flag"},
		{"Update CHANGELOG.md", "Sort the entries of a changelog by the date of their tags"},
		{"Merge branch 'main' into tides", "Merge commit from fork"},
		{"Remove unused imports", "Remove the unused pier flag"},
		{"Move the tariff to fares.go", "Move the tariff to the first page"},
		{"Clean up the reader", "Clean up old berths on exit"},
		{"Simplify the retry logic", "Simplify the booking form"},
		{"Address review comments", "Address tickets to the buyer"},
		{"Add a coverage badge", "Add a badge reader to the gate"},
		{"Bump actions/checkout from 4 to 5", "Bump clay from 1.0.0 to 1.1.0"},
		{"chore(deps): update eslint-plugin-tides to v2", "chore(deps): update tides to v2"},
		{"build(deps-dev): bump clay to 1.1.0", "build(deps-dev): [security] bump clay to 1.1.0"},
		{`Revert "Add tests for the crane"`, `Revert "Add a crane"`},
	} {
		if !dialect.ReadSubject("", row[0]).IsInternal() {
			t.Errorf("%q is not internal", row[0])
		}
		if dialect.ReadSubject("", row[1]).IsInternal() {
			t.Errorf("%q is internal", row[1])
		}
	}
}

func TestKindOfSubject(t *testing.T) {
	for text, want := range map[string]dialect.Kind{
		"Fix the link in the README":                dialect.Docs,
		"Fix a crash in building the docs":          dialect.Fixed,
		"Fix a flaky test":                          dialect.Other,
		"Update clay to 1.2":                        dialect.Dependencies,
		"Update the fare for bicycles":              dialect.Changed,
		"Bump the MSRV to 1.85":                     dialect.Changed,
		"Bump clay to fix GHSA-aaaa-bbbb-cccc":      dialect.Security,
		"Improve the performance of the crane":      dialect.Performance,
		"Night sailing support":                     dialect.Added,
		"Support for night sailings":                dialect.Added,
		"Support for the old ledger ends in June":   "",
		"Tugs should wait for the tide":             dialect.Fixed,
		"The pier flag has been removed":            dialect.Removed,
		"The gate now warns if a berth was removed": dialect.Changed,
		"The pier flag is deprecated":               dialect.Deprecated,
		"New flags: `--pier` and `--quay`":          dialect.Added,
		"New tickets are printed twice":             "",
		"`Gate` is renamed to `Lock`":               dialect.Changed,
		"Lorries first":                             "",
	} {
		if got := dialect.ReadSubject("", text).Kind(); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestIsInternalTitle(t *testing.T) {
	for title, want := range map[string]bool{
		"Tests": true, "Code Refactoring": true, "Continuous Integration": true, "Miscellaneous Chores": true,
		"Miscellaneous": false, "Build System": false, "Test runner": false, "": false,
	} {
		if got := dialect.IsInternalTitle(title); got != want {
			t.Errorf("%q: got %v", title, got)
		}
	}
}
