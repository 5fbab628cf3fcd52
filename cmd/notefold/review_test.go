package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
)

func TestReviewAnswers(t *testing.T) {
	const both, first, second = dedupe.KeepBoth, dedupe.KeepFirst, dedupe.KeepSecond
	for _, test := range []struct {
		name, typed string
		want        []dedupe.Choice
		prompts     int
	}{
		{"each answer", "1\n2\ns\n", []dedupe.Choice{first, second, both}, 3},
		{"for good", "k\nKeep\n", []dedupe.Choice{dedupe.KeepBothForGood, dedupe.KeepBothForGood}, 2},
		{"as people type", " 2 \r\nS\r\n1", []dedupe.Choice{second, both, first}, 3},
		{"anything else asks again", "\ny\n12\n?\n1\n", []dedupe.Choice{first}, 5},
		{"quit skips the rest", "1\nq\n2\n", []dedupe.Choice{first, both, both}, 2},
		{"so does the end of the input", "2\n", []dedupe.Choice{second, both, both}, 2},
	} {
		t.Run(test.name, func(t *testing.T) {
			var screen strings.Builder
			r := newReview(strings.NewReader(test.typed), &screen)
			var got []dedupe.Choice
			for range test.want {
				got = append(got, r.ask(dedupe.Pair{}))
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
			if prompts := strings.Count(screen.String(), reviewPrompt); prompts != test.prompts {
				t.Errorf("asked %d times, want %d", prompts, test.prompts)
			}
		})
	}
}
