package dedupe_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

// A rule is one text, a spelling of it that must merge, and a close one that must not.
type rule struct {
	name, text, same string
	why              dedupe.Reason
	other            string
	whyNot           dedupe.Reason
}

func checkRules(t *testing.T, otherRef, otherRelease string, rules []rule) {
	t.Helper()
	for _, r := range rules {
		a := notes.Note{Text: r.text + " (#1)"}
		for text, want := range map[string]dedupe.Reason{r.same: r.why, r.other: r.whyNot} {
			b := notes.Note{Text: text + otherRef, Release: otherRelease}
			v := dedupe.Compare(a, b)
			if (v.Relation == dedupe.Same) != (text == r.same) || v.Reason != want {
				t.Errorf("%s: %q is %+v, want %s", r.name, text, v, want)
			}
			if diff := cmp.Diff(v, dedupe.Compare(b, a)); diff != "" {
				t.Errorf("%s: not symmetric:\n%s", r.name, diff)
			}
		}
	}
}

func TestCompareUnderDifferentPullRequests(t *testing.T) {
	checkRules(t, " (#2)", "", []rule{
		{"version", "Build with Go 1.20.4", "Built with go1.20.4", dedupe.ReasonFuzzy, "Build with Go 1.20.5", dedupe.ReasonDetail},
		{"leading v", "Bump ropeline to v2.4.1", "Upgrade ropeline to 2.4.1", dedupe.ReasonFuzzy, "Bump ropeline-cli to v2.4.1", dedupe.ReasonDetail},
		{"unit", "Limit uploads to 10 MB", "Limited uploads to 10 MB", dedupe.ReasonFuzzy, "Limit uploads to 10 Mb", dedupe.ReasonDetail},
		{"operator", "Warn when depth < 5", "Warns when `depth < 5`", dedupe.ReasonFuzzy, "Warn when depth > 5", dedupe.ReasonOpposite},
		{"flag case", "Add `-v` to the gate", "Added -v to the gate", dedupe.ReasonFuzzy, "Add -V to the gate", dedupe.ReasonDetail},
		{"code case", "Export `berth` from the ledger", "Export Berth from the ledger", dedupe.ReasonCanonical, "Export `Berth` from the ledger", dedupe.ReasonDetail},
		{"fix variants", "Fix: Tugs should wait for the tide", "Fixed tugs should wait for the tide.", dedupe.ReasonCanonical, "Fix: Tugs should not wait for the tide", dedupe.ReasonOpposite},
		{"negation", "The gate no longer opens at night", "The gate doesn't open at night", dedupe.ReasonFuzzy, "The gate now opens at night", dedupe.ReasonOpposite},
		{"negation's place", "Tugs do not wait and barges dock", "Tugs don't wait, and barges dock", dedupe.ReasonFuzzy, "Tugs wait and barges do not dock", dedupe.ReasonOpposite},
		{"filler", "Fix a bug where the crane queue stalls", "Fixed crane queue stalling", dedupe.ReasonFuzzy, "Fix another bug where the crane queue stalls", dedupe.ReasonWording},
		{"joined words", "Clean up server-side logs", "Cleanup server side logs", dedupe.ReasonFuzzy, "Clean up client-side logs", dedupe.ReasonWording},
		{"misspelling", "Fix the gate failing to receive events", "Fix the gate failing to recieve events", dedupe.ReasonFuzzy, "Fix the gate failing to revive events", dedupe.ReasonWording},
		{"misspelt name", "Restart the container after a crash", "Restart the contianer after a crash", dedupe.ReasonFuzzy, "Restart the containerd after a crash", dedupe.ReasonWording},
		{"plural name", "Allow http links in notices", "Allow HTTP links in the notices", dedupe.ReasonFuzzy, "Allow https links in notices", dedupe.ReasonDetail},
		{"passive", "Removed the night tariff flag", "The night tariff flag has been removed", dedupe.ReasonFuzzy, "The night tariff flag will be removed", dedupe.ReasonWording},
		{"agent", "The ledger replaces the archive", "Ledger now replaces archive", dedupe.ReasonFuzzy, "The ledger is replaced by the archive", dedupe.ReasonOpposite},
		{"roles", "Move bookings from the ledger to the archive", "Moved bookings from ledger to archive", dedupe.ReasonFuzzy, "Move bookings from the archive to the ledger", dedupe.ReasonOpposite},
		{"direction", "Copy tide tables to the planner", "Copy tide tables into the planner", dedupe.ReasonFuzzy, "Copy tide tables from the planner", dedupe.ReasonOpposite},
		{"preposition", "Log the notices sent to pilots", "Log notices sent for pilots", dedupe.ReasonFuzzy, "Log the notices sent by pilots", dedupe.ReasonOrder},
		{"mark", "Allow ! in berth names", "Allow `!` in berth names", dedupe.ReasonCanonical, "Allow ? in berth names", dedupe.ReasonOpposite},
		{"type", "perf: batch the tide readings", "Batch the tide readings", dedupe.ReasonFuzzy, "feat: batch the tide readings", dedupe.ReasonKind},
		{"branch", "Fix a jam at the gate", "[release-1.2] Fix a jam at the gate", dedupe.ReasonCanonical, "[windows] Fix a jam at the gate", dedupe.ReasonWording},
		{"dependencies", "Bump ropeline to 2.4", "chore(deps): bump ropeline to 2.4", dedupe.ReasonFuzzy, "chore(gate): bump ropeline to 2.4", dedupe.ReasonWording},
		{"sort of name", "Promote NightMode scheduling to beta", "Promote the NightMode scheduling feature gate to beta", dedupe.ReasonFuzzy, "Promote the NightMode binary scheduling probe to beta", dedupe.ReasonWording},
		{"part of a noun", "Add depth readings to the planner", "Add support for depth readings to the planner", dedupe.ReasonFuzzy, "Add binary depth readings to the planner", dedupe.ReasonWording},
		{"issue", "Fix comments not loading on notices", "Fix issue with comments not loading on notices", dedupe.ReasonFuzzy, "Fix issue comments not loading on notices", dedupe.ReasonWording},
		{"package", "Bump the color to v4.1", "Bumped color to v4.1", dedupe.ReasonFuzzy, "Bump the colors to v4.1", dedupe.ReasonWording},
		{"tag", "Preserve <em> when pasting notices", "Preserve `<em>` when <b>pasting</b> notices", dedupe.ReasonCanonical, "Preserve <b> when pasting notices", dedupe.ReasonDetail},
		{"key", "Add Ctrl+[ for the previous berth", "Added `Ctrl+[` for the previous berth", dedupe.ReasonFuzzy, "Add Ctrl+] for the previous berth", dedupe.ReasonDetail},
		{"keyword", "Fix the layout of with statements", "Fixed layout of `with` statements", dedupe.ReasonFuzzy, "Fix the layout of for statements", dedupe.ReasonDetail},
		{"compound", "Cache the group policy", "Cached a group policy", dedupe.ReasonFuzzy, "Cache the policy group", dedupe.ReasonOrder},
		{"stage", "Promote night mode scheduling to beta", "Graduated the night mode scheduling feature to beta", dedupe.ReasonFuzzy, "Promote night mode scheduling to GA", dedupe.ReasonDetail},
		{"scope", "gate: Retry failed uploads", "**gate:** retry failed uploads", dedupe.ReasonCanonical, "ledger: Retry failed uploads", dedupe.ReasonDetail},
		{"area", "fix: retry failed uploads", "Retry failed uploads", dedupe.ReasonCanonical, "docs: retry failed uploads", dedupe.ReasonWording},
		{"kind", "feat: TLS for the crane gateway", "Add TLS for the crane gateway", dedupe.ReasonFuzzy, "fix: TLS for the crane gateway", dedupe.ReasonKind},
		{"fix is not the feature", "Support TLS in the crane gateway", "Add support for TLS in the crane gateway", dedupe.ReasonFuzzy, "Fix TLS support in the crane gateway", dedupe.ReasonOrder},
		{"permission", "Allow disabling the tide cache", "Add the ability to disable the tide cache", dedupe.ReasonFuzzy, "Disable the tide cache", dedupe.ReasonWording},
		{"revert", `Revert "Cache tide tables"`, "revert: cache tide tables", dedupe.ReasonFuzzy, "Cache tide tables", dedupe.ReasonOpposite},
		{"short", "Fix typo", "Fixed typo.", dedupe.ReasonCanonical, "Fix typos", dedupe.ReasonGeneric},
		{"no spaces", "修复 表格 的 列宽 问题", "修复 表格 的 列宽 问题。", dedupe.ReasonCanonical, "修复 表格 的 行高 问题", dedupe.ReasonDetail},
		{"not UTF-8", "Greet the caf\xe9 staff", "Greet the caf\xe9 staff.", dedupe.ReasonCanonical, "Greet the caf\xe8 staff", dedupe.ReasonWording},
		{"cut", "Retry the customs upload when the port sends an empty receipt", "Retry the customs upload when the port sends an em...", dedupe.ReasonTruncated, "Retry the customs up...", dedupe.ReasonGeneric},
		{"link", "Follow [the guide](https://example.com/a) for tugs", "Follow the guide for tugs", dedupe.ReasonCanonical, "Follow [the guide](https://example.com/b) for tugs", dedupe.ReasonLossy},
		{"sub-bullet", "Rework the crane\n- use v2 pumps", "Reworked the crane\n* Use v2 pumps", dedupe.ReasonFuzzy, "Rework the crane\n- use v3 pumps", dedupe.ReasonDetail},
		{"keep", "Moor late at night", "Moor late at night", dedupe.ReasonExact, "Moor late at night <!-- notefold:keep -->", dedupe.ReasonVetoed},
	})
}

