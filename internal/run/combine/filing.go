package combine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notefold/notefold/internal/decide/netting"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/internal/text/markup"
)

// LeftOut counts what the Selection has left out of its range. Package dedupe documents it.
type LeftOut struct{ OtherKinds, Internal int }

// file gives each change the kind that it is listed under, and leaves those that are selected.
// It comes after the merges, because a merged note has the most urgent kind of its members.
func (c *combiner) file() {
	unlisted := map[place]bool{}
	kept := c.Changes[:0]
	for _, change := range c.Changes {
		change.mendPrefix()
		change.restoreTrailer()
		subject := dialect.ReadSubject(change.FiledAs, change.textAfterComponent())
		kind := c.kindOf(&change, subject)
		if c.sel.Upgrade {
			kind = change.kindForUpgrade(kind, subject)
		}
		change.Kind = kind
		switch {
		case !c.sel.takesKind(change.Kind, change.ActionRequired):
			c.LeftOut.OtherKinds += len(change.origins)
		case c.sel.NoInternal && change.isInternal(subject):
			c.LeftOut.Internal += len(change.origins) // The reports of their merges go with them.
			for _, o := range change.origins {
				c.Diagnostics = append(c.Diagnostics, o.in.diagnostic(o.note.Line, changelog.CodeRemoved, "left out as internal"))
			}
		default:
			kept = append(kept, change)
			continue
		}
		for _, o := range change.origins {
			unlisted[placeOf(o.note)] = true
		}
	}
	c.Changes = kept
	c.dropReports(unlisted)
}

// mendPrefix reads a mistyped prefix, such as "feat : …", as it was meant.
func (change *Change) mendPrefix() {
	if change.component != "" {
		return
	}
	mend := dialect.MendedType
	if change.isSubject() {
		mend = dialect.MendedSubject
	}
	if text := mend(change.Text); text != change.Text {
		change.Text, change.Kind = text, dialect.ReadLabels(change.Kind, text).Kind
	}
}

// kindOf returns the kind that a heading or a prefix gives, or else the words. A bot's prefix says little
// of its bumps. The items of an introduced list stay together, whatever their verbs.
func (c *combiner) kindOf(change *Change, subject dialect.Subject) dialect.Kind {
	intro := change.origins[0].introduction()
	isUnfiled := change.FiledAs == "" && change.Kind.Urgency() < dialect.Deprecated.Urgency()
	switch {
	case (c.opts.Net || isUnfiled) && isPlainBump(change, subject):
		return dialect.Dependencies
	case change.Kind == dialect.Dependencies && intro == nil && subject.RefinesChore(false) == dialect.Security:
		return dialect.Security
	case change.Kind == dialect.Other && dialect.IsTitleOfChecks(change.Section):
		return change.Kind
	case change.Kind == dialect.Other && change.FiledAs.Urgency() >= dialect.Deprecated.Urgency():
		return change.FiledAs // "refactor:" tells how it was done, and the heading what users must know.
	case change.FiledAs == "" && (change.Kind == dialect.Other || change.Kind == dialect.Dependencies):
		return cmp.Or(subject.RefinesChore(change.isSubject()), change.Kind)
	case change.Kind == dialect.Changed && change.isFiledAsFeature():
		return cmp.Or(subject.RefinesNews(dialect.Added), dialect.Added)
	case intro == nil && change.isUnderMixedHeading():
		return cmp.Or(subject.Kind(), dialect.Changed)
	case change.isSubject() && (change.Kind == dialect.Fixed || change.Kind == dialect.Added),
		change.Kind == dialect.Changed && change.isSubject() && subject.IsImprovement(""):
		return cmp.Or(subject.RefinesNews(change.Kind), change.Kind)
	case change.Kind != "":
		return change.Kind
	case intro != nil && dialect.AnnouncesBreakingChanges(intro.text), change.origins[0].isAnnouncedAsBreaking():
		return dialect.Breaking
	case intro != nil:
		return ""
	case change.isClosedIssue(): // Its title tells of a problem or a wish, and not of what was done.
		return ""
	case strings.EqualFold(change.Section, "updated"): // Its notes lean on that verb: "Project to require Go 1.25".
		return dialect.Changed
	}
	return subject.Kind()
}

