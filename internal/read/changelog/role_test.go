package changelog

import (
	"reflect"
	"testing"
)

func TestRoles(t *testing.T) {
	for text, want := range map[string]Role{
		"- Fix the tugs":                  NoteRole,
		"### Fixed":                       OpenerRole,
		"The tugs now wait for the tide.": ProseRole,
		`<a name="1.0.0"></a>`:            AnchorRole,
		`<a name=1.0.0></a>`:              AnchorRole,
		`<span id='1.0.0'></span>`:        AnchorRole,
		`<div id="tariff">`:               ProseRole,
		`<a id="tariff">The tariff</a>`:   ProseRole,
		"**Full Changelog**: https://example.org/compare/v1...v2": CompareLinkRole,
		"Read why at https://example.org/compare/v1...v2":         ProseRole,
		"_Released on 2031-04-02_":                                DateLineRole,
		"Nothing changed yet.":                                    PlaceholderRole,
		"- None":                                                  PlaceholderRole,
		"<!-- new notes go here -->":                              CommentRole,
		"<!-- a --> The tugs wait. <!-- b -->":                    ProseRole,
		"---":                                                     RuleRole,
		"[1.0.0]: https://example.org":                            DefinitionRole,
		"<<<<<<< ours":                                            ConflictRole,
	} {
		if got := Read("", "## 1.0.0\n\n"+text+"\n").RoleOf(1); got != want {
			t.Errorf("%s: got role %d, want %d", text, got, want)
		}
	}
}

func TestOneNoteReadsAsItDoesAmongAll(t *testing.T) {
	file := File{Name: "a.md", Data: []byte("## 1.0.0\n### Fixed\n- gate: open (#1)\n- None\n### Thanks\n- Ann Lee\n")}
	whole, _ := Parse(file)
	outline, _ := ParseOutline(file)
	var got []Note
	for i := range outline.Blocks {
		if note, ok := outline.ReadNote(i); ok {
			note.Heading = whole.Notes[0].Heading // It takes the other notes to tell.
			got = append(got, note)
		}
	}
	if len(got) != 1 || !reflect.DeepEqual(got, whole.Notes) {
		t.Errorf("got %+v, want %+v", got, whole.Notes)
	}
}
