package netting_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
)

func TestShapesOfBumps(t *testing.T) {
	check(t, []row{
		{"Bump clay from 1.9.0 to 1.10.0 | Bump clay from 1.0.0 to 1.9.0", "Bump clay from 1.0.0 to 1.10.0 x2"},
		{"Bump clay from 1.0.0 to 1.1.0 | Bump slip from 1.1.0 to 1.2.0", ""},
		{"Bump `clay` from `v1.0` to `v1.1`. | Bump `clay` from `1.1` to `1.2`.", "Bump `clay` from `1.0` to `1.2`. x2"},
		{"Upgrade clay (1.0 -> 1.1) | Upgraded Clay from 1.1 → 1.2", "Upgraded Clay from 1.0 → 1.2 x2"},
		{"clay 1.0.0 → 1.1.0 | clay updated from 1.1.0 to 1.2.0", "clay updated from 1.0.0 to 1.2.0 x2"},
		{"Bump to Go 1.23 (#1) | Update golang version to v1.23.5 (#2)", "Update golang version to v1.23.5 x2"},
		{"Ferry is now built with Go 1.23.1 (#1) | Ferry is now built with Go 1.24.0 (#2)", "Ferry is now built with Go 1.24.0 x2"},
		{"Ferry is now built with Go 1.23.1 (#1) | Tug is now built with Go 1.24.0 (#2)", ""},
		{"fix(deps): update module a/b to v1.1.0 (#1) | Update module a/b to v1.2.0 (#2)", "Update module a/b to v1.2.0 x2"},
		{"Update rust crate clay to 0.7 (#1) | Update `clay` crate to 0.8 (#2)", "Update `clay` crate to 0.8 x2"},
		{"Update Rust crate clay to v1.1.0 (#1) | Update dependency clay to v1.2.0 (#2)", ""},
		{"Update Rust crate clay to v1.1.0 | Update clay Docker tag to v1.2.0", ""},
		{"Bump clay to 1.1.0rc1 (#1) | Bump clay to 1.1.0 (#2)", "Bump clay to 1.1.0 x2"},
		{"Bump a/b from 2 to 3 | Bump a/b from 3 to 4", "Bump a/b from 2 to 4 x2"},
		{"Bump the retries from 2 to 3 | Bump the retries from 3 to 4", ""},
		{"Bump the ratio to 0.25 | Bump the ratio to 0.5", ""},
		{"Update the copyright to 2030 | Update the copyright to 2031", ""},
		{"Update the guide to v2 | Update the guide to v3", ""},
		{"Update steps for moving to v2 | Update steps for moving to v3", ""},
		{"Bump version: 1.0.0 → 1.1.0 | Bump version: 1.1.0 → 1.2.0", ""},
		{"Bump version to 1.1.0 | Bump version to 1.2.0", ""},
		{"Bump [clay](https://e.example) to 1.1.0 (#1) | Bump [clay](https://e.example) to 1.2.0 (#2)", "Bump [clay](https://e.example) to 1.2.0 x2"},
		{"Bump [clay](https://e.example/1) to 1.1.0 | Bump [clay](https://e.example/2) to 1.2.0", ""},
		{"Update clay requirement from <=1.0 to <=1.1 | Update clay requirement from <=1.1 to <=1.2", "Update clay requirement from <=1.0 to <=1.2 x2"},
		{"Update clay requirement from <=1.0 to <=1.1 | Update clay requirement from >=1.1 to >=1.2", ""},
		{"Update clay digest to fed4321 (#1) | Update clay digest to abc1234 (#2)", "Update clay digest to abc1234 x2"},
		{"Update clay digest to fed4321 (#1) | Update clay digest to 7654321 (#2)", "Update clay digest to 7654321 x2"},
		{"Bump a/b from fed4321 to 7654321 (#1) | Bump a/b from 7654321 to abc1234 (#2)", "Bump a/b from fed4321 to abc1234 x2"},
		{"Update the upload limit to 1048576 (#1) | Update the upload limit to 2097152 (#2)", ""},
		{"Update clay digest to fed4321 | Update clay digest to abc1234", ""},
	})
}

