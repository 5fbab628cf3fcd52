package netting_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestCrowdsAreLeft(t *testing.T) {
	var refs []string
	for number := range 40 {
		refs = append(refs, fmt.Sprint("#", number+1))
	}
	check(t, []row{
		{"Add a map (" + strings.Join(refs[:4], ", ") + `) | Revert "Add a map" (#99)`, "[0 1]"},
		{"Add a map (" + strings.Join(refs, ", ") + `) | Revert "Add a map" (#99)`, "ambiguous?"},
	})
}

func TestAMergedNoteShowsThatEachOfItsChangesShipped(t *testing.T) {
	const reverted = `## 2.0.0 | Add a map (#10) | Revert "Add a map (#10)" (#13) | ## 1.0.0 | `
	check(t, []row{
		{reverted + "Added a map (#10, #18)", "shipped?"},
		{reverted + "Added a map (#9, #18)", "[0 1]"},
	})
}

func TestRevertByTitle(t *testing.T) {
	check(t, []row{
		{`Add a map | Revert "Add a map"`, "[0 1]"},
		{`Add a map of the quay | Revert "Add a map"`, ""},
		{`Add a map (#1) | Revert "Add a map (#1)" (#2)`, "[0 1]"},
		{`Add a map (#3) | Revert "Add a map (#1)" (#4)`, "shipped?"},
		{`Add a map (#1) | Revert "Add a map" (#2)`, "[0 1]"},
		{`Add a map (#3) | Revert "Add a map" (#2)`, ""},
		{`Add a map. | Reverted “add a map”.`, "[0 1]"},
		{`Add the flag -v | Revert "Add the flag -V"`, ""},
		{`Add a map | Revert 'Add a map'`, "[0 1]"},
		{"Add a map | Revert `Add a map`", "[0 1]"},
		{"`--fast` by default | Revert `--fast` by default", "[0 1]"},
		{`Add a map | Revert &#34;Add a map&#34;`, "[0 1]"},
		{`Add a "fast" lane | Revert "Add a "fast" lane"`, "[0 1]"},
		{`**quay**: add a map | _**Revert**_ "**quay**: add a map"`, "[0 1]"},
		{`Add a map | Revert add a map`, "[0 1]"},
		{`Add a map | Add a button to revert "Add a map"`, ""},
		{`Move to image 3d3c42e | Revert "Move to image caa2961"`, ""},
		{`Add a map by @ann in https://github.com/a/b/pull/1 | Revert "Add a map" by @bo in https://github.com/a/b/pull/2`, "[0 1]"},

		{`feat(ui): add a map | revert: feat(ui): add a map`, "[0 1]"},
		{`feat(ui): add a map | revert(ui): add a map`, "[0 1]"},
		{`feat(ui): add a map | revert(api): add a map`, ""},
		{`feat(ui): add a map | fix(ui): revert add a map`, "[0 1]"},
		{`feat(ui): add a map | fix: revert, "feat(ui): add a map"`, "[0 1]"},
		{`feat(ui): add a map | Revert "add a map"`, "detail?"},
		{`docs: add a map | Revert "feat: add a map"`, "detail?"},
		{`[ui] Add a map | [api] Add a map | Revert "[api] Add a map"`, "[1 2]"},
		{`feat: add a map (#1) | revert: add a map (#1)`, "[0 1]"},
		{`### Features | **ui:** add a map | ### Reverts | Revert "feat(ui): add a map"`, "[0 1]"},
		{`### Features | **ui:** add a map | ### Reverts | **ui:** add a map`, "[0 1]"},
		{`### Features | add a map | **revert:** add a map`, ""},
		{`### Features | **ui:** add a map | ### Fixes | **ui:** add a map`, ""},

		{`Cache the tide table between sailings (#1) | Revert "Cache the tide table betw… (#2)`, "[0 1]"},
		{`Cache the tide table between sailings (#1) | Revert "Cache the tide table betw..." (#2)`, "[0 1]"},
		{`Cache the tide table between sailings | Revert "Cache the…`, ""},
		{`Cache the tide table by day | Cache the tide table by night | Revert "Cache the tide table by…`, "ambiguous?"},
	})
}

func TestRevertByReference(t *testing.T) {
	check(t, []row{
		{`Add a map (#1) | Revert #1 (#2)`, "[0 1]"},
		{`Add a map (#1) | Revert #1`, "[0 1]"},
		{`Add a map (#1) | Revert PR#1 (#2)`, "[0 1]"},
		{`Add a map (#1) | Revert #11 (#12)`, ""},
		{`Add a map (#1) | Revert other/lib#1 (#2)`, ""},
		{`Add a map (other/lib#1) | Revert #1 (#2)`, ""},
		{`Add a map (#1) | Revert !1 (#2)`, ""},
		{`Add a map ([#1](https://github.com/a/b/pull/1)) | Revert [#1](https://github.com/a/b/pull/1) (#2)`, "[0 1]"},
		{`Add a map ([#1](https://github.com/a/b/pull/1)) | Revert [#1](https://github.com/c/d/pull/1) (#2)`, ""},
		{`Add a map (abc1234) | Revert commit abc1234def (bcd2345)`, "[0 1]"},
		{`Add a map (abc1234) | This reverts commit abc1234. (bcd2345)`, "[0 1]"},
		{`Add a map (abc1234) | Revert commit abc1235 (bcd2345)`, ""},
		{"Add a map (abc1234) | Revert \"Add a map\"\n\n  This reverts commit abc1234.", "[0 1]"},
		{"Add a map (abc1234) | Revert \"Add a map\"\n\n  This reverts commit fed4321.", "shipped?"},
		{`Add a map (#1) | fix: revert #1, add a map (#2)`, "[0 1]"},
		{`Add a map (#1) | Add a key (#2) | Revert #1 and #2 (#3)`, "[0 1 2]"},
		{`Add a map (#2) | Revert #1 and #2 (#3)`, "partial?"},
		{`Add a map (#1, #2) | Revert #1 (#3)`, "partial?"},
		{`Add a map (#1) | Add a key (#1) | Revert #1 (#2)`, "ambiguous?"},
		{`Test the map (#1) | Revert "Mend the map (#1)" (#2)`, "wording?"},
	})
}

