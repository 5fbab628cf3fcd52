package match

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/dialect"
)

// A row is a text, a copy that must merge with it, and a close one that must
// stay apart for the given reason. A text may open with its heading, as in "fixed|Slow uploads".
type row struct {
	name   string
	text   string
	merges string
	apart  string
	reason Reason
}

// readForm reads a text in the notation of a row.
func readForm(r *Reader, text string) *Form {
	heading, rest, ok := strings.Cut(text, "|")
	if !ok {
		return r.Form(text, "")
	}
	return r.Form(rest, dialect.Kind(heading))
}

func judgeTexts(a, b string, link Link) Verdict {
	r := NewReader(0)
	return Judge(readForm(r, a), readForm(r, b), link)
}

// check tries the row in both orders, and returns what is wrong.
func (r row) check(link Link) []string {
	var problems []string
	for _, v := range []Verdict{judgeTexts(r.text, r.merges, link), judgeTexts(r.merges, r.text, link)} {
		if v.Relation != Same {
			problems = append(problems, fmt.Sprintf("%.80q must merge, but is %s (%s)", r.merges, v.Relation, v.Reason))
		}
	}
	for _, v := range []Verdict{judgeTexts(r.text, r.apart, link), judgeTexts(r.apart, r.text, link)} {
		if v.Relation == Same || v.Reason != r.reason {
			problems = append(problems,
				fmt.Sprintf("%.80q must stay apart (%s), but is %s (%s)", r.apart, r.reason, v.Relation, v.Reason))
		}
	}
	return slices.Compact(problems)
}

func checkRows(t *testing.T, rows []row, link Link) {
	t.Helper()
	for _, r := range rows {
		for _, problem := range r.check(link) {
			t.Errorf("%s (link %d): %s", r.name, link, problem)
		}
	}
}

// Whatever the notes cite, these hold.
func TestAnyNotes(t *testing.T) {
	checkRows(t, rowsForAnyNotes, Unlinked)
	checkRows(t, rowsForAnyNotes, Siblings)
	checkRows(t, rowsForAnyNotes, Edited)
}

func TestWithoutReference(t *testing.T) { checkRows(t, rowsWithoutReference, Unlinked) }

func TestWithReference(t *testing.T) { checkRows(t, rowsWithReference, Edited) }

func TestSiblings(t *testing.T) { checkRows(t, rowsForSiblings, Siblings) }

// Each entry of the lists of rules is taken out in turn, and some row must notice.
func TestEveryRuleIsNeeded(t *testing.T) {
	checkEachIsNeeded(t, "vetoes", &vetoes)
	checkEachIsNeeded(t, "vetoesWithoutReference", &vetoesWithoutReference)
	checkEachIsNeeded(t, "vetoesForShortSiblings", &vetoesForShortSiblings)
	checkEachIsNeeded(t, "objections", &objections)
}

func checkEachIsNeeded[Rule veto | objection](t *testing.T, name string, rules *[]Rule) {
	t.Helper()
	all := *rules
	defer func() { *rules = all }()
	for i := range all {
		*rules = slices.Delete(slices.Clone(all), i, i+1)
		if !anyRowFails() {
			t.Errorf("no row fails without %s[%d]", name, i)
		}
	}
}

func anyRowFails() bool {
	fails := func(rows []row, link Link) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return len(r.check(link)) > 0 })
	}
	return fails(slices.Concat(rowsForAnyNotes, rowsWithoutReference), Unlinked) ||
		fails(slices.Concat(rowsForAnyNotes, rowsWithReference), Edited) ||
		fails(rowsForSiblings, Siblings)
}

// This is the worked example of the package comment.
func TestWorkedExample(t *testing.T) {
	r := NewReader(0)
	a := r.Form("Fixed a crash when the `moor` cache is epmty.", "")
	b := r.Form("Fix crashes when `moor` cache is empty after a restart", "")

	var keys []string
	var classes []class
	for _, token := range b.tokens {
		keys = append(keys, token.key)
		classes = append(classes, token.class)
	}
	if got, want := strings.Join(keys, " "), "fix crash when moor cache be empty after a restart"; got != want {
		t.Errorf("keys are %q, want %q", got, want)
	}
	want := []class{action, plain, vague, name, plain, filler, plain, measure, filler, plain}
	if !slices.Equal(classes, want) {
		t.Errorf("classes are %v, want %v", classes, want)
	}

	leftover := []string{"after", "restart"}
	checkVerdict(t, Judge(a, b, Edited), Verdict{Relation: Same, Reason: Reworded, Words: leftover, Fuller: b})
	checkVerdict(t, Judge(a, b, Unlinked), Verdict{Relation: Similar, Reason: Wording, Words: leftover})

	negated := r.Form("Fix crashes when `moor` cache is not empty", "")
	checkVerdict(t, Judge(a, negated, Edited), Verdict{Relation: Similar, Reason: Opposite, Words: []string{"not"}})
}

