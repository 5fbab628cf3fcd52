package rollup

import (
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// This file removes what only describes a pre-release. A block goes only if all of it is
// recognised: a version, date, link, checksum or file name, or the label of such things.

// removeMetadata also removes the sections that then hold nothing.
func (r *rollup) removeMetadata(d *fold.Tree) {
	isWholeChange := map[*fold.Tree]bool{}
	for _, child := range d.Children() {
		isWholeChange[child] = child.IsEmpty() && !r.isLabel(child.Section)
		r.removeMetadata(child)
	}
	isChange := func(i int) bool { return r.Doc.IsNote(i) && (r.KeepsNotes || !r.isDownload(i)) }
	inDownloads := d.Holds() == dialect.Downloads && !slices.ContainsFunc(d.Blocks(), isChange)
	r.removeWhere(d, func(i int) string { return r.nameOfMetadata(i, inDownloads) })

	var prose []*fold.Piece // What stood in a section that goes, and was never about its title.
	goes := func(child *fold.Tree) bool {
		if child.Keep {
			return false
		}
		if r.onlyHoldsOtherProse(child) {
			prose, child.Pieces = append(prose, child.Pieces...), nil
		}
		if isWholeChange[child] {
			message := "this heading has nothing below it, and now stands in " + r.version + ": check that it holds there"
			r.Decision.Report(child.Head, changelog.CodeProse, message)
			return false
		}
		return r.removeIfEmpty(child)
	}
	d.Subs = slices.DeleteFunc(d.Subs, goes)
	d.Pieces = slices.DeleteFunc(d.Pieces, func(p *fold.Piece) bool { return p.Kind == fold.Nested && goes(p.Section) })
	d.Pieces = append(d.Pieces, prose...)
}

// onlyHoldsOtherProse finds a label whose list is gone, and "Downloads" whose files are.
func (r *rollup) onlyHoldsOtherProse(d *fold.Tree) bool {
	isOfFiles := d.Holds() == dialect.Downloads && len(d.Subs) == 0 && countOtherWords(d.Title) == 0
	return (d.Opener == changelog.LabelOpener || isOfFiles) && !slices.ContainsFunc(d.Pieces, (*fold.Piece).HasEntries)
}

func (r *rollup) removeIfEmpty(d *fold.Tree) bool {
	what := "an empty section of " + d.Release.Version
	if d.Holds() == dialect.Downloads {
		what = "the downloads of " + d.Release.Version
	}
	isSentence := fold.SaysMoreThanTitle(r.Doc, d.Section) && countOtherWords(r.Doc.Body(d.Head)) > 0
	if !d.IsEmpty() || isSentence {
		return false
	}
	r.Remove(d.Blocks(), what)
	return true
}

// isLabel tells "Bug fixes" from "Drop the night tariff", which tells of a change even with nothing below it.
func (r *rollup) isLabel(s *changelog.Section) bool {
	if s.Opener != changelog.HeadingOpener || s.Role != dialect.Changes || s.IsWrapper() || countOtherWords(s.Title) == 0 {
		return true
	}
	first, _, hasSeveralWords := strings.Cut(strings.ToLower(s.Title), " ")
	verb, isVerb := english.FindVerb(first)
	mayBeSentence := hasSeveralWords && isVerb && first != verb.Gerund && !verb.MostlyNoun
	return !s.Component && !mayBeSentence || r.template().titles[strings.ToLower(s.Title)] > 0
}

// nameOfMetadata names a block of a pre-release that would be wrong in the final, or returns "".
func (r *rollup) nameOfMetadata(i int, inDownloads bool) string {
	doc, of := r.Doc, " of "+r.Doc.SectionOf(i).Release.Version
	switch role := doc.RoleOf(i); {
	case role == changelog.DefinitionRole, doc.MarksKeep(i):
	case inDownloads && r.isDownload(i):
		return "the downloads" + of
	case role == changelog.NoteRole:
	case doc.Blocks[i].Kind == block.Item && strings.Contains(doc.Body(i), "@sha256:"):
		return "the downloads" + of
	case role == changelog.CompareLinkRole:
		return "the compare link" + of
	case r.isDateLine(i):
		return "the date" + of
	case isSinceLine(doc, i):
		return "the line that says since when" + of
	case r.isIdleLabel(i):
		return "an empty section" + of
	case role == changelog.PlaceholderRole && r.hasNotes:
		return "a placeholder for no changes"
	}
	return ""
}

// isDownload judges a block below "Downloads". An entry with a file may name its platform in words that we do not know.
func (r *rollup) isDownload(i int) bool {
	const mostOtherWords = 2
	text, kind := r.Doc.Body(i), r.Doc.Blocks[i].Kind
	switch {
	case kind == block.TableHead, kind == block.Rule:
		return true // A table is judged by its rows.
	case kind == block.Row && strings.Contains(text, "://"):
		isSentence := func(cell string) bool { return countOtherWords(cell) > mostOtherWords }
		return !slices.ContainsFunc(strings.Split(text, "|"), isSentence)
	case kind == block.Paragraph && r.template().downloads[templateOf(r.Doc, i)]:
		return true
	}
	return countOtherWords(text) == 0
}

// labelWords name the things that describe a release, or join such names.
var labelWords = lazy.Words(`download downloads file files filename name source code binary binaries archive archives
	client server node image images container checksum checksums hash sha signature signatures size architecture
	architectures platform os linux windows macos darwin freebsd android ios docker pull documentation examples
	release released releases candidate version build tag commit commits compare diff full changes since changelog
	notes page link links prereleased yanked date utc gmt am pm monday tuesday wednesday thursday friday
	saturday sunday here see the a in for from at and of on`)

// countOtherWords counts the words of a text that are no version, date, link, checksum, file name or label of those.
func countOtherWords(text string) int {
	count := 0
	for m := range cite.Mentions(text) {
		if m.Ref.Number != 0 {
			count++
		}
	}
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("|,;", r) }
	plain := strings.ToLower(fold.WithoutDates(rewrite.PlainText(text)))
	for word := range strings.FieldsFuncSeq(plain, isSeparator) {
		word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		isName := strings.ContainsAny(word, "0123456789./") && !strings.HasPrefix(word, "cve-")
		word = strings.ReplaceAll(word, "-", "")
		if word != "" && !isName && !labelWords.Has(word) && !version.IsStage(word) {
			count++
		}
	}
	return count
}

