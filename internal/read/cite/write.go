package cite

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/source"
)

// A new citation goes after its model, which is the entry's last one that is like it, and is
// written as that one is. Those without a model form a new group, in the Kubernetes style.

// A likeness is what a citation shares with its best model.
type likeness struct {
	sort     Sort
	relation string // After "closes #9" or "see issue #9", a pull request would read as another issue.
	isLinked bool
}

func (c *Citation) likeness() likeness { return likeness{c.Sort, c.relation(), c.Ref.URL != ""} }

// models holds an entry's last citation of each likeness, of those outside its text.
type models map[likeness]*Citation

func (m models) addFrom(e *Entry) {
	for i := range e.Citations {
		c := &e.Citations[i]
		// In "Text @tide[bot] (#12)" only a bot's name can be told from the text.
		isLoneBot := isBot(c.Name) && strings.HasPrefix(e.body[c.end:], " (")
		if c.form != inText && !isLoneBot {
			m[c.likeness()] = c
		}
	}
}

// closest returns the model of this likeness, or else the one that differs only in having a link, or nil.
func (m models) closest(like likeness) *Citation {
	other := like
	other.isLinked = !like.isLinked
	return cmp.Or(m[like], m[other])
}

// modelFor returns the citation after which a new one goes, or nil.
// A first author or ticket joins the parentheses that a number closes.
func (e *Entry) modelFor(c *Citation, m models) *Citation {
	model := m.closest(c.likeness())
	if model != nil && e.inLead(model) && c.isPlainName() {
		return nil // It could not be told from the text that follows.
	}
	if model != nil || c.IsRef() || c.intro != "" {
		return model
	}
	number := m.closest(likeness{sort: Number, isLinked: c.Ref.URL != ""})
	if number != nil && number.enclosed && !e.inLead(number) && strings.HasPrefix(e.body[number.end:], ")") {
		return number
	}
	return nil
}

// insertions returns the edits that add citations, other than SIGs, to the entry. It sorts them.
func (e *Entry) insertions(citations []Citation) []source.Edit {
	m := models{}
	m.addFrom(e)
	var edits []source.Edit
	var unlike []Citation
	slices.SortStableFunc(citations, func(a, b Citation) int { return a.rankInTrailer() - b.rankInTrailer() })
	for _, c := range citations {
		switch model := e.modelFor(&c, m); {
		case c.Sort == Ticket && !linksToTicket(c.Ref.URL, c.Name):
			// It would not be read as a citation, and would hide those before it.
			edits = append(edits, insertion(e.TextEnd, e.newGroup([]Citation{c})))
		case model == nil:
			unlike = append(unlike, c)
		default:
			edits = append(edits, insertion(model.end, e.separator(model)+e.write(c, model)))
		}
	}
	if len(unlike) == 0 {
		return edits
	}
	return append(edits, insertion(e.placeForGroup(unlike), e.newGroup(unlike)))
}

// rankInTrailer puts first the change's own references, then those that words introduce, and then the people.
func (c *Citation) rankInTrailer() int {
	const own, related, author = 0, 1, 2
	switch {
	case c.Sort == Author:
		return author
	case c.intro != "":
		return related
	}
	return own
}

// newGroup returns citations in parentheses, after a space.
func (e *Entry) newGroup(citations []Citation) string {
	parts := make([]string, len(citations))
	for i, c := range citations {
		parts[i] = e.write(c, &Citation{})
		isIntroduced := i > 0 && citations[i-1].intro == c.intro
		if c.intro != "" && !isIntroduced {
			parts[i] = c.intro + " " + withoutRepeat(c.intro, parts[i])
		}
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// withoutRepeat keeps "cherry picked from commit" and "commit 1234567" from saying the word twice.
func withoutRepeat(intro, written string) string {
	if strings.HasSuffix(intro+" ", hashWord) {
		return strings.TrimPrefix(written, hashWord)
	}
	return written
}

// placeForGroup returns where a new group goes: at the trailer's end, but before its SIGs or period. Pull
// requests go before the parentheses of a commit, as conventional-changelog writes them.
func (e *Entry) placeForGroup(group []Citation) int {
	isOther := func(c Citation) bool { return c.Sort != Number || c.intro != "" }
	if commit := e.last(Commit); commit != nil && !slices.ContainsFunc(group, isOther) {
		if before, opensTrailer := strings.CutSuffix(e.body[:commit.start], " ("); opensTrailer && len(before) == e.TextEnd {
			return e.TextEnd
		}
	}
	if sigs := e.last(SIGs); sigs != nil {
		return len(source.TrimEnd(e.body[:sigs.start]))
	}
	if strings.HasSuffix(e.body[e.TextEnd:e.trailerEnd], ").") {
		return e.trailerEnd - len(".")
	}
	return e.trailerEnd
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

// isAddressOf reports whether a URL by itself says what c does.
func isAddressOf(url string, c *Citation) bool {
	var alone Citation
	return isURL(url) && alone.readAddress(url) && alone.says(c)
}

// write returns c as model is written, as far as that keeps c's link.
func (e *Entry) write(c Citation, model *Citation) string {
	label, url := e.labelLike(&c, model), c.Ref.URL
	switch {
	case model.form == address && isAddressOf(url, &c):
		return url
	case model.form == defined && e.isDefinedAs(label, url):
		if strings.HasSuffix(e.body[:model.end], "[]") {
			return "[" + label + "][]"
		}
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
	if c.IsRef() {
		return c.Ref.Matches(other.Ref)
	}
	return c.Sort == other.Sort && c.Name == other.Name
}

// labelLike returns what a reader is to see of c, after the given model.
func (e *Entry) labelLike(c, model *Citation) string {
	switch c.Sort {
	case Author:
		return e.authorLabel(c, model)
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

func (e *Entry) authorLabel(c, model *Citation) string {
	listsAnyName := e.lead != noLead || !model.enclosed // After "(#12)" alone, one word is no name.
	switch {
	case c.form == mailbox:
		return c.label
	case model.form == listed && c.form == listed && (listsAnyName || isPersonsName(c.Name)):
		return c.Name
	case c.isPlainName():
		return creditPhrase + c.Name
	case c.hasOtherLabel():
		return c.label
	case model.Sort != Author && !c.hasAt():
		return c.label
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
	case isLinkedLike(c, model) && strings.HasPrefix(model.label, "`"),
		model.Sort != Commit && c.Ref.URL != "" && strings.HasPrefix(c.label, "`"):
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
	saysWhatItIs := c.Ref.URL != "" && strings.Contains(c.label, " ") // "[Issue #12](url)"
	if saysWhatItIs || isLinkedLike(c, model) && c.label == prefix+number {
		return c.label
	}
	standsForHash := prefix == `\#` || strings.EqualFold(prefix, "GH-")
	if sign == "#" && model.Sort == Number && standsForHash {
		return prefix + number
	}
	return sign + number
}
