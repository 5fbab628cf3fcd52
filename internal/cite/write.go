package cite

import (
	"strconv"
	"strings"
)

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
	prefix := numberPrefix(model.label)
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
