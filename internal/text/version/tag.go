package version

import "strings"

// OfTag returns the version in a tag such as "v1.4.0" or "ferry-ui@1.4.0", also as an address spells it.
func OfTag(tag string) (Version, bool) {
	for _, separator := range []string{"%40", "%2F", "_"} {
		tag = strings.ReplaceAll(tag, separator, " ")
	}
	written, _ := Find(tag)
	return Parse(written)
}
