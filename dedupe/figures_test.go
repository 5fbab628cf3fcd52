package dedupe_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/notes"
)

// A method says how a pair is related, given the second note's pull request.
type method func(p realdata.Pair, ref int) dedupe.Relation

// notefold rewrites a changelog that holds the pair. An edited copy stands where
// it does in life, in the release's candidate, and any other pair in one release.
func notefold(p realdata.Pair, ref int) dedupe.Relation {
	rolled, together := rolledUp(p, ref), inOneRelease(p, ref)
	if p.Kind == "edited" && ref == p.BRef || rolled == dedupe.Same && !p.Same {
		return rolled
	}
	return together
}

func bullet(text string, ref int) string {
	trailer := fmt.Sprintf(" (#%d)", ref)
	if ref == 0 {
		trailer = ""
	}
	return "- " + strings.ReplaceAll(text, "\n", "\n  ") + trailer + "\n"
}

func inOneRelease(p realdata.Pair, ref int) dedupe.Relation {
	src := "## 1.0.0\n\n" + bullet(p.A, p.ARef) + bullet(p.B, ref)
	_, result, _ := dedupe.Source([]byte(src), dedupe.Options{})
	return relationIn(result)
}

func rolledUp(p realdata.Pair, ref int) dedupe.Relation {
	src := "## 1.0.0-rc.1\n\n" + bullet(p.A, p.ARef) + "\n## 1.0.0\n\n" + bullet(p.B, ref)
	_, result, _ := dedupe.Rollup(notes.File{Data: []byte(src)}, dedupe.Options{})
	return relationIn(result)
}

func relationIn(result dedupe.Result) dedupe.Relation {
	switch {
	case len(result.Groups) > 0:
		return dedupe.Same
	case len(result.Similar) > 0:
		return dedupe.Similar
	}
	return dedupe.Different
}

// ratioAtLeast is the baseline: one less the edit distance over the longer length, in lower case and without markup.
func ratioAtLeast(threshold float64) method {
	ratios := map[string]float64{}
	return func(p realdata.Pair, _ int) dedupe.Relation {
		if _, ok := ratios[p.ID]; !ok {
			a, b := strings.ToLower(markup.Plain(p.A)), strings.ToLower(markup.Plain(p.B))
			ratios[p.ID] = 1 - float64(levenshtein.ComputeDistance(a, b))/float64(max(len(a), len(b)))
		}
		return sameIf(ratios[p.ID] >= threshold)
	}
}

func sameIf(same bool) dedupe.Relation {
	if same {
		return dedupe.Same
	}
	return dedupe.Different
}

type figures struct {
	wrong                                         int
	edited, renumbered, backport, surfaced, noise share
}

type share struct{ some, all int }

func (s *share) count(applies, holds bool) {
	if !applies {
		return
	}
	s.all++
	if holds {
		s.some++
	}
}

func (s share) percent() float64 { return 100 * float64(s.some) / float64(max(1, s.all)) }

func (s share) String() string {
	if s.all == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f", s.percent())
}

func measure(pairs []realdata.Pair, judge method) figures {
	var f figures
	for _, p := range pairs {
		actual, renumbered := judge(p, p.BRef), judge(p, 900000)
		f.edited.count(p.Kind == "edited", actual == dedupe.Same)
		f.renumbered.count(p.Kind == "edited", renumbered == dedupe.Same)
		f.backport.count(p.Kind == "backport", actual == dedupe.Same)
		f.surfaced.count(p.Same, actual != dedupe.Different)
		f.noise.count(!p.Same, actual == dedupe.Similar)
		if !p.Same && (actual == dedupe.Same || renumbered == dedupe.Same) {
			f.wrong++
		}
	}
	return f
}

// TestFigures holds the matcher to its floors. With -v it prints the tables of docs/matching.md.
func TestFigures(t *testing.T) {
	pairs := realdata.Pairs(t)
	row := func(name string, f figures) {
		t.Logf("| %s | %d | %v | %v | %v | %v | %v |",
			name, f.wrong, f.edited, f.renumbered, f.backport, f.surfaced, f.noise)
	}
	f := measure(pairs, notefold)
	row("notefold", f)
	const mostNoise = 12
	if f.wrong > 0 || f.noise.percent() > mostNoise {
		t.Errorf("%d wrong merges, and %v%% noise", f.wrong, f.noise)
	}
	for name, figure := range map[string]struct {
		share
		floor float64
	}{
		"edited":     {f.edited, 86},
		"renumbered": {f.renumbered, 73},
		"backport":   {f.backport, 91},
		"surfaced":   {f.surfaced, 97},
	} {
		if figure.percent() < figure.floor {
			t.Errorf("%s is %v%%, below its floor of %v%%", name, figure.share, figure.floor)
		}
	}
	if !testing.Verbose() {
		return
	}
	row("Exact text", measure(pairs, func(p realdata.Pair, _ int) dedupe.Relation { return sameIf(p.A == p.B) }))
	for _, threshold := range []float64{0.90, 0.95, 0.99} {
		row(fmt.Sprintf("Levenshtein ratio ≥ %.2f", threshold), measure(pairs, ratioAtLeast(threshold)))
	}
	byProject := map[string][]realdata.Pair{}
	for _, p := range pairs {
		byProject[p.Project] = append(byProject[p.Project], p)
	}
	for _, project := range slices.Sorted(maps.Keys(byProject)) {
		row(project, measure(byProject[project], notefold))
	}
}
