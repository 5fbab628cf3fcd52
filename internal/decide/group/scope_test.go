package group

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/changelog"
)

// A rewrite is a changelog whose lines say what must become of them. A note that ends
// in "<- goes" is merged into another, and one that ends in "<- reason" is the later of a similar pair.
type rewrite struct{ name, changelog string }

func checkRewrites(t *testing.T, scope Scope, rewrites []rewrite) {
	t.Helper()
	for _, r := range rewrites {
		var lines []string
		want := map[int]string{}
		for line := range strings.Lines(r.changelog) {
			text, fate, isMarked := strings.Cut(strings.TrimSpace(line), " <- ")
			lines = append(lines, text)
			if isMarked {
				want[len(lines)] = fate
			}
		}
		list := changelog.Read("", strings.Join(lines, "\n")).Notes
		for i := range list {
			list[i].Family, list[i].Yields = 1, strings.Contains(list[i].Release, "-rc")
		}
		found, got := Find(list, Policy{Scope: scope}), map[int]string{}
		for _, d := range slices.Backward(found.Doubts) {
			got[list[d.Second].Line] = string(d.Reason)
		}
		for _, g := range found.Groups {
			for _, dropped := range g.Dropped {
				got[list[dropped].Line] = "goes"
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: by line, got %v, want %v", r.name, got, want)
		}
	}
}

// twice returns a release that has one note under two headings, with the fate of each copy.
func twice(version, first, firstFate, second, secondFate string) string {
	const note = "- Keep the crane lights on during fog (#21)"
	marked := func(fate string) string { return strings.TrimSuffix(note+" <- "+fate, " <- ") }
	return strings.Join([]string{"## " + version, first, marked(firstFate), "", second, marked(secondFate), ""}, "\n")
}

func TestOneHeading(t *testing.T) {
	checkRewrites(t, Section, []rewrite{
		{"two titles for one kind", twice("1.0.0", "### Fixed", "", "### Bug Fixes", "goes")},
		{"two that only share a kind", twice("1.0.0", "### Testing", "", "### Refactoring", "heading")},
		{"a title that says more", twice("1.0.0", "### Fixed", "", "### Test fixes", "heading")},
		{"two kinds", twice("1.0.0", "### Security", "", "### Fixed", "heading")},
		{"another title twice", twice("1.0.0", "### Booking API", "", "### Booking API", "heading")},
		{"one kind below another", twice("1.0.0", "### Breaking\n#### Fixed", "", "### Fixed", "heading")},
		{"breaking, by hand", twice("1.0.0", "### Breaking changes", "", "### Features", "heading")},
		{"breaking, by a generator", twice("1.0.0", "### BREAKING CHANGES", "", "### Features", "")},
		{"with a warning sign", twice("1.0.0", "### Features", "", "### ⚠️ Breaking Changes", "")},
		{"a habit", twice("1.1.0", "### Security", "", "### Fixed", "") + twice("1.0.0", "### Security", "", "### Fixed", "")},
		{"a digest by hand", `
			### Breaking changes
			- Remove the oars
			- Remove the sails
			- Remove the anchor
			### Removed
			- Remove the oars
			- Remove the sails
			- Remove the anchor
			- Remove the flag`},
		{"two packages", twice("2031-04-02", "### gate 1.2.0", "", "### ledger 2.0.1", "")},
		{"two components", twice("1.0.0", "### gate", "", "### ledger", "component")},
	})
	checkRewrites(t, Release, []rewrite{
		{"scope release", twice("1.0.0", "### BREAKING CHANGES", "", "### Features", "goes")},
	})
}

func TestACatchAll(t *testing.T) {
	checkRewrites(t, Section, []rewrite{
		{"other", twice("1.0.0", "### Other", "goes", "### Fixed", "")},
		{"no heading", twice("1.0.0", "", "goes", "### Fixed", "")},
		{"a heading as little urgent", twice("1.0.0", "### Misc", "goes", "### Testing", "")},
		{"twice", twice("1.0.0", "### Changes", "", "### Changes", "goes")},
		{"a title that says more", twice("1.0.0", "### Notable changes", "", "### Fixed", "heading")},
		{"below another heading", twice("1.0.0", "### Added\n#### Other", "", "### Security", "heading")},
		{"beside breaking changes", twice("1.0.0", "### Breaking changes", "", "### Other", "heading")},
		{"after a sentence", twice("1.0.0", "This release is about fog.\n", "", "### Fixed", "heading")},
		{"a habit", twice("1.1.0", "", "", "### Fixed", "") + twice("1.0.0", "", "", "### Added", "")},
		{"only its text warns", `
			### Other
			- fix!: Keep the crane lights on during fog (#21)
			### Fixed
			- Keep the crane lights on during fog (#21) <- heading`},
		{"it joins one of two", `
			### Other
			- Keep the crane lights on during fog (#21) <- goes
			### Security
			- Keep the crane lights on during fog (#21)
			### Fixed
			- Keep the crane lights on during fog (#21) <- heading`},
	})
}

func TestARollupLeavesWhatOneReleaseRepeats(t *testing.T) {
	const breaking, features = "### BREAKING CHANGES", "### Features"
	once := func(version, heading, fate string) string {
		return strings.Join(slices.Delete(strings.Split(twice(version, heading, fate, "", ""), "\n"), 3, 6), "\n")
	}
	checkRewrites(t, Rollup, []rewrite{
		{"two releases", once("1.0.0", "### Performance", "") + once("1.0.0-rc.1", "### Refactoring", "goes")},
		{"one release", twice("1.0.0-rc.1", breaking, "", features, "")},
		{"both repeat it", twice("1.0.0", breaking, "", features, "") + twice("1.0.0-rc.1", breaking, "goes", features, "goes")},
		{"the final does", twice("1.0.0", breaking, "", features, "") + once("1.0.0-rc.1", "### Refactoring", "goes")},
		{"by hand", twice("1.0.0", "### Security", "", "### Fixed", "")},
		{"a catch-all", twice("1.0.0", "### Other", "goes", features, "") + once("1.0.0-rc.1", "### Other", "goes")},
	})
}

func TestARollupTellsARestatementFromAReturn(t *testing.T) {
	checkRewrites(t, Rollup, []rewrite{
		{"the final lists every step", `
			## 1.0.0
			- Cache the tide table (#1)
			- Revert "Cache the tide table" (#2)
			## 1.0.0-rc.1
			- Cache the tide table (#1) <- goes`},
		{"the final brings it back", `
			## 1.0.0
			- Cache the tide table (#1)
			## 1.0.0-rc.2
			- Revert "Cache the tide table" (#2)
			## 1.0.0-rc.1
			- Cache the tide table (#1) <- opposite`},
	})
}

func TestOneCauseIsOneReport(t *testing.T) {
	const notes = "- Count the tugs at dawn\n- Paint the northern buoys\n"
	checkRewrites(t, Section, []rewrite{
		{"a release that stands twice", "## 1.3.0 (2031-06-20)\n" + notes + "## 1.3.0 (2031-04-02)\n" + notes},
		{"a wall", "## 1.3.0\n" + notes + "\nDesktop 2.1 beta\n\n" + strings.Replace(notes, "\n", " <- wall\n", 1)},
	})
}

func TestEveryStepStays(t *testing.T) {
	checkRewrites(t, Section, []rewrite{
		{"added, removed and added", `
			- Added the deck field to tickets
			- Removed the deck field from tickets
			- Added the deck field to tickets <- opposite`},
		{"another field", `
			- Added the deck field to tickets
			- Removed the cabin field from tickets
			- Added the deck field to tickets <- goes`},
		{"the heading says it", `
			### Added
			- Night tariffs for yachts
			- Night tariffs for yachts <- opposite
			### Removed
			- Night tariffs for yachts <- kind`},
		{"a word within", `
			- The tide cache is now enabled by default
			- The tide cache is now disabled by default
			- The tide cache is now enabled by default <- opposite`},
		{"a negation", `
			- Cache the tide table
			- Do not cache the tide table
			- Cache the tide table <- opposite`},
		{"a value there and back", `
			- Set the gate timeout to 5
			- Raise the gate timeout to 10
			- Set the gate timeout to 5 <- opposite`},
		{"a number without a verb that sets it", `
			- Require Go 1.21
			- Require Go 1.22
			- Require Go 1.21 <- opposite`},
		{"a switch back", `
			- Switch to pnpm (#1)
			- Switch back to npm (#2)
			- Switch to pnpm (#3) <- opposite`},
		{"a count is no value", `
			- Bump the tools group with 2 updates
			- Bump the tools group with 3 updates
			- Bump the tools group with 2 updates <- goes`},
		{"two things that were added", `
			- Add support for Go 1.21
			- Add support for Go 1.22
			- Add support for Go 1.21 <- goes`},
		{"an opposite that says why", `
			- Add the tide cache
			- Remove the tide cache again, it broke the northern gate
			- Add the tide cache <- opposite`},
		{"a name that is given back", `
			- Rename Berth to Dock
			- Rename Dock back to Berth <- order
			- Rename Berth to Dock <- opposite`},
		{"a value that moves on", `
			- Set the gate timeout to 5
			- Set the gate timeout to 5 <- goes
			- Raise the gate timeout to 10`},
		{"steps that lead back", `
			- Bump ropeline from 1.1 to 1.2
			- Bump ropeline from 1.2 to 1.1
			- Bump ropeline from 1.1 to 1.2 <- opposite`},
		{"steps that do not", `
			- Bump ropeline from 1.1 to 1.2
			- Bump ropeline from 1.2 to 1.3
			- Bump ropeline from 1.1 to 1.2 <- goes
			- Bump ropeline from 1.2 to 1.3 <- goes`},
		{"a revert in its own words", `
			- Cache the tide table between sailings
			- Roll back the tide cache, which served stale times
			- Cache the tide table between sailings <- opposite`},
		{"a revert of something else", `
			- Cache the tide table between sailings
			- Roll back the badge cache, which served stale times
			- Cache the tide table between sailings <- goes`},
	})
}

func TestANoteThatLeansOnItsNeighbour(t *testing.T) {
	twoOf := func(text, fate string) string {
		return "- Round the fares\n- " + text + "\n- Book the lock\n- " + text + fate
	}
	checkRewrites(t, Section, []rewrite{
		{"likewise", twoOf("Likewise for tugs", "")},
		{"the same", twoOf("Do the same for tugs", "")},
		{"a whole note that ends so", twoOf("Prefix the night release too", " <- goes")},
		{"it", twoOf("Add tests for it", "")},
		{"this", twoOf("This is off by default", "")},
		{"it, after its noun", twoOf("Parse the config and cache it", " <- goes")},
		{"too", twoOf("For tugs too", "")},
		{"above", twoOf("Fix the above for tugs", "")},
		{"a berth that is the same", twoOf("The same berth takes two tugs", " <- goes")},
		{"a depth above another", twoOf("Warn tugs above the limit", " <- goes")},
		{"its neighbour stays", `
			- Round the fares of ferries
			- Book the lock
			- Round the fares of ferries <- lossy
			- Likewise for tugs`},
		{"and may take a copy", `
			- Round the fares of ferries
			- Likewise for tugs
			- Round the fares of ferries <- goes`},
	})
}

func TestScopeAllNeedsACause(t *testing.T) {
	const note = "- Widen the ledger importer for older customs terminals"
	checkRewrites(t, All, []rewrite{
		{"a backport", "## 3.3.0\n" + note + " <- goes\n## 3.2.1\n" + note},
		{"two patches of one line", "## 3.2.2\n" + note + "\n## 3.2.1\n" + note + " <- generic"},
		{"instructions", "## 3.3.0\nTo go on:\n" + note + "\n## 3.2.1\nTo go on:\n" + note + " <- generic"},
	})
}

func TestAMergeLosesNothing(t *testing.T) {
	checkRewrites(t, Release, []rewrite{
		{"an address that only reads the same", `
			- Read the guide at https://example.org/Tides for the night berths
			- Read the guide at https://example.org/tides for the night berths <- lossy`},
	})
	// The place is chosen by release first, so the mark of the later note would be lost.
	checkRewrites(t, All, []rewrite{
		{"a heading that asks for action", `
			## 1.5.0
			### Urgent Upgrade Notes
			- Store every weight in kilograms (#7)
			## 1.4.2
			### Changed
			- Store every weight in kilograms (#7) <- lossy`},
	})
}
