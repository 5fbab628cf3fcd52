package dedupe_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
	"github.com/notefold/notefold/notes/notestest"
)

var jumbles = flag.Uint64("jumbles", 3000, "how many senseless changelogs to try")

var everyOption = []dedupe.Options{{}, {Scope: dedupe.ScopeAll}, {Strict: true}}

func parse(tb testing.TB, src []byte) []notes.Note {
	tb.Helper()
	log, err := notes.Parse(src)
	if err != nil {
		tb.Fatal(err)
	}
	return log.Notes
}

func lines(groups []dedupe.Group) [][]int {
	var all [][]int
	for _, g := range groups {
		var group []int
		for _, n := range g.Notes {
			group = append(group, n.Line)
		}
		all = append(all, slices.Sorted(slices.Values(group)))
	}
	slices.SortFunc(all, slices.Compare)
	return all
}

var subBullet = regexp.MustCompile(`\n *[-*+] `)

func subBullets(note notes.Note) int { return len(subBullet.FindAllString(note.Text, -1)) }

// canBeRewritten is false for the input that Source documents an error for: krel's JSON and damaged UTF-16.
func canBeRewritten(src []byte) bool {
	text := source.Decode(src)
	_, err := source.Encode([]byte(text), src)
	return err == nil && !krel.Is(text)
}

// checkSource checks the promises of Source on one input.
func checkSource(t *testing.T, name string, src []byte, opts dedupe.Options) {
	t.Helper()
	name = fmt.Sprintf("%s with scope %q, strict %t", name, opts.Scope, opts.Strict)
	original := bytes.Clone(src)
	out, result, err := dedupe.Source(src, opts)
	if err != nil {
		if canBeRewritten(src) {
			t.Errorf("%s: %v", name, err)
		}
		return
	}
	if !bytes.Equal(src, original) {
		t.Fatalf("%s: the input changed", name)
	}
	edited := editedLines(result)
	if bytes.Equal(out, src) != (len(result.Groups)+len(edited) == 0) {
		t.Fatalf("%s: the output does not go with %d groups and %d edits", name, len(result.Groups), len(edited))
	}
	again, _, err := dedupe.Source(out, opts)
	if err != nil || !bytes.Equal(again, out) {
		t.Errorf("%s: a second run changes the text, or fails: %v", name, err)
	}
	before, after := parse(t, src), parse(t, out)
	dropped := map[int]bool{}
	for _, d := range result.Diagnostics {
		dropped[d.Line] = dropped[d.Line] || d.Code == notes.CodeRemoved
	}
	for _, g := range result.Groups {
		for _, n := range g.Notes[1:] {
			dropped[n.Line] = true
		}
		for _, n := range g.Notes {
			if v := dedupe.Compare(g.Merged, n); v.Relation != dedupe.Same {
				t.Errorf("%s: line %d is %+v to its merged note", name, n.Line, v)
			}
			if subBullets(n) > subBullets(g.Merged) {
				t.Errorf("%s: line %d loses a sub-bullet", name, n.Line)
			}
		}
	}
	staying := slices.DeleteFunc(slices.Clone(before), func(n notes.Note) bool { return dropped[n.Line] })
	if len(after) != len(staying) {
		t.Errorf("%s: %d of %d notes should stay, and %d do", name, len(staying), len(before), len(after))
	}
	if lost := missing(citations(before), citations(after)); lost != nil {
		t.Errorf("%s: lost %q", name, lost)
	}
	if len(edited) == 0 { // The tests in internal/testing/lossless follow what is folded.
		checkOtherLinesStay(t, name, source.Decode(src), source.Decode(out), result)
	}
}

// editedLines returns the lines at which a rewrite reported that it removed, moved or changed something.
func editedLines(result dedupe.Result) map[int]bool {
	lines := map[int]bool{}
	for _, d := range result.Diagnostics {
		if slices.Contains([]string{notes.CodeRemoved, notes.CodeMoved, notes.CodeProse, notes.CodeChanged}, d.Code) {
			lines[d.Line] = true
		}
	}
	return lines
}

