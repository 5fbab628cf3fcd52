package rollup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// This file makes one list of those that a roll-up has joined, as if it had been written at once.

// A run is entries in a row that have one tag, or none. Some projects sort a flat list by such tags.
type run struct {
	tag     string
	entries []int
	// last holds the entries that stay below all arrivals.
	last []int
}

// blendLists sorts the arrivals of each of the final's lists in, and gives them its bullets.
func (r *rollup) blendLists() {
	r.final.Walk(func(d *fold.Tree) {
		for _, p := range d.Pieces {
			if len(p.Arrivals) == 0 {
				continue
			}
			entries := r.RemoveLeftovers(r.sortedByTag(p))
			isUnsorted := func(entries []int) bool { return !r.isSortedListing(entries) }
			if !isUnsorted(p.Entries) && !slices.ContainsFunc(p.Arrivals, isUnsorted) {
				slices.SortStableFunc(entries, r.compareListed)
			}
			r.fitBullets(r.Bulleted(entries), r.Bulleted(p.Entries))
			p.Entries, p.Arrivals = entries, nil
		}
	})
}

// sortedByTag returns the entries of a list with its arrivals. Each goes after the last that has its
// tag, or above the final's own entries with that tag where the file runs oldest first.
func (r *rollup) sortedByTag(p *fold.Piece) []int {
	runs := r.runsOf(p.Entries)
	for _, own := range runs {
		if r.isOldestFirst && !p.HasMoved {
			own.entries, own.last = nil, own.entries
		}
	}
	for _, arrivals := range p.Arrivals {
		for _, arrival := range r.runsOf(arrivals) {
			runs = r.insertRun(runs, arrival)
		}
	}
	var entries []int
	for _, run := range runs {
		entries = append(append(entries, run.entries...), run.last...)
	}
	return entries
}

func (r *rollup) insertRun(runs []*run, arrival *run) []*run {
	for _, own := range slices.Backward(runs[max(0, len(runs)-fold.MostSiblings):]) {
		if own.tag == arrival.tag {
			own.entries = append(own.entries, arrival.entries...)
			return runs
		}
	}
	at := fold.BestPlace(0, len(runs), func(n int) int { return r.tagOrder().Favours(arrival.tag, runs[n].tag) })
	return slices.Insert(runs, at, arrival)
}

// runsOf cuts entries into runs. Entries with a comment or an explanation
// among them stay one run, so that it stays with its note.
func (r *rollup) runsOf(entries []int) []*run {
	if slices.ContainsFunc(entries, func(i int) bool { return r.Doc.Blocks[i].Kind != block.Item }) {
		return []*run{{entries: slices.Clone(entries)}}
	}
	var runs []*run
	for _, i := range entries {
		tag := tagOf(r.Doc, i)
		if len(runs) == 0 || runs[len(runs)-1].tag != tag {
			runs = append(runs, &run{tag: tag})
		}
		runs[len(runs)-1].entries = append(runs[len(runs)-1].entries, i)
	}
	return runs
}

var tagPattern = lazy.Pattern(`^\[([A-Z]{2,})[A-Za-z ]*\]`)

// tagOf returns the tag that opens a note, such as the BUGFIX of "[BUGFIX] Round up", or "".
func tagOf(doc *rewrite.Document, i int) string {
	n, ok := doc.NoteAt(i)
	if !ok || !strings.HasPrefix(doc.Notes[n].Text, "[") {
		return ""
	}
	match := tagPattern().FindStringSubmatch(doc.Notes[n].Text)
	if match == nil {
		return ""
	}
	return match[1]
}

// readTagOrder learns the order in which the lists of a file's releases have their tags.
func readTagOrder(doc *rewrite.Document) fold.Precedence {
	order := fold.Precedence{}
	for _, s := range doc.Sections {
		var tags []string
		for n := range s.Blocks {
			if tag := tagOf(doc, doc.FirstBlock(s)+n); tag != "" && s.Release != nil {
				tags = append(tags, tag)
			}
		}
		order.Count(slices.Compact(tags))
	}
	return order
}

// isSortedListing reports whether entries list people, modules or the like by the alphabet.
func (r *rollup) isSortedListing(entries []int) bool {
	isOther := func(i int) bool { return r.Doc.IsNote(i) || r.Doc.Blocks[i].Kind != block.Item }
	return !slices.ContainsFunc(entries, isOther) && slices.IsSortedFunc(entries, r.compareListed)
}

// compareListed orders entries by the name that they open with, whatever follows it.
func (r *rollup) compareListed(a, b int) int {
	nameA, _, _ := strings.Cut(r.Doc.Body(a), ": ")
	nameB, _, _ := strings.Cut(r.Doc.Body(b), ": ")
	return strings.Compare(strings.ToLower(nameA), strings.ToLower(nameB))
}

// fitBullets gives the items of a list the bullets of its own ones. A numbered list counts on.
func (r *rollup) fitBullets(items, own []int) {
	if len(own) == 0 {
		return
	}
	first, last := r.Doc.Bullet(own[0]), r.Doc.Bullet(own[len(own)-1])
	start, isNumbered := changelog.BulletNumber(first)
	counts := isNumbered && (len(own) == 1 || first != last) // Some lists give every item a "1.".
	for n, i := range items {
		if counts {
			r.SetBullet(i, strings.Replace(first, strconv.Itoa(start), strconv.Itoa(start+n), 1))
		} else if _, isOwn := slices.BinarySearch(own, i); !isOwn {
			r.SetBullet(i, last)
		}
	}
}
