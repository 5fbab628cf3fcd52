package dialect

import (
	"strings"
	"time"
	"unicode"

	"github.com/notefold/notefold/internal/text/lazy"
	"github.com/notefold/notefold/internal/text/markup"
)

// A Date is a day as a text writes it.
type Date struct {
	// Start and End are its offsets in the text. They take in a weekday before it.
	Start, End int
	// Day has the form "2006-01-02". It is empty where the date can be read two ways, as "02/04/2031" can.
	Day string

	text                      string
	weekday, year, month, day markup.Span // Within text. The weekday may be empty.
}

const (
	weekdayPattern = `(?:(?P<weekday>(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?),? )?`
	monthPattern   = `(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
		`sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
	dayPattern = `(?P<day>\d\d?(?:st|nd|rd|th)?)`
)

var (
	dateText = lazy.Pattern(`(?i)\b` + weekdayPattern + `(?:` + strings.Join([]string{
		`(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)`,
		`(?P<year>\d{4})-` + monthPattern + `-(?P<day>\d\d?)`,
		`(?P<year>\d{4})\.(?P<month>\d\d)\.(?P<day>\d\d)`,
		`(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.](?P<year>(?:19|20)\d\d)`,
		monthPattern + ` ` + dayPattern + `,? (?P<year>\d{4})`,
		dayPattern + `\.?[ -]` + monthPattern + `,?[ -](?P<year>\d{4})`,
	}, "|") + `)\b`)
	// The words and marks that may stand before and after a date that has a line to itself.
	dateLineOpening = lazy.Pattern(`(?i)^[\s*_(>]*(?:(?:released?|published|date)(?: on| date)?[:*_ ]*)?$`)
	// dateJoint matches what joins a date to the heading before it.
	dateJoint = lazy.Pattern(`(?i)\s*[-–—/|:,@]*\s*[*_]*([(\[]?)(?:released? (?:on )?)?$`)
)

// FindDate returns the first date in a text.
func FindDate(text string) (Date, bool) {
	year := indexYear(text)
	if year < 0 {
		return Date{}, false
	}
	if d, ok := usualDate(text, year); ok {
		return d, true
	}
	match := dateText().FindStringSubmatchIndex(strings.ReplaceAll(text, "_", "*")) // An underscore ends a word too.
	if match == nil {
		return Date{}, false
	}
	d := Date{Start: match[0], End: match[1], text: text[match[0]:match[1]]}
	parts := map[string]*markup.Span{"weekday": &d.weekday, "year": &d.year, "month": &d.month, "day": &d.day}
	for n, name := range dateText().SubexpNames() {
		if name != "" && match[2*n] >= 0 {
			*parts[name] = markup.Span{Start: match[2*n] - d.Start, End: match[2*n+1] - d.Start}
		}
	}
	isEndOfVersion := d.Start > 1 && text[d.Start-1] == '.' && isDigit(text[d.Start-2])
	return d, !isEndOfVersion && d.readDay()
}

// FindDateBeside is [FindDate] for a text that also has a version. A calendar version such as 2031.04.02 is no date.
func FindDateBeside(text, version string) (Date, bool) {
	return FindDate(strings.Replace(text, version, strings.Repeat("v", len(version)), 1))
}

// usualDate reads "2006-01-02" after a mark such as " - " or "(". It spares most headings the pattern.
func usualDate(text string, start int) (Date, bool) {
	end := start + len(time.DateOnly)
	before := strings.TrimRight(text[:start], ", ")
	followsMark := before == "" || strings.ContainsAny(before[len(before)-1:], "-([/")
	if !followsMark || end > len(text) || strings.Trim(text[end:], ")]* ") != "" {
		return Date{}, false
	}
	d := Date{Start: start, End: end, Day: text[start:end], text: text[start:end]}
	d.year, d.month, d.day = markup.Span{End: len("2006")}, spanAfter("2006-"), spanAfter("2006-01-")
	_, err := time.Parse(time.DateOnly, d.Day)
	return d, err == nil
}

func spanAfter(opening string) markup.Span {
	return markup.Span{Start: len(opening), End: len(opening) + len("01")}
}

func (d *Date) part(span markup.Span) string { return d.text[span.Start:span.End] }

// readDay sets Day, and reports whether the calendar has such a day.
func (d *Date) readDay() bool {
	year, month, day := d.part(d.year), d.part(d.month), d.part(d.day)
	d.Day = calendarDay(year, month, day)
	if !d.mayBeMonthFirst() {
		return d.Day != ""
	}
	monthFirst := calendarDay(year, day, month)
	switch {
	case d.Day == "":
		d.Day, d.month, d.day = monthFirst, d.day, d.month
		return monthFirst != ""
	case monthFirst != "" && monthFirst != d.Day:
		d.Day = ""
	}
	return true
}

// mayBeMonthFirst reports whether the date has the layout of "02/04/2031". With dots, the day always comes first.
func (d *Date) mayBeMonthFirst() bool {
	return d.year.Start > d.month.Start && isDigit(d.text[d.month.Start]) && d.text[d.year.Start-1] != '.'
}

func calendarDay(year, month, day string) string {
	layout := "2006 1 2"
	if !isDigit(month[0]) {
		layout, month = "2006 Jan 2", month[:len("Jan")]
	}
	when, err := time.Parse(layout, year+" "+month+" "+strings.TrimRightFunc(day, unicode.IsLetter))
	if err != nil {
		return ""
	}
	return when.Format(time.DateOnly)
}

// WithJoint returns the offsets of a date in its heading, with the words, marks and brackets that belong to it.
func (d Date) WithJoint(heading string) (start, end int) {
	match := dateJoint().FindStringSubmatchIndex(heading[:d.Start])
	start, rest := match[0], heading[d.End:]
	if isBracketed := match[3] > match[2]; isBracketed {
		if !strings.HasPrefix(rest, ")") && !strings.HasPrefix(rest, "]") {
			return d.Start, d.End // The brackets hold more than the date.
		}
		rest = rest[1:]
	}
	if strings.ContainsAny(heading[start:d.Start], "*_") {
		rest = strings.TrimLeft(rest, "*_")
	}
	return start, len(heading) - len(rest)
}

// ReadDate returns the first date in s as "2006-01-02". It is "" if there is none, or it can be read two ways.
func ReadDate(s string) string {
	date, _ := cutDate(s)
	return date
}

// cutDate is [ReadDate], and also returns s without that date.
func cutDate(s string) (date, rest string) {
	d, ok := FindDate(s)
	if !ok || d.Day == "" {
		return "", s
	}
	return d.Day, s[:d.Start] + s[d.End:]
}

// FindDateLine returns the date that a line consists of, as "Released on 2024-03-01." does.
func FindDateLine(line string) (Date, bool) {
	const longest = 50
	if len(line) > longest {
		return Date{}, false
	}
	d, ok := FindDate(line)
	isAlone := ok && strings.Trim(line[d.End:], " \t*_.)") == "" && dateLineOpening().MatchString(line[:d.Start])
	return d, isAlone
}

// ReadDateLine is [ReadDate] for a line that consists of a date.
func ReadDateLine(line string) string {
	if d, ok := FindDateLine(line); ok {
		return d.Day
	}
	return ""
}

// indexYear returns the offset of the first four digits in a row, or -1.
func indexYear(s string) int {
	start := 0
	for i := range len(s) {
		if !isDigit(s[i]) {
			start = i + 1
		} else if i+1-start == len("2006") {
			return start
		}
	}
	return -1
}

func hasYear(s string) bool { return indexYear(s) >= 0 }

func isMonth(word string) bool { return ReadDate(word+" 1 2006") != "" }
