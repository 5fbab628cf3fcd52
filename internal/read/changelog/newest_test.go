package changelog

import "testing"

// The tests of notes.Extract cover the choice among several releases.

func TestIsPending(t *testing.T) {
	for title, want := range map[string]bool{
		"Unreleased":                               true,
		"1.2.0 (unreleased)":                       true,
		"1.2.0 (Next)":                             true,
		"v1.2.0 (TBC)":                             true,
		"[1.2.0] - TBD":                            true,
		"1.2.0 (in development)":                   true,
		"1.2.0 - _upcoming_":                       true,
		"1.2.0 - 2031-XX-XX":                       true,
		"1.2.0 (YYYY-MM-DD)":                       true,
		"1.2.0 (????-??-??)":                       true,
		"1.2.0-dev":                                true,
		"1.2.0-SNAPSHOT":                           true,
		"1.2.0\n\n_Unreleased_":                    true,
		"1.2.0\n\nUnreleased locks are freed now.": false,
		"1.2.0":                     false,
		"1.2.0 - 2031-04-02":        false,
		"1.2.0-dev (2031-04-02)":    false,
		"1.2.0-dev.3":               false,
		"1.2.0-next.1":              false,
		"1.2.0-rc.1":                false,
		"1.2.0: Next steps":         false,
		"next@1.2.0":                false,
		"1.2.0 (the summer update)": false,
	} {
		log := Read("", "## "+title+"\n\n- Fix the tugs\n")
		if len(log.Releases) != 1 {
			t.Errorf("%q is no release", title)
		} else if got := log.IsPending(log.Releases[0]); got != want {
			t.Errorf("%q: got %t, want %t", title, got, want)
		}
	}
}

func TestOnlyOneProductsVersionsShowTheOrder(t *testing.T) {
	for text, want := range map[string]bool{"## ui@1.0.0\n## core@2.0.0": false, "## ui@1.0.0\n## ui@2.0.0": true} {
		if got := Read("", text).OldestFirst(); got != want {
			t.Errorf("%q: oldest first is %v", text, got)
		}
	}
}
