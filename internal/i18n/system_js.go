package i18n

import (
	"strings"
	"syscall/js"
)

// System returns the tag of the language that suits the player's browser.
func System() string {
	list := js.Global().Call("String", js.Global().Get("navigator").Get("languages"))
	return Choose(strings.Split(list.String(), ",")...)
}
