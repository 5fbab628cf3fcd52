package version_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/text/version"
)

func parse(t *testing.T, text string) version.Version {
	t.Helper()
	v, ok := version.Parse(text)
	if !ok && text != version.Unreleased {
		t.Fatalf("%q is not read as a version", text)
	}
	return v
}

func TestOrder(t *testing.T) {
	for scheme, ascending := range map[string]string{
		"SemVer": "1.9.0 2.0.0-1 2.0.0-10 2.0.0-alpha 2.0.0-alpha.1 2.0.0-alpha.tide 2.0.0-beta.2 2.0.0-beta.11 " +
			"2.0.0-harbour.0 2.0.0-next.1 2.0.0-rc.1 2.0.0 2.0.1 2.10.0 Unreleased",
		"PEP 440": "3.1.dev4 3.1a1.dev2 3.1a1 3.1a12 3.1b1 3.1b1.post3.dev1 3.1b1.post3 3.1rc1.dev1 3.1rc1 3.1c2 " +
			"3.1 3.1+local.5 3.1.post2.dev1 3.1.post2 3.1.1",
		"Maven": "1.0.0-alpha-1 1.0.0.Beta2 1.0.0.M1 1.0.0-RC1-SNAPSHOT 1.0.0.RC1 1.0.0.CR2 1.0.0.BUILD-SNAPSHOT " +
			"1.0.0.Final 1.0.0-sp1 1.0.1-SNAPSHOT",
		"builds":  "0.9.3-rc1+7 0.9.3-rc2+1 0.9.3 0.9.3+2 0.9.3+10 0.9.3+k3s1 0.9.3+k3s2 0.9.4",
		"letters": "3.3a1 3.3-b 3.3-rc0 3.3 3.3a 3.3b 3.3z 3.3za 3.4",
		"repairs": "9.6 9.6-hotfix.1 9.6p1 9.6-p2 9.6.0.1 9.6.0.1.1 9.6.0.1.2",
		"numbers": "v1 2-beta 2 10 123870 124001",
		"dates":   "2023-12-31 2024-01-26 2024-07-16-rc1 2024-07-16 2024-07-16-2 2024.7.17 2024-10-01",
	} {
		texts := strings.Fields(ascending)
		for i, a := range texts {
			for j, b := range texts {
				if got := version.Compare(parse(t, a), parse(t, b)); got != cmp.Compare(i, j) {
					t.Errorf("%s: Compare(%s, %s) = %d", scheme, a, b, got)
				}
			}
		}
	}
}

func TestSpellingsAreEqual(t *testing.T) {
	for a, b := range map[string]string{
		"1.4": "V1.4.0", "1.4rc2": "1.4.0-RC.02", "2.0.0b1": "2.0.0-beta.1", "5.3.0.RELEASE": "5.3",
	} {
		if parse(t, a) != parse(t, b) {
			t.Errorf("%s is not %s", a, b)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, text := range []string{"", "v", "latest", "1.4.x", "1.X", "1.4.", "1..4", "1.4 beta", "1.2.3.4.5.6.7"} {
		if _, ok := version.Parse(text); ok {
			t.Errorf("%q is read as a version", text)
		}
	}
}

func TestFinal(t *testing.T) {
	for text, want := range map[string]string{
		"1.4rc2": "1.4.0", "v1.4.0-ea.1": "1.4.0", "1.4.0.dev1": "1.4.0", "5.8-rc0": "5.8", "2.0.0-next.1": "2.0.0",
		"2.0.0b1": "2.0.0", "1.0.0.RC1": "1.0.0", "1.4.0-rc1+k3s2": "1.4.0+k3s2",
		"1.4": "", "1.4.0.Final": "", "3.3a": "", "1.4.post1": "", "1.4.0+beta": "", "1.4.0-1": "", "1.4.0-ee": "",
	} {
		v := parse(t, text)
		if v.IsPrerelease() != (want != "") || v.Final() != parse(t, cmp.Or(want, text)) {
			t.Errorf("%s: IsPrerelease is %t and Final %+v, want %q", text, v.IsPrerelease(), v.Final(), want)
		}
	}
}

func TestCompareToBound(t *testing.T) {
	for _, c := range []struct {
		version, bound string
		want           int
	}{
		{"1.4.0+k3s2", "1.4.0", 0},
		{"1.4.0+k3s2", "1.4.0+k3s1", 1},
		{"1.4.0", "1.4.0+k3s1", -1},
		{"1.4.0-rc1+k3s2", "1.4.0", -1},
	} {
		if got := version.CompareToBound(parse(t, c.version), parse(t, c.bound)); got != c.want {
			t.Errorf("%s against the bound %s gives %d, want %d", c.version, c.bound, got, c.want)
		}
	}
}

func TestLines(t *testing.T) {
	v := parse(t, "3.14.2-rc.1+5")
	if v.Major() != 3 || v.Minor() != 14 || v.Line() != parse(t, "3.14") {
		t.Errorf("%+v is on the line %+v", v, v.Line())
	}
	if majors, minors := version.LinesApart(parse(t, "3.11.9"), v); majors != 0 || minors != 3 {
		t.Errorf("3.11.9 is %d major and %d minor versions before it", majors, minors)
	}
}

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"Ferry v1.4.2-rc.1 (2024)": "1.4.2-rc.1", "[1.4.2.](x)": "1.4.2", "ui@0.9.3+2": "0.9.3+2",
		"1.4--old": "1.4", "TLS1.3": "", "TLS1.3.4": "", "1.4.x": "", "Step 2": "",
	} {
		if got, _ := version.Find(text); got != want {
			t.Errorf("Find(%q) = %q, want %q", text, got, want)
		}
	}
	for name, want := range map[string]string{`notes\v1.4.2.md`: "1.4.2", "NEWS-1.4": "1.4", "1.4/NEWS.md": ""} {
		if got := version.FromFileName(name); got != want {
			t.Errorf("FromFileName(%q) = %q, want %q", name, got, want)
		}
	}
}
