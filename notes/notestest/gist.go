package notestest

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/read/cite"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/notes"
)

// A gist is a note without its formatting.
type gist struct {
	line    int
	release string
	section string // What the headings below the release's say: "fixed", or "fixed, gate".
	text    string
	cited   string // The references, link targets, authors and SIGs, sorted.
}

// gistOf takes the formatting off a note. A reference into a repository that isOwn accepts reads as a plain "#7".
func gistOf(note notes.Note, isOwn func(repository) bool) gist {
	commitList := ""
	if note.CommitList {
		commitList = "list of commits"
	}
	return gist{
		line:    note.Line,
		release: note.Release,
		section: joinFilled(", ", string(note.Kind), note.Component, commitList),
		text:    plainText(note.Text),
		cited:   strings.Join(citations(note, isOwn), ", "),
	}
}

// says returns the note as one line, with its trailer.
func (g gist) says() string {
	if g.cited == "" {
		return g.text
	}
	return g.text + " (" + g.cited + ")"
}

// plainText returns a note's words on one line, without markup and closing period.
func plainText(markdown string) string {
	text := markup.SubBullet().ReplaceAllString(markdown, " - ")
	text = markup.Unify(strings.ReplaceAll(markup.Plain(text), "`", ""))
	return strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".")
}

// citations returns, sorted, all that a note holds beside its words.
func citations(note notes.Note, isOwn func(repository) bool) []string {
	var cited []string
	for link := range markup.Links(note.Text, nil) {
		cited = append(cited, link.URL)
	}
	for _, ref := range note.Refs {
		cited = append(cited, refName(ref, isOwn))
		if linksElsewhere(ref) {
			cited = append(cited, ref.URL)
		}
	}
	for _, ticket := range note.Tickets {
		cited = append(cited, joinFilled(" ", ticket.Key, ticket.URL))
	}
	for _, author := range note.Authors {
		cited = append(cited, "@"+author)
	}
	for _, sig := range note.SIGs {
		cited = append(cited, "SIG "+sig)
	}
	if note.ActionRequired {
		cited = append(cited, "action required")
	}
	slices.Sort(cited)
	return cited
}

// linksElsewhere reports whether a reference that reads "#2" links to another number.
func linksElsewhere(ref notes.Ref) bool {
	_, target := cite.ParseURL(ref.URL)
	return target.URL != "" && !target.Matches(cite.Ref(ref))
}

// refName returns "#7" or a commit, after the name of its repository unless that is the project's own.
func refName(ref notes.Ref, isOwn func(repository) bool) string {
	repo := repositoryOf(ref)
	ref.Repo = ""
	switch {
	case repo.name == "" || isOwn(repo):
		return ref.String()
	case ref.Commit != "":
		return repo.name + "@" + ref.String()
	}
	return repo.name + ref.String()
}

// A repository is where a reference points. The host is known only from a link.
type repository struct{ host, name string }

func repositoryOf(ref notes.Ref) repository {
	_, address, _ := strings.Cut(ref.URL, "://")
	host, _, _ := strings.Cut(address, "/")
	return repository{host: strings.ToLower(host), name: strings.ToLower(ref.Repo)}
}

func (r repository) isLinked() bool { return r.host != "" }

// is reports whether other may be the same repository.
func (r repository) is(other repository) bool {
	return r.name == other.name && (!other.isLinked() || r.host == other.host)
}

func joinFilled(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
