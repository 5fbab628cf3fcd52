package diff

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCommonPairsEqualElementsInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		a := make([]int, random.IntN(30))
		for i := range a {
			a[i] = random.IntN(12)
		}
		b := random.Perm(random.IntN(12))
		last := Pair{-1, -1}
		for _, p := range Common(a, b) {
			if p.A <= last.A || p.B <= last.B || a[p.A] != b[p.B] {
				t.Fatalf("%v and %v: %v follows %v", a, b, p, last)
			}
			last = p
		}
		if got := len(Common(a, a)); got != len(a) {
			t.Fatalf("%v has %d elements in common with itself", a, got)
		}
	}
}

func lines(words string) string { return strings.ReplaceAll(words+" ", " ", "\n") }

func TestMerge(t *testing.T) {
	for _, c := range []struct{ name, base, ours, theirs, want string }{
		{"changes apart", "a b c", "A b c", "a b C", "A b C"},
		{"one change twice", "a b c", "a B c", "a B c", "a B c"},
		{"a removal and an addition", "a b c", "b c", "a b c d", "b c d"},
		{"changes that touch", "a b c", "A b c", "a B c", "<<< ours A b === a B >>> theirs c"},
		{"common lines stay outside", "a", "x p y", "x q y", "x <<< ours p === q >>> theirs y"},
	} {
		got, _ := Mark(Merge(lines(c.base), lines(c.ours), lines(c.theirs)), 3, "\n")
		if got = strings.Join(strings.Fields(got), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestUnmarkReadsWhatMarkWrote(t *testing.T) {
	const ours, theirs = "Title\n=======\nA\nc\n", "Title\n=======\nB\nc\n"
	text, opened := Mark(Merge("Title\n=======\nb\nc\n", ours, theirs), 9, "\n")
	chunks, size, stray := Unmark(text, 0)
	if our, their := Sides(chunks); our != ours || their != theirs || size != 9 || stray != 0 || opened[0] != 3 {
		t.Errorf("got %q and %q, size %d, stray %d, from line %v of %q", our, their, size, stray, opened, text)
	}
	if again, _ := Mark(chunks, 0, "\n"); again != text {
		t.Errorf("marked again it is %q", again)
	}
}

func TestAConflictWithAnUnderlineHasNoKnownSides(t *testing.T) {
	const text = "<<<<<<< a\nVersion\n=======\n=======\n- b\n>>>>>>> b\n"
	if chunks, _, _ := Unmark(text, 0); len(chunks) != 3 || chunks[1].Ours != text || chunks[1].Theirs != text {
		t.Errorf("got %q", chunks)
	}
}

func TestStrayMarkers(t *testing.T) {
	for text, want := range map[string]int{
		"a\n>>>>>>> b\n":                 2,
		"a\n<<<<<<< a\nb\n=======\n":     2,
		"<<<<<<< a\nb\n>>>>>>> b\n":      1,
		"Version\n=======\n>>> prompt\n": 0,
	} {
		if _, _, stray := Unmark(text, 0); stray != want {
			t.Errorf("%q: got line %d, want %d", text, stray, want)
		}
	}
}