// checkOtherLinesStay checks that each line outside the groups is there again, byte for byte and in order.
func checkOtherLinesStay(t *testing.T, name, src, out string, result dedupe.Result) {
	t.Helper()
	others := []byte(src)
	for _, g := range result.Groups {
		for _, n := range g.Notes {
			copy(others[n.Start:n.End], strings.Repeat("\n", n.End-n.Start))
		}
	}
	rest := []byte(out)
	for _, line := range bytes.FieldsFunc(others, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if source.Trim(string(line)) == "" {
			continue
		}
		var found bool
		if _, rest, found = bytes.Cut(rest, line); !found {
			t.Fatalf("%s: the line %q is gone", name, line)
		}
	}
}

func citations(list []notes.Note) map[string]bool {
	all := map[string]bool{}
	for _, n := range list {
		for _, ref := range n.Refs {
			all[fmt.Sprintf("%d %.7s", ref.Number, ref.Commit)] = true
			all[gitHubNumber.ReplaceAllString(ref.URL, "https://github.com/$1/pull/")] = true
		}
		for _, name := range slices.Concat(n.Authors, n.SIGs) {
			all[string(bytes.ToLower([]byte(name)))] = true
		}
	}
	delete(all, "")
	return all
}

// gitHubNumber matches the start of the addresses of an issue or a pull request, which all lead to one page.
var gitHubNumber = regexp.MustCompile(`^https?://(?:www\.)?github\.com/([^/]+/[^/]+)/(?:issues|pull)/`)

func missing(want, got map[string]bool) (lost []string) {
	for key := range want {
		if !got[key] {
			lost = append(lost, key)
		}
	}
	return lost
}

func TestGeneratedChangelogs(t *testing.T) {
	for seed := range uint64(40) {
		sample := notestest.Generate(seed, 100)
		list := parse(t, sample.Source)
		diff := cmp.Diff(sample.Groups, lines(dedupe.Find(list, dedupe.Options{}).Groups))
		if diff != "" || len(list) != sample.Notes {
			t.Errorf("seed %d: %d of %d notes, groups:\n%s", seed, len(list), sample.Notes, diff)
		}
		checkSource(t, fmt.Sprint("seed ", seed), sample.Source, everyOption[seed%3])
		for i := 1; i < 30; i++ {
			if diff := cmp.Diff(dedupe.Compare(list[i-1], list[i]), dedupe.Compare(list[i], list[i-1])); diff != "" {
				t.Errorf("seed %d: Compare is not symmetric:\n%s", seed, diff)
			}
			if once := normalize.Canonical(list[i].Text); normalize.Canonical(once) != once {
				t.Errorf("Canonical(%q) is not final", list[i].Text)
			}
		}
	}
}

func TestJumbledChangelogs(t *testing.T) {
	for seed := range *jumbles {
		src := hostile.Jumble(seed)
		checkSource(t, fmt.Sprintf("%q", src), src, everyOption[seed%3])
	}
}

func TestSoupPanicsNowhere(t *testing.T) {
	for seed := range *jumbles {
		src := hostile.Soup(seed)
		func() {
			defer func() {
				if r := recover(); r != nil {
					t.Errorf("%q: %v\n%s", src, r, debug.Stack())
				}
			}()
			checkSource(t, fmt.Sprintf("%q", src), src, everyOption[seed%3])
			if once := normalize.Canonical(string(src)); normalize.Canonical(once) != once {
				t.Errorf("Canonical(%q) is not final", src)
			}
			file := notes.File{Data: src}
			period := []normalize.Period{normalize.AddPeriod, normalize.RemovePeriod}[seed%2]
			_, styleErr := normalize.Source(src, normalize.Options{Tense: normalize.Past, Period: period})
			_, _, combineErr := dedupe.Combine([]notes.File{file}, dedupe.Selection{}, dedupe.Options{})
			_, _, rollupErr := dedupe.Rollup(file, dedupe.Options{})
			if rollupErr != nil && strings.Contains(rollupErr.Error(), "cannot roll up") {
				rollupErr = nil // Soup may be too damaged to move.
			}
			if err := errors.Join(styleErr, combineErr, rollupErr); err != nil {
				t.Errorf("%q: %v", src, err)
			}
		}()
	}
}

