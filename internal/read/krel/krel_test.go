package krel_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/notefold/notefold/internal/read/krel"
	"github.com/notefold/notefold/internal/text/source"
)

func TestIs(t *testing.T) {
	for text, want := range map[string]bool{
		`{"7": {}}`:             true,
		source.BOM + " {\r\n\"": true,
		"{}\n":                  true,
		"{{ template }}":        false,
		"{% raw %}":             false,
		`- Read {"a": 1}`:       false,
	} {
		if got := krel.Is(text); got != want {
			t.Errorf("Is(%q) = %v", text, got)
		}
	}
}

func TestDecode(t *testing.T) {
	const text = source.BOM + "{\n\"7\": {\"text\": \"Moor\",\n\"sigs\": [\"ui\"]},\n\"x\": {\"pr_number\": 3}}"
	got, err := krel.Decode(text)
	want := []krel.Entry{
		{Text: "Moor", Number: 7, SIGs: []string{"ui"}, Start: 5, End: 42, Line: 2, EndLine: 3},
		{Number: 3, Start: 44, End: 65, Line: 4, EndLine: 4},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestDecodeSaysWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"{\n  \"7\": {\"text\" 1}}":  "2:16: broken krel JSON: invalid character",
		"{\n  \"7\": {\"text\": 1}}": `2:3: broken krel JSON: field "text" cannot hold a number`,
		"{\n  \"7\": {\"text\": \"a": "2:18: broken krel JSON: unexpected end",
		`{"7": []}`:                  "1:2: broken krel JSON: expected an object for each pull request",
	} {
		if _, err := krel.Decode(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestSIGName(t *testing.T) {
	for label, want := range map[string]string{
		"api-machinery": "API Machinery", "vsphere": "vSphere", "openstack": "OpenStack", "apps]\n": "Apps",
	} {
		if got := krel.SIGName(label); got != want {
			t.Errorf("SIGName(%q) = %q, want %q", label, got, want)
		}
	}
}
