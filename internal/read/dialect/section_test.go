package dialect

import "testing"

func TestRoles(t *testing.T) {
	for want, titles := range map[Role][]string{
		People: {
			"Authors: 1", "New Contributors", "❤️ Thank You", "<summary><h3>Contributors</h3></summary>",
			"The following people contributed to this release:", "Acknowledgements", "Sponsors", "Credits",
			"Thanks to:", "Reviewers", "Committers: 5", "贡献者", "Thanks to everyone for improving the gate:",
		},
		Standing: {
			"Build requirements", "Prerequisites", "Supported Node.js versions", "Tested with", "Installation",
			"Compatibility matrix", "Required tool versions",
		},
		Downloads: {"Downloads for v1.4.2", "Client Binaries", "Source Code", "Container Images", "Checksums"},
		Contents:  {"Table of Contents", "TOC", "Older changelogs"},
		Preamble: {
			"Changelog since v1.4.1", "Changelog relative to version 1.4.1", "Changes from beta 4:",
			"What's new since 2.0.0-rc.1",
		},
		Changes: {
			"Plugin authors", "Notes for contributors", "Thanks to Ann for these fixes:", "Changed requirements",
			"Compatibility", "Windows support", "Changes from the community", "Changes from 1.4 to 2.0",
			"Big thanks to @ann for improving the gate:",
		},
	} {
		for _, title := range titles {
			if got := ReadSection(title).Role; got != want {
				t.Errorf("%q has role %d, want %d", title, got, want)
			}
		}
	}
}

func TestReadSection(t *testing.T) {
	for title, want := range map[string]Section{
		"<!-- 0 -->🚀 Features":    {Title: "Features", Kind: Added},
		"Major Changes":           {Title: "Major Changes", Kind: Breaking},
		"Major changes":           {Title: "Major changes"},
		"Minor Changes":           {Title: "Minor Changes"},
		"3 bugfixes":              {Title: "bugfixes", Kind: Fixed},
		"Removes deprecated tugs": {Title: "Removes deprecated tugs", Kind: Removed, Component: true},
		"Removed and deprecated":  {Title: "Removed and deprecated", Kind: Deprecated},
		"3 cranes":                {Title: "3 cranes", Component: true},
		"Server fixes":            {Title: "Server fixes", Kind: Fixed, Component: true},
		"Load test harness":       {Title: "Load test harness", Component: true},
		"Spec Compliance":         {Title: "Spec Compliance"},
		"📖 Commits":               {Title: "Commits", CommitList: true},
		"All changes:":            {Title: "All changes", CommitList: true},
		"Full list of commits":    {Title: "Full list of commits", CommitList: true},
		"Commit hooks":            {Title: "Commit hooks", Component: true},
		"What's Changed":          {Title: "What's Changed", Generated: true},
	} {
		if got := ReadSection(title); got != want {
			t.Errorf("%q gives %+v, want %+v", title, got, want)
		}
	}
}

func TestIsDigest(t *testing.T) {
	if !IsDigest("Highlights") || IsDigest("Syntax highlights") {
		t.Error("only the whole title makes a digest")
	}
}

func TestTitlesThatNameOnlyAKind(t *testing.T) {
	for title, want := range map[string]Kind{
		"Features {: #0.40.0-feature }": Added,
		"Fixes {#fixes}":                Fixed,
		"Continuous Integration":        Other,
		"Improved Documentation":        Docs,
		"Bug fixes and small changes":   Fixed,
	} {
		if s := ReadSection(title); s.Kind != want || s.Component {
			t.Errorf("%s: got %+v", title, s)
		}
	}
	if s := ReadSection("Fixes {gate}"); !s.Component {
		t.Errorf("a name in braces was taken for an attribute: %+v", s)
	}
}
