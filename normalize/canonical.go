// Package normalize gives a release note one form: a canonical one for
// comparing, and a house style for reading.
//
// Every function leaves its input unchanged and is safe for concurrent use.
package normalize

import "github.com/notefold/notefold/internal/decide/canonical"

// Canonical returns a note as readable lower-case text on one line: without
// bullet, trailer, markup, link targets, closing punctuation and truncation
// mark, and without an opening "Fix", "Fixed", "Fixes", "Fixing", "Fix:" or
// "Bugfix:". A scope stays, so "fix(store): x" and "Store: Fixed x" both give
// "store: x". "Fixed-size", "./..." and "f(args...)" are left alone.
//
// Canonical is idempotent. Its results may improve between versions, so do not
// store them. Equal results do not prove one change, since "-v" is not "-V":
// the dedupe package decides that.
func Canonical(text string) string { return canonical.Text(text) }
