package main

import (
	"strconv"
	"strings"
	"unicode"
)

// A message says one thing about one line of a file.
type message struct {
	level  level
	file   string
	line   int
	text   string
	quotes []string // The notes that it speaks of, one on a line.
}

// A level says how much a message matters. Its values are the names of GitHub's workflow commands.
type level string

const (
	levelNotice  level = "notice"  // A change that was made.
	levelWarning level = "warning" // Something for a person to look at.
	levelError   level = "error"   // Something that fails --check.
)

// A format is a way to print messages.
type format string

const (
	formatText   format = "text"
	formatGitHub format = "github"
)

// plain returns "file:line: text", with the quotes below it.
func (m message) plain() string {
	return printable(m.file) + ":" + strconv.Itoa(m.line) + ": " + m.body() + "\n"
}

// GitHub's runner undoes these escapes. A colon or a comma would end a property.
var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// workflowCommand returns the line that makes GitHub Actions show the message beside the file.
func (m message) workflowCommand() string {
	place := " file=" + escapeProperty.Replace(printable(m.file)) + ",line=" + strconv.Itoa(m.line)
	if m.file == stdinName {
		place = "" // The repository has no such file.
	}
	return "::" + string(m.level) + place + "::" + escapeData.Replace(m.body()) + "\n"
}

func (m message) body() string {
	lines := []string{printable(m.text)}
	for _, quote := range m.quotes {
		lines = append(lines, printable(quote))
	}
	return strings.Join(lines, "\n")
}

// printable keeps a note's words and a file's name from steering the terminal or the log that shows them.
func printable(text string) string {
	// GitHub's runner obeys its older commands, such as "##[error]", anywhere in a line.
	text = strings.ReplaceAll(text, "##[", "## [")
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' { // Most texts have no such byte, and are spared a look at each rune.
			return text[:i] + strings.Map(printableRune, text[i:])
		}
	}
	return text
}

func printableRune(r rune) rune {
	switch {
	case r == '\n', r == '\t':
		return ' '
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	case r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r):
		return unicode.ReplacementChar
	}
	return r
}
