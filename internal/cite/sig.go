package cite

import "strings"

// AppendSIGs appends the names in a list such as "Apps, Node and Testing".
func AppendSIGs(names []string, list string) []string {
	for more := true; more; {
		var part string
		part, list, more = strings.Cut(list, ",")
		first, second, _ := strings.Cut(part, " and ")
		for _, name := range [...]string{first, second} {
			if name = strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// JoinSIGs is the inverse of AppendSIGs.
func JoinSIGs(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