func TestCompareWithAnEditedCopy(t *testing.T) {
	checkRules(t, " (#1)", "1.0.0", []rule{
		{"fuller", "Retry the customs upload", "Retry the customs upload when the port is busy", dedupe.ReasonReworded, "Do not retry the customs upload", dedupe.ReasonOpposite},
		{"narrower", "Send night alerts to pilots", "gate: Send night alerts to pilots", dedupe.ReasonReworded, "Send night alerts only to pilots", dedupe.ReasonOpposite},
		{"reworded", "Ensure the gate checks badges at night", "Make sure that the gate checks badges at night", dedupe.ReasonReworded, "Ensure the gate prints badges at night", dedupe.ReasonWording},
		{"siblings", "Add the `tugs_total` metric to the exporter", "Added the tugs_total metric to the exporter, by port", dedupe.ReasonReworded, "Add the `barges_total` metric to the exporter", dedupe.ReasonDetail},
		{"qualifier", "Add a batch size metric", "Add a batch size metric for each exporter", dedupe.ReasonReworded, "Add a batch size limit metric", dedupe.ReasonWording},
		{"object", "Add a retry option to the client", "Add a retry option to the client for slow ports", dedupe.ReasonReworded, "Add docs for a retry option to the client", dedupe.ReasonWording},
		{"place", "Bump ropeline from 1.1 to 1.2", "Bump ropeline from 1.1 to 1.2 for safety", dedupe.ReasonReworded, "Bump ropeline from 1.1 to 1.2 in /docs", dedupe.ReasonWording},
		{"two facts", "Cache tide tables for 5 minutes", "Cache tide tables for 5 minutes on Linux", dedupe.ReasonReworded, "Cache tide tables on Linux", dedupe.ReasonDetail},
		{"opposite", "Enable the tide cache by default", "The tide cache is now enabled by default", dedupe.ReasonFuzzy, "Disable the tide cache by default", dedupe.ReasonOpposite},
		{"stage of removal", "Deprecate the fuel voucher kiosk", "The fuel voucher kiosk is deprecated", dedupe.ReasonFuzzy, "Remove the deprecated fuel voucher kiosk", dedupe.ReasonKind},
		{"acronym", "Resize each BerthVolumeClaim at night", "Resize each BVC at night", dedupe.ReasonFuzzy, "Resize each PVC at night", dedupe.ReasonDetail},
		{"cut", "Stop the roster dropping night shifts", "Stop the roster dro…", dedupe.ReasonTruncated, "Stop the roster add…", dedupe.ReasonOpposite},
	})
}

