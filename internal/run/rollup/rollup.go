// Package rollup runs the steps of a roll-up in order: find the families, merge the notes of each where they
// stand, and move what is left into the final. The merge comes first because it needs each note's release.
package rollup

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/rewrite"
	"github.com/notefold/notefold/internal/write/rollup"
)

// Options are those of a job, whose Release names the only final to roll up into. Package dedupe documents them.
type Options struct {
	job.Options
	Date string
}

// Run returns the bytes of a file with its pre-releases rolled up.
func Run(file changelog.File, opts Options) ([]byte, job.Result, error) {
	if err := opts.checkDate(); err != nil {
		return nil, job.Result{}, err
	}
	doc, err := rewrite.Open(file)
	if err != nil {
		return nil, job.Result{}, err
	}
	families, left, err := rollup.Families(doc, opts.Release)
	if err != nil {
		return nil, job.Result{}, source.InFile(file.Name, err)
	}
	opts.Scope = group.Rollup
	j := rollUpWhatHolds(doc, families, opts)
	j.Report(doc, left...)
	texts, result, err := j.Finish()
	if err != nil {
		return nil, job.Result{}, err
	}
	return texts[0], result, nil
}

func (opts Options) checkDate() error {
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

// rollUpWhatHolds starts again from the input when a family fails verification, since
// its notes are merged by then. It reports the pre-releases of such families.
func rollUpWhatHolds(doc *rewrite.Document, families []rollup.Family, opts Options) *job.Job {
	var j *job.Job
	isRefused, causes := map[int]bool{}, map[int]string{}
	rewrite.Retry(isRefused, rewrite.Below(len(families)), func() (blamed []int) {
		var tried []rollup.Family
		var indexes []int
		for n, family := range families {
			if !isRefused[n] {
				tried, indexes = append(tried, family), append(indexes, n)
			}
		}
		j = job.New([]*rewrite.Document{doc}, opts.Options)
		for n, cause := range rollUp(j, tried, opts) {
			blamed, causes[indexes[n]] = append(blamed, indexes[n]), cause
		}
		return blamed
	})
	for n, family := range families {
		for _, heading := range family.Prereleases {
			if isRefused[n] {
				j.Report(doc, rollup.Left(doc, heading, cmp.Or(causes[n], "too many other releases failed")))
			}
		}
	}
	return j
}

// rollUp returns why families failed, by their indexes.
func rollUp(j *job.Job, families []rollup.Family, opts Options) (refused map[int]string) {
	if len(families) == 0 {
		return nil
	}
	for _, family := range families {
		j.Join(family.Final, family.Prereleases)
	}
	j.Docs[0] = rollup.JoinDependencies(j.Docs[0], families, opts.Net)
	j.MergeNotes()
	similar := map[[2]int]bool{}
	for _, pair := range j.Similar() {
		a, b := pair.Notes[0].Line, pair.Notes[1].Line
		similar[[2]int{min(a, b), max(a, b)}] = true
	}
	j.Docs[0], refused = rollup.Apply(j.Docs[0], families, rollup.Options{
		Date: opts.Date, KeepsNotes: opts.Veto != nil, Similar: similar,
	})
	return refused
}
