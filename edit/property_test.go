package edit_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/edit"
	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/notes"
)

var seeds = flag.Uint64("seeds", 100, "how many invented changelogs each property is tried on")

func parse(t *testing.T, file notes.File) *notes.Changelog {
	t.Helper()
	log, err := notes.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// filed returns each note with its release and section, sorted.
func filed(t *testing.T, file notes.File) []string {
	t.Helper()
	var list []string
	for _, n := range parse(t, file).Notes {
		list = append(list, fmt.Sprintf("%s / %s / %s %v", n.Release, n.Section, n.Text, n.Refs))
	}
	slices.Sort(list)
	return list
}

// forEachMerge gives a test a base and two branches of it, of which only ours makes releases.
func forEachMerge(t *testing.T, bothRevise bool, test func(base, ours, theirs notes.File) string) {
	t.Helper()
	for seed := range *seeds {
		in := newInventor(seed)
		from := in.branch(2)
		base, ours := changelog(from.String()), changelog(in.change(from, true, true).String())
		theirs := changelog(in.change(from, false, bothRevise).String())
		if fault := test(base, ours, theirs); fault != "" {
			t.Fatalf("seed %d: %s\n--- base\n%s--- ours\n%s--- theirs\n%s", seed, fault, base.Data, ours.Data, theirs.Data)
		}
	}
}

func TestAnUnchangedSideGivesTheOthersBytes(t *testing.T) {
	forEachMerge(t, true, func(base, ours, _ notes.File) string {
		first, _, err := edit.Resolve(base, ours, base, edit.ResolveOptions{})
		second, _, other := edit.Resolve(base, base, ours, edit.ResolveOptions{})
		if errors.Join(err, other) != nil || !bytes.Equal(first.Data, ours.Data) || !bytes.Equal(second.Data, ours.Data) {
			return "the result is not ours"
		}
		// A change far from the notes takes the long way, and must disturb nothing either.
		retitle := func(file notes.File) notes.File {
			return changelog(strings.Replace(string(file.Data), "# Changelog", "# History", 1))
		}
		got, _, _ := edit.Resolve(base, retitle(base), ours, edit.ResolveOptions{})
		if !bytes.Equal(got.Data, retitle(ours).Data) {
			return "with a new title the result is\n" + string(got.Data)
		}
		return ""
	})
}

// decided returns a merged file with each conflict decided for ours, and for theirs.
func decided(file notes.File) (ours, theirs notes.File) {
	chunks, _, _ := diff.Unmark(string(file.Data), 0)
	our, their := diff.Sides(chunks)
	return changelog(our), changelog(their)
}

func TestSwappingTheSidesGivesTheSameNotes(t *testing.T) {
	forEachMerge(t, true, func(base, ours, theirs notes.File) string {
		first, _, err := edit.Resolve(base, ours, theirs, edit.ResolveOptions{})
		second, _, other := edit.Resolve(base, theirs, ours, edit.ResolveOptions{})
		a, b := decided(first)
		swappedB, swappedA := decided(second)
		agree := slices.Equal(filed(t, a), filed(t, swappedA)) && slices.Equal(filed(t, b), filed(t, swappedB))
		if (err == nil) != (other == nil) || !agree {
			return fmt.Sprintf("the results differ:\n%s---\n%s", first.Data, second.Data)
		}
		return ""
	})
}

func TestNothingThatASideAddedIsLost(t *testing.T) {
	forEachMerge(t, true, func(base, ours, theirs notes.File) string {
		merged, _, _ := edit.Resolve(base, ours, theirs, edit.ResolveOptions{})
		for line := range bytes.Lines(slices.Concat(ours.Data, theirs.Data)) {
			if bytes.Contains(line, []byte("(#")) && !bytes.Contains(base.Data, line) && !bytes.Contains(merged.Data, line) {
				return fmt.Sprintf("%q is not in\n%s", line, merged.Data)
			}
		}
		return ""
	})
}

func TestAddedNotesMergeCleanlyAndStayUnreleased(t *testing.T) {
	forEachMerge(t, false, func(base, ours, theirs notes.File) string {
		old := filed(t, base)
		added := slices.DeleteFunc(filed(t, theirs), func(note string) bool { return slices.Contains(old, note) })
		want := slices.Sorted(slices.Values(append(filed(t, ours), added...)))
		merged, _, err := edit.Resolve(base, ours, theirs, edit.ResolveOptions{})
		if err != nil || !slices.Equal(filed(t, merged), want) {
			return fmt.Sprintf("got %v and\n%s", err, merged.Data)
		}
		return ""
	})
}

// forEachFile gives a test well-formed changelogs, and some that make no sense.
func forEachFile(t *testing.T, test func(file notes.File, isWellFormed bool, in *inventor) string) {
	t.Helper()
	for seed := range *seeds {
		in := newInventor(seed)
		inputs := [][]byte{[]byte(in.branch(2).String()), hostile.Changelog(seed), hostile.Jumble(seed), hostile.Soup(seed)}
		for i, data := range inputs {
			if fault := test(changelog(string(data)), i == 0, in); fault != "" {
				t.Fatalf("seed %d: %s\n--- input\n%s", seed, fault, data)
			}
		}
	}
}

func TestAddingTwiceIsAddingOnce(t *testing.T) {
	forEachFile(t, func(file notes.File, isWellFormed bool, in *inventor) string {
		note := notes.Note{Text: in.note(), Kind: []notes.Kind{"", notes.Added, notes.Fixed, notes.Removed}[in.IntN(4)]}
		once, _, err := edit.Add(file, note)
		if err != nil {
			return map[bool]string{true: err.Error()}[isWellFormed]
		}
		twice, _, err := edit.Add(once, note)
		if err != nil || !bytes.Equal(once.Data, twice.Data) {
			return fmt.Sprintf("got %v and\n%s--- after\n%s", err, twice.Data, once.Data)
		}
		if isWellFormed && len(filed(t, once)) != len(filed(t, file))+1 {
			return "there is not one more note in\n" + string(once.Data)
		}
		return ""
	})
}

func TestACutShowsWhatUnreleasedHad(t *testing.T) {
	forEachFile(t, func(file notes.File, isWellFormed bool, in *inventor) string {
		released, _, err := edit.Cut(file, edit.CutOptions{Release: "99.0.0", NoUnreleased: in.IntN(2) == 0})
		if !isWellFormed || errors.Is(err, edit.ErrNothingToRelease) {
			if err == nil && len(parse(t, released).Notes) < len(parse(t, file).Notes) {
				return "a note is lost in\n" + string(released.Data)
			}
			return ""
		}
		before, _ := notes.Extract(file, "Unreleased")
		after, other := notes.Extract(released, "")
		if errors.Join(err, other) != nil || after.Version != "99.0.0" || after.Body != before.Body {
			return fmt.Sprintf("got %v, %v and\n%s", err, other, released.Data)
		}
		return ""
	})
}

// Lines are copied and dropped at random, so the sides are seldom changelogs that make sense.
func TestNoWordIsLostInAMergeOfDamagedFiles(t *testing.T) {
	forEachFile(t, func(base notes.File, _ bool, in *inventor) string {
		var added []string
		damage := func() notes.File {
			lines := slices.Collect(strings.Lines(string(base.Data) + "\n"))
			for range 3 {
				word := in.word()
				at, line := in.IntN(len(lines)), lines[in.IntN(len(lines))]
				if in.IntN(3) == 0 && !slices.ContainsFunc(added, func(w string) bool { return strings.Contains(lines[at], w) }) {
					lines[at] = line
					continue
				}
				opening := []string{"- ", "  - ", "", "### ", "## 7.0.0 "}[in.IntN(5)]
				lines, added = slices.Insert(lines, at, opening+word+"\n"), append(added, word)
			}
			return changelog(strings.Join(lines, ""))
		}
		ours, theirs := damage(), damage()
		merged, _, err := edit.Resolve(base, ours, theirs, edit.ResolveOptions{JoinRelease: in.IntN(4) == 0})
		for _, word := range added {
			if !bytes.Contains(merged.Data, []byte(word)) {
				return fmt.Sprintf("%s is lost (%v) in\n%s--- ours\n%s--- theirs\n%s",
					word, err, merged.Data, ours.Data, theirs.Data)
			}
		}
		return ""
	})
}
