package lossless

import (
	"bytes"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/normalize"
	"github.com/notefold/notefold/notes"
)

// A rewrite is one way to run the library, and the check that suits it.
type rewrite struct {
	name string
	// prepare makes the input files of a changelog, and the call. It returns no files if there is nothing to do.
	prepare func(src []byte) ([]notes.File, call)
	check   func(audit) []fault
	// mayDiffer is set where a second run is not promised to change nothing.
	mayDiffer bool
}

type call func([]notes.File) ([]notes.File, dedupe.Result, error)

// guarded turns a panic into an error, so that its input can be shrunk like any other.
func (run call) guarded(files []notes.File) (out []notes.File, result dedupe.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return run(files)
}

var everything, wholeUpgrade = dedupe.Selection{}, dedupe.Selection{Upgrade: true}

var rewrites = []rewrite{
	{name: "Source", prepare: oneFile(dedupeFiles(dedupe.Options{})), check: inPlace},
	{name: "Strict", prepare: oneFile(dedupeFiles(dedupe.Options{Strict: true})), check: inPlace},
	{name: "Net", prepare: oneFile(dedupeFiles(dedupe.Options{Net: true})), check: inPlace},
	{name: "Confirm", prepare: oneFile(dedupeFiles(dedupe.Options{Confirm: keepSecond})), check: inPlace, mayDiffer: true},
	{name: "Release", prepare: dedupeOfNewest, check: inPlace},
	// A merge makes an old note new, and a second run then drops a sub-bullet that it always repeated.
	{name: "Base", prepare: dedupeOfUpperHalf, check: inPlace, mayDiffer: true},
	{name: "Files", prepare: twoFiles(dedupeFiles(dedupe.Options{Scope: dedupe.ScopeAll})), check: inPlace},
	{name: "Rollup", prepare: oneFile(rollup(dedupe.Options{})), check: rolledUp},
	{name: "RollupNet", prepare: oneFile(rollup(dedupe.Options{Net: true})), check: rolledUp},
	{name: "RollupRelease", prepare: rollupOfNewest, check: rolledUp},
	{name: "Combine", prepare: oneFile(combine(everything, dedupe.Options{})), check: combined, mayDiffer: true},
	{name: "CombineNet", prepare: oneFile(combine(everything, dedupe.Options{Net: true})), check: combined, mayDiffer: true},
	{name: "Upgrade", prepare: oneFile(combine(wholeUpgrade, dedupe.Options{})), check: combined, mayDiffer: true},
	{name: "Past", prepare: oneFile(restyle(normalize.Past, normalize.AddPeriod)), check: restyled},
	{name: "Imperative", prepare: oneFile(restyle(normalize.Imperative, normalize.RemovePeriod)), check: restyled},
}

func rewriteNamed(name string) rewrite {
	return rewrites[slices.IndexFunc(rewrites, func(r rewrite) bool { return r.name == name })]
}

// faults runs a rewrite on a changelog. It also reports whether that changed anything.
func (r rewrite) faults(src []byte) (faults []fault, changed bool) {
	files, run := r.prepare(src)
	if files == nil {
		return nil, false
	}
	out, result, err := run.guarded(files)
	if err != nil {
		return []fault{{"error", err.Error()}}, false
	}
	if sameFiles(files, out) {
		return nil, false
	}

	a := audit{result: result}
	if a.before, err = readPages(files); err != nil {
		return []fault{{"unreadable input", err.Error()}}, true
	}
	if a.after, err = readPages(out); err != nil {
		return []fault{{"unreadable output", err.Error()}}, true
	}
	faults = r.check(a)
	if r.mayDiffer {
		return faults, true
	}
	again, _, err := run.guarded(out)
	if err != nil || !sameFiles(out, again) {
		faults = append(faults, fault{"second run differs", fmt.Sprintf("error %v", err)})
	}
	return faults, true
}

func sameFiles(a, b []notes.File) bool {
	return slices.EqualFunc(a, b, func(a, b notes.File) bool { return bytes.Equal(a.Data, b.Data) })
}

func inPlace(a audit) []fault { return append(a.lostBlocks(), a.unmet(a.groupDemands())...) }

func rolledUp(a audit) []fault {
	a.rolledUp, a.outgrown = true, outgrownIn(a.before[0])
	return inPlace(a)
}

// combined checks only the notes, since a combined list holds nothing else.
func combined(a audit) []fault {
	a.listed = true
	return a.unmet(append(a.groupDemands(), a.singleDemands()...))
}

