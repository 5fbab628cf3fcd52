package dialect

import (
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/text/lazy"
)

var (
	unreleasedOpenings = []string{"unreleased", "un-released", "not released", "not yet released"}
	unreleasedTitles   = []string{
		"latest changes", "upcoming", "upcoming release", "upcoming changes", "next release", "next version",
		"in development", "vnext", "x.x.x", "vx.x.x", "x.y.z", "vx.y.z",
	}
	// developmentRemarks follow the name of a package, as R's changelogs have it.
	developmentRemarks = []string{"(devel)", "(development)", "(in development)", "(dev version)"}
	branchWords        = lazy.Words("main master trunk head dev develop development next current")
)

// unreleasedForm returns the form in which a title without a version names unreleased work, if it does.
func unreleasedForm(title string) Form {
	title = strings.ToLower(title)
	name := strings.Trim(withoutRemark(title), "[]()")
	_, rest, _ := strings.Cut(title, " ")
	opensWithName := func(name string) bool {
		return strings.HasPrefix(strings.TrimLeft(title, "(["), name) ||
			strings.HasPrefix(strings.TrimLeft(rest, "-/ (["), name)
	}
	switch {
	case slices.ContainsFunc(unreleasedOpenings, opensWithName), strings.HasSuffix(title, "(development version)"):
		return Versioned
	case slices.Contains(unreleasedTitles, name), name == "next", slices.Contains(developmentRemarks, rest):
		return Marked
	case isBranch(title):
		return Branch
	}
	return NoRelease
}

// withoutRemark returns what a title has before a dash or a parenthesis. A dated title is no name for unreleased work.
func withoutRemark(title string) string {
	if ReadDate(title) != "" {
		return title
	}
	for _, separator := range []string{" - ", " – ", " — ", " ("} {
		title, _, _ = strings.Cut(title, separator)
	}
	return title
}

func isBranch(title string) bool {
	name := strings.TrimSuffix(lowerWords(title), " branch")
	return branchWords.Has(strings.TrimPrefix(name, "current "))
}
