//go:build !js

package window

import "github.com/atotto/clipboard"

func copyText(text string) error { return clipboard.WriteAll(text) }

func pasteText() (string, error) { return clipboard.ReadAll() }

func copyFailure() error { return nil }
