package dialect

import (
	"regexp"
	"strings"
	"time"
)

// dateLayouts are the unambiguous ways to write a day. "01/02/2024" is not one.
var dateLayouts = []string{"2006-1-2", "2006/1/2", "January 2 2006", "Jan 2 2006", "2 January 2006", "2 Jan 2006"}

var (
	dateText   = regexp.MustCompile(`\b(?:\d{4}[-/]\d\d?[-/]\d\d?|[A-Z][a-z]+\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d?(?:st|nd|rd|th)? [A-Z][a-z]+,? \d{4})\b`)
	dateTidier = strings.NewReplacer("September", "Sep", ",", "", ".", "", "1st", "1", "2nd", "2", "3rd", "3", "th", "", "Sept", "Sep")
	dateLine   = regexp.MustCompile(`(?i)^[\s*_(>]*(?:(?:released?|published|date)(?: on| date)?[:*_ ]*)?(.{8,24}?)[\s*_.)]*$`)
)

// ReadDate returns the first date in s as "2006-01-02", or "".
func ReadDate(s string) string {
	if !hasYear(s) {
		return ""
	}
	if s = strings.Trim(s, " ()/-"); len(s) == len(time.DateOnly) {
		if _, err := time.Parse(time.DateOnly, s); err == nil {
			return s
		}
	}
	if date := parseDate(s); date != "" {
		return date
	}
	return parseDate(dateText.FindString(s))
}

// ReadDateLine returns the date that a line consists of, as "Released on 2024-03-01." does, or "".
func ReadDateLine(line string) string {
	if len(line) > 50 || !hasYear(line) {
		return ""
	}
	if m := dateLine.FindStringSubmatch(line); m != nil {
		return parseDate(m[1])
	}
	return ""
}

// hasYear reports whether s has four digits in a row, which spares most titles the patterns.
func hasYear(s string) bool {
	digits := 0
	for i := 0; i < len(s) && digits < 4; i++ {
		if digits++; s[i] < '0' || s[i] > '9' {
			digits = 0
		}
	}
	return digits == 4
}

func parseDate(s string) string {
	s = dateTidier.Replace(s)
	for _, layout := range dateLayouts {
		if s == "" || (layout[0] == '2') != (s[0] <= '9') { // Failing is slow.
			continue
		}
		if t, err := time.Parse(layout, s); err == nil {
			return t.Format(time.DateOnly)
		}
	}
	return ""
}
