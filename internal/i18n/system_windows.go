package i18n

import "golang.org/x/sys/windows"

func desktopLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, the game is in English
	return tags
}
