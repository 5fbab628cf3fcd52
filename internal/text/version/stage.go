package version

import (
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

// StagePattern matches, in lower case, the words that surely name a pre-release. It is for use in other patterns.
const StagePattern = `(?:` + stageWords + `|pre-release|release candidate)`

const stageWords = `alpha|beta|canary|dev|eap|ea|experimental|insiders|milestone|next|nightly|` +
	`nullsafety|prerelease|preview|pre|rc|snapshot|unstable`

var stages = lazy.Words(strings.ReplaceAll(stageWords, "|", " "))

// IsStage reports whether a word in lower case, such as "beta", names a pre-release.
func IsStage(word string) bool { return stages.Has(word) }

// Numbered returns 2.0.0 for 2.0.0-1, and whether v has that form. It is npm's
// way to number pre-releases, and others' way to number rebuilds. Only dates tell which.
func (v Version) Numbered() (Version, bool) {
	if v.phase != before || strings.Trim(v.suffix, "0123456789") != "" {
		return v, false
	}
	v.phase, v.suffix = plain, ""
	return v, true
}
