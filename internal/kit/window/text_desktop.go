//go:build !js

package window

import (
	"os"
	"runtime"

	pasteboard "github.com/atotto/clipboard"
)

// clipboard is the system's.
type clipboard struct{ failure error }

func openClipboard() *clipboard {
	if runtime.GOOS == "darwin" {
		// pbcopy and pbpaste take their encoding from the locale, and Finder starts a program with none.
		return &clipboard{failure: os.Setenv("LC_CTYPE", "UTF-8")}
	}
	return &clipboard{}
}

func (c *clipboard) copy(text string) { c.failure = pasteboard.WriteAll(text) }

func (c *clipboard) paste() (text string) {
	text, c.failure = pasteboard.ReadAll()
	return text
}

// ime needs no help on the desktop.
type ime struct{}

func watchIME() *ime { return &ime{} }

func (*ime) idle() bool { return false }

func (*ime) wake() bool { return false }