func TestRevertThatSaysMore(t *testing.T) {
	check(t, []row{
		{`Add a map (#1) | Partially revert #1 (#2)`, "partial?"},
		{`Add a map | Partial revert of "Add a map"`, "partial?"},
		{`Add a map | Revert "Add a map" on Windows`, "partial?"},
		{`Add a map | Revert "Add a map" and "Add a key"`, ""},
		{`Add a map (#1) | Revert #1 and mend the key (#2)`, "partial?"},
		{"Add a map | Revert \"Add a map\"\n\n  The key stays.", "partial?"},
		{`feat: add a map | revert!: add a map`, "partial?"},
		{`feat!: add a map | Revert "feat!: add a map"`, "[0 1]"},
	})
}

func TestWhatSaysNoMore(t *testing.T) {
	const signed = "\n\n  Signed-off-by: Ann Lee <ann@example.org>"
	check(t, []row{
		{`Add a map (#1) | Revert "Add a map" (2031-04-02) (#2)`, "[0 1]"},
		{`Add a map (#1) | Revert "Add a map" (#2, 2031-04-02)`, "[0 1]"},
		{`Add a map (#3) | Revert "Add a map" (#2, 2031-04-02)`, ""},
		{`Add a map (#1) | Revert #1 (2031-04-02) (#2)`, "[0 1]"},
		{`Add a map (#1) | Revert "Add a map" (released 2031-04-02) (#2)`, "partial?"},
		{`Add a map (#1) | Revert "Add a map" (2031-04-02, tugs only) (#2)`, "partial?"},
		{`Add a map (#1)` + signed + ` | Revert "Add a map" (#2)` + signed, "[0 1]"},
		{`Add a map (#1) | Revert "Add a map" (#2)` + "\n\n  Tugs: keep it." + signed, "partial?"},
	})
}

func TestBroughtBack(t *testing.T) {
	check(t, []row{
		{`Add a map (#1) | Revert "Add a map (#1)" (#2) | Add a map (#3)`, "[0 1]"},
		{`Add a map (#3) | Revert "Add a map" (#2) | Add a map (#1)`, "[2 1]"},
		{`Add a map | Revert "Add a map" | Add a map`, "[0 1]"},
		{`Add a map | Add a map | Revert "Add a map"`, "ambiguous?"},
		{`Add a map (#1) | Revert "Add a map" (#3) | Add a map (#2)`, "ambiguous?"},
		{`Add a map (#1) | Revert "Add a map" (#2) | Add a map (#3) | Revert "Add a map" (#4)`, "[0 1]; [2 3]"},
		{`Add a map (#1) | Revert "Add a map" (#2) | Revert "Add a map" (#3)`, "ambiguous?"},
		{`Add a map | Revert "Add a map" | Revert "Revert "Add a map""`, "[1 2]"},
		{`Add a map | Revert "Add a map" | Reapply "Add a map"`, "[1 2]"},
		{`Add a map | Revert "Add a map" | Reapply "Add a map" | Revert "Reapply "Add a map""`, "[0 1]; [2 3]"},
		{`Add a map (#1) | Revert #1 (#2) | Revert #2 (#3)`, "[1 2]"},
		{`Add a map (#1) | Revert #1 (#2) | Revert "Revert #1" (#3)`, "[1 2]"},
		{`Add a map (#1) | Revert #1 (#2) | Partially revert #2 (#3)`, "ambiguous?; partial?"},
		{`Add a map (#1) | Revert #1 (#2) | Reland "Add a map" (#3)`, "[0 1]"},
		{`Add a map (#1) | Revert #1 (#2) | Reland #1 (#3)`, "ambiguous?"},
		{`Add a map | Reapply "Add a map"`, ""},
	})
}

func TestCopyThatWouldStay(t *testing.T) {
	check(t, []row{
		{`## 1.1.0 | Revert "Add a map" | Add a map | ## 1.0.0 | Add a key`, "[1 0]"},
		{`## 1.1.0 | Revert "Add a map" | Add a map | ## 1.0.0 | Add a map`, "shipped?"},
		{`## 1.2.0 | Add a map | ## 1.1.0 | Revert "Add a map" | Add a map`, "[2 1]"},
		{`## 1.1.0 | Revert #1 (#2) | Add a map (#1) | ## 1.0.1 | Show the quay (#1)`, "shipped?"},
		{`## 1.1.0 | ### Desktop | Show the quay (#1) | ### Server | Add a map (#1) | Revert #1 (#2)`, "ambiguous?"},
	})
}
