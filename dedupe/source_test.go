package dedupe_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/notefold/notefold/dedupe"
	"github.com/notefold/notefold/notes"
)

func codes(result dedupe.Result) string {
	var all []string
	for _, d := range result.Diagnostics {
		all = append(all, d.Code)
	}
	for _, p := range result.Similar {
		all = append(all, string(p.Reason))
	}
	return strings.Join(all, " ")
}

func TestSourceOptions(t *testing.T) {
	const tugs, fixed = "- Fix the tugs at night (#1)\n", "### Fixed\n"
	const disk, file = "- Copy the logs to the disk archive every night", "- Copy the logs to the file archive every night"
	const old = "## 1.0.0 - 2031-04-02\n" + fixed + tugs + tugs + fixed + "- Fix oars (#2)\n```\n"
	const twin = "## 1.0.0\n\n- Fix oars\n\nDesktop\n\n- Paint the maps\n\n"
	const breaking = "- gate\n  - feat!: require a pilot on every tanker (#9)\n"
	keepFirst := func(dedupe.Pair) dedupe.Choice { return dedupe.KeepFirst }
	for _, c := range []struct {
		name, in string
		opts     dedupe.Options
		want     string // It is empty where nothing changes.
		reports  string
	}{
		{name: "steps may repeat", in: "To upgrade:\n\n1. Restart the gate\n2. Migrate\n3. Restart the gate\n"},
		{name: "numbered notes may not", in: "1. Restart the gate\n2. Restart the gate\n", want: "1. Restart the gate\n"},
		{name: "code must not fall to the note above", in: "- Drop tugs\n- Drop oars\n- Drop tugs\n\n```\nsell\n```\n"},
		{
			name: "a breaking note stays under its heading",
			in:   "### Features\n" + breaking + "### Breaking Changes\n" + breaking,
			opts: dedupe.Options{Scope: dedupe.ScopeRelease},
			want: "### Breaking Changes\n" + breaking, reports: "removed removed",
		},
		{name: "highlights restate", in: "## 1.0.0\n### Highlights\n" + tugs + fixed + tugs},
		{
			name: "strict folds nothing",
			in:   "## 1.0.0\n" + fixed + tugs + fixed + "- Fix oars\n",
			opts: dedupe.Options{Strict: true},
		},
		{
			name: "a merge makes way for a fold",
			in:   "## 1.0.0 - 2031-04-02\n" + tugs + "## 1.0.0 - 2031-04-01\n" + tugs + "- Fix the tugs at night. (#1)\n",
			want: "## 1.0.0 - 2031-04-01\n" + tugs, reports: "removed moved",
		},

		{
			name: "a veto keeps the notes of a twin",
			in:   twin + twin, opts: dedupe.Options{Veto: func(_, _ notes.Note) bool { return true }},
			reports: "repeated",
		},

		{name: "a base silences old faults", in: old, opts: dedupe.Options{Base: []byte(old)}},
		{
			name: "a base lets a new heading fold",
			in:   "## Unreleased\n" + fixed + tugs + fixed + "- Fix maps\n" + old,
			opts: dedupe.Options{Base: []byte("## Unreleased\n" + fixed + tugs + old)},
			want: "## Unreleased\n" + fixed + tugs + "- Fix maps\n" + old, reports: "removed moved",
		},
		{
			name: "a merged note is not late too",
			in:   "## 1.0.0 - 2031-04-02\n- Fix oars\n- Fix oars\n",
			opts: dedupe.Options{Base: []byte("## 1.0.0 - 2031-04-02\n- Fix oars\n")},
			want: "## 1.0.0 - 2031-04-02\n- Fix oars\n",
		},

		{name: "another release is left", in: "## 2.0.0\n" + old, opts: dedupe.Options{Release: "v2.0.0"}},
		{name: "unreleased may be missing", in: old, opts: dedupe.Options{Release: "Unreleased"}},
		{
			name: "a release gives up its own copy",
			in:   "## 2.0.0\n" + tugs + "## 1.0.0\n" + tugs, opts: dedupe.Options{Release: "2.0.0", Scope: dedupe.ScopeAll},
			want: "## 2.0.0\n## 1.0.0\n" + tugs,
		},
		{
			name: "but takes none from another",
			in:   "## 2.0.0\n" + tugs + "## 1.0.0\n" + tugs, opts: dedupe.Options{Release: "1.0.0", Scope: dedupe.ScopeAll},
		},

		{
			name: "a confirmed pair keeps its credits",
			in:   disk + " (#5, @user-a)\n" + file + " (#6, @user-b)\n", opts: dedupe.Options{Confirm: keepFirst},
			want: disk + " (#5, #6, @user-a, @user-b)\n",
		},
		{
			name: "and its sub-bullets",
			in:   "- Keep the logs (#5)\n  " + disk + "\n- Keep the logs (#6)\n  " + file + "\n",
			opts: dedupe.Options{Confirm: keepFirst},
			want: "- Keep the logs (#5, #6)\n  " + disk + "\n  " + file + "\n",
		},
		{
			name: "a confirmed pair loses no link",
			in:   disk + " (#5)\n- Copy the [logs](https://e.example) to the file archive every night (#6)\n",
			opts: dedupe.Options{Confirm: keepFirst}, reports: "left wording",
		},
		{
			name: "a pair across a conflict marker is not offered",
			in:   disk + " (#5)\n<<<<<<< ours\n" + file + " (#6)\n",
			opts: dedupe.Options{Confirm: func(dedupe.Pair) dedupe.Choice {
				t.Error("asked about a pair that cannot be merged")
				return dedupe.KeepFirst
			}},
			reports: "conflict wording",
		},
	} {
		out, result, err := dedupe.Source([]byte(c.in), c.opts)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if string(out) != cmp.Or(c.want, c.in) || codes(result) != c.reports {
			t.Errorf("%s: got %q, with the reports %q", c.name, out, codes(result))
		}
	}
}

