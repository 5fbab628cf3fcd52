package cite_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notefold/notefold/internal/read/cite"
)

func TestMentions(t *testing.T) {
	// Each mention is given as it is written, and then what it names.
	for text, want := range map[string]string{
		"Undo #12, !13 and c/d#14.":            "#12=#12 !13=!13 c/d#14=c/d#14",
		`Undo GH-12, PR 13, PR#14 and \#15`:    `GH-12=#12 PR 13=#13 PR#14=#14 \#15=#15`,
		"Undo #12/#13":                         "#12=#12 #13=#13",
		"Undo abc1234 (1234567)":               "abc1234=abc1234 1234567=1234567",
		"Undo [#12](PULL/12).":                 "#12=#12 PULL/12=a/b#12",
		"Undo <MERGE/7>, COMMIT/abc1234.":      "MERGE/7=a/b!7 COMMIT/abc1234=abc1234",
		"Read PULL/12#issuecomment-1234567":    "PULL/12#issuecomment-1234567=a/b#12",
		"Read https://example.com/guide#12.":   "https://example.com/guide#12=",
		"Paint it #000, #12ab or &#35; in 2/3": "",
		"Keep abc123 and xabc1234, as PR said": "",
	} {
		text = links.Replace(text)
		var got []string
		for m := range cite.Mentions(text) {
			name := m.Ref.Commit
			switch {
			case m.Ref.MergeRequest:
				name = fmt.Sprint(m.Ref.Repo, "!", m.Ref.Number)
			case m.Ref.Number != 0:
				name = fmt.Sprint(m.Ref.Repo, "#", m.Ref.Number)
			}
			if m.IsRef() != (name != "") {
				t.Errorf("%q: IsRef is wrong for %+v", text, m)
			}
			got = append(got, text[m.Start:m.End]+"="+name)
		}
		if want = links.Replace(want); strings.Join(got, " ") != want {
			t.Errorf("%q\n got %q\nwant %q", text, strings.Join(got, " "), want)
		}
	}
}
