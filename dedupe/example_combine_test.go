package dedupe_test

import (
	"fmt"
	"log"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

func ExampleCombine_upgrade() {
	changelog := notes.File{Data: []byte(`
## 1.0.2 (2031-04-01)
- fix: quieten the old fan (#30)

## 1.1.0 (2031-03-01)
Before you upgrade, empty the kiln.

- feat: add a glaze timer (#20)
- feat!: count in Celsius (#21)
- fix: lock the door while the kiln is hot (#8)

## 1.0.1 (2031-02-01)
- fix: lock the door while the kiln is hot (#9)
`)}
	sel := dedupe.Selection{Upgrade: true, From: "1.0.1", To: "1.1.0"}
	list, _, err := dedupe.Combine([]notes.File{changelog}, sel, dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", list)
	// Output:
	// ## Before You Upgrade
	//
	// ### 1.1.0
	//
	// Before you upgrade, empty the kiln.
	//
	// ## Breaking Changes
	//
	// - **1.1.0:** Count in Celsius (#21)
	//
	// ## Added
	//
	// - **1.1.0:** Add a glaze timer (#20)
}

func ExampleCombine_net() {
	commits := notes.File{Data: []byte(`
- fix(deps): bump clay from 1.1.0 to 1.2.0 (#24)
- Revert "feat: add a glaze timer (#20)" (#23)
- chore(deps): bump clay from 1.0.0 to 1.1.0 (#21)
- feat: add a glaze timer (#20)
`)}
	list, c, err := dedupe.Combine([]notes.File{commits}, dedupe.Selection{}, dedupe.Options{Net: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%scancelled: %s\n", list, c.Cancelled[0].Notes[0].Text)
	// Output:
	// ## Dependencies
	//
	// - Bump clay from 1.0.0 to 1.2.0 (#24, #21)
	// cancelled: feat: add a glaze timer
}

func ExampleCombine_kinds() {
	changelog := notes.File{Data: []byte("- feat!: count in Celsius (#21)\n- feat: add a glaze timer (#20)\n")}
	sel := dedupe.Selection{Kinds: []notes.Kind{notes.Breaking, notes.Security}}
	list, _, err := dedupe.Combine([]notes.File{changelog}, sel, dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", list)
	// Output:
	// ## Breaking Changes
	//
	// - Count in Celsius (#21)
}
