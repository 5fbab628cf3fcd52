package normalize_test

import (
	"fmt"
	"log"

	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

func ExampleCanonical() {
	fmt.Println(normalize.Canonical("- Fix: **Tugs** should wait for the `tide` (#12)"))
	fmt.Println(normalize.Canonical("Fixed tugs should wait for the tide..."))
	// Output:
	// tugs should wait for the tide
	// tugs should wait for the tide
}

func ExampleSource() {
	src := []byte("- fix lost bookings (#1)\n- kubectl plugins now load (#2)\n")
	out, err := normalize.Source(src, normalize.Options{Tense: normalize.Past, Period: normalize.AddPeriod})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", out)
	// Output:
	// - Fixed lost bookings. (#1)
	// - kubectl plugins now load. (#2)
}

func ExampleFile() {
	file := notes.File{Name: "CHANGELOG.md", Data: []byte("- fix lost bookings (#1)\n- Do not wake the crew (#2)\n")}
	_, diagnostics, err := normalize.File(file, normalize.Options{Tense: normalize.Past})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range diagnostics {
		fmt.Println(d.Line, d.Code)
	}
	// Output:
	// 1 changed
	// 2 left
}

func ExampleText() {
	opts := normalize.Options{Tense: normalize.Past, Period: normalize.AddPeriod}
	text, err := normalize.Text("gate: make the badge optional (#3)", opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(text)
	// Output: gate: Made the badge optional. (#3)
}

func ExampleOptions_release() {
	src := []byte("## 1.1.0\n\n- add night sailings\n\n## 1.0.0\n\n- add a timetable\n")
	out, err := normalize.Source(src, normalize.Options{Release: "v1.1.0"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", out)
	// Output:
	// ## 1.1.0
	//
	// - Add night sailings
	//
	// ## 1.0.0
	//
	// - add a timetable
}