// kindForUpgrade corrects a kind for a reader who must not miss what to act on. The maintainers' heading gives
// way only to a more urgent one. A guess that is in doubt gives way to Changed, which is true of any change.
func (change *Change) kindForUpgrade(kind dialect.Kind, subject dialect.Subject) dialect.Kind {
	o := change.origins[0]
	if dialect.IsTitleOfChecks(change.Section) || change.isClosedIssue() {
		return kind
	}
	if urgent := subject.UrgentKind(kind); urgent != "" && o.introduction() == nil {
		return urgent
	}
	switch {
	case kind == "" && (dialect.Warns(change.Text) || change.mayBeNews()):
		return dialect.Changed
	case change.Kind == "", change.isUnderMixedHeading():
		return subject.SafeKind(kind)
	case kind == dialect.Fixed && isPlainBump(change, subject): // Bots call their bumps fixes.
		return dialect.Dependencies
	case kind == dialect.Added && change.FiledAs == dialect.Changed && subject.OpensWithEmoji():
		return change.FiledAs
	case kind == dialect.Changed && o.introduction() == nil && subject.IsImprovement(change.Section):
		return cmp.Or(subject.RefinesNews(kind), kind)
	}
	return kind
}

// mayBeNews is false for a remark on the release, and under a title such as "Commit statistics",
// which is too long for a part of the product and does not speak of changes.
func (change *Change) mayBeNews() bool {
	isRemark := dialect.OnlyAnnouncesRelease(markup.Plain(change.Text)) || dialect.IsCompareLine(change.Text)
	title := strings.ToLower(change.origins[0].note.Component)
	return !isRemark && (!strings.Contains(title, " ") || strings.Contains(title, "change"))
}

func isPlainBump(change *Change, subject dialect.Subject) bool {
	return netting.IsBump(change.Note) && subject.KindBesideBump() == ""
}

// isAnnouncedAsBreaking reports whether a title above the note says so among other words.
func (o origin) isAnnouncedAsBreaking() bool {
	return dialect.AnnouncesBreakingChanges(o.note.Section) || dialect.AnnouncesBreakingChanges(o.note.Component)
}

// isFiledAsFeature reports whether a change stands under changelogen's title for the type "feat".
// Without the rocket, "Enhancements" is what people call changes that are less than features.
func (change *Change) isFiledAsFeature() bool {
	o := change.origins[0]
	if change.Section != "Enhancements" || o.in.IsKrel || dialect.ReadPrefix(change.Text).Kind != "" {
		return false
	}
	s := o.section()
	return s.Opener != changelog.NoOpener && strings.HasSuffix(o.in.Body(o.in.FirstBlock(s)), "🚀 Enhancements")
}

func (change *Change) isClosedIssue() bool {
	return change.Kind == "" && strings.EqualFold(change.Section, "closed issues")
}

// isUnderMixedHeading reports whether a change has its kind only from a heading such as "Features and fixes".
func (change *Change) isUnderMixedHeading() bool {
	isNews := change.Kind == dialect.Added || change.Kind == dialect.Fixed
	return isNews && dialect.NamesFeaturesAndFixes(change.Section) && dialect.ReadPrefix(change.Text).Kind == ""
}

// isInternal reports whether a change is recognised as of no interest to users. What someone
// has filed under a heading for news is news, unless its own scope says otherwise.
func (change *Change) isInternal(subject dialect.Subject) bool {
	isUrgent := change.ActionRequired || change.Kind.Urgency() >= dialect.Security.Urgency()
	switch {
	case isUrgent, change.Keep, change.origins[0].introduction() != nil:
		return false
	case dialect.IsInternalTitle(change.Section):
		return subject.AsChore().IsInternal()
	case change.FiledAs == "", change.FiledAs == dialect.Other, change.FiledAs == dialect.Dependencies:
		return subject.IsInternal()
	}
	return subject.HasInternalScope()
}

// A place tells the notes of the inputs apart.
type place struct {
	file  string
	start int
}

func placeOf(note *changelog.Note) place { return place{note.File, note.Start} }

// dropReports takes out what was found only about notes that are not listed.
func (c *combiner) dropReports(unlisted map[place]bool) {
	isListed := func(note changelog.Note) bool { return !unlisted[placeOf(&note)] }
	c.Groups = slices.DeleteFunc(c.Groups, func(g job.Group) bool { return !slices.ContainsFunc(g.Notes, isListed) })
	c.Similar = slices.DeleteFunc(c.Similar, func(p job.Pair) bool { return !slices.ContainsFunc(p.Notes[:], isListed) })

	// These never became changes, so their own words say whether they would have been listed.
	wouldBeListed := func(note changelog.Note) bool {
		kind := cmp.Or(note.Kind, dialect.ReadSubject(note.FiledAs, note.Text).Kind())
		return c.sel.takesKind(kind, note.ActionRequired)
	}
	if len(c.sel.Kinds) > 0 {
		c.Omitted = slices.DeleteFunc(c.Omitted, func(p job.Pair) bool { return !wouldBeListed(p.Notes[0]) })
		c.Cancelled = slices.DeleteFunc(c.Cancelled, func(gone job.Cancellation) bool {
			return !slices.ContainsFunc(gone.Notes, wouldBeListed)
		})
	}
}
