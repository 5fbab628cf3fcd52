package version_test

import (
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/version"
)

func TestOrder(t *testing.T) {
	ascending := strings.Fields("0.9.10 1.4.0-next.3 1.4a1 1.4.0-alpha.2 v1.4.0-beta 1.4rc2 1.4.0-rc.10 1.4 1.4.0-1 1.4.0.1 1.4.2 1.10.0 Unreleased")
	for i, early := range ascending {
		for _, late := range ascending[i+1:] {
			a, _ := version.Parse(early)
			b, _ := version.Parse(late)
			if version.Compare(a, b) >= 0 || version.Compare(b, a) <= 0 {
				t.Errorf("%s is not before %s", early, late)
			}
		}
	}
}

func TestFinal(t *testing.T) {
	final, _ := version.Parse("1.4.0")
	for text, want := range map[string]bool{"1.4rc2": true, "v1.4.0-ea.1": true, "1.4": true, "1.4.0.Final": true, "1.4.0.dev1": true, "1.4.0-1": false, "1.4.0+build": false, "1.4.1-rc.1": false} {
		if v, _ := version.Parse(text); (v.Final() == final) != want {
			t.Errorf("%s leads up to 1.4.0: want %t", text, want)
		}
	}
}
