package rollup

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/rewrite"
)

// A pre-release's heading may say more than its version and date: a code name, a warning, or its only change.
// The heading goes, so those words become a paragraph of the final.

// remarks are the paragraphs that one final gains.
type remarks struct {
	family int
	// after is the block of the input that they are to follow.
	after      int
	paragraphs []string
}

// collectRemarks reports the remarks of the headings that go, and returns each once.
func (r *rollup) collectRemarks() remarks {
	after := r.final.Head
	if after+1 < len(r.Doc.Blocks) && r.isDateLine(after+1) && (!r.isNew || r.date != "") {
		after++
	}
	found := remarks{after: r.Doc.Origin(after)}
	seen := map[string]bool{"": true, remarkOf(r.Doc, r.final.Release): true}
	for _, pre := range r.prereleases {
		remark := remarkOf(r.Doc, pre.Release)
		switch {
		case remark != "" && pre.Head == r.final.Head:
			r.Decision.Report(pre.Head, changelog.CodeProse, "this remark now heads "+r.version+": check that it holds")
		case !seen[remark]:
			seen[remark], found.paragraphs = true, append(found.paragraphs, remark)
			message := "this heading's remark is now a paragraph of " + r.version + ": check that it holds there"
			r.Decision.Report(pre.Head, changelog.CodeProse, message)
		}
	}
	return found
}

// remarkOf returns what a release's heading says after its version, or "" if all of that only describes the release.
func remarkOf(doc *rewrite.Document, r *changelog.Release) string {
	title, _ := rewrite.CutAnchor(doc.Title(r.Heading))
	rest := afterVersion(markup.Inline(title, doc.Definitions), r)
	if date, ok := dialect.FindDate(rest); ok {
		start, end := date.WithJoint(rest)
		rest = rest[:start] + rest[end:]
	}
	rest = strings.Trim(prereleaseRemark().ReplaceAllString(rest, ""), " \t-–—:|,/=#")
	if inside, ok := strings.CutPrefix(rest, "("); ok && strings.IndexByte(inside, ')') == len(inside)-1 && inside != "" {
		rest = strings.TrimSuffix(inside, ")")
	}
	if countOtherWords(rest) == 0 {
		return ""
	}
	return rest
}

// afterVersion returns a title from the end of its version on, or from the end of the link around that.
func afterVersion(title string, r *changelog.Release) string {
	title = strings.Replace(title, r.Stage, "", 1)
	for link := range markup.Links(title, nil) {
		if before, _ := version.Find(title[:link.Start]); before != "" {
			break
		}
		if written, at := version.Find(link.Label); written != "" {
			return link.Label[at+len(written):] + title[link.End:]
		}
	}
	written, at := version.Find(title)
	if written == "" {
		return ""
	}
	return strings.TrimLeft(title[at+len(written):], "]*_`")
}

// insertRemarks writes the paragraphs into the rolled-up document. If
// any would be read as something else, it returns no document, but the families that have one.
func insertRemarks(doc *rewrite.Document, all []remarks) (out *rewrite.Document, blamed []int) {
	all = slices.DeleteFunc(all, func(r remarks) bool { return len(r.paragraphs) == 0 })
	if len(all) == 0 {
		return doc, nil
	}
	blockOf := map[int]int{}
	for i := range doc.Blocks {
		blockOf[doc.Origin(i)] = i
	}
	var insertions []rewrite.Insertion
	for _, r := range all {
		after := blockOf[r.after]
		text := "\n" + strings.Join(r.paragraphs, "\n\n") + "\n"
		if after+1 < len(doc.Blocks) && doc.Blocks[after+1].Line == doc.Blocks[after].EndLine+1 {
			text = strings.TrimPrefix(text, "\n") + "\n" // The file sets its text tight below a heading.
		}
		insertions, blamed = append(insertions, rewrite.Insertion{After: after, Text: text}), append(blamed, r.family)
	}
	out, ok := doc.Insert(insertions...)
	if !ok || len(out.Releases) != len(doc.Releases) || len(out.Notes) != len(doc.Notes) {
		return nil, blamed
	}
	return out, nil
}
