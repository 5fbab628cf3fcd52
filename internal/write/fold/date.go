package fold

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/notefold/notefold/internal/text/lazy"
)

const (
	month       = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	day         = `\d\d?(?:st|nd|rd|th)?`
	datePattern = `\b(?:\d{4}-\d\d?-\d\d?|\d{4}/\d\d?/\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|` +
		month + ` ` + day + `,? \d{4}|` + day + `\.?[ -]` + month + `,?[ -]\d{4})\b`
	dated = `(?:released? (?:on )?)?` + datePattern
)

var (
	dateInText = lazy.Pattern(`(?i)` + datePattern)
	// dateInHeading matches a date with the words and marks that join it to the rest of a heading.
	dateInHeading = lazy.Pattern(`(?i)\s*[-–—/|:,@]*\s*(?:` +
		`[*_]*[(\[]` + dated + `[)\]][*_]*|[*_]*` + dated + `[*_]*)`)
	ordinal = lazy.Pattern(`(\d)(?:st|nd|rd|th)\b`)
)

// dateLayouts are the ways in which files write a day.
var dateLayouts = []string{
	"2006-01-02", "2006-1-2", "2006/01/02", "2006/1/2",
	"January 2, 2006", "January 02, 2006", "January 2 2006", "Jan 2, 2006", "Jan 02, 2006", "Jan. 2, 2006", "Jan 2 2006",
	"2 January 2006", "02 January 2006", "2 January, 2006", "2 Jan 2006", "02 Jan 2006", "2 Jan, 2006",
	"2-Jan-2006", "02-Jan-2006", "2. January, 2006", "02. January, 2006", "2. January 2006", "02.01.2006", "2.1.2006",
}

// eitherWay holds the layouts that read as each other until a day above 12 tells them apart.
var eitherWay = [][2]string{{"01/02/2006", "02/01/2006"}, {"1/2/2006", "2/1/2006"}, {"01-02-2006", "02-01-2006"}}

// writeDateLike returns a date of the form "2006-01-02" in the layout of another.
// Where that layout is unknown or ambiguous, the date stays in its own, which no one can misread.
func writeDateLike(date, model string) string {
	when, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	plain := ordinal().ReplaceAllString(model, "$1")
	fits := func(layout string) bool {
		parsed, err := time.Parse(layout, plain)
		return err == nil && parsed.Format(layout) == plain
	}
	for _, layouts := range eitherWay {
		if fits(layouts[0]) && !fits(layouts[1]) {
			return when.Format(layouts[0])
		}
		if fits(layouts[1]) && !fits(layouts[0]) {
			return when.Format(layouts[1])
		}
	}
	for _, layout := range dateLayouts {
		if !fits(layout) {
			continue
		}
		written := when.Format(layout)
		if plain != model { // The day comes before the year, so it is the first number.
			number := strconv.Itoa(when.Day())
			written = strings.Replace(written, number, number+ordinalSuffix(when.Day()), 1)
		}
		return written
	}
	return date
}

func ordinalSuffix(day int) string {
	return cmp.Or(map[int]string{1: "st", 21: "st", 31: "st", 2: "nd", 22: "nd", 3: "rd", 23: "rd"}[day], "th")
}
