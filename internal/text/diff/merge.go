package diff

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/source"
)

// Pick returns the value that a side changed, or false if both changed it differently. It is then ours.
func Pick[T comparable](base, ours, theirs T) (T, bool) {
	if ours == base {
		return theirs, true
	}
	return ours, theirs == base || theirs == ours
}

// A Chunk is whole lines of a merged text. Where the sides agree, Ours and Theirs are equal.
type Chunk struct {
	Ours, Theirs string
	// Marked is set for a conflict that was read from a file, and has it with its markers.
	// Base then holds what its lines were before, if the markers give that.
	Marked, Base string
}

// IsConflict reports whether a person has to choose.
func (c Chunk) IsConflict() bool { return c.Ours != c.Theirs || c.Marked != "" }

// Agreed returns the chunk of a text on which the sides agree.
func Agreed(text string) Chunk { return Chunk{Ours: text, Theirs: text} }

// Lines returns the lines of a text, each with its break.
func Lines(text string) []string {
	var lines []string
	for text != "" {
		_, next := source.LineEnd(text, 0)
		lines, text = append(lines, text[:next]), text[next:]
	}
	return lines
}

// Merge merges two texts that came from one base. As in git, changes conflict where they overlap or touch.
func Merge(base, ours, theirs string) []Chunk {
	b, o, t := Lines(base), Lines(ours), Lines(theirs)
	inTheirs := map[int]int{}
	for _, p := range Common(b, t) {
		inTheirs[p.A] = p.B
	}
	inTheirs[len(b)] = len(t)

	var chunks []Chunk
	var nextBase, nextOurs, nextTheirs int
	for _, p := range append(Common(b, o), Pair{len(b), len(o)}) {
		at, isKept := inTheirs[p.A]
		if !isKept {
			continue
		}
		our, their := strings.Join(o[nextOurs:p.B], ""), strings.Join(t[nextTheirs:at], "")
		if text, ok := Pick(strings.Join(b[nextBase:p.A], ""), our, their); ok {
			chunks = append(chunks, Agreed(text))
		} else {
			chunks = append(chunks, Conflict(our, their)...)
		}
		if p.A < len(b) {
			chunks = append(chunks, Agreed(b[p.A]))
		}
		nextBase, nextOurs, nextTheirs = p.A+1, p.B+1, at+1
	}
	return chunks
}

// Conflict returns the choice between two texts, without the lines that both start or end with.
func Conflict(ours, theirs string) []Chunk {
	o, t := Lines(ours), Lines(theirs)
	var opening, closing int // In bytes.
	for len(o) > 0 && len(t) > 0 && o[0] == t[0] {
		opening, o, t = opening+len(o[0]), o[1:], t[1:]
	}
	for len(o) > 0 && len(t) > 0 && o[len(o)-1] == t[len(t)-1] {
		closing, o, t = closing+len(o[len(o)-1]), o[:len(o)-1], t[:len(t)-1]
	}
	return []Chunk{
		Agreed(ours[:opening]),
		{Ours: ours[opening : len(ours)-closing], Theirs: theirs[opening : len(theirs)-closing]},
		Agreed(ours[len(ours)-closing:]),
	}
}

// HasConflict reports whether any chunk is one.
func HasConflict(chunks []Chunk) bool { return slices.ContainsFunc(chunks, Chunk.IsConflict) }

// Sides returns the texts that result if every conflict is decided for us, and for them.
func Sides(chunks []Chunk) (ours, theirs string) {
	var our, their strings.Builder
	for _, c := range chunks {
		our.WriteString(c.Ours)
		their.WriteString(c.Theirs)
	}
	return our.String(), their.String()
}