// isIdleLabel reports whether a paragraph such as "Features:" or "**Features**" ends its section, and so labels nothing.
func (r *rollup) isIdleLabel(i int) bool {
	isLast := i+1 == len(r.Doc.Blocks) || r.Doc.Opens(i+1)
	isBold := r.Doc.IsProse(i) && strings.HasPrefix(r.Doc.Body(i), "**") && strings.HasSuffix(r.Doc.Body(i), "**")
	return isLast && (isBold || r.Doc.EndsInColon(i)) && dialect.ReadSection(r.Doc.Body(i)).NamesKind()
}

// removeWhere removes the blocks of a tree's own pieces to which nameOf gives a name.
func (r *rollup) removeWhere(d *fold.Tree, nameOf func(block int) string) {
	stays := func(i int) bool { return nameOf(i) == "" }
	goes := func(i int) bool {
		what := nameOf(i)
		if what != "" {
			r.Decision.Remove(i, what)
		}
		return what != ""
	}
	d.Pieces = slices.DeleteFunc(d.Pieces, func(p *fold.Piece) bool {
		if p.Kind == fold.Nested {
			return false
		}
		if p.Kind == changelog.Table { // A table goes as a whole, or not at all.
			head := len(p.Lead) - 1
			if stays(p.Lead[head]) || slices.ContainsFunc(p.Entries, stays) {
				return false
			}
			r.Remove(p.Blocks()[head:], nameOf(p.Lead[head]))
			p.Kind, p.Lead, p.Entries = changelog.Prose, p.Lead[:head], nil
		}
		p.Lead, p.Entries = slices.DeleteFunc(p.Lead, goes), slices.DeleteFunc(p.Entries, goes)
		if p.Kind == changelog.IntroducedList && len(p.Lead) == 0 {
			p.Kind = changelog.List
		}
		return len(p.Lead)+len(p.Entries) == 0
	})
}

// removeTail removes the compare link and the rule that closed a pre-release. Comments and definitions stay.
func (r *rollup) removeTail(pre *fold.Tree, top int) {
	for _, i := range pre.Tail {
		if r.Doc.IsCompareLink(i) {
			r.Decision.Remove(i, "the compare link of "+pre.Release.Version)
		}
	}
	r.RemoveSpareRule(pre, top)
}

// A template is what a file's generator or authors write into any release.
type template struct {
	// titles counts, in lower case, those of the sections that have something below them.
	titles map[string]int
	// downloads holds the [templateOf] the paragraphs among the downloads of the final releases.
	downloads map[string]bool
}

func readTemplate(doc *rewrite.Document) template {
	t := template{titles: map[string]int{}, downloads: map[string]bool{}}
	for _, s := range doc.Sections {
		if s.Release == nil {
			continue
		}
		if len(s.Blocks) > 1 {
			t.titles[strings.ToLower(s.Title)]++
		}
		if s.Release.IsPrerelease() || s.Holds() != dialect.Downloads {
			continue
		}
		for n, b := range s.Blocks {
			if b.Kind == block.Paragraph {
				t.downloads[templateOf(doc, doc.FirstBlock(s)+n)] = true
			}
		}
	}
	return t
}