func TestIndexesCountInTheInputAfterAFold(t *testing.T) {
	src := []byte("## 1.0.0\n### Fixed\n- Fix tugs (#1)\n### Added\n- Add oars (#2)\n### Fixed\n- Fix tugs (#3)\n")
	_, result, err := dedupe.Source(src, dedupe.Options{})
	if err != nil || len(result.Groups) != 1 {
		t.Fatal(result, err)
	}
	g := result.Groups[0]
	if !slices.Equal(g.Indexes, []int{0, 2}) || g.Notes[1].Line != 7 {
		t.Errorf("got the indexes %v, and line %d", g.Indexes, g.Notes[1].Line)
	}
}

func TestFindNetsBeforeItMerges(t *testing.T) {
	var list []notes.Note
	for _, text := range []string{"Add maps (#1)", "Fix tugs (#2)", `Revert "Add maps (#1)" (#3)`, "Fix tugs (#4)"} {
		list = append(list, notes.Note{Text: text})
	}
	result := dedupe.Find(list, dedupe.Options{Net: true})
	if len(result.Cancelled) != 1 || len(result.Groups) != 1 {
		t.Fatal(result)
	}
	if !slices.Equal(result.Cancelled[0].Indexes, []int{0, 2}) || !slices.Equal(result.Groups[0].Indexes, []int{1, 3}) {
		t.Error(result)
	}
}

func TestBadOptions(t *testing.T) {
	file := notes.File{Data: []byte("## 1.0.0-rc.1\n- Fix tugs\n")}
	_, _, unknownRelease := dedupe.Source(file.Data, dedupe.Options{Release: "2.0.0"})
	_, _, twoFiles := dedupe.Files([]notes.File{file, file}, dedupe.Options{Base: file.Data})
	_, _, loneDate := dedupe.Rollup(file, dedupe.Options{Date: "2031-04-27"})
	_, _, badDate := dedupe.Rollup(file, dedupe.Options{Release: "1.0.0", Date: "27.4.2031"})
	for cause, err := range map[string]error{
		"2.0.0": unknownRelease, "exactly one": twoFiles, "needs the release": loneDate, "27.4.2031": badDate,
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
}

// The notes are merged before they move, so a family that cannot move must get its notes back.
func TestRollupLeavesAFamilyWholeIfItCannotMove(t *testing.T) {
	const stuck = "## 2.0.0\n\n- Fix tugs (#1)\n\n<details>\n<summary>Trial builds</summary>\n\n" +
		"## 2.0.0-rc.1\n\n- Fix tugs (#2)\n\n</details>\n\n"
	src := stuck + "## 1.0.0\n\n## 1.0.0-rc.1\n\n- Fix oars (#3)\n"
	out, result, err := dedupe.Rollup(notes.File{Data: []byte(src)}, dedupe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if want := stuck + "## 1.0.0\n\n- Fix oars (#3)\n"; string(out) != want {
		t.Errorf("got %q, want %q", out, want)
	}
	if len(result.Groups) > 0 || result.Diagnostics[0].Code != notes.CodeLeft {
		t.Errorf("got %+v", result)
	}
}

func TestRollupTakesNoItemFromAListThatAParagraphIntroduces(t *testing.T) {
	const list = "These options no longer work.\n\n- Use the quay option\n- Use the tide option\n"
	src := "## 2.0.0\n\n- Use the quay option\n\n## 2.0.0-rc.1\n\n" + list
	out, result, err := dedupe.Rollup(notes.File{Data: []byte(src)}, dedupe.Options{})
	isReported := strings.HasSuffix(codes(result), string(dedupe.ReasonLossy))
	if err != nil || !strings.Contains(string(out), list) || !isReported {
		t.Errorf("got %q, %q and %v", out, codes(result), err)
	}
}
