package edit_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

func changelog(text string) notes.File { return notes.File{Name: "CHANGELOG.md", Data: []byte(text)} }

func ExampleAdd() {
	file := changelog(`## 1.0.0 (2031-01-10)

### Bug Fixes

* Retry the upload (#11)
`)
	file, _, err := edit.Add(file, notes.Note{Text: "Fix the badge reader", Refs: []notes.Ref{{Number: 23}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file.Data)
	// Output:
	// ## Unreleased
	//
	// ### Bug Fixes
	//
	// * Fix the badge reader (#23)
	//
	// ## 1.0.0 (2031-01-10)
	//
	// ### Bug Fixes
	//
	// * Retry the upload (#11)
}

func ExampleAddList() {
	file := changelog("## Unreleased\n\n- Add a night tariff (#20)\n\n## 1.0.0\n\n- Retry the upload (#11)\n")
	list := notes.File{Data: []byte("* Added a night tariff (#29)\n* Retry the upload (#11)\n* Add a fog report (#21)\n")}
	file, diagnostics, err := edit.AddList(file, list)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file.Data)
	for _, d := range diagnostics {
		fmt.Println(d)
	}
	// Output:
	// ## Unreleased
	//
	// - Add a night tariff (#20, #29)
	// - Add a fog report (#21)
	//
	// ## 1.0.0
	//
	// - Retry the upload (#11)
	// CHANGELOG.md:3: merged the new note into this one
	// CHANGELOG.md:4: added this note
	// CHANGELOG.md:8: not added: it has shipped in 1.0.0
}

func ExampleCut() {
	file := changelog(`## [Unreleased]

- Add a night tariff (#20)

## [1.0.0] - January 10, 2031

- Retry the upload (#11)

[Unreleased]: https://git.example/ferry/compare/v1.0.0...HEAD
[1.0.0]: https://git.example/ferry/compare/v0.9.0...v1.0.0
`)
	file, _, err := edit.Cut(file, edit.CutOptions{Release: "1.1.0", Date: "2031-03-02"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file.Data)

	_, _, err = edit.Cut(file, edit.CutOptions{Release: "1.2.0"})
	fmt.Println(errors.Is(err, edit.ErrNothingToRelease))
	// Output:
	// ## [Unreleased]
	//
	// ## [1.1.0] - March 2, 2031
	//
	// - Add a night tariff (#20)
	//
	// ## [1.0.0] - January 10, 2031
	//
	// - Retry the upload (#11)
	//
	// [Unreleased]: https://git.example/ferry/compare/v1.1.0...HEAD
	// [1.1.0]: https://git.example/ferry/compare/v1.0.0...v1.1.0
	// [1.0.0]: https://git.example/ferry/compare/v0.9.0...v1.0.0
	// true
}

// One branch made a release while the other added a note. Git would put that note into the release.
func ExampleResolve() {
	base := changelog("## Unreleased\n\n- Add a night tariff (#20)\n")
	ours := changelog("## Unreleased\n\n## 1.1.0\n\n- Add a night tariff (#20)\n")
	theirs := changelog("## Unreleased\n\n- Add a night tariff (#20)\n- Add a fog report (#21)\n")

	merged, diagnostics, err := edit.Resolve(base, ours, theirs, edit.ResolveOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s%s\n", merged.Data, diagnostics[0])
	// Output:
	// ## Unreleased
	//
	// - Add a fog report (#21)
	//
	// ## 1.1.0
	//
	// - Add a night tariff (#20)
	// CHANGELOG.md:3: kept out of 1.1.0, which the other side has released: Add a fog report
}

func ExampleResolve_conflict() {
	base := changelog("- Add a night tariff (#20)\n")
	ours := changelog("- Add a night tariff for barges (#20)\n- Add a fog report (#21)\n")
	theirs := changelog("- Add a night tariff for tankers (#20)\n")

	merged, _, err := edit.Resolve(base, ours, theirs, edit.ResolveOptions{})
	if errors.Is(err, notes.ErrConflict) {
		fmt.Printf("%s", merged.Data)
	}
	// Output:
	// <<<<<<< ours
	// - Add a night tariff for barges (#20)
	// =======
	// - Add a night tariff for tankers (#20)
	// >>>>>>> theirs
	// - Add a fog report (#21)
}

func ExampleResolveMarked() {
	file := changelog("<<<<<<< HEAD\n- Add a fog report (#21)\n=======\n- Add a queue for tugs (#22)\n>>>>>>> tugs\n")
	file, _, err := edit.ResolveMarked(file, nil, edit.ResolveOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file.Data)
	// Output:
	// - Add a fog report (#21)
	// - Add a queue for tugs (#22)
}
