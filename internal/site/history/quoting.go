package history

// cutUnquoted is strings.Cut, but that it passes over a separator within the quotes of a name.
func cutUnquoted[Text string | []byte](text Text, separator byte) (before, after Text, found bool) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\' && quoted:
			i++
		case c == separator && !quoted:
			return text[:i], text[i+1:], true
		}
	}
	return text, text[len(text):], false
}
