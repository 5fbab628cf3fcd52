package draft

import (
	"errors"
	"testing"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/testing/hostile"
	"github.com/notefold/notefold/internal/testing/realdata"
	"github.com/notefold/notefold/internal/text/diff"
	"github.com/notefold/notefold/internal/write/rewrite"
)

func checkUnchanged(t *testing.T, data []byte) {
	t.Helper()
	log := changelog.Read("", string(data))
	if len(log.Blocks) == 0 {
		return
	}
	d := Of(log)
	if got, _ := diff.Sides(d.Chunks(d.Root)); got != log.Text {
		t.Fatalf("got\n%.2000s\nfrom\n%.2000s", got, log.Text)
	}
	if err := d.Verify(); err != nil {
		t.Fatalf("%v in\n%.2000s", err, log.Text)
	}
}

func TestAnUnchangedDraftGivesTheSameBytes(t *testing.T) {
	for seed := range uint64(500) {
		checkUnchanged(t, hostile.Changelog(seed))
		checkUnchanged(t, hostile.Jumble(seed))
	}
}

func TestRealFilesStayTheSame(t *testing.T) {
	for _, file := range realdata.Files(t, "wild/*/*.md") {
		checkUnchanged(t, file.Data)
	}
}

func TestAnEditThatWouldDoHarmIsRefused(t *testing.T) {
	const text = "## 1.1.0\n\n- Add maps\n- Add tides\n\n## 1.0.0\n\n- Sell tickets\n"
	for name, harm := range map[string]func(release *Node){
		"a note is removed":       func(r *Node) { r.Children[0].Remove() },
		"a note becomes no note":  func(r *Node) { r.Children[0].Text = "- None" },
		"a note is nested":        func(r *Node) { r.Children[1].Text = "  - Add tides" },
		"a heading is slipped in": func(r *Node) { r.Insert(1, New(Prose, block.Heading, "### Fixed")) },
		"a release is lost":       func(r *Node) { r.Text = "## Spring" },
		"notes change places":     func(r *Node) { r.Children[0], r.Children[1] = r.Children[1], r.Children[0] },
	} {
		doc, err := rewrite.Open(changelog.File{Data: []byte(text)})
		if err != nil {
			t.Fatal(err)
		}
		d := Of(doc.Changelog)
		harm(d.Root.Children[0])
		if _, _, err := d.Rewrite(doc); !errors.Is(err, changelog.ErrUnsupported) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