func checkVerdict(t *testing.T, got, want Verdict) {
	t.Helper()
	sameRuling := got.Relation == want.Relation && got.Reason == want.Reason
	if !sameRuling || !slices.Equal(got.Words, want.Words) || got.Fuller != want.Fuller {
		t.Errorf("verdict is %+v, want %+v", got, want)
	}
}

// Of the notes that stay apart, only those that may still be one change are similar.
func TestSimilarOrDifferent(t *testing.T) {
	for _, test := range []struct {
		a, b string
		link Link
		want Relation
	}{
		{"Retry slow uploads to the `north` server", "Retry slow uploads to the `south` server", Edited, Similar},
		{"Retry slow uploads to the `north` server", "Retry slow uploads to the `south` server", Unlinked, Different},
		{"Retry `north` uploads", "Retry `south` uploads", Edited, Different},
		{"Sort old logs", "Compress large logs", Edited, Similar},
		{"Sort old broken logs", "Compress large empty logs", Edited, Different},
		{"Sort old logs", "Sort old logs by size and date", Unlinked, Similar},
		{"Sort logs", "Sort logs by size and date", Unlinked, Different},
		{"Sort old server logs by size", "Sort old server logs by date", Unlinked, Similar},
		{"Sort old server logs by size", "Sort old server logs by year", Unlinked, Different},
		{"Sort logs by size", "Sort logs by date", Unlinked, Different},
		{"Remove the tariff", "Remove the tariff from the docs", Siblings, Similar},
		{"Sort old empty server logs in the backup folder by size", "Sort old empty server logs in the backup folder by file date", Unlinked, Different},
		{"Remove the tariff", "Remove the tariff table", Siblings, Different},
		{"Sort old server logs", "Sort old server logs when nginx starts", Unlinked, Similar},
		{"Sort old server logs", "Sort old nginx server logs", Unlinked, Different},
		{"Bump the tide library to 1.2", "Bump the tide library to 1.2 in /docs", Unlinked, Different},
		{"Add the night purge command for old logs", "Fix the night purge command for old logs", Unlinked, Different},
		{"Measure the speed of large disk reads", "Measure the speed of large disk writes", Unlinked, Different},
		{"Deprecate the `getBerthName` method", "Deprecate the `getBerthNames` method", Siblings, Different},
		{"Change the style of the log rules", "Change the style of the log tables, add borders", Siblings, Different},
		{"Show the toolbar in small empty windows", "Hide the toolbar in small empty windows", Edited, Similar},
		{"Show the toolbar in small empty windows", "Hide the toolbar in small empty windows", Unlinked, Different},
	} {
		if got := judgeTexts(test.a, test.b, test.link); got.Relation != test.want {
			t.Errorf("%q and %q (link %d) are %s, want %s",
				test.a, test.b, test.link, got.Relation, test.want)
		}
	}
}

func TestCutTextYieldsToWhole(t *testing.T) {
	r := NewReader(0)
	cut := r.Form("Retry slow uploads when the server is bu...", "")
	whole := r.Form("Retry slow uploads when the server is busy", "")
	checkVerdict(t, Judge(cut, whole, Unlinked), Verdict{Relation: Same, Reason: Truncated, Fuller: whole})
}

func TestReverses(t *testing.T) {
	const text = "Enable the tide cache"
	for other, want := range map[string]bool{
		"Disable the tide cache":                       true,
		"Disable the tide cache, which broke the gate": true,
		"Do not enable the tide cache":                 true,
		"Disable the badge cache":                      false,
		"Enabled the tide cache":                       false,
		"Document the tide cache":                      false,
	} {
		r := NewReader(0)
		if got := Reverses(r.Form(text, ""), r.Form(other, "")); got != want {
			t.Errorf("Reverses(%q, %q) = %t, want %t", text, other, got, want)
		}
	}
}

func TestACutTextNeedsFiveWords(t *testing.T) {
	const whole = "Retry slow customs uploads twice nightly"
	for cut, want := range map[string]Relation{
		"Retry slow customs uploads twice ni...": Same,
		"Retry slow customs uploads tw...":       Similar,
	} {
		if got := judgeTexts(cut, whole, Unlinked); got.Relation != want {
			t.Errorf("%q is %s, want %s", cut, got.Relation, want)
		}
	}
}
