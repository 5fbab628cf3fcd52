package dialect

import "testing"

func TestPossibleRelease(t *testing.T) {
	const day = "2024-07-16"
	for _, c := range []struct {
		title string
		want  Release
		form  Form
	}{
		{"v1.4.2", Release{Version: "1.4.2"}, Versioned},
		{"Release (v1.4.2)", Release{Version: "1.4.2"}, Versioned},
		{"`@port/ui@1.4.2`", Release{Version: "1.4.2", Product: "port/ui"}, Versioned},
		{"Patch release 1.4.2 - 2024.07.16", Release{Version: "1.4.2", Date: day}, Versioned},
		{"2024.07.16, Version 0.9.7 (Stable)", Release{Version: "0.9.7", Date: day}, Versioned},
		{"2024.07.16", Release{Version: "2024.07.16"}, Versioned},
		{"2024.07.16 (Python 3.12)", Release{Version: "2024.07.16"}, Versioned},
		{"Version 2.0.0 RC 1", Release{Version: "2.0.0-RC1", Stage: " RC 1"}, Versioned},
		{"2.0.0 - RC1", Release{Version: "2.0.0-RC1", Stage: " - RC1"}, Versioned},
		{"2.0.0 (Beta 1) - 2024-07-16", Release{Version: "2.0.0-Beta1", Stage: " (Beta 1)", Date: day}, Versioned},
		{"2.0.0 Release Candidate 0", Release{Version: "2.0.0-rc0", Stage: " Release Candidate 0"}, Versioned},
		{"2.0.0 (beta 16 July 2024)", Release{Version: "2.0.0", Date: day}, Versioned},
		{"1.4.2[77](https://example.com/77)", Release{Version: "1.4.2"}, Versioned},
		{"Version 1.4 BETA", Release{Version: "1.4"}, Versioned},
		{"v0.4.0 Beta", Release{Version: "0.4.0"}, Versioned},
		{"Changes between Ferry 1.0 and Ferry 1.1", Release{Version: "1.1", Product: "Ferry"}, Versioned},
		{"1.0 -> 1.1", Release{Version: "1.1"}, Versioned},
		{"ferry (development version)", Release{Version: "Unreleased"}, Versioned},

		{"v2 (beta)", Release{Version: "2"}, Marked},
		{"Release 12", Release{Version: "12"}, Marked},
		{"v9 2024-07-16", Release{Version: "9", Date: day}, Marked},
		{"Release (2024-07-16)", Release{Version: day, Date: day}, Marked},
		{"dev / 2024-07-16", Release{Version: day, Date: day}, Marked},
		{"July 16, 2024", Release{Version: day, Date: day}, Marked},
		{"vnull (Tue Jul 16 2024)", Release{Version: day, Date: day}, Marked},
		{"Harbour on Wheels 7.2 Release Notes", Release{Version: "7.2", Product: "Harbour on Wheels"}, Marked},
		{"Harbour on Wheels 7.2", Release{Version: "7.2", Product: "Harbour on Wheels"}, Serial},
		{"Sailing 124", Release{Version: "124", Product: "Sailing"}, Serial},
		{"main", Release{Version: "Unreleased"}, Branch},
	} {
		if got, form := ReadTitle(c.title).PossibleRelease(); got != c.want || form != c.form {
			t.Errorf("%q gives %+v in form %d, want %+v in form %d", c.title, got, form, c.want, c.form)
		}
	}
}

func TestTitlesThatOnlyMentionARelease(t *testing.T) {
	for _, title := range []string{
		"Upgrading from 1.0 to 2.0", "Before 1.9.0", "Support for Python 3.12", "Moving the whole harbour 2.0",
		"Faster cranes (v1.2.0)", "v2 API", "Step 1", "Authors: 1", "July 2024", "Upgrading to v2",
		"Changes since 2024-07-16", "The storm of July 16, 2024", "Main features", "从 2.x 升级到 3.0",
	} {
		if got, form := ReadTitle(title).PossibleRelease(); form != NoRelease {
			t.Errorf("%q gives %+v", title, got)
		}
	}
}

func TestReadReleaseLine(t *testing.T) {
	for line, want := range map[string]bool{
		"v2.1.0 - March 3, 2024":        true,
		"**2.1.0** (stable)":            true,
		"Unreleased":                    true,
		"2.1.0 broke the ledger":        false,
		"2.1.0: the ledger was rebuilt": false,
		"[2.1.0](#210)":                 false,
		"Since 2.1.0:":                  false,
	} {
		if _, got := ReadReleaseLine(line); got != want {
			t.Errorf("%q: got %t", line, got)
		}
	}
}

func TestPackage(t *testing.T) {
	for title, want := range map[string]string{
		"@port/ferry-ui":             "@port/ferry-ui",
		"Change Log - `ferry-ui`":    "ferry-ui",
		"Revision history for Ferry": "Ferry",
		"Changelog":                  "",
		"What's new":                 "",
		"Changelog for v3.x":         "",
		"Bug fixes":                  "",
		"Our ferry story":            "",
		"変更履歴":                       "",
	} {
		if got := ReadTitle(title).Package(); got != want {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
	}
}
