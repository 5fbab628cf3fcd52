package supersede_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/decide/supersede"
	"github.com/notefold/notefold/internal/read/changelog"
)

// none stands for no finding.
const none supersede.Cause = -1

// causesIn is given the notes of each release, oldest first. It returns the cause for each note that has a finding.
func causesIn(t *testing.T, releases ...[]string) map[string]supersede.Cause {
	t.Helper()
	var lists [][]changelog.Note
	var texts []string
	for _, release := range releases {
		var notes []changelog.Note
		for _, text := range release {
			log, err := changelog.Parse(changelog.File{Data: []byte("- " + text + "\n")})
			if err != nil || len(log.Notes) != 1 {
				t.Fatalf("%q is not one note: %v", text, err)
			}
			note := log.Notes[0]
			note.Block = len(texts)
			notes, texts = append(notes, note), append(texts, text)
		}
		lists = append(lists, notes)
	}
	causes := map[string]supersede.Cause{}
	for _, f := range supersede.Find(lists) {
		causes[texts[f.Earlier]] = f.Cause
	}
	return causes
}

func TestAPreReleaseAndItsFinal(t *testing.T) {
	for _, row := range []struct {
		earlier, later string
		want           supersede.Cause
	}{
		{"Required Go 1.25.", "Require Go 1.26", supersede.OtherVersion},
		{"PHP 7.1 is now required to run the gate", "The minimum PHP version is now 7.4", supersede.OtherVersion},
		{"Support for Kiln 8", "The gate now requires kiln 9", supersede.OtherVersion},
		{"MSRV is now 1.70", "MSRV is now 1.74", supersede.OtherVersion},
		{"Require Ruby 3.0", "Support Ruby 3.4", none},
		{"Require Ruby 3.0", "Update Ruby to 3.4", none},
		{"Update clay to v2", "Bump clay to v3", supersede.OtherVersion},
		{"Update clay to v2", "Bump clay to 2.1.0", none},
		{"Upgrade `tide-maps` to 1.2.0", "Bump tide-maps from 2.0.0 to 3.0.1", supersede.OtherVersion},
		{"Bump clay from 1.0 to 1.1", "Bump clay from 1.1 to 1.2", none},
		{"The dependency on `clay` is `~> 0.6`", "Use `clay@1.0.0`", supersede.OtherVersion},
		{"Kotlin 2.1.10", "Kotlin 2.1.11", supersede.OtherVersion},
		{"**clay:** bump to 4.1", "Update to clay 5.0", supersede.OtherVersion},
		{"**maps:** bump to 4.1", "Update to clay 5.0", none},
		{"Update Kiln 2 to the new sails", "Update Kiln 3 for night work", supersede.OtherVersion},
		{"Update the gate 2 times a day", "Update the gate 3 ways", none},
		{"Update the gate 1.1 firmware", "Update the gate 1.2 manual", supersede.OtherVersion},
		{"Update clay to 2, at last", "Update clay to 3, and paint it", supersede.OtherVersion},
		{"Update 2 oars", "Update 3 sails", none},
		{"Update clay to 2.0", "Fix a crash under clay 3.0", none},
		{"Update to 2.0", "Update to 3.0", none},
		{"2.0 is the update", "3.0 is the update", none},
		{"deps: clay@1.0.0", "deps: clay>=2.0.0", supersede.OtherVersion},
		{"Update `use` to 1.0", "Update `use` to 2.0", supersede.OtherVersion},
		{"The clay dependency is raised to 1.0", "The clay requirement is 2.0", supersede.OtherVersion},
		{"Require at least PHP 5.4", "Drop PHP 5.4 support", supersede.OtherVersion},
		{"Require at least PHP 5.6", "Drop PHP 5.4 support", none},
		{"Drop PHP 5.4 on the quay", "Remove PHP 5.4 from the ferry", none},
		{"deps: clay@1.0.0\n  - Add a glaze", "deps: clay@2.0.0\n  - Fix the kiln", supersede.OtherVersion},
		{"deps: clay@1.0.0", "Remove the `clay` dependency", supersede.Withdrawn},
		{"Fire the clay 1.0.0 way", "Remove the `clay` dependency", none},
		{"Removed `Fare`, since tolls do that", "`Fare` was removed without a successor", supersede.Repeated},
		{"Kotlin 2.1 crashes", "Kotlin 2.2 hangs", none},

		{"Round nightFare up", "Rename `nightFare` to `lateFare`", supersede.Withdrawn},
		{"Add `nightFares` for all tugs and barges", "Rename `nightFare` to `lateFare`", none},
		{"Add a `--dock` flag", "`--dock` was removed", supersede.Withdrawn},
		{"Wait at the dock", "`dock` was removed", none},
		{"Add `Pier::moor()`", "The `moor` and `tie` methods have been removed", supersede.Withdrawn},
		{"Add `Pier`", "Remove `Pier::moor()`", none},
		{"Add `Pier`", "Keep `Pier`. Removed the oars", none},
		{"Add `Quay`", "Remove the `Pier`, `Dock` and `Quay` types", supersede.Withdrawn},
		{"Add `Quay`", "Replace `Pier` with `Quay`", none},
		{"Add `Fare`", "Remove the `Fare` cache", none},
		{"Add `Fare`", "Do not remove `Fare`", none},
		{"Add `Fare`", "`Fare` does not exist any more", supersede.Withdrawn},
		{"Add `Fare`", "`Fare` is available at night", none},
		{"Fix the horn in fog mode", "Add maps, drop support for fog mode, paint tugs", supersede.Withdrawn},
		{"Fix the horn in fog", "Remove fog mode", none},
		{"Paint the gate", "Remove the horn from the gate", none},
		{"Check the config at the start", "Remove unused config", none},
		{"Start faster on Kiln", "Drop Kiln 1.4", none},
		{"Add `Fare`", "`Fare` is not rounded", none},
		{"Add `Fare`", "Removed `Fare` at last", supersede.Withdrawn},
		{"Add `Fare`", "Don't remove `Fare`", none},
		{"Add `Fare`", "Don’t remove `Fare`", none},
		{"Add `Fare`", "The oars are removed. `Fare` stays", none},
		{"Add `Fare`", "`Fare`, `Toll` and `Fee` were removed", supersede.Withdrawn},
		{"Add `Fare`", "Remove `Toll`, then paint `Fare`", none},
		{"Add `Fare`", "Remove the oars, `Fare` stays", none},
		{"Add `Fare`", "Remove `Fare<Toll>`", supersede.Withdrawn},
		{"Add `Fare`", "It does not exist: `Fare` is the way", none},
		{"Add a fog option", "Remove the fog option and the oars", supersede.Withdrawn},
		{"Sound the fog horn", "Remove the fog light", none},

		{"Remove `dock`", "Add `dock` again", supersede.Contradicted},
		{"Remove `dock`", "Explain how to do without `dock`", none},
		{"Stop painting buoys at night", "Paint the buoys by night and by day", supersede.Contradicted},
		{"Paint buoys in the harbour at night", "Paint the buoys by night and by day", none},

		{"Add the night tariff (#3)", "Mend the gate, and revert #3", supersede.SameReference},
		{"Add the night tariff (#3)", "Fares are higher after dusk (#3)", supersede.SameReference},
		{"Add the night tariff (#3)", "Fares are higher after dusk (#4)", none},

		{"Fix the wait at the north gate", "Fix the wait at the north gate in winter", supersede.Repeated},
		{"Rename `pier` to `quay`", "Rename `pier` to `quay` in the guide", supersede.Repeated},
		{"Paint the hull of the tug in red", "Paint the hull of the tug in green", none},
		{"Add `FerryGate::open`", "Add `FerryGate::close`", none},
		{"Add the `north` ferry gate", "Add the north ferry gate at last", supersede.Repeated},
		{"Add the north ferry gate", "Add the `north` ferry gate at last", supersede.Repeated},
		{"Fix the typo in the readme", "Fix one more typo in the readme", none},
	} {
		got, ok := causesIn(t, []string{row.earlier}, []string{row.later})[row.earlier]
		if !ok {
			got = none
		}
		if got != row.want {
			t.Errorf("%q, then %q: got cause %d, want %d", row.earlier, row.later, got, row.want)
		}
	}
}

