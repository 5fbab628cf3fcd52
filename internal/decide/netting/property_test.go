package netting_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
)

// A project makes commits at random, and knows what they come to.
type project struct {
	rng      *rand.Rand
	numbered bool
	log      []string
	live     map[string]string // For each feature that is in, the subject that put it there.
	minor    int               // Of the dependency.
}

func (p *project) commit(subject string) string {
	if p.numbered {
		subject += fmt.Sprintf(" (#%d)", len(p.log)+1)
	}
	p.log = append(p.log, subject)
	return subject
}

func (p *project) step() {
	feature := "Add a " + []string{"map", "key", "bell"}[p.rng.IntN(3)]
	switch {
	case p.rng.IntN(2) == 0:
		p.bump()
	case p.live[feature] == "":
		p.live[feature] = p.commit(feature)
	default:
		p.commit(`Revert "` + []string{feature, p.live[feature]}[p.rng.IntN(2)] + `"`)
		delete(p.live, feature)
	}
}

// bump goes down one time in six. Without numbers it says so, since the log then shows no order.
func (p *project) bump() {
	from, verb := p.minor, "Update"
	p.minor += []int{-1, 1, 1, 1, 2, 2}[p.rng.IntN(6)]
	if p.minor < from && !p.numbered {
		verb = "Downgrade"
	}
	if p.rng.IntN(2) == 0 {
		p.commit(fmt.Sprintf("%s clay to 1.%d.0", verb, p.minor))
	} else {
		p.commit(fmt.Sprintf("%s clay from 1.%d.0 to 1.%d.0", verb, from, p.minor))
	}
}

func TestRandomHistories(t *testing.T) {
	removed := 0
	for seed := range uint64(1500) {
		p := project{rng: rand.New(rand.NewPCG(seed, 0)), numbered: seed%2 == 0, live: map[string]string{}, minor: 20}
		for range 2 + p.rng.IntN(10) {
			p.step()
		}
		if seed%3 == 0 {
			slices.Reverse(p.log)
		}
		list := parse(t, p.log)
		found := netting.Find(list, group.Policy{})
		rest := apply(list, found)
		removed += len(list) - len(rest)
		fail := func(fault string) { t.Fatalf("%s:\n%s\n=> %s", fault, strings.Join(p.log, "\n"), describe(found)) }
		for _, feature := range []string{"Add a map", "Add a key", "Add a bell"} {
			if (balance(rest, feature) == 1) != (p.live[feature] != "") {
				fail("what is left misleads about " + feature)
			}
		}
		for _, chain := range found.Chains {
			if !strings.HasSuffix(chain.Merged.Text, fmt.Sprintf("to 1.%d.0", p.minor)) {
				fail("a chain has the wrong end")
			}
		}
		if again := netting.Find(rest, group.Policy{}); len(again.Cancelled)+len(again.Chains) > 0 {
			fail("a second run finds more")
		}
	}
	if removed < 2000 {
		t.Errorf("only %d notes went, so the histories test little", removed)
	}
}

// balance returns how often a list adds a feature, less how often it reverts it.
func balance(list []changelog.Note, feature string) int {
	sum := 0
	for _, note := range list {
		if strings.HasPrefix(note.Text, feature) {
			sum++
		} else if strings.Contains(note.Text, feature) {
			sum--
		}
	}
	return sum
}

func FuzzFind(f *testing.F) {
	f.Add("- Add a map (#1)\n- Revert \"Add a map (#1)\" (#2)\n- _Reapply_ `Add a…\n")
	f.Add("- ⬆ Bump `clay` from v1.0 to 1.1 in /a\n- chore(deps): update clay to\n  1.2 in /a.\n")
	f.Fuzz(func(t *testing.T, text string) {
		log, err := changelog.Parse(changelog.File{Data: []byte(text)})
		if err != nil {
			return
		}
		found := netting.Find(log.Notes, group.Policy{})
		decided := slices.Concat(append(found.Cancelled, found.Held)...)
		for _, chain := range found.Chains {
			decided = append(append(decided, chain.Place), chain.Dropped...)
		}
		slices.Sort(decided)
		if len(slices.Compact(slices.Clone(decided))) < len(decided) {
			t.Errorf("a note is in two decisions: %v", found)
		}
	})
}
