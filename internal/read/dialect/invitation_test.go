package dialect

import "testing"

func TestInvites(t *testing.T) {
	for text, want := range map[string]bool{
		"Your contribution here!":              true,
		"[#ID] Add your PR description here.":  true,
		"[#PR ID] Description of the change.":  true,
		"*Please add new entries at the top.*": true,
		"Add entry here":                       true,
		"Add new entries at the top":           false,
		"Add a button that says click here":    false,
		"Your tickets are now stored here":     false,
		"[#12] Add your description here":      false,
	} {
		if got := Invites(text); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