func TestNotesOfOneReleaseStandSideBySide(t *testing.T) {
	notes := []string{"Require Go 1.25", "Require Go 1.26", "Add `dock` (#3)", "Remove `dock` (#3)"}
	if causes := causesIn(t, notes, nil); len(causes) > 0 {
		t.Errorf("got %v", causes)
	}
}

func TestTwoPreReleasesThatCiteTheirOwnWork(t *testing.T) {
	first, second := []string{"Add the night tariff (#3)"}, []string{"Fix the night tariff (#4)"}
	if causes := causesIn(t, first, second, nil); len(causes) > 0 {
		t.Errorf("between pre-releases: got %v", causes)
	}
	if causes := causesIn(t, first, second); len(causes) != 1 {
		t.Errorf("in the final: got %v", causes)
	}
	uncited := []string{"Mend the night tariff"}
	if len(causesIn(t, first, uncited, nil)) != 1 || len(causesIn(t, uncited, second, nil)) != 1 {
		t.Error("got no finding where one of them cites nothing")
	}
}

func TestALoosePairCountsWhereTheFinalRestates(t *testing.T) {
	const loose = "Tidal delays appear in timetables and on posters"
	earlier := []string{"Add night ferries", "Round fares for a bicycle", "Show the deck plan", loose, "Paint oars"}
	final := []string{
		"Ferries can sail at night", "Bicycles pay a rounded fare", "The deck plan is on every ticket",
		"Timetables show tidal delays at each pier and gate",
	}
	if got := causesIn(t, earlier, final); len(got) != len(earlier)-1 || got[loose] != supersede.Restated {
		t.Errorf("with three close pairs: got %v", got)
	}
	if got, ok := causesIn(t, earlier, final[1:])[loose]; ok {
		t.Errorf("with two close pairs: got cause %d", got)
	}
}

