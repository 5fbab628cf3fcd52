package dedupe_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

func TestBases(t *testing.T) {
	const tugs, oars = "- Fix the tug queue at night\n", "- Paint the oars of the pilot boat\n"
	file := func(name, text string) notes.File {
		return notes.File{Name: name, Data: []byte("## Unreleased\n" + text)}
	}
	files := []notes.File{file("a.md", tugs+tugs+oars+oars), file("b.md", tugs+tugs)}
	for _, c := range []struct {
		name  string
		bases []notes.File
		want  string // The places of the notes that are dropped.
	}{
		{"none", nil, "a.md:3 a.md:5 b.md:3"},
		{"an empty list", []notes.File{}, "a.md:3 a.md:5 b.md:3"},
		{"each file has its own", []notes.File{files[1], file("a.md", oars+oars)}, "a.md:3"},
		{"what either of two has is old", []notes.File{file("a.md", tugs+tugs), file("a.md", oars+oars)}, "b.md:3"},
	} {
		_, result, err := dedupe.Files(files, dedupe.Options{Bases: c.bases})
		var got []string
		for _, g := range result.Groups {
			got = append(got, fmt.Sprintf("%s:%d", g.Notes[1].File, g.Notes[1].Line))
		}
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: dropped %v, with the error %v", c.name, got, err)
		}
	}
	if _, _, err := dedupe.Files(files, dedupe.Options{Bases: []notes.File{file("c.md", tugs)}}); err == nil {
		t.Error("a base that belongs to no file is ignored")
	}
}

func ExampleSource_moveLate() {
	base := "## Unreleased\n\n- Add a night tariff (#20)\n\n## 1.0.0 - 2031-01-10\n\n- Show the tide table (#10)\n"
	rebased := base + "- Add a fog report (#21)\n"
	out, _, err := dedupe.Source([]byte(rebased), dedupe.Options{Base: []byte(base), MoveLate: true})
	if err != nil {
		fmt.Println(err)
	}
	fmt.Print(string(out))
	// Output:
	// ## Unreleased
	//
	// - Add a night tariff (#20)
	// - Add a fog report (#21)
	//
	// ## 1.0.0 - 2031-01-10
	//
	// - Show the tide table (#10)
}

func TestErrorsNameTheirCause(t *testing.T) {
	const plain = "## 1.0.0\n- Fix the tug queue\n"
	const krel = `{"1": {"text": "Fix the tug queue", "markdown": "Fix the tug queue", "pr_number": 1}}`
	tooLong := strings.Repeat("\n", 500_001)
	for _, c := range []struct {
		name, text string
		opts       dedupe.Options
		want       error
	}{
		{"a missing release", plain, dedupe.Options{Release: "2.0.0"}, notes.ErrNoRelease},
		{"krel's JSON", krel, dedupe.Options{}, notes.ErrUnsupported},
		{"too many lines", tooLong, dedupe.Options{}, notes.ErrTooLarge},
	} {
		if _, _, err := dedupe.Source([]byte(c.text), c.opts); !errors.Is(err, c.want) {
			t.Errorf("Source, %s: got %v", c.name, err)
		}
		if _, _, err := dedupe.Rollup(notes.File{Data: []byte(c.text)}, c.opts); !errors.Is(err, c.want) {
			t.Errorf("Rollup, %s: got %v", c.name, err)
		}
	}
	if _, _, err := dedupe.Source([]byte(plain), dedupe.Options{Base: []byte(tooLong)}); !errors.Is(err, notes.ErrTooLarge) {
		t.Errorf("a base with too many lines: got %v", err)
	}
	conflict := []notes.File{{Data: []byte(plain + "<<<<<<< ours\n")}}
	if _, _, err := dedupe.Combine(conflict, dedupe.Selection{}, dedupe.Options{}); !errors.Is(err, notes.ErrConflict) {
		t.Errorf("Combine, a conflict marker: got %v", err)
	}
}
