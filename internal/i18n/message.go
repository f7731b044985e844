package i18n

import "strings"

// message is a string of the catalogue. one, if it is there, is its form for a count of 1.
type message struct{ one, other string }

// fill replaces each {{.Name}}. Package text/template would do that too, but it calls
// methods by name, so the linker would keep every exported method in the web build.
func fill(text string, with With) string {
	var filled strings.Builder
	filled.Grow(len(text)) // which is mostly enough, as a placeholder is about as long as a figure
	for {
		before, rest, found := strings.Cut(text, "{{.")
		if filled.WriteString(before); !found {
			return filled.String()
		}
		name, after, _ := strings.Cut(rest, "}}")
		filled.WriteString(with[name])
		text = after
	}
}
