package edit_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/notes"
)

const (
	tariff = "## Unreleased\n\n- Add a night tariff (#20)\n"
	past   = "\n## 1.0.0\n\n- Retry the upload (#11)\n"
)

func TestErrorsCanBeTold(t *testing.T) {
	cut := func(file notes.File, release string) error {
		_, _, err := edit.Cut(file, edit.CutOptions{Release: release})
		return err
	}
	add := func(file notes.File) error {
		_, _, err := edit.Add(file, notes.Note{Text: "Fix the latch"})
		return err
	}
	for name, c := range map[string]struct{ got, want error }{
		"out already":     {cut(changelog(tariff+past), "v1.0"), edit.ErrReleaseExists},
		"no Unreleased":   {cut(changelog(past), "1.1.0"), edit.ErrNothingToRelease},
		"only None":       {cut(changelog("## Unreleased\n\n- None\n"+past), "1.1.0"), edit.ErrNothingToRelease},
		"two plans":       {cut(changelog("## 3.0 (TBD)\n## 2.0 (TBD)\n"), "1.1"), notes.ErrAmbiguous},
		"a marker":        {cut(changelog(tariff+">>>>>>> main\n"), "1.1.0"), notes.ErrConflict},
		"another markup":  {add(notes.File{Name: "NEWS.rst", Data: []byte(past)}), notes.ErrUnsupported},
		"unknown heading": {add(changelog("# Log\n\n## Spring sailing\n\n- Add maps\n")), notes.ErrNoRelease},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestANoteCannotTakeOverALink(t *testing.T) {
	file := changelog(tariff + past + "\n[docs]: https://example.com/docs\n")
	for target, isRefused := range map[string]bool{"https://example.com/docs": false, "https://example.com/fog": true} {
		_, _, err := edit.Add(file, notes.Note{Text: "Explain fog in the [docs]\n\n[docs]: " + target})
		if (err != nil) != isRefused {
			t.Errorf("%s: got %v", target, err)
		}
	}
}

func TestLinesFromAnotherEditorFitIn(t *testing.T) {
	const fog, tugs = "- Add a fog report (#21)\n", "- Add a queue\n  for tugs (#22)\n"
	for name, save := range savings {
		ours, theirs := changelog(save(tariff+fog)), changelog(tariff+tugs)
		got, _, err := edit.Resolve(changelog(tariff), ours, theirs, edit.ResolveOptions{})
		if err != nil || string(got.Data) != save(tariff+fog+tugs) {
			t.Errorf("%s: got %q and %v", name, got.Data, err)
		}
	}
	utf16 := savings["UTF-16"]
	got, _, err := edit.Resolve(changelog(utf16(tariff)), changelog(utf16(tariff+fog)), changelog(tariff+tugs),
		edit.ResolveOptions{})
	if err != nil || string(got.Data) != utf16(tariff+fog+tugs) {
		t.Errorf("UTF-16 needs its mark, even if theirs has none: got %q and %v", got.Data, err)
	}
}

func TestASizeOfMarkersMustBeSensible(t *testing.T) {
	file := changelog(tariff)
	for size, isRefused := range map[int]bool{-1: true, 0: false, 32: false, 1 << 30: true} {
		if _, _, err := edit.Resolve(file, file, file, edit.ResolveOptions{MarkerSize: size}); (err != nil) != isRefused {
			t.Errorf("%d: got %v", size, err)
		}
	}
}

func TestABuiltNoteKeepsItsReferencesAndItsOwnKind(t *testing.T) {
	note := notes.Note{Text: "Paint the ferry", Kind: "Looks", Refs: []notes.Ref{{Number: 31}}}
	got, _, err := edit.Add(changelog(tariff), note)
	if want := tariff + "\n### Looks\n\n- Paint the ferry (#31)\n"; err != nil || string(got.Data) != want {
		t.Errorf("got %q and %v", got.Data, err)
	}
}

func TestTodayIsTheDateOnlyWhereTheFileHasDates(t *testing.T) {
	today := time.Date(2031, time.April, 2, 23, 0, 0, 0, time.UTC)
	for last, want := range map[string]string{
		"## 1.0.0":              "## 1.1.0\n",
		"## 1.0.0 (2031-01-10)": "## 1.1.0 (2031-04-02)\n",
	} {
		file := changelog(tariff + strings.Replace(past, "## 1.0.0", last, 1))
		got, _, err := edit.Cut(file, edit.CutOptions{Release: "1.1.0", Today: today})
		if err != nil || !strings.Contains(string(got.Data), want) {
			t.Errorf("after %s: got %v and\n%s", last, err, got.Data)
		}
	}
}

// savings are the ways in which editors save one text.
var savings = map[string]func(string) string{
	"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"BOM":              func(text string) string { return "\uFEFF" + text },
	"no final newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
	"UTF-16": func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	},
}

func TestAFileKeepsTheWayItIsSaved(t *testing.T) {
	const fog, tugs = "- Add a fog report\n  for pilots (#21)\n", "- Add a queue for tugs (#22)\n"
	for name, save := range savings {
		check := func(job, want string, got notes.File, err error) {
			if err != nil || string(got.Data) != save(want) {
				t.Errorf("%s, %s: got %q and %v", name, job, got.Data, err)
			}
		}
		got, _, err := edit.Add(changelog(save(tariff)), notes.Note{Text: "Add a fog report\r\nfor pilots (#21)"})
		check("add", tariff+fog, got, err)
		got, _, err = edit.Cut(changelog(save(tariff)), edit.CutOptions{Release: "1.1.0"})
		check("cut", strings.Replace(tariff, "\n", "\n\n## 1.1.0\n", 1), got, err)
		ours, theirs := changelog(save(tariff+fog)), changelog(save(tariff+tugs))
		got, _, err = edit.Resolve(changelog(save(tariff)), ours, theirs, edit.ResolveOptions{})
		check("resolve", tariff+fog+tugs, got, err)
		got, _, err = edit.Resolve(changelog(tariff), ours, changelog(tariff+tugs), edit.ResolveOptions{})
		check("resolve after one side saved it so", tariff+fog+tugs, got, err)
	}
}
