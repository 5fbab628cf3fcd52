package group

import (
	"strings"

	"github.com/notefold/notefold/internal/read/dialect"
	"github.com/notefold/notefold/internal/text/markup"
)

// This file finds what the matcher does not count as words, and a merge must not lose.

// covers reports whether the text of kept holds every link target, sub-bullet and mark that the text of dropped does.
func (j *judge) covers(kept, dropped *item) bool {
	switch {
	case kept.Text == dropped.Text:
		return true
	case dialect.NeedsAction(dropped.Text) && !dialect.NeedsAction(kept.Text):
		return false
	case j.words.form(dropped).SubBullets() > j.words.form(kept).SubBullets():
		return false
	}
	return coversAddresses(kept, dropped) && coversLinks(kept, dropped)
}

// coversAddresses compares bare addresses as they are written, because "&#35;" in one is not "#".
func coversAddresses(kept, dropped *item) bool {
	if !strings.Contains(dropped.Text, "http") {
		return true
	}
	for word := range strings.FieldsSeq(dropped.Text) {
		address := strings.TrimRight(word, ".,;:)'\"`")
		if strings.HasPrefix(address, "http") && !strings.Contains(kept.Text, address) {
			return false
		}
	}
	return true
}

func coversLinks(kept, dropped *item) bool {
	if !strings.Contains(dropped.Text, "](") {
		return true
	}
	targets := map[string]bool{}
	for link := range markup.Links(kept.Text, nil) {
		targets[link.URL] = true
	}
	for word := range strings.FieldsSeq(kept.Text) {
		targets[strings.Trim(word, "(<>).,;")] = true
	}
	for _, ref := range dropped.Refs { // These move to the kept note's trailer.
		targets[ref.URL] = true
	}
	for _, ticket := range dropped.Tickets {
		targets[ticket.URL] = true
	}
	for link := range markup.Links(dropped.Text, nil) {
		if !targets[link.URL] {
			return false
		}
	}
	return true
}
