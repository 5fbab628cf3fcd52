package dialect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/notefold/notefold/internal/text/markup"
)

// Write returns another day, given as "2006-01-02", in the layout of d.
// Where that layout can be read two ways, the day stays in its own, which no one can misread.
func (d Date) Write(day string) string {
	when, err := time.Parse(time.DateOnly, day)
	if err != nil || d.Day == "" || d.isEitherWay() {
		return day
	}
	type part struct {
		markup.Span
		text string
	}
	parts := []part{
		{d.weekday, nameLike(when.Weekday().String(), d.part(d.weekday), false)},
		{d.year, when.Format("2006")},
		{d.month, d.writeMonth(when.Month())},
		{d.day, d.writeDay(when.Day())},
	}
	slices.SortStableFunc(parts, func(a, b part) int { return a.Start - b.Start })
	var out strings.Builder
	end := 0
	for _, p := range parts {
		out.WriteString(d.text[end:p.Start] + p.text)
		end = p.End
	}
	return out.String()
}

// isEitherWay finds "04/04/2031", whose day is sure and whose layout is not.
func (d Date) isEitherWay() bool { return d.mayBeMonthFirst() && d.part(d.month) == d.part(d.day) }

func (d Date) writeMonth(month time.Month) string {
	model := d.part(d.month)
	if isDigit(model[0]) {
		return d.writeNumber(int(month))
	}
	isWholeName := strings.EqualFold(model, "May") && d.text[d.month.End] == ' '
	return nameLike(month.String(), model, isWholeName)
}

// nameLike returns the name of a month or a weekday, cut short if its model is, and in the model's case.
func nameLike(name, model string, isWholeName bool) string {
	const short = len("Jan")
	switch {
	case model == "":
		return ""
	case len(model) == short && !isWholeName, strings.EqualFold(model, "Sept"):
		name = name[:short]
	}
	switch model {
	case strings.ToLower(model):
		return strings.ToLower(name)
	case strings.ToUpper(model):
		return strings.ToUpper(name)
	}
	return name
}

func (d Date) writeDay(day int) string {
	if isDigit(d.text[d.day.End-1]) {
		return d.writeNumber(day)
	}
	suffixes := map[int]string{1: "st", 21: "st", 31: "st", 2: "nd", 22: "nd", 3: "rd", 23: "rd"}
	return strconv.Itoa(day) + cmp.Or(suffixes[day], "th")
}

// writeNumber adds a leading zero where the model has one, or is all in numbers of two digits.
func (d Date) writeNumber(number int) string {
	month, day := d.part(d.month), d.part(d.day)
	if day[0] == '0' || isDigit(month[0]) && len(month) > 1 && len(day) > 1 {
		return fmt.Sprintf("%02d", number)
	}
	return strconv.Itoa(number)
}
