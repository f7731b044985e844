//go:build !js

package i18n

import (
	"cmp"
	"os"
	"strings"
)

// System returns the tag of the language that suits the player's system.
// The environment comes first, as it does for gettext, and then the desktop's own setting.
func System() string {
	locale, list := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), os.Getenv("LANGUAGE")
	switch {
	case locale == "C" || locale == "POSIX": // how scripts ask for English
		return english
	case locale == "" && list == "":
		return Choose(desktopLanguages()...)
	default:
		return Choose(append(strings.Split(list, ":"), locale)...)
	}
}
