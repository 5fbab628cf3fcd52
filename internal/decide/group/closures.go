package group

import (
	"slices"

	"github.com/notefold/notefold/internal/read/changelog"
)

// Placed turns a policy's closures into a scope and places. It goes with the last caller that sets them.
func Placed(list []changelog.Note, policy Policy) ([]changelog.Note, Policy) {
	switch {
	case policy.OneList:
		policy.Scope = OneList
	case policy.Pool != nil:
		policy.Scope = Rollup
	case policy.AcrossReleases:
		policy.Scope = All
	}
	if policy.Pool == nil && policy.Zone == nil {
		return list, policy
	}
	list = slices.Clone(list)
	families := map[string]int{"": 0}
	for i := range list {
		note := &list[i]
		note.Binding, note.Stretch = changelog.Binding{}, 0
		if policy.Zone != nil {
			note.Stretch = policy.Zone(i)
		}
		if policy.Pool != nil {
			name := policy.Pool(i)
			if _, ok := families[name]; !ok {
				families[name] = len(families)
			}
			note.Family, note.Yields = families[name], policy.Yields != nil && policy.Yields(i)
		}
	}
	return list, policy
}
