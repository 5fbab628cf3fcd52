package dedupe_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
)

// A damage gives a release's heading as a careless edit leaves it, with the line break above it.
type damage func(version, date string) string

var damages = map[string]damage{
	"lost":          func(_, _ string) string { return "" },
	"glued":         func(v, d string) string { return "## " + v + " (" + d + ")" },
	"without space": func(v, d string) string { return "\n##" + v + " - " + d },
	"behind a mark": func(v, d string) string { return "\n\uFEFF## " + v + " - " + d },
	"doubled":       func(v, d string) string { return strings.Repeat("\n\n## "+v+" - "+d, 2) },
	"plain":         func(v, d string) string { return "\nHarbour " + v + " (" + d + ")" },
	"bold":          func(v, _ string) string { return "\n**" + v + "**" },
	"wiki":          func(v, _ string) string { return "\n== " + v + " ==" },
	"textile":       func(v, _ string) string { return "\nh2. " + v },
	"html":          func(v, _ string) string { return "\n<h2>" + v + "</h2>" },
}

const (
	damagedReleases = 6
	sharedNote      = "Refresh the tide tables for the outer harbour"
)

// damagedChangelog returns releases whose notes each name their own, and have duplicates within it.
// The heading of one release is damaged. If sharesNote is set, every release also has the sharedNote.
func damagedChangelog(random *rand.Rand, damaged int, harm damage, sharesNote bool) string {
	gap := []string{"\n", "\n\n"}[random.IntN(2)]
	var text strings.Builder
	text.WriteString("# Changelog")
	for release := damagedReleases; release > 0; release-- {
		version, date := fmt.Sprintf("1.%d.0", release), fmt.Sprintf("2031-%02d-01", release)
		if release == damaged {
			text.WriteString(harm(version, date))
		} else {
			text.WriteString(gap + "## " + version + " - " + date)
		}
		titles := []string{"Added", "Changed", "Fixed"}
		random.Shuffle(len(titles), func(i, j int) { titles[i], titles[j] = titles[j], titles[i] })
		for n, title := range titles[:1+random.IntN(len(titles))] {
			note := fmt.Sprintf("- Dredge the channel to berth %d of pier %d", n, release)
			text.WriteString(gap + "### " + title + gap + note + strings.Repeat("\n"+note, random.IntN(2)))
			if sharesNote && n == 0 {
				text.WriteString("\n- " + sharedNote)
			}
		}
	}
	return text.String() + "\n"
}

func TestNoNoteChangesItsReleaseWhenAHeadingIsDamaged(t *testing.T) {
	ownNote := regexp.MustCompile(`berth \d of pier \d`)
	for name, harm := range damages {
		for seed := range uint64(60) {
			random := rand.New(rand.NewPCG(seed, 7))
			// Without any heading, two releases cannot be told from one whose sections
			// were written twice, if they share a note or are the newest.
			isLost := name == "lost"
			damaged := 1 + random.IntN(damagedReleases-1)
			if isLost {
				damaged = min(damaged, damagedReleases-2)
			}
			in := damagedChangelog(random, damaged, harm, !isLost)
			out, _, err := dedupe.Source([]byte(in), dedupe.Options{})
			if err != nil {
				t.Fatal(err)
			}
			want, got := slices.Compact(ownNote.FindAllString(in, -1)), slices.Compact(ownNote.FindAllString(string(out), -1))
			if !slices.Equal(got, want) || strings.Count(string(out), sharedNote) != strings.Count(in, sharedNote) {
				t.Fatalf("%s, seed %d:\n%s\nbecame\n%s", name, seed, in, out)
			}
			if heading := strings.TrimSpace(harm("1.1.0", "2031-01-01")); damaged == 1 && name != "doubled" &&
				!strings.Contains(string(out), heading) {
				t.Fatalf("%s, seed %d: the damaged heading is gone:\n%s", name, seed, out)
			}
		}
	}
}
