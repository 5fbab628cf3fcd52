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
		{"Fix trailing whitespace", "Fix trailing whitespace before the fare on a ticket"},
		{"fix(clippy): elide lifetimes", "fix(clipper): elide the last berth"},
		{"(cargo-release) version 1.2.0", "Read the version that cargo-release writes"},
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
		{"Increment version number to 1.2.0.9000", "Increment the berth number after a crash"},
		{"Prepare ferry 1.2.0", "Prepare for Rails 7.1.0"},
		{"ferry v1.2.0", "deps: clay@1.2.0"},
		{"[blacksmith] Bump version to 1.2.1-rc0", "clay: bump version to 1.2.1"},
		{"Polish news", "fix: render names in the github changelog"},
		{"fixup! Fix the gate", "Fixup the gate's hinge"},
		{"Update src/gate.rs", "Update src/gate.rs to close in frost"},
		{"Bump port/horn from 3 to 4", "Bump port/horn from 3.0.0 to 4.0.0"},
		{"Bump clay from 1.0.0 to 1.1.0 in /.tools", "Bump clay from 1.0.0 to 1.1.0 in /gate"},
		{"deps(dev): bump clay to 1.1.0", "Bump clay to 1.1.0 for yarn"},
		{"chore(deps): update dependency sphinx to v9", "fix(deps): update dependency sphinx to v9"},
		{"Bump the pottery group with 3 updates", "Bump clay from 1.0.0 to 1.1.0 in the pottery group"},
		{"chore(deps): lock file maintenance", "Update the lock of the gate"},
		{"Fix mypy errors", "Fix a crash under mypy"},
		{"Correct Style/HashSyntax", "Add Style/HashSyntax"},
		{"Resolve clippy::needless_return warning", "Use `RuboCop::Node` for gates"},
		{"fix: cache the codecov upload", "fix(pack): write a .npmignore for each entry"},
		{"feat: add AGENTS.md", "feat: add agents to the booking form"},
		{"feat: add a test for the horn", "feat: add a test mode to the horn"},
		{"Add a horn test", "Add a horn and tests"},
		{"Add a comment about the lock", "Add comments to tickets"},
		{"Move the tariff into its own module", "Move the tariff into its own column"},
		{"chore(api): update the spec", "chore(api): remove the winter fares"},
		{"release.yml: publish the horn too", "ferry.yml: accept a list of horns"},
		{"Fix the doctest fixture", "docs: document the doctest fixture"},
		{"[dependabot] Bump eslint to 9.1.0", "[dependabot] Bump clay from 1.0.0 to 1.1.0"},
		{"ferry v1.3.0", "retract v1.3.0"},
		{"Update the change log", "Change log level to info"},
		{"fix(deps): update org.junit:junit-bom to v6.1.3", "fix(deps): update org.port:clay to v6.1.3"},
		{"Ferry Agent release v3.4.0", "Require ferry release v3.4.0"},
		{"refactor(gate): avoid a copy", "refactor(gate): avoid a panic in frost"},
		{"refactor: split the horn without changing its behaviour", "refactor: modify the behaviour of the horn"},
		{"refactor: fix clippy warnings", "refactor: fix the fare for bicycles"},
		{"refactor: name the bounds of the crane", "refactor: relax the bounds of the crane"},
		{"test: cover the leak in the pump", "chore: stop a leak in the pump"},
		{"Refactor the pump", "Refactor the pump to end a deadlock"},
		{"Enter prerelease mode", "Add a prerelease mode"},
		{"Apply Version Updates From Current Changes", "Apply version updates to each berth"},
		{"fix: typo in the readme", "fix: typo in the installer"},
		{"fix: typo", "fix(horn): typo"},
		{"fix: typos in comments", "fix: correct the typo that broke the horn"},
		{"Fix typo in gate.go", "Fix typo in the email templates"},
		{"fix: rubocop errors", "fix: rubocop succeeds even if a berth is taken"},
		{"fix: dependabot permissions", "fix: respect editorconfig"},
		{"fix(test): wait for the tide in the crane's test", "fix(test): wait for the tide"},
		{"fix: bump version", "fix: bump clay to 1.1.0"},
		{"Add a lock file to .gitignore", "Add a flag --no-ledger to skip gitignore files"},
		{"Add --slow to the tests", "Add an option --slow for tests"},
		{"Add a horn test", "Add a horn, with tests"},
		{"Fix the name of a test for tugs", "Fix the test runner for tugs"},
		{"Add a spec for the horn", "Add spec type to the horn"},
		{"Make sure the clock is fake in tests", "Tugs are hidden in tests"},
		{"Remove the unused berth list", "Remove unused berths on exit"},
		{"Drop an unneeded lookup", "Drop an unneeded dependency"},
		{"Remove duplicate imports", "Remove duplicate tickets"},
		{"Extract the tariff into a class", "Extract the tariff from a ticket"},
		{"Rename an internal gate", "Rename the pier flag"},
		{"Rework the config", "Rework the ledger"},
		{"Add missing import", "Add templates"},
		{"Try 1.18 again", "Try the north pier first"},
		{"s/berht/berth/", "s/berth/pier/ in the ledger's keys"},
		{"Follow-up to #12", "Follow redirects"},
		{"Create stale.yml", "Create Deployment.md"},
		{"docs: fix a broken link in the fares guide", "docs: add a link to the fares guide"},
		{"Fix typos (PORT-12)", "Fix fares (PORT-12)"},
		{"Bump peter-evans/horn from 3.0.0 to 4.0.0", "Bump symfony/horn from 3.0.0 to 4.0.0"},
		{"Update port/horn digest to 1a2b3c4", "Update example.org/horn digest to 1a2b3c4"},
		{"chore(deps): update dependency esbuild to v0.27.0", "fix(deps): update dependency esbuild to v0.27.0"},
		{"Enable two lint rules", "Add two lint rules"},
		{`Revert "ci: cache the build"`, `Revert "refactor: share the gate's lock"`},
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
		"(PORT-12) - Add a horn":                    dialect.Added,
		"impl Display for Gate":                     dialect.Added,
		"Canonicalize the names of berths":          dialect.Changed,
		"Prevent path traversal in the ledger":      dialect.Security,
		"Add vulnerability scanning":                dialect.Added,
		"`Gate` accepts a horn":                     dialect.Changed,
		"On macOS, fix a crash of the gate":         dialect.Fixed,
		"On Linux and BSD, add a horn":              dialect.Added,
		"On Linux, don't sound the horn":            dialect.Fixed,
		"On Linux, old fares are hidden":            "",
		"Bump clay for `GHSA-aaaa-bbbb-cccc`":       dialect.Security,
		"Add the `cve` command":                     dialect.Added,
		"Wrong fare for bicycles":                   dialect.Fixed,
		"Work around a frozen hinge":                dialect.Fixed,
		"Ability to book a cabin":                   dialect.Added,
		"Encrypt tickets that are sent by mail":     dialect.Changed,
		"Add a note on fares":                       dialect.Docs,
		"Fix a typo in the installer":               dialect.Fixed,
		"Some optimizations of the crane":           dialect.Performance,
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
