package block

import (
	"slices"
	"strings"
)

// An htmlRegion is HTML whose content is never Markdown.
type htmlRegion struct{ open, close, name string }

const commentStart, commentEnd = "<!--", "-->"

var htmlRegions = [...]htmlRegion{
	{commentStart, commentEnd, "comment"},
	{"<pre", "</pre", "<pre>"},
	{"<script", "</script", "<script>"},
	{"<style", "</style", "<style>"},
	{"<textarea", "</textarea", "<textarea>"},
	{"<table", "</table", "<table>"},
}

// htmlRegion returns the index in htmlRegions of the region that the line opens, or -1.
func (l *line) htmlRegion() int {
	if !strings.HasPrefix(l.text, "<") {
		return -1
	}
	for i, region := range htmlRegions {
		if region.opens(l.text) {
			return i
		}
	}
	return -1
}

// opens reports whether a line that starts with a tag opens the region. Other tags may come first, as in "<div><pre>".
func (r htmlRegion) opens(text string) bool {
	if r.open == commentStart {
		return strings.HasPrefix(text, commentStart)
	}
	at := indexTag(text, r.open)
	if at <= 0 {
		return at == 0
	}
	return text[at-1] == '>' && indexTag(text, r.close) < 0
}

// htmlEnd returns an offset inside the line that closes the region on the current line, or 0.
func (s *scanner) htmlEnd(region int) int {
	if s.neverClosed[region] {
		return 0
	}
	rest, closer := s.src[s.line.at:], htmlRegions[region].close
	index := indexTag
	if closer == commentEnd {
		index = strings.Index
	}
	at := index(rest, closer)
	if at < 0 {
		s.neverClosed[region] = true
		return 0
	}
	return s.line.at + at + 1
}

// textTags are those that go on with a note's text. An anchor is not among them: it belongs to the heading below it.
var textTags = []string{"<img", "<video", "<br", "<br/", "<b", "<i", "<em", "<strong", "<code", "<kbd", "<sub", "<sup"}

// opensWithLayoutTag reports whether the line opens with HTML that is no part of the text above it.
func (l *line) opensWithLayoutTag() bool {
	if !strings.HasPrefix(l.text, "<") || strings.HasPrefix(l.text, "<http") {
		return false
	}
	return !slices.ContainsFunc(textTags, func(tag string) bool { return opensTag(l.text, tag) })
}

// opensTag reports whether text opens with a tag such as "<pre" or "</pre", in any case.
// A longer name, as in "<preview>", is another tag.
func opensTag(text, tag string) bool {
	if len(text) < len(tag) || text[0] != '<' || !strings.EqualFold(text[:len(tag)], tag) {
		return false
	}
	return len(text) == len(tag) || strings.IndexByte("> \t\r\n", text[len(tag)]) >= 0
}

// indexTag returns the offset of the first such tag in text, or -1.
func indexTag(text, tag string) int {
	for at := 0; ; at++ {
		n := strings.IndexByte(text[at:], '<')
		if n < 0 {
			return -1
		}
		at += n
		if opensTag(text[at:], tag) {
			return at
		}
	}
}
