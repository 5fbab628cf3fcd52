package dialect

// Settled returns a date such as "4/3/2031" as the other dates of its file show that it is meant, so that [Date.Write]
// can follow its layout. They are given from the newest to the oldest. One such as "3/27/2031" shows whether the month
// comes first. Failing that, it does if the dates are in order only when they are read that way.
// Where nothing shows it, the date is returned as it is.
func (d Date) Settled(others []Date) Date {
	if d.Day != "" && !d.isEitherWay() {
		return d
	}
	inOrder := map[bool]bool{false: true, true: true}
	var newer *Date
	for _, other := range others {
		if !other.mayBeMonthFirst() {
			continue
		}
		if other.Day != "" && !other.isEitherWay() {
			return d.readAs(other.month.Start < other.day.Start)
		}
		for monthFirst := range inOrder {
			if newer != nil && newer.readAs(monthFirst).Day < other.readAs(monthFirst).Day {
				inOrder[monthFirst] = false
			}
		}
		newer = &other
	}
	if inOrder[false] == inOrder[true] {
		return d
	}
	return d.readAs(inOrder[true])
}

// readAs returns one reading of a date that has two.
func (d Date) readAs(monthFirst bool) Date {
	if monthFirst {
		d.month, d.day = d.day, d.month
	}
	d.Day = calendarDay(d.part(d.year), d.part(d.month), d.part(d.day))
	return d
}
