package notes

import "fmt"

// A Diagnostic reports odd content, or something that a rewrite removed.
type Diagnostic struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Code is for programs: "conflict", "encoding", "no-notes", "no-version",
	// "prose", "removed", "stray-bullet", "unclosed" or "unsupported". Later versions may add more.
	Code string `json:"code"`
	// Message is for people, and its wording may change.
	Message string `json:"message"`
}

// String returns "file:line: message".
func (d Diagnostic) String() string {
	if d.File == "" {
		return fmt.Sprintf("%d: %s", d.Line, d.Message)
	}
	return fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
}