func TestATermThatManyNotesHave(t *testing.T) {
	var earlier []string
	for thing := range strings.FieldsSeq("oars sails masts ropes horns bells decks hulls flags") {
		earlier = append(earlier, fmt.Sprintf("Let `Ferry` have %s", thing))
	}
	if causes := causesIn(t, earlier[:3], []string{"Remove `Ferry`"}); len(causes) != 3 {
		t.Errorf("in three notes: got %v", causes)
	}
	if causes := causesIn(t, earlier, []string{"Remove `Ferry`"}); len(causes) > 0 {
		t.Errorf("in nine notes: got %v", causes)
	}
}

func TestATopicThatManyNotesHave(t *testing.T) {
	earlier := []string{"Paint the ferry gate", "Oil the ferry gate", "Lock the ferry gate", "Wash the ferry gate"}
	later := []string{"Add a ferry gate"}
	if causes := causesIn(t, earlier[:1], later); len(causes) != 1 {
		t.Errorf("in two notes: got %v", causes)
	}
	if causes := causesIn(t, earlier, later); len(causes) > 0 {
		t.Errorf("in five notes: got %v", causes)
	}
}

func FuzzFind(f *testing.F) {
	f.Add("Add `Fare` 1.0 (#3)", ", remove and `Fare`. 2 from `@`")
	f.Add("`", "é")
	f.Add("", ". 1")
	f.Fuzz(func(t *testing.T, earlier, later string) {
		releases := [][]changelog.Note{{{Block: 1, Text: earlier}}, {{Block: 2, Text: later}}}
		if found := supersede.Find(releases); len(found) > 1 || len(found) == 1 && found[0].Earlier != 1 {
			t.Errorf("got %v, want at most the earlier note", found)
		}
	})
}