func TestCompareAcrossReleases(t *testing.T) {
	const specific, short = "Stop mooring leases leaking when a tug disconnects", "Fix the badge reader"
	for _, c := range []struct {
		text, early, late string
		same              bool
	}{
		{short, "1.4.2", "1.5.0", true},
		{short, "1.4.2", "1.4.3", false},
		{short, "1.4.0", "1.5.0", false},
		{specific, "1.4.0", "1.5.0", false},
		{specific, "1.4.0", "3.1.0", false},
		{"Update ropeline to 2.4.1", "1.4.2", "1.5.1", true},
		{"Update ropeline and chartink", "1.4.2", "1.5.1", false},
		{"Fix a typo in the docs", "1.4.2", "1.5.1", false},
	} {
		v := dedupe.Compare(notes.Note{Text: c.text + " (#1)", Release: c.early}, notes.Note{Text: c.text + " (#2)", Release: c.late})
		if (v.Relation == dedupe.Same) != c.same {
			t.Errorf("%q in %s and %s is %+v", c.text, c.early, c.late, v)
		}
	}
}

func TestWhatCountsAsASharedReference(t *testing.T) {
	for trailers, same := range map[[2]string]bool{
		{"(#1)", "([#1](https://example.com/a/b/pull/1))"}: true,
		{"(#1)", "(a/b#1)"}:                        false,
		{"(#1)", "(!1)"}:                           false,
		{"(a/b#1)", "(c/d#1)"}:                     false,
		{"(#1) (abc1234)", "(#2) (abc1234f00)"}:    true,
		{"(#1), closes #9", "(#2), closes #9"}:     false,
		{"(#1)", "(backport #1) (#2)"}:             true,
		{"(#1)", "since #1 made it possible (#2)"}: false,
	} {
		v := dedupe.Compare(notes.Note{Text: "Retry the customs up... " + trailers[0]}, notes.Note{Text: "Retry the customs upload at night " + trailers[1]})
		if (v.Relation == dedupe.Same) != same {
			t.Errorf("%q: %+v", trailers, v)
		}
	}
}

func TestHugeNotesMergeOnlyWhenCanonicallyEqual(t *testing.T) {
	filling := strings.Repeat(" the berth", 7000)
	for text, want := range map[string]dedupe.Relation{"Fixed the crane": dedupe.Same, "Fix the cranes": dedupe.Similar} {
		if v := dedupe.Compare(notes.Note{Text: "Fix the crane" + filling}, notes.Note{Text: text + filling}); v.Relation != want {
			t.Errorf("%s: %s, want %s", text, v.Relation, want)
		}
	}
}
