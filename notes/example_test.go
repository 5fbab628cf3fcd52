package notes_test

import (
	"fmt"
	"log"

	"github.com/notefold/notefold/notes"
)

func ExampleParse() {
	changelog, err := notes.Parse([]byte(`
## v1.4.0 (2031-04-09)

### Bug Fixes

- gate: Open the barrier for bicycles (#1316, @user-a)
`))
	if err != nil {
		log.Fatal(err)
	}
	for _, n := range changelog.Notes {
		fmt.Println(n.Line, n.Release, n.Kind, n.Refs, n.Authors, n.Text)
	}
	// Output: 6 1.4.0 fixed [#1316] [user-a] gate: Open the barrier for bicycles
}

func ExampleFormat() {
	fmt.Printf("%s", notes.Format([]notes.Note{
		{Text: "Round draught readings up", Kind: notes.Fixed, Refs: []notes.Ref{{Number: 7}}},
		{Text: "Add a night tariff", Kind: notes.Added, Authors: []string{"user-a"}},
	}))
	// Output:
	// ## Added
	//
	// - Add a night tariff (@user-a)
	//
	// ## Fixed
	//
	// - Round draught readings up (#7)
}
