package cite

import (
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/source"
)

// With returns the entry's source with those of the citations that it lacks,
// written the way it writes its own. A trailer that was cut is rebuilt.
func (e *Entry) With(citations []Citation) string {
	if e.broken {
		return e.rebuilt(citations)
	}
	refs, edits := e.missingRefs(citations)
	authors, sigs := e.missingNames(citations)
	var rest []Citation // Those that the entry has nothing like.
	models := map[Sort]*Citation{Number: e.last(Number), Commit: e.last(Commit), Author: e.last(Author)}
	for _, c := range append(refs, authors...) {
		model := models[c.Sort]
		if ref := models[Number]; model == nil && c.Sort == Author && ref != nil && ref.enclosed && e.body[ref.end] == ')' {
			model = ref
		}
		if model == nil {
			rest = append(rest, c)
			continue
		}
		edits = append(edits, source.Edit{Start: model.end, End: model.end, Text: e.separator(model) + e.write(c, model)})
	}
	end := e.trailerEnd
	if own := e.last(SIGs); own != nil {
		if own.start >= e.TextEnd {
			end = len(source.TrimEnd(e.body[:own.start]))
		}
		if len(sigs) > 0 {
			edits = append(edits, source.Edit{Start: own.start, End: own.end, Text: sigList(append(SplitSIGs(own.Name), sigs...))})
		}
		sigs = nil
	}
	edits = append(edits, source.Edit{Start: end, End: end, Text: e.newTrailer(rest, sigs)})
	return source.Apply(e.body, edits)
}

func (e *Entry) rebuilt(citations []Citation) string {
	whole := slices.DeleteFunc(slices.Clone(e.Citations), func(c Citation) bool { return c.end > 0 && c.start < e.TextStart })
	var text Entry
	text.Read(e.body[:e.TextEnd], 0, e.defs)
	return text.With(append(whole, citations...))
}

// missingRefs returns the references that the entry does not cite, and the edits
// that give a link or a repository to those that it cites without one.
func (e *Entry) missingRefs(citations []Citation) (missing []Citation, edits []source.Edit) {
	var set RefSet
	var cited []Citation // One for each reference in the set.
	for _, c := range append(slices.Clip(e.Citations), citations...) {
		if c.IsRef() && set.Add(c.Ref) == len(cited) {
			cited = append(cited, c)
		}
	}
	own := map[Citation]bool{}
	for _, c := range e.Citations {
		own[c] = true
	}
	for i, c := range cited {
		best := c
		best.Ref = set.Refs[i]
		switch {
		case own[c] && best == c:
		case own[c] && c.form != inText:
			edits = append(edits, source.Edit{Start: c.start, End: c.end, Text: e.write(best, &c)})
		default:
			missing = append(missing, best)
		}
	}
	return missing, edits
}

// missingNames returns the authors and SIGs that the entry does not name.
func (e *Entry) missingNames(citations []Citation) (authors []Citation, sigs []string) {
	named := map[string]bool{}
	for i, c := range append(slices.Clip(e.Citations), citations...) {
		isNew := func(name string) bool {
			seen := named[name]
			named[name] = true
			return !seen && i >= len(e.Citations)
		}
		if c.Sort == Author && isNew("@"+strings.ToLower(c.Name)) {
			authors = append(authors, c)
		} else if c.Sort == SIGs {
			sigs = append(sigs, slices.DeleteFunc(SplitSIGs(c.Name), func(name string) bool { return !isNew(strings.ToLower(name)) })...)
		}
	}
	return authors, sigs
}

// last returns the last citation of a sort that stands outside the text, or nil.
func (e *Entry) last(sort Sort) *Citation {
	for i := len(e.Citations) - 1; i >= 0; i-- {
		if c := &e.Citations[i]; c.Sort == sort && c.form != inText {
			return c
		}
	}
	return nil
}

// separator returns what goes between model and a citation after it.
func (e *Entry) separator(model *Citation) string {
	if model.enclosed || model.Sort == Author && model.start >= e.TextEnd || model.form == address {
		return ", "
	}
	return " "
}

// newTrailer writes citations in the Kubernetes style, after a space.
func (e *Entry) newTrailer(citations []Citation, sigs []string) string {
	var trailer string
	if len(citations) > 0 {
		parts := make([]string, len(citations))
		for i, c := range citations {
			parts[i] = e.write(c, &Citation{})
		}
		trailer = " (" + strings.Join(parts, ", ") + ")"
	}
	if len(sigs) > 0 {
		trailer += " " + sigList(sigs)
	}
	return trailer
}

func sigList(names []string) string { return "[SIG " + JoinSIGs(names) + "]" }

// write returns c as model is written, as far as that keeps c's link.
func (e *Entry) write(c Citation, model *Citation) string {
	label, url := c.labelLike(model), c.Ref.URL
	sort, target := ParseURL(url)
	switch {
	case model.form == address && sort == c.Sort && target.Matches(c.Ref):
		return url
	case model.form == defined && e.defs.URL(label) == url:
		return "[" + label + "]"
	case url == "":
		return label
	}
	return "[" + label + "](" + urlEscaper.Replace(url) + ")"
}

var urlEscaper = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "\n", "%0A", "\r", "%0D")

func (c *Citation) labelLike(model *Citation) string {
	alike := model.Sort == c.Sort && model.form != address && c.Ref.URL != ""
	switch c.Sort {
	case Author:
		if alike && !strings.HasPrefix(model.label, "@") && strings.HasSuffix(c.Ref.URL, "/"+c.Name) {
			return c.Name
		}
		return "@" + c.Name
	case Commit:
		if alike && strings.HasPrefix(model.label, "`") {
			return "`" + c.Ref.Commit + "`"
		}
		return c.Ref.Commit
	case Number, SIGs:
	}
	number := strconv.Itoa(c.Ref.Number)
	_, target := ParseURL(c.Ref.URL)
	prefix := strings.TrimRight(model.label, "0123456789")
	foreign := model.Ref.Repo != "" && model.Ref.Repo != c.Ref.Repo
	switch {
	case isRepo(c.Ref.Repo) && (target.Repo != c.Ref.Repo || foreign || alike && strings.Contains(prefix, "/")):
		return c.Ref.Repo + "#" + number
	case strings.HasPrefix(c.label, "!"):
		return "!" + number
	case model.Sort == Number && (prefix == `\#` || prefix == "GH-"):
		return prefix + number
	}
	return "#" + number
}

// OfRef returns the citation of a reference.
func OfRef(ref Ref) Citation {
	if ref.Commit != "" {
		return Citation{Sort: Commit, Ref: ref}
	}
	return Citation{Sort: Number, Ref: ref}
}

// OfAuthor returns the citation of an author. It links to the name below
// profiles, if that is given and the name is a plain one.
func OfAuthor(name, profiles string) Citation {
	c := Citation{Sort: Author, Name: name}
	if profiles != "" && isName(name) {
		c.Ref.URL = profiles + name
	}
	return c
}
