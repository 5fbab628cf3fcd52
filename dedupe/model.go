package dedupe

import (
	"github.com/notefold/notefold/internal/public"
	"github.com/notefold/notefold/internal/read/changelog"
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
	return models
}

func diagnosticsOf(models []changelog.Diagnostic) []notes.Diagnostic {
	return public.Diagnostics[notes.Diagnostic](models)
}
