package changelog

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/read/block"
	"github.com/notefold/notefold/internal/text/source"
)

// A Diagnostic reports odd content, or what a rewrite did or left undone. Package notes documents it and its codes.
type Diagnostic struct {
	File    string
	Line    int
	Code    string
	Message string
}

// The codes of a [Diagnostic].
const (
	CodeConflict      = "conflict"
	CodeEncoding      = "encoding"
	CodeLate          = "late"
	CodeLostRelease   = "lost-release"
	CodeNoNotes       = "no-notes"
	CodeNoVersion     = "no-version"
	CodeProse         = "prose"
	CodeReleasedTwice = "released-twice"
	CodeRepeated      = "repeated"
	CodeStrayBullet   = "stray-bullet"
	CodeUnclosed      = "unclosed"
	CodeUnsupported   = "unsupported"
	CodeChanged       = "changed"
	CodeLeft          = "left"
	CodeMoved         = "moved"
	CodeRemoved       = "removed"
)

// String returns "file:line: message".
func (d Diagnostic) String() string {
	if d.File == "" {
		return fmt.Sprintf("%d: %s", d.Line, d.Message)
	}
	return fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
}

var codeOf = map[block.Cause]string{
	block.Unclosed:     CodeUnclosed,
	block.StrayBullet:  CodeStrayBullet,
	block.ConflictMark: CodeConflict,
	block.Unsupported:  CodeUnsupported,
}

// diagnose reports what is odd about the text, once it is read.
func (log *Changelog) diagnose() {
	for _, p := range log.Problems {
		log.report(p.Line, codeOf[p.Cause], p.Message)
	}
	log.checkEncoding()
	if log.lacksNotes() {
		log.report(1, CodeNoNotes, "no release notes found: expected Markdown list items or a table of commits")
	}
	slices.SortStableFunc(log.Diagnostics, func(a, b Diagnostic) int { return a.Line - b.Line })
}

// lacksNotes reports whether a text has something in it but no note, and no diagnostic gives the cause yet.
func (log *Changelog) lacksNotes() bool {
	if len(log.Notes) > 0 || source.Trim(strings.TrimPrefix(log.Text, source.BOM)) == "" {
		return false
	}
	return !slices.ContainsFunc(log.Diagnostics, func(d Diagnostic) bool { return d.Code == CodeUnsupported })
}

func (log *Changelog) report(line int, code, message string) {
	log.Diagnostics = append(log.Diagnostics, Diagnostic{File: log.Name, Line: line, Code: code, Message: message})
}

// checkEncoding reports the first line that is not UTF-8.
func (log *Changelog) checkEncoding() {
	text := log.Text
	if isText(text) {
		return
	}
	for line, at := 1, 0; ; line++ {
		end, next := source.LineEnd(text, at)
		if !isText(text[at:end]) {
			log.report(line, CodeEncoding, "bytes that are not UTF-8 text, here first: they pass through unchanged")
			return
		}
		at = next
	}
}

func isText(s string) bool { return utf8.ValidString(s) && strings.IndexByte(s, 0) < 0 }
