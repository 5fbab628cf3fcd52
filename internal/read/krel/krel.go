// Package krel decodes the JSON of Kubernetes' release tool: an object that
// maps each pull request to its note.
package krel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/source"
)

// An Entry is one note. krel's "duplicate" only means "has several SIGs", so it is not read.
type Entry struct {
	Text           string   `json:"text"`
	Author         string   `json:"author"`
	URL            string   `json:"pr_url"`
	Number         int      `json:"pr_number"`
	Kinds          []string `json:"kinds"`
	SIGs           []string `json:"sigs"`
	ActionRequired bool     `json:"action_required"`
	DoNotPublish   bool     `json:"do_not_publish"`
	IsMapped       bool     `json:"is_mapped"`

	// The entry's place in the text, from its key to its closing brace.
	Start, End    int `json:"-"`
	Line, EndLine int `json:"-"`
}

// IsPublished reports whether krel would print the note. An editor's mapping overrules the author's "NONE".
func (e *Entry) IsPublished() bool { return !e.DoNotPublish || e.IsMapped }

var opening = lazy.Pattern(`^\x{FEFF}?\s*\{\s*(?:"|\}\s*$|$)`)

// Is reports whether text opens like a JSON object. "{{ template }}" does not.
func Is(text string) bool { return opening().MatchString(text) }

// Decode returns the entries in the order of the text. An error opens with "line:column: ".
func Decode(text string) ([]Entry, error) {
	if rest, ok := strings.CutPrefix(text, source.BOM); ok {
		text = strings.Repeat(" ", len(source.BOM)) + rest // JSON allows no mark, and the offsets must stay.
	}
	// Unlike a Decoder, Unmarshal gives exact offsets.
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(text), new(struct{})); errors.As(err, &syntax) {
		return nil, errorAt(text, int(syntax.Offset)-1, syntax.Error())
	}
	var entries []Entry
	dec := json.NewDecoder(strings.NewReader(text))
	line, counted := 1, 0
	lineAt := func(offset int) int {
		line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		return line
	}
	if _, err := dec.Token(); err != nil { // It is the opening brace.
		return nil, errorAt(text, 0, err.Error())
	}
	for dec.More() {
		before := int(dec.InputOffset())
		e := Entry{Start: before + strings.IndexByte(text[before:], '"')}
		key, _ := dec.Token() // The syntax is known to be right.
		if err := dec.Decode(&e); err != nil {
			return nil, errorAt(text, e.Start, describe(err))
		}
		e.End = int(dec.InputOffset())
		e.Line, e.EndLine = lineAt(e.Start), lineAt(e.End)
		if e.Number == 0 {
			e.Number, _ = strconv.Atoi(fmt.Sprint(key)) // A key that is no number gives no reference.
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func describe(err error) string {
	var wrong *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &wrong):
		return err.Error()
	case wrong.Field == "":
		return "expected an object for each pull request, found " + wrong.Value
	}
	return fmt.Sprintf("field %q cannot hold a %s", wrong.Field, wrong.Value)
}

func errorAt(text string, offset int, message string) error {
	before := text[:max(offset, 0)]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Errorf("%d:%d: broken krel JSON: %s", strings.Count(before, "\n")+1, column, message)
}

// spellings has the words of SIG labels that take more than a first capital.
var spellings = map[string]string{
	"api": "API", "aws": "AWS", "cli": "CLI", "gcp": "GCP", "ui": "UI",
	"openstack": "OpenStack", "vmware": "VMware", "vsphere": "vSphere",
}

// SIGName turns the label "api-machinery" into "API Machinery".
func SIGName(label string) string {
	words := strings.FieldsFunc(label, func(r rune) bool { return strings.ContainsRune("-[], \r\n", r) })
	for i, word := range words {
		_, n := utf8.DecodeRuneInString(word)
		words[i] = cmp.Or(spellings[word], strings.ToUpper(word[:n])+word[n:])
	}
	return strings.Join(words, " ")
}
