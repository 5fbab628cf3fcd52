package changelog

import (
	"strings"
	"unicode"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/version"
)

// bareStage matches the text after the version of "2.0.0 Beta" and "2.0.0 (RC)". Its first group is the stage
// as it is written. A word after it would make it a motto, as in "2.0.0 - Next generation".
var bareStage = lazy.Pattern(`(?i)^\]?( (?:- )?(?:` + version.StagePattern + `\b|[(\[]` + version.StagePattern +
	`[)\]]))\s*(?:[^\pL\s]|$)`)

// findBareStages takes "2.0.0 Beta" for a pre-release where the file also has 2.0.0, or another stage of it. Some
// projects call every release a beta. Where such a heading is the only one of its version, it takes a plain 2.0.0.
func (b *builder) findBareStages() {
	type identity struct {
		product string
		final   version.Version
	}
	written := map[*Release]string{}
	stages := map[identity]map[string]bool{} // A plain final counts as the stage "".
	for _, r := range b.Releases {
		if stage := b.bareStageOf(r); stage != "" {
			written[r] = stage
		}
	}
	if len(written) == 0 {
		return
	}
	for _, r := range b.Releases {
		id, stage := identity{r.ProductKey, r.Final}, written[r]
		if r.IsPrerelease() {
			stage = r.Version
		}
		if stages[id] == nil {
			stages[id] = map[string]bool{}
		}
		stages[id][stage] = true
	}
	isHabit := false
	for r := range written {
		isHabit = isHabit || len(stages[identity{r.ProductKey, r.Final}]) == 1
	}
	for r, stage := range written {
		named := r.Version + "-" + strings.ReplaceAll(strings.Trim(stage, " -()[]"), " ", "")
		number, _ := version.Parse(named)
		if number.IsPrerelease() && (stages[identity{r.ProductKey, r.Final}][""] || !isHabit) {
			r.Version, r.Stage, r.Number = named, stage, number
		}
	}
}

// bareStageOf returns the stage without a number that follows the version of a final release, or "".
func (b *builder) bareStageOf(r *Release) string {
	_, after, _ := strings.Cut(b.Title(r.Heading), r.Version)
	if !r.Number.Released() || r.IsPrerelease() || !strings.ContainsFunc(after, unicode.IsLetter) {
		return ""
	}
	if match := bareStage().FindStringSubmatch(after); match != nil {
		return match[1]
	}
	return ""
}
