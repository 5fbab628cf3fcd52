package rollup

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/text/english"
	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
	"github.com/notefold/notefold/internal/text/version"
	"github.com/notefold/notefold/internal/write/fold"
)

// This file finds the text of a roll-up that may no longer hold. Most of it is left for a person to read.

// reportMoves is silent on the lists of a pre-release whose heading
// becomes the final's. They stay below that heading, so to a reader they do not move.
func (r *rollup) reportMoves() {
	for _, move := range r.Moves {
		switch {
		case move.IsRoutine && r.Doc.SectionOf(move.Block).Release == r.final.Release:
		case !move.IsRoutine && !r.Doc.IsNote(move.Block) && r.speaksOfPrerelease(markup.Plain(r.Doc.Body(move.Block))):
			message := "this text speaks of a pre-release, and now stands in " + r.version + ": edit or remove it"
			r.Decision.Report(move.Block, changelog.CodeProse, message)
		default:
			r.ReportMove(move)
		}
	}
}

// reviewOwnText removes the final's own "No changes" wherever changes
// have arrived, and reports its paragraphs that speak of a pre-release.
func (r *rollup) reviewOwnText() {
	r.final.Walk(func(d *fold.Draft) {
		for _, p := range d.Pieces {
			for _, i := range slices.Concat(p.Lead, p.Entries) {
				switch {
				case d.HasGained && r.hasNotes && r.Doc.RoleOf(i) == changelog.PlaceholderRole:
					r.Decision.Remove(i, "a placeholder for no changes")
				case r.isNew || r.Doc.ReleaseOf(i) != r.final.Head:
				case r.Doc.IsProse(i) && r.speaksOfPrerelease(markup.Plain(r.Doc.Body(i))):
					r.Decision.Report(i, changelog.CodeProse, "this text speaks of a pre-release: check that it holds")
				}
			}
		}
	})
}

// reviewNotes reports the notes that speak of a pre-release, and those that give another
// version of something than a later release does, as "Require Go 1.25" does beside "Require Go 1.26".
func (r *rollup) reviewNotes() {
	newestFirst := append(slices.Clone(r.byAge), r.final)
	slices.Reverse(newestFirst)
	type statement struct {
		block    int
		versions string
	}
	latest := map[string]statement{} // By their words.
	for _, release := range newestFirst {
		for _, i := range release.Blocks() {
			n, isNote := r.Doc.NoteAt(i)
			if !isNote {
				continue
			}
			text := markup.Plain(r.Doc.Notes[n].Text)
			if r.speaksOfPrerelease(text) {
				r.Decision.Report(i, changelog.CodeProse, "this note speaks of a pre-release, which is gone: check that it holds")
			}
			words, versions := splitVersions(text)
			switch later, isStated := latest[words]; {
			case versions == "":
			case !isStated:
				latest[words] = statement{i, versions}
			case later.versions != versions && r.Doc.ReleaseOf(later.block) != release.Head:
				const format = "line %d says the same of a later version: check that this note holds"
				r.Decision.Report(i, changelog.CodeProse, fmt.Sprintf(format, r.Doc.Line(later.block)))
			}
		}
	}
}

var versionStep = lazy.Pattern(`\d\S* (?:to|->|→|=>) \W*v?\d`)

// splitVersions parts the versions of a text from its words, which it gives without their tense and
// punctuation. A step from one version to another stays true whatever follows, and counts as no version.
func splitVersions(text string) (words, versions string) {
	if !strings.ContainsAny(text, "0123456789") || versionStep().MatchString(text) {
		return "", ""
	}
	var plain, numbers []string
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("@=", r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
		word = strings.Trim(word, ".,;:!()[]`'\"^~<>+")
		if _, isVersion := version.Parse(strings.TrimSuffix(word, ".x")); isVersion {
			numbers = append(numbers, strings.TrimPrefix(word, "v"))
			continue
		}
		if verb, ok := english.FindVerb(word); ok {
			word = verb.Imperative
		}
		switch word {
		case "", "the", "to", "version":
		case "bump", "upgrade":
			plain = append(plain, "update")
		default:
			plain = append(plain, word)
		}
	}
	return strings.Join(plain, " "), strings.Join(numbers, " ")
}

var (
	// aboutItself matches, in lower case, what a pre-release says of itself.
	aboutItself = lazy.Pattern(`\b(?:this|the (?:first|second|third|last|final|previous|prior|next|earlier)|` +
		`(?:previous|prior|earlier)|this (?:\w+ )?is (?:an?|the)(?: \w+)?) ` +
		`(?:alphas?|betas?|rcs?|pre-?releases?|release candidates?|previews?|canary|nightly|milestone)\b|` +
		`\b(?:not|n't)(?: \w+){0,3} (?:for|in)(?: use in)? production\b`)
	// numberedStage matches "rc4" or "beta 2" in its second group, and any version right before that in its first.
	numberedStage = lazy.Pattern(`(?:^|[^\w.-])(v?\d[\d.]* )?(` + version.StagePattern + `)[ .-]?\d{1,3}\b(?:[^.]|\.\D|\.?$)`)
	versionInText = lazy.Pattern(`\bv?\d+\.\d[\w.+-]*`)
)

// speaksOfPrerelease reports whether a text names one of the family's pre-releases, or speaks as one.
func (r *rollup) speaksOfPrerelease(text string) bool {
	text = strings.ToLower(text)
	if strings.ContainsAny(text, "0123456789") {
		if slices.ContainsFunc(versionInText().FindAllString(text, -1), r.namesPrerelease) {
			return true
		}
		if slices.ContainsFunc(numberedStage().FindAllStringSubmatch(text, -1), r.isOwnStage) {
			return true
		}
	}
	mayBeAboutItself := slices.ContainsFunc(stageStems, func(stem string) bool { return strings.Contains(text, stem) })
	return mayBeAboutItself && aboutItself().MatchString(text)
}

// stageStems spare most notes the pattern aboutItself.
var stageStems = []string{"alpha", "beta", " rc", " pre", "candidate", "canary", "nightly", "milestone", "production"}

// isOwnStage tells a match of numberedStage from another product's, as in "Xcode 9 beta 2" and "Next 13".
func (r *rollup) isOwnStage(match []string) bool {
	if written := strings.TrimSpace(match[1]); written != "" {
		named, _ := version.Parse(written)
		return named == r.final.Release.Final
	}
	stage := match[2]
	hasStage := func(pre *fold.Draft) bool { return strings.Contains(strings.ToLower(pre.Release.Version), stage) }
	return slices.Contains([]string{"alpha", "beta", "rc", "release candidate"}, stage) ||
		slices.ContainsFunc(r.prereleases, hasStage)
}
