package dedupe

import (
	"github.com/notefold/notefold/internal/decide/group"
	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
	"github.com/notefold/notefold/internal/run/job"
	"github.com/notefold/notefold/notes"
)

// This file converts between the public types and those of the model.

func noteOf(model *changelog.Note) notes.Note {
	return notes.Note(public.NoteOf[notes.Kind, notes.Ref, notes.Ticket](model))
}

func modelOf(note notes.Note) changelog.Note {
	return public.Note[notes.Kind, notes.Ref, notes.Ticket](note).Model()
}

func modelsOf(list []notes.Note) []changelog.Note {
	models := make([]changelog.Note, len(list))
	for i := range list {
		models[i] = modelOf(list[i])
	}
	changelog.MarkHabits(models)
	return models
}

func diagnosticsOf(models []changelog.Diagnostic) []notes.Diagnostic {
	return public.Diagnostics[notes.Diagnostic](models)
}

func publicNotes(models []changelog.Note) []notes.Note {
	list := make([]notes.Note, len(models))
	for i := range models {
		list[i] = noteOf(&models[i])
	}
	return list
}

func filesOf(files []notes.File) []changelog.File {
	models := make([]changelog.File, len(files))
	for i, file := range files {
		models[i] = changelog.File(file)
	}
	return models
}

func (s Scope) internal() (scope group.Scope, isKnown bool) {
	switch s {
	case ScopeRelease:
		return group.Release, true
	case ScopeAll:
		return group.All, true
	default:
		return group.Section, s == ScopeSection || s == ""
	}
}

func (opts Options) internal() job.Options {
	scope, _ := opts.Scope.internal()
	out := job.Options{Scope: scope, Strict: opts.Strict, Net: opts.Net, Release: opts.Release, MoveLate: opts.MoveLate}
	if opts.Bases != nil {
		out.Bases = filesOf(opts.Bases)
	}
	if opts.Veto != nil {
		out.Veto = func(kept, dropped *changelog.Note) bool { return opts.Veto(noteOf(kept), noteOf(dropped)) }
	}
	if opts.Confirm != nil {
		out.Confirm = func(found job.Pair, number, total int) job.Choice {
			pair := pairOf(&found)
			pair.Number, pair.Total = number, total
			return job.Choice(opts.Confirm(pair))
		}
	}
	return out
}

func resultOf(found job.Result) Result {
	result := Result{
		Groups: make([]Group, len(found.Groups)), Cancelled: make([]Cancellation, len(found.Cancelled)),
		Similar: pairsOf(found.Similar), Capped: found.Capped, Diagnostics: diagnosticsOf(found.Diagnostics),
	}
	for i := range found.Groups {
		result.Groups[i] = groupOf(&found.Groups[i])
	}
	for i, c := range found.Cancelled {
		result.Cancelled[i] = Cancellation{Notes: publicNotes(c.Notes), Indexes: c.Indexes}
	}
	return result
}

func groupOf(g *job.Group) Group {
	out := Group{Reason: Reason(g.Reason), Notes: publicNotes(g.Notes), Indexes: g.Indexes, Merged: noteOf(&g.Merged)}
	for _, reason := range g.Reasons {
		out.Reasons = append(out.Reasons, Reason(reason))
	}
	return out
}

func pairOf(p *job.Pair) Pair {
	both := [2]notes.Note{noteOf(&p.Notes[0]), noteOf(&p.Notes[1])}
	return Pair{Reason: Reason(p.Reason), Words: p.Words, Notes: both, Indexes: p.Indexes}
}

func pairsOf(found []job.Pair) []Pair {
	pairs := make([]Pair, len(found))
	for i := range found {
		pairs[i] = pairOf(&found[i])
	}
	return pairs
}
