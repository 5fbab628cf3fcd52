package lossless

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A fault is one broken promise. Shrinking an input keeps the rule that it breaks.
type fault struct{ rule, detail string }

// A page is a file as goldmark renders it, and as notefold reads it. The second
// only says which lines make a note, and where the releases start.
type page struct {
	name   string
	blocks []block
	*notes.Changelog
}

func readPages(files []notes.File) ([]page, error) {
	var pages []page
	for _, file := range files {
		log, err := notes.ParseFile(file)
		if err != nil {
			return nil, err
		}
		pages = append(pages, page{file.Name, render(file.Data), log})
	}
	return pages, nil
}

// blocksOf returns the blocks that start on a note's lines.
func (p page) blocksOf(note notes.Note) []block {
	from := sort.Search(len(p.blocks), func(i int) bool { return p.blocks[i].line >= note.Line })
	to := sort.Search(len(p.blocks), func(i int) bool { return p.blocks[i].line > note.EndLine })
	return p.blocks[from:to]
}

// releaseOf returns the version of the last release heading at or above a block.
func (p page) releaseOf(b block) string {
	below := sort.Search(len(p.Releases), func(i int) bool { return p.Releases[i].Line > b.line })
	if below == 0 || p.belongsToFile(b) {
		return ""
	}
	return p.Releases[below-1].Version
}

var unseen = regexp.MustCompile(`^<!--|^<a (name|id)=[^>]*></a>$`)

// belongsToFile reports whether a block is part of no release, wherever it stands:
// a definition, a comment, an anchor, or a copy of the file's title or opening paragraph.
func (p page) belongsToFile(b block) bool {
	const openingBlocks = 2
	if len(b.containers) > 0 {
		return b.sort == footnote
	}
	isCopy := func(opening block) bool { return opening.line < p.Releases[0].Line && opening.text == b.text }
	return b.sort == definition || unseen.MatchString(b.text) ||
		slices.ContainsFunc(p.blocks[:min(openingBlocks, len(p.blocks))], isCopy)
}

// An audit compares the pages before a rewrite with those after it.
type audit struct {
	before, after []page
	result        dedupe.Result
	// rolledUp lets a block pass from a pre-release to its final.
	rolledUp bool
	// outgrown holds for each number that has only pre-releases the version that may have shipped them.
	outgrown map[string]string
	// listed lets a note lose the labels that a heading can stand for, and the marks for machines.
	listed bool
}

// lostBlocks finds the blocks that no decision names, and that are not there again.
func (a audit) lostBlocks() []fault {
	var faults []fault
	for i, before := range a.before {
		unclaimed := map[string]int{}
		elsewhere := map[string]string{}
		for _, b := range a.after[i].blocks {
			unclaimed[a.place(a.after[i], b)+content(b)]++
			elsewhere[content(b)] = a.place(a.after[i], b)
		}
		decided := decisionsAbout(before, a.result)
		for _, b := range before.blocks {
			if decided.cover(b) {
				continue
			}
			place := a.place(before, b)
			unclaimed[place+content(b)]--
			if unclaimed[place+content(b)] >= 0 {
				continue
			}
			f := fault{"lost " + string(b.sort), fmt.Sprintf("%s:%d: %s", before.name, b.line, content(b))}
			if other := elsewhere[content(b)]; other != "" && other != place {
				f = fault{"misplaced " + string(b.sort), fmt.Sprintf("%s was %s, is %s", f.detail, place, other)}
			}
			faults = append(faults, f)
		}
	}
	return faults
}

func content(b block) string {
	return fmt.Sprintf("%s %q %q", b.sort, b.text, slices.Concat(b.links, b.footnotes))
}

func (a audit) place(p page, b block) string {
	release := p.releaseOf(b)
	if a.rolledUp {
		release = cmp.Or(a.outgrown[numberOf(release)], numberOf(release))
	}
	return fmt.Sprintf("(release %q, depth %d, in %d <details>)", release, len(b.containers), b.collapsed)
}

var (
	versionNumbers = regexp.MustCompile(`^\d+(\.\d+)*`)
	prerelease     = regexp.MustCompile(`^\d+(\.\d+)+-?(alpha|beta|rc)`)
)

// finalOf returns "2.0.0" for "2.0.0-rc.1", and "" for what is no version.
func finalOf(version string) string { return versionNumbers.FindString(version) }

// numberOf drops closing zeros, since "4.1-rc0" may be a pre-release of "4.1.0".
func numberOf(version string) string {
	number := finalOf(version)
	for strings.HasSuffix(number, ".0") {
		number = strings.TrimSuffix(number, ".0")
	}
	return number
}

// outgrownIn maps each number that never had a final to the nearest final above it, in a file with the newest first.
func outgrownIn(p page) map[string]string {
	isFinal := func(r notes.Release) bool { return r.Version == finalOf(r.Version) }
	hasFinal, outgrown, above := map[string]bool{}, map[string]string{}, ""
	for _, r := range p.Releases {
		hasFinal[numberOf(r.Version)] = hasFinal[numberOf(r.Version)] || isFinal(r)
	}
	for _, r := range p.Releases {
		switch number := numberOf(r.Version); {
		case hasFinal[number]:
			above = number
		case number != "":
			outgrown[number] = above
		}
	}
	return outgrown
}

// decisions are what a rewrite reported about one page.
type decisions struct {
	grouped, removed, changed map[int]bool // By line.
	// redefined holds the old targets of the link definitions that were changed.
	redefined map[string]bool
}

func decisionsAbout(p page, result dedupe.Result) decisions {
	d := decisions{map[int]bool{}, map[int]bool{}, map[int]bool{}, map[string]bool{}}
	mark := func(lines map[int]bool, list []notes.Note) {
		for _, note := range list {
			for line := note.Line; note.File == p.name && line <= note.EndLine; line++ {
				lines[line] = true
			}
		}
	}
	for _, g := range result.Groups {
		mark(d.grouped, g.Notes)
	}
	for _, c := range result.Cancelled {
		mark(d.removed, c.Notes)
	}
	for _, diagnostic := range result.Diagnostics {
		if diagnostic.File != p.name {
			continue
		}
		switch diagnostic.Code {
		case notes.CodeRemoved:
			d.removed[diagnostic.Line] = true
		case notes.CodeChanged:
			d.changed[diagnostic.Line] = true
		}
	}
	for _, b := range p.blocks {
		if b.sort == definition && d.changed[b.line] {
			d.redefined[b.links[0]] = true
		}
	}
	return d
}

// cover reports whether a decision accounts for a block, so that it need not be there unchanged.
func (d decisions) cover(b block) bool {
	relinked := slices.ContainsFunc(b.links, func(link string) bool { return d.redefined[link] })
	return relinked || d.grouped[b.line] || d.excuse(b)
}

// excuse reports whether a block was reported as changed, or as removed, alone or with its container.
func (d decisions) excuse(b block) bool {
	return d.removed[b.line] || d.changed[b.line] || anyOf(b.containers, d.removed)
}

func anyOf(lines []int, marked map[int]bool) bool {
	return slices.ContainsFunc(lines, func(line int) bool { return marked[line] })
}
