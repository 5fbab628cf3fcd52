package rollup

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/write/fold"
)

// This file finds the notes that a later release of the family takes back. Those who go
// from one final to the next never meet such a change, but only a person can say what is left of it.

// reportReverted reports the changes that would cancel against their reverts, had the net changes been asked for.
func (r *rollup) reportReverted() {
	var notes []changelog.Note
	for _, i := range r.notesIn(append([]*fold.Tree{r.final}, r.prereleases...)...) {
		n, _ := r.Doc.NoteAt(i)
		note := r.Doc.Notes[n]
		note.Family, note.Yields = 1, r.Doc.ReleaseOf(i) != r.final.Head || r.isNew
		notes = append(notes, note)
	}
	mayRevert := func(n changelog.Note) bool { return n.Kind == dialect.Reverted || strings.Contains(n.Text, "evert") }
	if !slices.ContainsFunc(notes, mayRevert) {
		return
	}
	for _, set := range netting.Find(notes, group.Policy{Scope: group.Rollup}).Cancelled {
		change, revert := notes[set[0]].Block, notes[set[len(set)-1]].Block
		const format = "line %d reverts this change: remove both, or ask for the net changes"
		r.Decision.Report(change, changelog.CodeProse, fmt.Sprintf(format, r.Doc.Line(revert)))
	}
}

// A withdrawal is a note that renames or removes something.
type withdrawal struct {
	block    int
	isRename bool
	// overtaken holds the notes of earlier releases that tell of the same thing.
	overtaken []int
}

// reportWithdrawn is given the releases from the newest to the oldest. It makes one report for each withdrawal.
func (r *rollup) reportWithdrawn(newestFirst []*fold.Tree) {
	var all []*withdrawal
	later := map[string]*withdrawal{}
	for _, release := range newestFirst {
		own := map[string]*withdrawal{}
		for _, i := range r.notesIn(release) {
			n, _ := r.Doc.NoteAt(i)
			text, _, _ := strings.Cut(r.Doc.Notes[n].Text, "\n\n")
			thing, isRename := withdrawnBy(text)
			if thing != "" {
				own[thing] = &withdrawal{block: i, isRename: isRename}
				all = append(all, own[thing])
			}
			if len(later) == 0 {
				continue
			}
			isNew := r.Doc.Notes[n].Kind == dialect.Added || bringsIn().MatchString(text)
			for _, named := range thingsIn(text) {
				if w := later[named]; w != nil && named != thing && (w.isRename || isNew) {
					w.overtaken = append(w.overtaken, i)
				}
			}
		}
		maps.Copy(later, own)
	}
	for _, w := range all {
		if len(w.overtaken) > 0 {
			message := "this note renames or removes what an earlier pre-release tells of: check " +
				r.listLines(slices.Compact(w.overtaken))
			r.Decision.Report(w.block, changelog.CodeProse, message)
		}
	}
}

// codeName matches a code span, or a word that only code would have, such as nightTariff or night_tariff.
const codeName = "`[^`]+`" + `|\b[A-Za-z]*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*`

var (
	anyCodeName = lazy.Pattern(codeName)
	// withdrawsName has the verb and the name in its first two groups, or the name and the verb in the other two.
	withdrawsName = lazy.Pattern(`\b(?i:(renam|remov|replac|delet|drop)(?:e|es|ed|s|ped)? (?:the )?)(` + codeName + `)|(` +
		codeName + `)(?: \w+)? (?:is|was|has been) (?:now )?(renam|remov|replac)ed\b`)
	bringsIn = lazy.Pattern(`(?i)\b(?:add|introduc|expos|renam)(?:e|es|ed|s)?\b|\bnew\b`)

	addingVerbs   = lazy.Words("add introduce")
	removingVerbs = lazy.Words("remove drop delete")
)

// withdrawnBy returns the thing that a note renames or removes, as [thingsIn] would give it, or "".
func withdrawnBy(text string) (thing string, isRename bool) {
	lower := strings.ToLower(text)
	hasStem := func(stem string) bool { return strings.Contains(lower, stem) }
	if !slices.ContainsFunc([]string{"renam", "remov", "replac", "delet", "drop"}, hasStem) {
		return "", false
	}
	if m := withdrawsName().FindStringSubmatch(text); m != nil {
		return bareName(m[2] + m[3]), strings.EqualFold(m[1]+m[4], "renam")
	}
	if verb, object := splitVerb(text); removingVerbs.Has(verb) {
		return object, false
	}
	return "", false
}

// thingsIn returns the names of code in a note, and all that follows an opening "Add".
func thingsIn(text string) []string {
	things := anyCodeName().FindAllString(text, -1)
	for n, name := range things {
		things[n] = bareName(name)
	}
	if verb, object := splitVerb(text); addingVerbs.Has(verb) {
		things = append(things, object)
	}
	return things
}

func bareName(name string) string { return strings.TrimSuffix(strings.Trim(name, "`"), "()") }

// splitVerb returns the verb that opens a note, and the words after it but for fillers.
func splitVerb(text string) (verb, object string) {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.ToLower(markup.Plain(text[dialect.ReadPrefix(text).End:])), isSeparator)
	if len(words) == 0 {
		return "", ""
	}
	opening, _ := english.FindVerb(words[0])
	return opening.Imperative, strings.Join(slices.DeleteFunc(words[1:], english.Fillers.Has), " ")
}