// restyled checks that each block keeps its place, its links and its code. One word
// and the punctuation may differ in a note that was reported as changed.
func restyled(a audit) []fault {
	before, after := a.before[0], a.after[0]
	if len(before.blocks) != len(after.blocks) {
		return []fault{{"other blocks", fmt.Sprintf("%d became %d", len(before.blocks), len(after.blocks))}}
	}
	decided := decisionsAbout(before, a.result)
	var faults []fault
	for i, was := range before.blocks {
		is := after.blocks[i]
		reported := decided.changed[was.line] || anyOf(was.containers, decided.changed)
		if reported && was.sort != code && differInOneWordAtMost(words(was.text), words(is.text)) {
			is.text = was.text
		}
		if a.place(before, was)+content(was) != a.place(after, is)+content(is) {
			detail := fmt.Sprintf("line %d: %s became %s", was.line, content(was), content(is))
			faults = append(faults, fault{"altered " + string(was.sort), detail})
		}
	}
	return faults
}

func differInOneWordAtMost(a, b []string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i] != b[i] {
			return slices.Equal(a[i+1:], b[i+1:])
		}
	}
	return true
}

func oneFile(run call) func([]byte) ([]notes.File, call) {
	return func(src []byte) ([]notes.File, call) { return []notes.File{{Name: "in.md", Data: src}}, run }
}

// twoFiles cuts a changelog in two above its middle release.
func twoFiles(run call) func([]byte) ([]notes.File, call) {
	return func(src []byte) ([]notes.File, call) {
		releases := releasesOf(src)
		if len(releases) == 0 {
			return nil, nil
		}
		lines := slices.Collect(bytes.Lines(src))
		cut := releases[len(releases)/2].Line - 1
		return []notes.File{
			{Name: "newer.md", Data: slices.Concat(lines[:cut]...)},
			{Name: "older.md", Data: slices.Concat(lines[cut:]...)},
		}, run
	}
}

// dedupeOfNewest names the first release.
func dedupeOfNewest(src []byte) ([]notes.File, call) {
	releases := releasesOf(src)
	if len(releases) == 0 {
		return nil, nil
	}
	return oneFile(dedupeFiles(dedupe.Options{Release: releases[0].Version}))(src)
}

// dedupeOfUpperHalf takes the lower half of a changelog for its base.
func dedupeOfUpperHalf(src []byte) ([]notes.File, call) {
	lines := slices.Collect(bytes.Lines(src))
	return oneFile(dedupeFiles(dedupe.Options{Base: slices.Concat(lines[len(lines)/2:]...)}))(src)
}

func keepSecond(dedupe.Pair) dedupe.Choice { return dedupe.KeepSecond }

// rollupOfNewest names the final of the first pre-release, whether the file has a heading for it or not.
func rollupOfNewest(src []byte) ([]notes.File, call) {
	for _, release := range releasesOf(src) {
		if prerelease.MatchString(release.Version) {
			return oneFile(rollup(dedupe.Options{Release: finalOf(release.Version), Date: "2031-05-01"}))(src)
		}
	}
	return nil, nil
}

func releasesOf(src []byte) []notes.Release {
	log, err := notes.Parse(src)
	if err != nil {
		return nil // The rewrites that take any file report the error.
	}
	return log.Releases
}

func dedupeFiles(opts dedupe.Options) call {
	return func(files []notes.File) ([]notes.File, dedupe.Result, error) { return dedupe.Files(files, opts) }
}

func rollup(opts dedupe.Options) call {
	return func(files []notes.File) ([]notes.File, dedupe.Result, error) {
		out, result, err := dedupe.Rollup(files[0], opts)
		return []notes.File{{Name: files[0].Name, Data: out}}, result, err
	}
}

func combine(sel dedupe.Selection, opts dedupe.Options) call {
	return func(files []notes.File) ([]notes.File, dedupe.Result, error) {
		out, combination, err := dedupe.Combine(files, sel, opts)
		return []notes.File{{Name: "list.md", Data: out}}, combination.Result, err
	}
}

func restyle(tense normalize.Tense, period normalize.Period) call {
	return func(files []notes.File) ([]notes.File, dedupe.Result, error) {
		out, diagnostics, err := normalize.File(files[0], normalize.Options{Tense: tense, Period: period})
		return []notes.File{{Name: files[0].Name, Data: out}}, dedupe.Result{Diagnostics: diagnostics}, err
	}
}
