package fold

import (
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// joined is what pouring has done to a piece.
type joined struct {
	// hasArrived is set for a piece that has come from another branch.
	hasArrived bool
	// runs replaces the entries, once there are arrivals.
	runs []*run
	// sorted is set while the entries and all arrivals are sorted listings, as of people or modules.
	sorted bool
}

// A run is entries in a row that have one tag, or none. Some projects sort a flat list by such tags.
type run struct {
	tag     string
	entries []int
	// last holds the entries that stay below all arrivals.
	last []int
}

// receive adds entries to a list or table. Each goes after the last that has its tag.
func (p *pourer) receive(pc *piece, arrivals []int) {
	if pc.runs == nil {
		pc.runs, pc.sorted = p.runsOf(pc.entries), p.isSortedListing(pc.entries)
		for _, own := range pc.runs {
			if p.prepends && !pc.hasArrived {
				own.entries, own.last = nil, own.entries
			}
		}
	}
	pc.sorted = pc.sorted && p.isSortedListing(arrivals)
	for _, arrival := range p.runsOf(arrivals) {
		near := pc.runs[max(0, len(pc.runs)-mostSiblings):]
		last := len(near) - 1
		for last >= 0 && near[last].tag != arrival.tag {
			last--
		}
		if last >= 0 {
			near[last].entries = append(near[last].entries, arrival.entries...)
			continue
		}
		at := bestPlace(0, len(pc.runs), func(n int) int { return p.habits.favours(arrival.tag, pc.runs[n].tag) })
		pc.runs = slices.Insert(pc.runs, at, arrival)
	}
}

// runsOf cuts entries into runs. Entries with a comment or an explanation
// among them stay one run, so that it stays with its note.
func (p *pourer) runsOf(entries []int) []*run {
	if !p.restyles || slices.ContainsFunc(entries, func(i int) bool { return !p.isItem(i) }) {
		return []*run{{entries: slices.Clone(entries)}}
	}
	var runs []*run
	for _, i := range entries {
		tag := tagOf(p.doc, i)
		if len(runs) == 0 || runs[len(runs)-1].tag != tag {
			runs = append(runs, &run{tag: tag})
		}
		runs[len(runs)-1].entries = append(runs[len(runs)-1].entries, i)
	}
	return runs
}

func (p *pourer) isSortedListing(entries []int) bool {
	isOther := func(i int) bool { return p.doc.IsNote(i) || p.doc.Blocks[i].Kind != block.Item }
	return p.restyles && !slices.ContainsFunc(entries, isOther) && slices.IsSortedFunc(entries, p.compareListed)
}

// compareListed orders entries by the name that they open with, whatever follows it.
func (p *pourer) compareListed(a, b int) int {
	nameA, _, _ := strings.Cut(p.doc.Body(a), ": ")
	nameB, _, _ := strings.Cut(p.doc.Body(b), ": ")
	return strings.Compare(strings.ToLower(nameA), strings.ToLower(nameB))
}

// arrange puts the content of a tree in its new order after a block, between any others that are given.
func (p *pourer) arrange(after int, before []rewrite.Placed, tree *branch, behind []rewrite.Placed) {
	placed := append(p.place(tree, before), behind...)
	for _, at := range placed {
		if bullet, ok := p.bullets[at.Block]; ok {
			p.decision.Rebullet(at.Block, bullet)
		}
	}
	p.decision.Arrange(after, placed)
}

// place appends the content of a branch in its new order.
func (p *pourer) place(b *branch, placed []rewrite.Placed) []rewrite.Placed {
	placed = p.placePieces(b, placed)
	for _, sub := range b.subs {
		placed = p.placeSection(sub, placed)
	}
	return placed
}

// home returns the opener that the content of a branch stands under.
func (b *branch) home() int {
	if b.head == changelog.None {
		return b.parent.home()
	}
	return b.head
}

func (p *pourer) placeSection(b *branch, placed []rewrite.Placed) []rewrite.Placed {
	if b.head != changelog.None {
		placed = append(placed, rewrite.Placed{Block: b.head, Home: b.parent.home()})
	}
	placed = p.place(b, placed)
	if b.Opener == changelog.HeadingOpener || b.Opener == changelog.LabelOpener {
		p.mendHeading(b)
	}
	if b.closer != changelog.None {
		placed = append(placed, rewrite.Placed{Block: b.closer, Home: b.head})
	}
	return placed
}

func (p *pourer) placePieces(b *branch, placed []rewrite.Placed) []rewrite.Placed {
	above := changelog.None // The outermost item of the list that the piece before this one ends in.
	for _, pc := range b.pieces {
		first := pc.firstBlock()
		switch {
		case p.doc.Blocks[first].Kind != block.Item:
			above = changelog.None
			if n := slices.IndexFunc(pc.entries, p.isItem); n >= 0 {
				above = pc.entries[n]
			}
		case above == changelog.None:
			above = first
		case pc.hasArrived:
			p.shift(pc, indentOf(p.bulletOf(above))-indentOf(p.bulletOf(first)))
		}
		if pc.sort == nested {
			placed = p.placeSection(pc.branch, placed)
			continue
		}
		for _, i := range slices.Concat(pc.blocks, p.finishEntries(pc)) {
			placed = append(placed, rewrite.Placed{Block: i, Home: b.home()})
		}
	}
	return placed
}

func (p *pourer) isItem(i int) bool { return p.doc.Blocks[i].Kind == block.Item }

func indentOf(bullet string) int {
	indent, _ := source.Indent(bullet, 0, 0)
	return indent
}

// bulletOf returns the bullet that an item is to have, with its indentation.
func (p *pourer) bulletOf(i int) string {
	if bullet, ok := p.bullets[i]; ok {
		return bullet
	}
	return p.doc.Bullet(i)
}

func (p *pourer) setBullet(i int, bullet string) {
	if p.bullets == nil {
		p.bullets = map[int]string{}
	}
	p.bullets[i] = bullet
}

// shift moves the items of a piece sideways, so that they do not nest in a list that they now follow.
func (p *pourer) shift(pc *piece, columns int) {
	for _, i := range pc.all() {
		if bullet := p.bulletOf(i); columns != 0 && p.isItem(i) {
			p.setBullet(i, strings.Repeat(" ", max(0, indentOf(bullet)+columns))+bullet[source.SkipSpace(bullet, 0):])
		}
	}
}

// finishEntries returns the entries of a piece with all its arrivals, and fits their bullets to it.
func (p *pourer) finishEntries(pc *piece) []int {
	if pc.runs == nil {
		return pc.entries
	}
	var entries []int
	for _, r := range pc.runs {
		entries = append(append(entries, r.entries...), r.last...)
	}
	if pc.sorted {
		slices.SortStableFunc(entries, p.compareListed)
	}
	hasNoBullet := func(i int) bool { return p.doc.Blocks[i].Kind != block.Item || p.doc.Body(i) == "" }
	own := slices.DeleteFunc(slices.Clone(pc.entries), hasNoBullet)
	if len(own) > 0 {
		p.fitBullets(slices.DeleteFunc(slices.Clone(entries), hasNoBullet), own)
	}
	return entries
}

// fitBullets gives the items that have joined a list its indentation, and its bullets if restyles is set.
func (p *pourer) fitBullets(items, own []int) {
	first, model := p.bulletOf(own[0]), p.bulletOf(own[len(own)-1])
	start, isNumbered := changelog.BulletNumber(first)
	counts := isNumbered && (len(own) == 1 || first != model) // Some lists give every item a "1.".
	for n, i := range items {
		_, isOwn := slices.BinarySearch(own, i)
		switch bullet := p.doc.Bullet(i); {
		case p.restyles && counts:
			p.setBullet(i, strings.Replace(first, strconv.Itoa(start), strconv.Itoa(start+n), 1))
		case isOwn:
		case p.restyles:
			p.setBullet(i, model)
		default:
			p.setBullet(i, model[:source.SkipSpace(model, 0)]+bullet[source.SkipSpace(bullet, 0):])
		}
	}
}

// mendHeading gives a heading or label its new level and title, if it has one.
func (p *pourer) mendHeading(b *branch) {
	title, isRetitled := p.retitled[b.head]
	if !isRetitled {
		title = p.doc.Title(p.doc.Blocks[b.head])
	}
	if isRetitled || b.level != b.Level {
		p.decision.Retitle(b.head, title, b.level)
		p.decision.Report(b.head, changelog.CodeChanged, "changed this heading to fit "+p.destination)
	}
}