func TestStepsThatStayApart(t *testing.T) {
	check(t, []row{
		{"Bump clay to 1.1.0 in /docs (#1) | Bump clay to 1.2.0 in /docs (#2)", "Bump clay to 1.2.0 in /docs x2"},
		{"Bump clay to 1.1.0 in /Docs | Bump clay to 1.2.0", ""},
		{"chore(site): bump clay to 1.1.0 | chore(deps): bump clay to 1.2.0", ""},
		{"[release-1.2] Bump clay to 1.1.0 | Bump clay to 1.2.0", ""},
		{"Bump a.org/slip to 1.1.0 | Bump a.org/slip/v2 to 2.0.0", ""},
		{"Bump clay from 1.0.0 to 1.1.0 | Bump clay from 1.1.0 to 1.2.0 in the rigging group", "Bump clay from 1.0.0 to 1.2.0 x2"},
		{"Bump the rigging group with 2 updates | Bump the rigging group with 3 updates", ""},
		{"Update go-packages to v1.1.0 | Update go-packages to v1.2.0", ""},
		{"Update a/go-packages to v1.1.0 (#1) | Update a/go-packages to v1.2.0 (#2)", "Update a/go-packages to v1.2.0 x2"},
		{"Bump go from 1.1.0-slim to 1.2.0-slim | Bump go to 1.3.0", ""},
		{"Bump go from 1.1.0-slim to 1.2.0-slim | Bump go to 1.3.0-slim", "Bump go from 1.1.0-slim to 1.3.0-slim x2"},
		{"Update clay to v0.29 (#1) | Update clay to v1.13.7 (#2)", ""},
		{"Update clay to v0.29 (#1) | Update clay to v1.0.1 (#2)", "Update clay to v1.0.1 x2"},
		{"Bump clay and slip to 1.1.0 | Bump clay and slip to 1.2.0", ""},
		{"Bump clay to 1.1.0 to mend CVE-2031-1234 | Bump clay to 1.2.0", ""},
		{"Update dependency clay to v1.1.0 [security] | Update dependency clay to v1.2.0", ""},
		{"feat!: bump clay to 1.1.0 | Bump clay to 1.2.0", ""},
		{"### Security | Bump clay to 1.1.0 | ### Changed | Bump clay to 1.2.0", ""},
		{"Bump clay to 1.1.0\n  - It needs Go 1.24 | Bump clay to 1.2.0", ""},
		{"Bump clay from 1.0.0 to 1.1.0 | Bump clay from 1.2.0 to 1.3.0", ""},
		{"Bump a/b from 4 to 5 | Bump a/b from 5.0.1 to 5.0.2", "Bump a/b from 4 to 5.0.2 x2"},
		{"Bump a/b from 4 to 5 | Bump a/b from 6.0.1 to 6.0.2", ""},
		{"Bump clay to 1.1.0 | Bump clay from 1.2.0 to 1.3.0", ""},
		{"Bump clay to 1.1.0 | Bump clay from 1.1.0 to 1.3.0", "Bump clay to 1.3.0 x2"},
		{"Bump clay from 1.0.0 to 1.1.0 | Bump clay to 1.3.0", "Bump clay from 1.0.0 to 1.3.0 x2"},
		{"Bump clay to 1.1.0 | Bump clay to v1.1.0", ""},
		{"Bump clay from 1.0 to 1.1 | Bump clay from 1.0 to 1.1 | Bump clay from 1.1 to 1.2", "Bump clay from 1.0 to 1.2 x3"},
		{"Bump clay from 1.0 to 1.2 | Bump clay from 1.1 to 1.2 | Bump clay from 1.2 to 1.3", ""},
	})
}

