package rollup

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
)

// This file recognises the text that speaks of a pre-release.

var (
	// aboutItself matches, in lower case, what a pre-release says of itself.
	aboutItself = lazy.Pattern(`\b(?:this|the (?:first|second|third|last|final|previous|prior|next|earlier)|` +
		`(?:previous|prior|earlier)|this (?:\w+ )?is (?:an?|the)(?: \w+)?) ` +
		`(?:alphas?|betas?|rcs?|pre-?releases?|release candidates?|previews?|canary|nightly|milestone)\b|` +
		`^\W*(?:first|second|third|initial|last|final) (?:public )?(?:alpha|beta|rc|pre-?release|release candidate|preview)` +
		`(?: (?:release|version|of|for)\b|\W*$)|\b(?:alpha|beta|pre-?release)[ -](?:quality|software|testers)\b|` +
		`\b(?:alphas|betas|rcs|(?:alpha|beta|rc) (?:releases|versions))\b|` +
		`\b(?:not|n't)(?: \w+){0,3} (?:for|in)(?: use in)? production\b|` +
		`\b(?:until|before) (?:general availability|the (?:final|stable) release|(?:\S+ ){1,2}(?:(?:is|becomes) stable|final\b))`)
	// numberedStage matches "rc4" or "beta 2" in its second group, and any version right before that in its first.
	numberedStage = lazy.Pattern(`(?:^|[^\w.-])(v?\d[\d.]* )?(` + version.StagePattern + `)` +
		`[ .-]?\d{1,3}\b(?:[^.]|\.\D|\.?$)`)
	// installsTag matches "npm install ferry@next", with the tag in its group.
	installsTag = lazy.Pattern(`\b(?:install|npm i|npx|(?:yarn|pnpm|bun) add|upgrade to)\b[^\n]*\w@(` +
		version.StagePattern + `)(?:[^\w./-]|\.?$|\.\s)`)
	// passingWord leaves out the stages such as "preview" and "next", which mostly mean something else.
	passingWord = lazy.Pattern(`(?:^|[^a-z])(alpha|beta|rc|pre-?release|release candidate|` +
		`for now|wip|will be renamed)s?(?:[^a-z]|$)`)
	versionInText = lazy.Pattern(`\bv?\d+\.\d[\w.+-]*`)
)

// speaksOfPrerelease reports whether a text names one of the family's pre-releases, or speaks as one.
func (r *rollup) speaksOfPrerelease(text string) bool {
	text = strings.ReplaceAll(strings.ToLower(text), "%3a", ":") // An address may search for "milestone%3A2.0.0-rc.1".
	if strings.ContainsAny(text, "0123456789") {
		if slices.ContainsFunc(versionInText().FindAllString(text, -1), r.namesPrerelease) {
			return true
		}
		if slices.ContainsFunc(numberedStage().FindAllStringSubmatch(text, -1), r.isOwnStage) {
			return true
		}
	}
	if strings.Contains(text, "@") && installsTag().MatchString(text) {
		return true
	}
	mayBeAboutItself := slices.ContainsFunc(stageStems, func(stem string) bool { return strings.Contains(text, stem) })
	return mayBeAboutItself && aboutItself().MatchString(text)
}

// stageStems spare most notes the pattern aboutItself.
var stageStems = []string{
	"alpha", "beta", " rc", " pre", "candidate", "canary", "nightly", "milestone",
	"production", "availability", "final", "stable",
}

// isOwnStage tells a match of numberedStage from another product's, as in "Xcode 9 beta 2" and "Next 13".
func (r *rollup) isOwnStage(match []string) bool {
	if written := strings.TrimSpace(match[1]); written != "" {
		named, _ := version.Parse(written)
		return named == r.final.Release.Final
	}
	return r.stages[match[2]]
}

// passingWordIn returns the first word of a text that names some pre-release, or tells of a passing state, or "".
func passingWordIn(text string) string {
	if found := passingWord().FindStringSubmatch(strings.ToLower(text)); found != nil {
		return found[1]
	}
	return ""
}
