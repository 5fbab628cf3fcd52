package dedupe

// checkGroups checks each member against the note that its group became, and
// records the rule that joins them. One that is not the same came in by a
// chain, and is pinned. It reports whether none was.
func (f *finder) checkGroups(c *cluster) bool {
	sound := true
	for _, i := range c.notes {
		it := f.items[i]
		if it == nil || it.group == nil {
			continue
		}
		f.checks++
		it.reasons = make([]Reason, len(it.members))
		place := &f.singles[it.place]
		for i, m := range it.members {
			member := &f.singles[m]
			j := f.explain(it, member)
			it.reasons[i] = f.ruleFor(j, member, place)
			reason := j.Reason
			switch {
			case j.Relation != Same:
			case j.only == member || member.ActionRequired && !it.ActionRequired:
				reason = ReasonLossy
			case member != place && f.Veto != nil && f.Veto(f.list[it.place], f.list[m]):
				reason = ReasonVetoed
			default:
				continue
			}
			f.pinned[m], sound = pin{reason, f.checks}, false
		}
	}
	return sound
}

// ruleFor returns the rule that joins a member to the note that keeps its place,
// given the judgement against the merged note, with which every member shares a reference.
func (f *finder) ruleFor(merged judgement, member, place *item) Reason {
	if member != place && (merged.Reason == ReasonExact || merged.Reason == ReasonReworded) {
		if j := f.explain(member, place); j.Relation == Same {
			return j.Reason
		}
	}
	return merged.Reason
}
