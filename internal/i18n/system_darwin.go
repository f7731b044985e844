package i18n

import (
	"os/exec"
	"regexp"
)

// desktopLanguages reads a list such as ("ja-JP", en). A program that Finder starts has no LANG.
func desktopLanguages() []string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output() // with none, the game is in English
	return regexp.MustCompile(`[\w-]+`).FindAllString(string(list), -1)
}
