package fold

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/source"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// Arrange puts the content of a tree below its heading, in its new order.
func (m *Merger) Arrange(d *Tree) { m.arrange(d.Head, m.place(d, nil)) }

func (m *Merger) arrange(after int, placed []rewrite.Placed) {
	for _, at := range placed {
		if bullet, ok := m.bullets[at.Block]; ok {
			m.Decision.Rebullet(at.Block, bullet)
		}
	}
	m.Decision.Arrange(after, placed)
}

// SetBullet gives an item another bullet, with its indentation, for when the tree is arranged.
func (m *Merger) SetBullet(i int, bullet string) {
	if m.bullets == nil {
		m.bullets = map[int]string{}
	}
	m.bullets[i] = bullet
}

// SetTitle gives a heading or label another title, for when the tree is arranged.
func (m *Merger) SetTitle(i int, title string) {
	if m.titles == nil {
		m.titles = map[int]string{}
	}
	m.titles[i] = title
}

// place appends the content of a tree in its new order.
func (m *Merger) place(d *Tree, placed []rewrite.Placed) []rewrite.Placed {
	placed = m.placePieces(d, placed)
	for _, sub := range d.Subs {
		placed = m.placeSection(sub, placed)
	}
	return placed
}

// home returns the opener that the content of a tree stands under.
func (d *Tree) home() int {
	if d.Head == changelog.None {
		return d.parent.home()
	}
	return d.Head
}

func (m *Merger) placeSection(d *Tree, placed []rewrite.Placed) []rewrite.Placed {
	if d.Head != changelog.None {
		placed = append(placed, rewrite.Placed{Block: d.Head, Home: d.parent.home()})
	}
	placed = m.place(d, placed)
	if d.Opener == changelog.HeadingOpener || d.Opener == changelog.LabelOpener {
		m.mendHeading(d)
	}
	if d.closer != changelog.None {
		placed = append(placed, rewrite.Placed{Block: d.closer, Home: d.Head})
	}
	return placed
}

func (m *Merger) placePieces(d *Tree, placed []rewrite.Placed) []rewrite.Placed {
	above := changelog.None // The outermost item of the list that the piece before this one ends in.
	for _, p := range d.Pieces {
		first := p.firstBlock()
		switch {
		case !m.isItem(first):
			above = changelog.None
			if n := slices.IndexFunc(p.Entries, m.isItem); n >= 0 {
				above = p.Entries[n]
			}
		case above == changelog.None:
			above = first
		case p.HasMoved:
			m.shift(p, indentOf(m.bulletOf(above))-indentOf(m.bulletOf(first)))
		}
		if p.Kind == Nested {
			placed = m.placeSection(p.Section, placed)
			continue
		}
		arrivals := slices.Concat(p.Arrivals...)
		m.indentLike(arrivals, p.Entries)
		for _, i := range slices.Concat(p.Lead, p.Entries, arrivals) {
			placed = append(placed, rewrite.Placed{Block: i, Home: d.home()})
		}
	}
	return placed
}

func (m *Merger) isItem(i int) bool { return m.Doc.Blocks[i].Kind == block.Item }

// Bulleted returns the entries that have a bullet with text after it.
func (m *Merger) Bulleted(entries []int) []int {
	return slices.DeleteFunc(slices.Clone(entries), func(i int) bool { return !m.isItem(i) || m.Doc.Body(i) == "" })
}

func indentOf(bullet string) int {
	indent, _ := source.Indent(bullet, 0, 0)
	return indent
}

// bulletOf returns the bullet that an item is to have, with its indentation.
func (m *Merger) bulletOf(i int) string {
	if bullet, ok := m.bullets[i]; ok {
		return bullet
	}
	return m.Doc.Bullet(i)
}

// shift moves the items of a piece sideways, so that they do not nest in a list that they now follow.
func (m *Merger) shift(p *Piece, columns int) {
	for _, i := range p.Blocks() {
		if bullet := m.bulletOf(i); columns != 0 && m.isItem(i) {
			m.SetBullet(i, strings.Repeat(" ", max(0, indentOf(bullet)+columns))+bullet[source.SkipSpace(bullet, 0):])
		}
	}
}

// indentLike gives the items that join a list the indentation of its last.
func (m *Merger) indentLike(arrivals, own []int) {
	if len(arrivals) == 0 {
		return
	}
	if own = m.Bulleted(own); len(own) == 0 {
		return
	}
	model := m.bulletOf(own[len(own)-1])
	for _, i := range m.Bulleted(arrivals) {
		bullet := m.Doc.Bullet(i)
		m.SetBullet(i, model[:source.SkipSpace(model, 0)]+bullet[source.SkipSpace(bullet, 0):])
	}
}

// mendHeading gives a heading or label its new level and title, if it has one.
func (m *Merger) mendHeading(d *Tree) {
	title, isRetitled := m.titles[d.Head]
	if !isRetitled {
		title = m.Doc.Title(m.Doc.Blocks[d.Head])
	}
	if isRetitled || d.level != d.Level {
		m.Decision.Retitle(d.Head, title, d.level)
		m.Decision.Report(d.Head, changelog.CodeChanged, "changed this heading to fit "+m.Destination)
	}
}
