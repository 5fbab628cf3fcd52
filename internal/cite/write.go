package cite

import (
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/markup"
	"github.com/notefold/notefold/internal/source"
)

// A new citation goes after its model, which is the entry's last one of the same sort, and is
// written as that one is. Those without a model form a new group, in the Kubernetes style.

// insertions returns the edits that add citations, other than SIGs, to the entry.
func (e *Entry) insertions(citations []Citation) []source.Edit {
	models := map[Sort]*Citation{}
	for _, sort := range [...]Sort{Number, Commit, Ticket, Author} {
		models[sort] = e.modelFor(sort)
	}
	var edits []source.Edit
	var group []string
	for _, c := range authorsLast(citations) {
		switch model := models[c.Sort]; {
		case c.Sort == Ticket && !linksToTicket(c.Ref.URL, c.Name):
			// It would not be read as a citation, and would hide those before it.
			edits = append(edits, insertion(e.TextEnd, " ("+e.write(c, &Citation{})+")"))
		case model == nil, e.inLead(model) && c.isPlainName():
			group = append(group, e.write(c, &Citation{}))
		default:
			edits = append(edits, insertion(model.end, e.separator(model)+e.write(c, model)))
		}
	}
	if len(group) == 0 {
		return edits
	}
	at := e.trailerEnd
	if sigs := e.last(SIGs); sigs != nil {
		at = len(source.TrimEnd(e.body[:sigs.start]))
	}
	return append(edits, insertion(at, " ("+strings.Join(group, ", ")+")"))
}

// authorsLast returns the citations with the change before the people, and otherwise in their order.
func authorsLast(citations []Citation) []Citation {
	var changes, authors []Citation
	for _, c := range citations {
		if c.Sort == Author {
			authors = append(authors, c)
		} else {
			changes = append(changes, c)
		}
	}
	return append(changes, authors...)
}

// sigEdits returns the edits that add SIGs to the entry.
func (e *Entry) sigEdits(sigs []string) []source.Edit {
	if len(sigs) == 0 {
		return nil
	}
	own := e.last(SIGs)
	if own == nil {
		return []source.Edit{insertion(e.trailerEnd, " "+sigList(sigs))}
	}
	return []source.Edit{{Start: own.start, End: own.end, Text: sigList(append(AppendSIGs(nil, own.Name), sigs...))}}
}

func sigList(names []string) string { return "[SIG " + JoinSIGs(names) + "]" }

func insertion(at int, text string) source.Edit { return source.Edit{Start: at, End: at, Text: text} }

// modelFor returns the citation after which a new one of this sort goes, or nil.
// A first author or ticket joins the parentheses of the last number.
func (e *Entry) modelFor(sort Sort) *Citation {
	if model := e.last(sort); model != nil || sort == Commit {
		return model
	}
	if number := e.last(Number); number != nil && number.enclosed && strings.HasPrefix(e.body[number.end:], ")") {
		return number
	}
	return nil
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

// inLead reports whether one of the entry's citations stands before its text.
func (e *Entry) inLead(c *Citation) bool { return c.end > 0 && c.end <= e.TextStart }

// separator returns what goes between model and a citation after it.
func (e *Entry) separator(model *Citation) string {
	inLead := e.inLead(model)
	switch {
	case model.enclosed, model.form == address, inLead && e.lead == commaLead, !inLead && model.Sort == Author:
		return ", "
	}
	return " "
}

// write returns c as model is written, as far as that keeps c's link.
func (e *Entry) write(c Citation, model *Citation) string {
	label, url := e.labelLike(&c, model), c.Ref.URL
	switch {
	case model.form == address && readAddress(url).says(&c):
		return url
	case model.form == defined && e.isDefinedAs(label, url):
		return "[" + label + "]"
	case url == "":
		return label
	}
	return "[" + label + "](" + markup.Destination(url) + ")"
}

// isDefinedAs reports whether "[label]" would link to the URL, or to nothing if that is empty.
func (e *Entry) isDefinedAs(label, url string) bool {
	return e.defs.URL(label) == url && !strings.Contains(label, " ")
}

// says reports whether c names the same change as other.
func (c Citation) says(other *Citation) bool {
	return c.Sort == other.Sort && c.Name == other.Name && (!c.IsRef() || c.Ref.Matches(other.Ref))
}

// labelLike returns what a reader is to see of c, after the given model.
func (e *Entry) labelLike(c, model *Citation) string {
	switch c.Sort {
	case Author:
		return authorLabel(c, model)
	case Commit:
		return commitLabel(c, model, e.inLead(model))
	case Number:
		return numberLabel(c, model)
	}
	return markup.Escape(c.Name)
}

// isLinkedLike reports whether c will be a link with a label, as its model is.
func isLinkedLike(c, model *Citation) bool {
	return model.Sort == c.Sort && model.form != address && c.Ref.URL != ""
}

func authorLabel(c, model *Citation) string {
	switch {
	case c.form == mailbox:
		return c.label
	case model.form == listed && c.form == listed:
		return c.Name
	case c.isPlainName():
		return creditPhrase + c.Name
	case !strings.EqualFold(strings.Trim(c.label, "`@"), c.Name) && !c.hasAt():
		return c.label // A full name that links to a login.
	case isLinkedLike(c, model) && !strings.HasPrefix(model.label, "@") && lastSegment(c.Ref.URL) == c.Name:
		return c.Name
	}
	return "@" + c.Name
}

func commitLabel(c, model *Citation, inLead bool) string {
	hash := c.Ref.Commit
	switch {
	case c.Ref.ShowsRepo() && isRepo(c.Ref.Repo):
		return c.Ref.Repo + "@" + hash
	case isLinkedLike(c, model) && strings.HasPrefix(model.label, "`"):
		return "`" + hash + "`"
	case c.Ref.URL == "" && !mixesDigitsAndLetters(hash) && !inLead:
		return hashWord + markup.Escape(hash)
	}
	return markup.Escape(hash)
}

func numberLabel(c, model *Citation) string {
	number, sign := strconv.Itoa(c.Ref.Number), "#"
	_, target := ParseURL(c.Ref.URL)
	keepsHash := target.MergeRequest && strings.HasPrefix(c.label, "#") // Its link says what it is.
	if c.Ref.MergeRequest && !keepsHash {
		sign = "!"
	}
	isForeign := model.Ref.Repo != "" && !model.Ref.ShowsRepo() && !strings.EqualFold(model.Ref.Repo, c.Ref.Repo)
	needsRepo := c.Ref.ShowsRepo() || isForeign || target.Repo != c.Ref.Repo
	if needsRepo && isRepo(c.Ref.Repo) {
		return c.Ref.Repo + sign + number
	}
	prefix := numberPrefix(model.label)
	if sign == "#" && model.Sort == Number && (prefix == `\#` || strings.EqualFold(prefix, "GH-")) {
		return prefix + number
	}
	return sign + number
}
