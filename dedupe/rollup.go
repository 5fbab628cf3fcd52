package dedupe

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/notes"
)

// Rollup returns a changelog with each version's alphas, betas and release candidates
// folded into its final release: each change once, in its fullest wording, under its own
// heading or one that means the same. Other releases are not touched. opts.Scope is not used.
//
// With opts.Release, only that version is folded. If its final has no heading yet, Rollup writes
// the heading and its link in the file's own style, with opts.Date or without any date.
//
// What only describes a pre-release goes: its heading, date, downloads, compare link and contents
// lines. The final's compare link then starts where the earliest pre-release's did. Diagnostics report
// what is removed, moved and changed, the prose that a person should read because it may speak of a
// pre-release ([notes.CodeProse]), and each pre-release that stays, with the cause ([notes.CodeLeft]).
//
// The errors are those of [Source], a Release of which the file has
// nothing, and a Date that is malformed or comes without a Release.
func Rollup(file notes.File, opts Options) ([]byte, Result, error) {
	if err := checkDate(opts); err != nil {
		return nil, Result{}, err
	}
	doc, err := rewrite.Open(changelog.File(file))
	if err != nil {
		return nil, Result{}, err
	}
	families, left, err := fold.Families(doc, opts.Release)
	if err != nil {
		return nil, Result{}, source.InFile(file.Name, err)
	}
	opts.Scope = ScopeRelease
	var j *job.Job
	isRefused, causes := map[int]bool{}, map[int]string{}
	rewrite.Retry(isRefused, rewrite.Below(len(families)), func() (blamed []int) {
		var tried []fold.Family
		var indexes []int
		for n, family := range families {
			if !isRefused[n] {
				tried, indexes = append(tried, family), append(indexes, n)
			}
		}
		j = job.New([]*rewrite.Document{doc}, opts.internal())
		for n, cause := range rollUp(j, tried, opts) {
			blamed, causes[indexes[n]] = append(blamed, indexes[n]), cause
		}
		return blamed
	})
	j.Report(doc, left...)
	for n := range isRefused {
		for _, heading := range families[n].Prereleases {
			j.Report(doc, fold.Left(doc, heading, cmp.Or(causes[n], "too many other releases failed")))
		}
	}
	texts, result, err := j.Finish()
	if err != nil {
		return nil, Result{}, err
	}
	return texts[0], resultOf(result), nil
}

func checkDate(opts Options) error {
	if opts.Date == "" {
		return nil
	}
	if opts.Release == "" {
		return errors.New("a date needs the release that it is for")
	}
	if _, err := time.Parse(time.DateOnly, opts.Date); err != nil {
		return fmt.Errorf("unknown date %q: use the form 2031-04-27", opts.Date)
	}
	return nil
}

// rollUp merges the notes of each family where they stand, and then moves what is left. The merge comes
// first because it needs to know which release each note is from. It returns why families failed.
func rollUp(j *job.Job, families []fold.Family, opts Options) (refused map[int]string) {
	if len(families) == 0 {
		return nil
	}
	pools, isPrerelease := map[int]string{}, map[int]bool{}
	for n, family := range families {
		pools[family.Final] = strconv.Itoa(n)
		for _, heading := range family.Prereleases {
			pools[heading], isPrerelease[heading] = strconv.Itoa(n), true
		}
	}
	j.Pool = func(doc *rewrite.Document, block int) (name string, yields bool) {
		heading := doc.ReleaseOf(block)
		if heading == changelog.None {
			return "", false
		}
		return pools[doc.Origin(heading)], isPrerelease[doc.Origin(heading)]
	}
	j.MergeNotes()
	if opts.Net {
		j.Docs[0] = fold.JoinModules(j.Docs[0], families)
	}
	j.Docs[0], refused = fold.RollUp(j.Docs[0], families, opts.Date, opts.Veto != nil)
	return refused
}
