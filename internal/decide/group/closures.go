package group

import "github.com/notefold/notefold/internal/read/changelog"

// Placed goes with its last caller.
func Placed(list []changelog.Note, policy Policy) ([]changelog.Note, Policy) { return list, policy }
