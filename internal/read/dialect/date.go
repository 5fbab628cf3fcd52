package dialect

import (
	"strings"
	"time"

	"github.com/notefold/notefold/internal/text/lazy"
)

// The unambiguous ways to write a day. "01/02/2024" is not one.
var (
	layoutsFromNumber = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2 January 2006", "2 Jan 2006"}
	layoutsFromMonth  = []string{"January 2 2006", "Jan 2 2006"}
)

const (
	dayPattern     = `\d\d?(?:st|nd|rd|th)?`
	weekdayPattern = `(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,? )?`
)

var (
	// dateText matches a date in its first group.
	dateText = lazy.Pattern(`\b` + weekdayPattern + `(\d{4}[-/]\d\d?[-/]\d\d?|\d{4}\.\d\d\.\d\d|` +
		`[A-Z][a-z]+\.? ` + dayPattern + `,? \d{4}|` + dayPattern + ` [A-Z][a-z]+\.?,? \d{4})\b`)
	// dateTidier takes out what time.Parse does not know.
	dateTidier = strings.NewReplacer(
		"September", "Sep", "Sept", "Sep", ",", "", ". ", " ", "1st", "1", "2nd", "2", "3rd", "3", "th", "")
	dateLine = lazy.Pattern(
		`(?i)^[\s*_(>]*(?:(?:released?|published|date)(?: on| date)?[:*_ ]*)?(.{8,24}?)[\s*_.)]*$`)
)

// ReadDate returns the first date in s as "2006-01-02", or "".
func ReadDate(s string) string {
	date, _ := cutDate(s)
	return date
}

// cutDate returns the first date in s, and s without it.
func cutDate(s string) (date, rest string) {
	if !hasYear(s) {
		return "", s
	}
	if bare := strings.Trim(s, " ()/-"); isISODate(bare) { // The usual case needs no search.
		return bare, ""
	}
	match := dateText().FindStringSubmatchIndex(s)
	if match == nil {
		return "", s
	}
	start, end, dateStart := match[0], match[1], match[2]
	date = parseDate(s[dateStart:end])
	if date == "" {
		return "", s
	}
	return date, s[:start] + s[end:]
}

func isISODate(s string) bool {
	if len(s) != len(time.DateOnly) {
		return false
	}
	_, err := time.Parse(time.DateOnly, s)
	return err == nil
}

// ReadDateLine returns the date that a line consists of, as "Released on 2024-03-01." does, or "".
func ReadDateLine(line string) string {
	const longest = 50
	if len(line) > longest || !hasYear(line) {
		return ""
	}
	match := dateLine().FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	return parseDate(match[1])
}

// hasYear reports whether s has four digits in a row, which spares most titles the patterns.
func hasYear(s string) bool {
	run := 0
	for i := range len(s) {
		if !isDigit(s[i]) {
			run = 0
			continue
		}
		run++
		if run == len("2006") {
			return true
		}
	}
	return false
}

func parseDate(s string) string {
	if s == "" {
		return ""
	}
	layouts := layoutsFromMonth
	if isDigit(s[0]) {
		layouts = layoutsFromNumber
	}
	s = dateTidier.Replace(s)
	for _, layout := range layouts {
		if day, err := time.Parse(layout, s); err == nil {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}

func isMonth(word string) bool { return parseDate(word+" 1 2006") != "" }
