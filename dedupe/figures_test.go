package dedupe_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/realdata"
)

// A method says how a pair is related, given the second note's pull request.
type method func(p realdata.Pair, ref int) dedupe.Relation

// notefold puts the pair in a release of its own, and rewrites it.
func notefold(p realdata.Pair, ref int) dedupe.Relation {
	bullet := func(text string, ref int) string {
		return strings.TrimSuffix(fmt.Sprintf("- %s (#%d)", strings.ReplaceAll(text, "\n", "\n  "), ref), " (#0)") + "\n"
	}
	_, result, _ := dedupe.Source([]byte("## 1.0.0\n\n"+bullet(p.A, p.ARef)+bullet(p.B, ref)), dedupe.Options{})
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
	if applies {
		if s.all++; holds {
			s.some++
		}
	}
}

func (s share) percent() float64 { return float64((2000*s.some+s.all)/max(1, 2*s.all)) / 10 }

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
		t.Logf("| %s | %d | %v | %v | %v | %v | %v |", name, f.wrong, f.edited, f.renumbered, f.backport, f.surfaced, f.noise)
	}
	f := measure(pairs, notefold)
	row("notefold", f)
	if f.wrong > 0 || f.edited.percent() < 88 || f.renumbered.percent() < 75 || f.backport.percent() < 92 || f.surfaced.percent() < 97 || f.noise.percent() > 25 {
		t.Error("a figure is below its floor")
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