func TestDowngrades(t *testing.T) {
	check(t, []row{
		{"Bump clay to 1.2.0 (#2) | Bump clay to 1.3.0 (#3) | Bump clay to 1.1.0 (#1)", "Bump clay to 1.3.0 x3"},
		{"Update clay to 1.3.0 (#1) | Update clay to 1.2.0 (#2)", "downgrade?"},
		{"Update clay to 1.1.0 | Update clay to 1.3.0 | Update clay to 1.2.0", "downgrade?"},
		{"Update clay to 1.2.0 | Update clay to 1.3.0 | Update clay to 1.2.0", "downgrade?"},
		{"Update clay to 1.3.0 | Update clay to 1.2.0 | Update clay to 1.3.0", "downgrade?"},
		{"Update clay to 1.2.0 (#1) | Update clay to 1.3.0 (#2) | Update clay to 1.2.0 (#3)", "downgrade?"},
		{"Bump clay to 1.3.0 | Downgrade clay to 1.2.0", "downgrade?"},
		{"Bump clay to 1.3.0 | Pin clay to 1.2.0", "downgrade?"},
		{"Pin clay to 1.2.0 (#1) | Bump clay to 1.3.0 (#2)", "Bump clay to 1.3.0 x2"},
		{"Bump clay from 1.0.0 to 1.2.0 | Bump clay from 1.2.0 to 1.1.0", "downgrade?"},
		{"Bump clay from 1.0.0 to 1.1.0 | Bump clay from 1.1.0 to 1.0.0", "downgrade?"},
		{"Bump a/clay to 1.1.0 (#1) | Bump a/clay to 1.2.0 (#2) | Revert the clay bump (#3)", "downgrade?"},
		{"Bump a/clay to 1.1.0 (#1) | Bump a/clay to 1.2.0 (#2) | Revert the slip bump (#3)", "Bump a/clay to 1.2.0 x2"},
		{"Bump clay to 1.1.0 (#1) | Bump clay to 1.2.0 (#2) | Revert the clay cache (#3)", "Bump clay to 1.2.0 x2"},
		{"Update Rust crate clay to v1.1.0 (#1) | Update Rust crate clay to v1.2.0 (#2) | Roll back clay to 1.1.0 (#3)", "downgrade?"},
		{"Bump clay to 1.1.0 (#1) | Bump clay to 1.2.0 (#2) | Revert #2, since it leaks (#3)", "partial?"},
		{`Bump clay to 1.1.0 (#1) | Bump clay to 1.2.0 (#2) | Bump clay to 1.3.0 (#3) | Revert "Bump clay to 1.3.0" (#4)`, "[2 3]; Bump clay to 1.2.0 x2"},
	})
}

func TestOrderOfSteps(t *testing.T) {
	const (
		up, down    = "Update clay to 1.2.0 | Update clay to 1.3.0", "Update clay to 1.3.0 | Update clay to 1.2.0"
		oldestFirst = " | Add a map (#1) | Add a key (#2) | Add a bell (#3)"
		newestFirst = " | Add a map (#3) | Add a key (#2) | Add a bell (#1)"
		folded      = "Update clay to 1.3.0 x2"
	)
	check(t, []row{
		{up, "downgrade?"},
		{down, "downgrade?"},
		{up + oldestFirst, folded},
		{down + newestFirst, folded},
		{down + oldestFirst, "downgrade?"},
		{up + newestFirst, "downgrade?"},
		{up + " | Add a map (#1) | Add a key (#2)", "downgrade?"},
		{up + " | Add a map (#1) | Add a key (#3) | Add a bell (#2)", "downgrade?"},
		{up + " | ### Added" + oldestFirst, "downgrade?"},
		{"### Changed | Update clay to 1.2.0" + oldestFirst + " | ### Other | Update clay to 1.3.0", "downgrade?"},
	})
}

// Without numbers, the other steps of a list may show which way it runs.
func TestTrendOfSteps(t *testing.T) {
	steps := func(versions ...string) string {
		var notes []string
		for i, v := range versions {
			notes = append(notes, "Update "+[]string{"clay", "glaze"}[i%2]+" to "+v)
		}
		return strings.Join(notes, " | ")
	}
	const sorted = "Update clay to 1.1.0 | Update clay to 1.2.0 | Update clay to 1.3.0 | Update clay to 1.4.0"
	check(t, []row{
		{steps("1.1.0", "2.1.0", "1.2.0", "2.2.0", "1.3.0"), "Update glaze to 2.2.0 x2; Update clay to 1.3.0 x3"},
		{steps("1.3.0", "2.2.0", "1.2.0", "2.1.0", "1.1.0"), "Update clay to 1.3.0 x3; Update glaze to 2.2.0 x2"},
		{steps("1.1.0", "2.1.0", "1.2.0", "2.2.0"), "downgrade?"},
		{steps("1.1.0", "2.2.0", "1.2.0", "2.1.0", "1.3.0", "2.3.0"), "downgrade?"},
		{sorted, "downgrade?"},
	})
}

func TestChainCitesEveryStep(t *testing.T) {
	list := parse(t, []string{"Bump clay to 1.1.0 (#1, @ann)", "Bump clay to 1.2.0 (#2, @bo)"})
	merged := netting.Find(list, group.Policy{}).Chains[0].Merged
	if got := fmt.Sprint(merged.Refs, merged.Authors); got != "[#2 #1] [bo ann]" {
		t.Errorf("got %s", got)
	}
}