func TestRealChangelogs(t *testing.T) {
	for _, file := range append(realdata.Corpus(t), realdata.Files(t, "excerpts/*.md")...) {
		for _, opts := range everyOption {
			checkSource(t, file.Name, file.Data, opts)
		}
	}
}

func TestRollupAndCombineLoseNothingOnRealChangelogs(t *testing.T) {
	for _, file := range realdata.Corpus(t) {
		before := citations(parse(t, file.Data))
		rolled, _, err := dedupe.Rollup(notes.File(file), dedupe.Options{})
		if lost := missing(before, citations(parse(t, rolled))); err != nil || lost != nil {
			t.Errorf("%s: Rollup lost %.5q: %v", file.Name, lost[:min(5, len(lost))], err)
		}
		again, _, _ := dedupe.Rollup(notes.File{Name: file.Name, Data: rolled}, dedupe.Options{})
		if !bytes.Equal(again, rolled) {
			t.Errorf("%s: a second Rollup changes the text", file.Name)
		}
		list, c, err := dedupe.Combine([]notes.File{notes.File(file)}, dedupe.Selection{}, dedupe.Options{})
		after := parse(t, list)
		if lost := missing(before, citations(after)); err != nil || lost != nil {
			t.Errorf("%s: Combine lost %q: %v", file.Name, lost, err)
		}
		if items := bytes.Count(list, []byte("\n- ")); items != len(after) {
			t.Errorf("%s: %d items read back as %d notes", file.Name, items, len(after))
		}
		for _, change := range unlisted(c, list, after) {
			t.Errorf("%s:%d: no note of the list has the words of %q", file.Name, change.Line, change.Text)
		}
		// The list no longer shows the releases and headings that these doubts rest on.
		doubted := slices.ContainsFunc(c.Similar, func(p dedupe.Pair) bool {
			return p.Reason == dedupe.ReasonOpposite || p.Reason == dedupe.ReasonKind || p.Reason == dedupe.ReasonWall
		})
		if err := notestest.NoDuplicates(list); err != nil && !doubted {
			t.Errorf("%s: combined: %.300s", file.Name, err)
		}
	}
}

// unlisted returns the changes whose words no note of the list has. To count the notes would
// not do: the items of a list that needs its introduction are several changes in one note.
func unlisted(c dedupe.Combination, list []byte, listed []notes.Note) []dedupe.Change {
	word := regexp.MustCompile(`\pL+`)
	wordsOf := make([]map[string]bool, len(listed))
	for i, note := range listed {
		wordsOf[i] = map[string]bool{}
		for _, w := range word.FindAllString(string(list[note.Start:note.End]), -1) {
			wordsOf[i][w] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Changes), func(change dedupe.Change) bool {
		wanted := word.FindAllString(change.Text, -1)
		return slices.ContainsFunc(wordsOf, func(has map[string]bool) bool {
			return !slices.ContainsFunc(wanted, func(w string) bool { return !has[w] })
		})
	})
}

func TestSameResultOnOneCore(t *testing.T) {
	src := notestest.Generate(1, 2000).Source
	run := func(cores int) dedupe.Result {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return dedupe.Find(parse(t, src), dedupe.Options{Scope: dedupe.ScopeAll})
	}
	if diff := cmp.Diff(run(1), run(4)); diff != "" {
		t.Error(diff)
	}
}

// TestLargeInputs would not end in any reasonable time if something were quadratic. BenchmarkGrowth measures it.
func TestLargeInputs(t *testing.T) {
	for name, src := range hostile.Large(100_000) {
		checkSource(t, name, []byte(src), dedupe.Options{Scope: dedupe.ScopeAll})
	}
}

func FuzzSource(f *testing.F) {
	for _, seed := range hostile.Seeds() {
		f.Add([]byte(seed), uint8(0))
		f.Add([]byte(seed), uint8(1))
	}
	f.Fuzz(func(t *testing.T, src []byte, option uint8) {
		checkSource(t, fmt.Sprintf("%q", src), src, everyOption[int(option)%len(everyOption)])
		rolled, _, err := dedupe.Rollup(notes.File{Data: src}, dedupe.Options{})
		if err == nil && len(parse(t, rolled)) == 0 && len(parse(t, src)) > 0 {
			t.Errorf("%q: Rollup leaves no note", src)
		}
	})
}
