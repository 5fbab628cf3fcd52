package dedupe

import (
	"slices"
	"sort"

	"github.com/notefold/notefold/internal/group"
	"github.com/notefold/notefold/internal/rewrite"
	"github.com/notefold/notefold/notes"
)

// A job is the files of one rewrite, and all their notes in one list.
type job struct {
	docs  []*rewrite.Document
	first []int // For each document, the index in list of its first note.
	list  []notes.Note
}

func newJob(files []notes.File) (*job, error) {
	j := &job{}
	for _, file := range files {
		doc, err := rewrite.Open(file)
		if err != nil {
			return nil, err
		}
		j.docs, j.first = append(j.docs, doc), append(j.first, len(j.list))
		if j.list == nil {
			j.list = slices.Clip(doc.Notes)
		} else {
			j.list = append(j.list, doc.Notes...)
		}
	}
	return j, nil
}

func (j *job) docOf(note int) int { return sort.SearchInts(j.first, note+1) - 1 }

func (j *job) place(note int) rewrite.Place {
	return rewrite.Place{Document: j.docs[j.docOf(note)], Note: &j.list[note]}
}

// merge decides, applies and verifies, and tries again without the merges that were blamed.
func (j *job) merge(policy group.Policy) ([]rewrite.Output, Result) {
	policy.Zone, policy.Unsafe = j.conflictZones(), map[int]bool{}
	if policy.Strict { // What is unsafe by default must not become a strict merge.
		loose := policy
		loose.Strict = false
		j.settle(loose)
	}
	return j.settle(policy)
}

func (j *job) settle(policy group.Policy) ([]rewrite.Output, Result) {
	const mostAttempts = 12 // Only a text made to be awkward needs more, and then nothing is merged.
	for attempt := 1; ; attempt++ {
		found := group.Find(j.list, policy)
		outputs, blamed := j.apply(found.Groups)
		if len(blamed) == 0 {
			result := resultOf(found, j.list)
			for _, doc := range j.docs {
				result.Diagnostics = append(result.Diagnostics, doc.Diagnostics...)
			}
			return outputs, result
		}
		for _, note := range blamed {
			policy.Unsafe[note] = true
		}
		for note := 0; attempt == mostAttempts && note < len(j.list); note++ {
			policy.Unsafe[note] = true
		}
	}
}

func (j *job) apply(groups []group.Group) (outputs []rewrite.Output, blamed []int) {
	plans := make([]*rewrite.Plan, len(j.docs))
	for i, doc := range j.docs {
		plans[i] = doc.Plan()
	}
	for i := range groups {
		g := &groups[i]
		var others []rewrite.Place
		for _, note := range slices.Sorted(slices.Values(append([]int{g.Place}, g.Dropped...))) {
			if note != g.Wording {
				others = append(others, j.place(note))
			}
		}
		if !plans[j.docOf(g.Place)].Merge(g.Place, &j.list[g.Place], j.place(g.Wording), others, &g.Merged) {
			blamed = append(blamed, g.Place)
		}
		for _, note := range g.Dropped {
			plans[j.docOf(note)].Drop(note, &j.list[note])
		}
	}
	for _, plan := range plans {
		out, faulty := plan.Apply()
		outputs, blamed = append(outputs, out), append(blamed, faulty...)
	}
	return outputs, blamed
}

// conflictZones numbers the stretches between git conflict markers. Notes before their file's first marker are in zone 0.
func (j *job) conflictZones() func(note int) int {
	zones, markersBefore := map[int]int{}, 0
	for d, doc := range j.docs {
		markers := slices.DeleteFunc(slices.Clone(doc.Diagnostics), func(d notes.Diagnostic) bool { return d.Code != "conflict" })
		for i, note := range doc.Notes {
			passed := sort.Search(len(markers), func(m int) bool { return markers[m].Line > note.Line })
			if passed > 0 {
				zones[j.first[d]+i] = markersBefore + passed
			}
		}
		markersBefore += len(markers)
	}
	return func(note int) int { return zones[note] }
}
