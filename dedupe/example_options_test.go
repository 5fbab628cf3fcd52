package dedupe_test

import (
	"fmt"
	"log"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

func ExampleSource_headings() {
	out, result, err := dedupe.Source([]byte(`## Unreleased
### Fixed
- Keep the crane lights on in fog (#42)
### Added
- Add a night tariff (#41)
### Fixed
- Round draught readings up (#43)
`), dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	fmt.Println(result.Diagnostics[0].Line, result.Diagnostics[0].Code)
	// Output:
	// ## Unreleased
	// ### Fixed
	// - Keep the crane lights on in fog (#42)
	// - Round draught readings up (#43)
	// ### Added
	// - Add a night tariff (#41)
	// 6 removed
}

func ExampleSource_net() {
	out, result, err := dedupe.Source([]byte(`- Cache the tide table (#40)
- Bump clay from 1.0.0 to 1.1.0 (#41)
- Revert "Cache the tide table (#40)" (#42)
- Bump clay from 1.1.0 to 1.2.0 (#43)
`), dedupe.Options{Net: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	fmt.Println("cancelled:", result.Cancelled[0].Notes[0].Text)
	// Output:
	// - Bump clay from 1.0.0 to 1.2.0 (#43, #41)
	// cancelled: Cache the tide table
}

// With a base, only what is new is merged or reported.
func ExampleSource_base() {
	const released = "## 1.0.0 - 2031-04-02\n- Fix the tugs (#1)\n- Fix the tugs (#2)\n"
	_, result, err := dedupe.Source([]byte(released+"- Add a night tariff (#9)\n"), dedupe.Options{Base: []byte(released)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(result.Groups), "groups")
	for _, d := range result.Diagnostics {
		fmt.Println(d.Line, d.Code)
	}
	// Output:
	// 0 groups
	// 4 late
}

func ExampleSource_confirm() {
	out, _, err := dedupe.Source([]byte(`- Copy the logs to the disk archive every night (#5, @user-a)
- Copy the logs to the file archive every night (#6)
`), dedupe.Options{Confirm: func(dedupe.Pair) dedupe.Choice {
		return dedupe.KeepSecond // A program would ask a person here.
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	// Output:
	// - Copy the logs to the file archive every night (#6, #5, @user-a)
}

// The final release has no heading yet, so Rollup writes one.
func ExampleRollup_release() {
	out, _, err := dedupe.Rollup(notes.File{Data: []byte(`## [2.5.0-rc.2] - 2031-04-20
- Keep the crane lights on in fog (#21)

## [2.5.0-rc.1] - 2031-04-13
- Add a night tariff (#12)

[2.5.0-rc.2]: https://example.com/compare/v2.5.0-rc.1...v2.5.0-rc.2
[2.5.0-rc.1]: https://example.com/compare/v2.4.0...v2.5.0-rc.1
`)}, dedupe.Options{Release: "2.5.0", Date: "2031-04-27"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	// Output:
	// ## [2.5.0] - 2031-04-27
	// - Keep the crane lights on in fog (#21)
	// - Add a night tariff (#12)
	//
	// [2.5.0]: https://example.com/compare/v2.4.0...v2.5.0
}
