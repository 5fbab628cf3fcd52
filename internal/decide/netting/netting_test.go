package netting_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
)

// A row is a list, with its lines parted by " | ", and what [describe] must say of it.
type row struct{ list, want string }

// parse makes a bullet of each line that is no heading.
func parse(tb testing.TB, lines []string) []changelog.Note {
	tb.Helper()
	var text strings.Builder
	for _, line := range lines {
		if strings.HasPrefix(line, "#") {
			text.WriteString("\n" + line + "\n\n")
		} else {
			text.WriteString("- " + line + "\n")
		}
	}
	log, err := changelog.Parse(changelog.File{Data: []byte(text.String())})
	if err != nil {
		tb.Fatal(err)
	}
	return log.Notes
}

// describe lists the cancelled notes by index, the text of each chain, and the reasons for doubt.
func describe(found netting.Result) string {
	var parts, reasons []string
	for _, set := range found.Cancelled {
		parts = append(parts, fmt.Sprint(set))
	}
	for _, chain := range found.Chains {
		parts = append(parts, fmt.Sprintf("%s x%d", chain.Merged.Text, len(chain.Dropped)+1))
	}
	for _, doubt := range found.Doubts {
		reasons = append(reasons, string(doubt.Reason)+"?")
	}
	slices.Sort(reasons)
	return strings.Join(append(parts, slices.Compact(reasons)...), "; ")
}

// check runs each row. One without headings must lose as many notes when it is read from its other end.
func check(t *testing.T, rows []row) {
	t.Helper()
	for _, r := range rows {
		list := parse(t, strings.Split(r.list, " | "))
		found := netting.Find(list, group.Policy{})
		if got := describe(found); got != r.want {
			t.Errorf("%s\n got: %s\nwant: %s", r.list, got, r.want)
		}
		backwards := slices.Clone(list)
		slices.Reverse(backwards)
		other := netting.Find(backwards, group.Policy{})
		if len(apply(list, found)) != len(apply(backwards, other)) {
			t.Errorf("%s\n backwards: %s", r.list, describe(other))
		}
		if again := netting.Find(apply(list, found), group.Policy{}); len(again.Cancelled)+len(again.Chains) > 0 {
			t.Errorf("%s\n a second run: %s", r.list, describe(again))
		}
	}
}

// apply returns the list as it reads after the net changes.
func apply(list []changelog.Note, found netting.Result) []changelog.Note {
	list = slices.Clone(list)
	gone := slices.Concat(found.Cancelled...)
	for _, chain := range found.Chains {
		list[chain.Place] = chain.Merged
		gone = append(gone, chain.Dropped...)
	}
	var rest []changelog.Note
	for i, note := range list {
		if !slices.Contains(gone, i) {
			rest = append(rest, note)
		}
	}
	return rest
}

func TestPolicy(t *testing.T) {
	pair := []string{"Add a map (#1)", "Revert #1 (#2)", "Bump clay to 1.1.0 (#3)", "Bump clay to 1.2.0 (#4)"}
	const both = "[0 1]; Bump clay to 1.2.0 x2"
	rollup := group.Policy{Scope: group.Rollup}
	for name, c := range map[string]struct {
		policy group.Policy
		alter  func(*changelog.Note)
		family int
		want   string
	}{
		"nothing":         {want: both},
		"veto":            {policy: group.Policy{Veto: func(int, int) bool { return true }}, want: "vetoed?"},
		"unsafe":          {policy: group.Policy{Unsafe: map[int]bool{0: true, 2: true}}, want: "lossy?"},
		"conflict marker": {alter: func(n *changelog.Note) { n.Stretch = 1 }},
		"two families":    {policy: rollup, family: 1, alter: func(n *changelog.Note) { n.Family = 2 }},
		"no family":       {policy: rollup},
		"keep":            {alter: func(n *changelog.Note) { n.Keep = true }},
		"wall":            {alter: func(n *changelog.Note) { n.Part = 1 }},
		"component":       {alter: func(n *changelog.Note) { n.Component = "Desktop" }},
		"file":            {alter: func(n *changelog.Note) { n.File = "other.md" }},
		"list of commits": {alter: func(n *changelog.Note) { n.CommitList = true }},
		"release":         {alter: func(n *changelog.Note) { n.Release = "1.0.0" }},
		"one family": {
			policy: rollup,
			family: 1,
			alter:  func(n *changelog.Note) { n.Release = "1.0.0" },
			want:   both,
		},
	} {
		list := parse(t, pair)
		for i := range list {
			list[i].Family = c.family
		}
		if c.alter != nil {
			c.alter(&list[0])
			c.alter(&list[2])
		}
		if got := describe(netting.Find(list, c.policy)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNotesBuiltByHand(t *testing.T) {
	list := []changelog.Note{{Text: "- Add a map (#1)"}, {Text: "Revert #1 (#2)"}}
	if got := describe(netting.Find(list, group.Policy{})); got != "[0 1]" {
		t.Errorf("got %q", got)
	}
	if list[0].Text != "- Add a map (#1)" {
		t.Errorf("the input now reads %q", list[0].Text)
	}
}
