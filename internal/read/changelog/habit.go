package changelog

import (
	"iter"
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
)

// This file finds the headings under which a file lists notes a second time as a rule.

// MarkHabits sets Habit under each heading that repeats the notes of other headings in release after release.
// The notes of a release must follow each other.
func MarkHabits(notes []Note) {
	const fewest, enough, releasesPerRepeat = 2, 3, 10
	releases, repeats := countRepeats(notes)
	if len(repeats) == 0 {
		return
	}
	for i := range notes {
		times := repeats[headingIn(&notes[i])]
		isHabit := times >= enough || times >= fewest && times*releasesPerRepeat >= releases
		notes[i].Habit = notes[i].Habit || isHabit
	}
}

const breakingChanges = Heading(dialect.Breaking) + "/"

// A fileHeading is one heading in all the releases of a file.
type fileHeading struct {
	file        string
	heading     Heading
	isComponent bool
}

// headingIn takes all of a file's components for one heading, since each release has others.
func headingIn(note *Note) fileHeading {
	if note.Component != "" && !note.CatchAll {
		return fileHeading{file: note.File, isComponent: true}
	}
	return fileHeading{file: note.File, heading: note.Heading}
}

// countRepeats counts the releases, and for each heading those in which it repeats a note of another.
// Of the two headings, a catch-all is taken to repeat the other, and otherwise the one that is seldom used.
func countRepeats(notes []Note) (releases int, repeats map[fileHeading]int) {
	repeats = map[fileHeading]int{}
	var uses map[fileHeading]int
	for release := range runsOfOneRelease(notes) {
		releases++
		counted := map[fileHeading]bool{}
		for first, second := range repeatedUnderTwoHeadings(release) {
			if uses == nil {
				uses = countUses(notes)
			}
			repeater := headingIn(second)
			if first.CatchAll || !second.CatchAll && uses[headingIn(first)] < uses[repeater] {
				repeater = headingIn(first)
			}
			// Breaking changes are often picked from the other sections, so there each note counts.
			if !counted[repeater] || repeater.heading == breakingChanges {
				counted[repeater] = true
				repeats[repeater]++
			}
		}
	}
	return releases, repeats
}

func countUses(notes []Note) map[fileHeading]int {
	uses := map[fileHeading]int{}
	for i := range notes {
		uses[headingIn(&notes[i])]++
	}
	return uses
}

func runsOfOneRelease(notes []Note) iter.Seq[[]Note] {
	return func(yield func([]Note) bool) {
		for start, end := 0, 0; start < len(notes); start = end {
			for end < len(notes) && notes[end].Release == notes[start].Release && notes[end].File == notes[start].File {
				end++
			}
			if !yield(notes[start:end]) {
				return
			}
		}
	}
}

// repeatedUnderTwoHeadings yields each note of a release that has the text of an earlier one under
// another heading, after that one. Sections that are known to restate others do not count.
func repeatedUnderTwoHeadings(release []Note) iter.Seq2[*Note, *Note] {
	return func(yield func(first, second *Note) bool) {
		if haveOneHeading(release) {
			return
		}
		firstWith := make(map[string]*Note, len(release))
		for i := range release {
			note := &release[i]
			if note.Restates != 0 || note.CommitList {
				continue
			}
			text := strings.TrimSuffix(note.Text, ".")
			first := firstWith[text]
			if first == nil {
				firstWith[text] = note
			} else if first.Heading != note.Heading && !yield(first, note) {
				return
			}
		}
	}
}

func haveOneHeading(notes []Note) bool {
	for i := range notes {
		if notes[i].Heading != notes[0].Heading {
			return false
		}
	}
	return true
}
