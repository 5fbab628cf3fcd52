package dialect

import "testing"

// judge checks a predicate on the texts that it must take, and on those that it must not.
func judge(t *testing.T, predicate func(string) bool, yes, no []string) {
	t.Helper()
	for want, texts := range map[bool][]string{true: yes, false: no} {
		for _, text := range texts {
			if predicate(text) != want {
				t.Errorf("%q: got %t", text, !want)
			}
		}
	}
}

func TestSaysNothing(t *testing.T) {
	judge(t, SaysNothing, []string{
		"", "None", "None yet", "N/A", "na", "TBD", "No merged PRs", "Nothing changed yet.", "Nothing yet!",
		"No changes.", "_Nothing has changed._", "No significant changes.",
		"**Note:** Version bump only for package @port/ui", "Version bump only", "No changes since 1.0.0-rc.1",
		"There are no other changes in this release.", "This release has no user-facing changes",
		"No change notes available for this release.", "There are no breaking changes in this release.",
	}, []string{
		"No breaking changes", "No changes are lost on a crash", "No changes from clients are kept", "None is now valid",
	})
}

func TestIsNote(t *testing.T) {
	judge(t, IsNote, []string{
		"Mend the [gate](#gate)",
		"[Moor](#moor) and [dock](#dock) faster (really)",
		"`clay@2.0.0`",
		"[Guide](docs/guide.md)",
		"## Summary\nMoor late",
		"Updated dependencies",
		"Updated dependencies [security]",
		"Updated dependencies\n- the crane now needs Go 1.26",
	}, []string{
		"clay@2.0.0",
		"[Fixed](#fixed)",
		"## 2024-03-01",
		"[Bug fixes](#Bug fixes)",
		"`1.4.x` Releases - [1.4.0](#140) | [1.4.1](#141)",
		"[ferry-ui](./ui/CHANGELOG.md)",
		"Updated dependencies [0adc111]\n- ui@1.0.0",
		"Updated dependencies \\[[`0adc111`](https://example.com)]:",
		"Updated dependencies:\n- ui@1.0.0\n- @port/core@2.0.0",
	})
}

func TestIsWall(t *testing.T) {
	judge(t, IsWall, []string{
		"Desktop", "Desktop client:", "[ Customs form translations ]", "<h3>Desktop</h3>", "1.3\n^^^",
		"kiln (1.2-1) unstable; urgency=medium", "What is new in kiln 5.0", "Released as version 1.2.",
	}, []string{
		"Ports that still run 1.4 should read the guide.", "Back up first.", "These flags are now gone:",
		"Bug fixes", "<h3>Bug fixes</h3>", "No changes", "**Full Changelog**: v1.0.0...v1.1.0",
		"(Crew: Ann, Bob)", "Crew: @ann", "See also: https://example.com/1.2", "![Berths](berths.png)", "{: #fixed-v1-2}",
	})
}

func TestIsWallInList(t *testing.T) {
	judge(t, IsWallInList, []string{
		"1.2.0", "Noteworthy changes in release 9.4 (2023-08-29) [stable]", "2024-03-01", "[ Ann Potter ]",
		"Version 1.11 - Ann Potter, 1995", "Changes in Ferry 1.2",
	}, []string{
		"1.2.0 broke the ledger", "Patch 3.10.0 builds (#2155)", "[1.2.0](#120)", "Use Go 1.26",
	})
}
