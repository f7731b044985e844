//go:build !js && !windows && !darwin

package i18n

// desktopLanguages is empty, as these desktops put their setting in the environment.
func desktopLanguages() []string { return nil }
