package changelog_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/read/changelog"
)

func TestPieces(t *testing.T) {
	log := changelog.Read("", `## 2.0.0

### Fixed

- Fix the tugs (#1)
- Fix the oars (#2)

The old flags are gone.

- The quay flag

Back up first.

1. Stop the gate
2. Start it again

Then check that the gate opens with this command:

`+"```sh\nferry check\n```"+`

The new limits are:

| Deck | Cars |
|---|---|
| Upper | 20 |
`)
	names := map[changelog.PieceKind]string{
		changelog.Prose: "prose", changelog.List: "list", changelog.Table: "table",
		changelog.IntroducedList: "introduced list", changelog.Steps: "steps",
	}
	var got []string
	for _, s := range log.Sections {
		for _, p := range log.Pieces(s) {
			opening, _, _ := strings.Cut(log.Body(p.Start), "\n")
			got = append(got, fmt.Sprintf("%s of %d blocks, %d of them entries: %s",
				names[p.Kind], p.End-p.Start, p.End-p.Entries, opening))
		}
	}
	want := []string{
		"list of 2 blocks, 2 of them entries: Fix the tugs (#1)",
		"introduced list of 2 blocks, 1 of them entries: The old flags are gone.",
		"steps of 3 blocks, 2 of them entries: Back up first.",
		"prose of 2 blocks, 0 of them entries: Then check that the gate opens with this command:",
		"table of 3 blocks, 1 of them entries: The new limits are:",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBindings(t *testing.T) {
	log := changelog.Read("", `## 2.0.0

### Breaking

- Drop the tugs

Sell them first.

### Upgrading

1. Stop the gate

### Changed

These flags are new.

- The quay flag

## 1.0.0

### Changed

These flags are new.

- The tide flag

### Fixed

1. Fix the oars (#2)
`)
	got, bindings := map[string]changelog.Binding{}, log.Bindings()
	for _, note := range log.Notes {
		got[note.Text] = bindings[note.Block]
	}
	want := map[string]changelog.Binding{
		"Drop the tugs": {Fixed: true},
		"Stop the gate": {Fixed: true},
		"The quay flag": {Frame: 1},
		"The tide flag": {Frame: 1},
		"Fix the oars":  {},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBuried(t *testing.T) {
	for headings, want := range map[string]int{
		"Unreleased, 1.1.0, 1.0.0":                  0,
		"Unreleased, Unreleased, 1.0.0":             0,
		"Unreleased, 1.1.0, Unreleased, 1.0.0":      1,
		"1.1.0, Unreleased, 1.0.0":                  1,
		"1.0.0, 1.1.0, Unreleased":                  0,
		"Unreleased, 1.0.0, 1.1.0":                  0,
		"1.0.0, Unreleased, 1.1.0":                  1,
		"2.0.0 (upcoming), Unreleased, 1.1.0":       0,
		"ui@2.0.0, core@2.0.0 (unreleased), ui@1.0": 0,
	} {
		log := changelog.Read("", "## "+strings.ReplaceAll(headings, ", ", "\n## "))
		if got := len(log.Buried()); got != want {
			t.Errorf("%s: %d are buried, want %d", headings, got, want)
		}
	}
}
