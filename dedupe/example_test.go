package dedupe_test

import (
	"fmt"
	"log"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

func ExampleSource() {
	out, result, err := dedupe.Source([]byte(`
- Fix: Tugs should wait for the tide (#12, @user-a)
- Build with Go 1.20.4 (#13)
- Fixed tugs should wait for the tide. (#14, @user-b)
- Build with Go 1.20.5 (#15)
`), dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d group (%s):%s", len(result.Groups), result.Groups[0].Reason, out)
	// Output:
	// 1 group (canonical):
	// - Fix: Tugs should wait for the tide (#12, #14, @user-a, @user-b)
	// - Build with Go 1.20.4 (#13)
	// - Build with Go 1.20.5 (#15)
}

func ExampleFiles() {
	out, _, err := dedupe.Files([]notes.File{
		{Name: "v1.5.0.md", Data: []byte("- Add a night tariff (#20)\n- Fix the badge reader (#21)\n")},
		{Name: "v1.4.2.md", Data: []byte("- Fix the badge reader (#22)\n")},
	}, dedupe.Options{Scope: dedupe.ScopeAll})
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range out {
		fmt.Printf("%s: %s", file.Name, file.Data)
	}
	// Output:
	// v1.5.0.md: - Add a night tariff (#20)
	// v1.4.2.md: - Fix the badge reader (#22, #21)
}

func ExampleCompare() {
	a := notes.Note{Text: "Fix a hang when the volume is mounted"}
	fmt.Println(dedupe.Compare(a, notes.Note{Text: "Fixed the hang when a volume is mounted."}))
	fmt.Println(dedupe.Compare(a, notes.Note{Text: "Fix a hang when the volume is unmounted"}))
	// Output:
	// {same fuzzy []}
	// {different opposite [mounted unmounted]}
}

func ExampleFind() {
	list := []notes.Note{
		{Text: "Add a night tariff (#1)"},
		{Text: "Count the tugs"},
		{Text: "Added night tariffs (#2)"},
		{Text: "Add a night tariff (#3)"},
	}
	result := dedupe.Find(list, dedupe.Options{})
	for _, g := range result.Groups {
		fmt.Println(g.Indexes, g.Merged.Text, g.Merged.Refs)
	}
	for _, p := range result.Similar {
		fmt.Println(p.Reason, p.Words)
	}
	// Output:
	// [0 3] Add a night tariff [#1 #3]
	// generic [tariff tariffs]
}

func ExampleRollup() {
	out, _, err := dedupe.Rollup(notes.File{Data: []byte(`## 1.0.0

- Speed up the fog report (#418)

## 1.0.0-rc.1

- Speed up the fog report (#418)
- Translate the gate screen (#421)
`)}, dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", out)
	// Output:
	// ## 1.0.0
	//
	// - Speed up the fog report (#418)
	// - Translate the gate screen (#421)
}

func ExampleCombine() {
	list, c, err := dedupe.Combine([]notes.File{{Data: []byte(`
## 1.5.0
- fix: retry the customs upload (#31)
- Add a night tariff (#30)
## 1.4.3
- fix: retry the customs upload (#32)
## 1.4.2
- fix: round draught readings (#29)
`)}}, dedupe.Selection{From: "1.4.2", To: "1.5.0"}, dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%v\n", list, c.Changes[0].Releases)
	// Output:
	// ## Added
	//
	// - Add a night tariff (#30)
	//
	// ## Fixed
	//
	// - Retry the customs upload (#32, #31)
	//
	// [1.4.3 1.5.0]
}

func ExampleCombine_without() {
	draft := notes.File{
		Name: "draft.md",
		Data: []byte("- Stopped mooring leases leaking (#41)\n- Update dependencies (#42)\n"),
	}
	shipped := notes.File{
		Name: "v1.4.2.md",
		Data: []byte("- Stop mooring leases leaking (#35)\n- Update dependencies (#36)\n"),
	}
	list, c, err := dedupe.Combine([]notes.File{draft}, dedupe.Selection{Without: []notes.File{shipped}}, dedupe.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%sleft out: %s\n", list, c.Omitted[0].Notes[0].Text)
	// Output:
	// ## Dependencies
	//
	// - Update dependencies (#42)
	// left out: Stopped mooring leases leaking
}
