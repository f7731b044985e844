//go:build js

package window

import (
	"errors"
	"syscall/js"
)

// clipboard uses the page's copy command, since navigator.clipboard is withheld on plain HTTP and in most frames.
type clipboard struct {
	failure error
	// text is empty but while the command runs.
	text    string
	gesture *gesture
}

func openClipboard() *clipboard {
	c := &clipboard{gesture: theGesture()}
	supply := func(e js.Value) {
		if c.text != "" {
			e.Call("preventDefault")
			e.Get("clipboardData").Call("setData", "text/plain", c.text)
		}
	}
	listen(js.Global(), "copy", supply)
	listen(js.Global(), "beforecopy", supply) // or WebKit finds nothing selected, and does not run the command
	return c
}

func (c *clipboard) copy(text string) {
	c.gesture.do(func() {
		c.text = text
		if !js.Global().Get("document").Call("execCommand", "copy").Bool() {
			c.failure = errors.New("the browser refused to copy")
		}
		c.text = ""
	})
}

// paste has nothing to do: the browser pastes into the IME's text area, so the text arrives as typed.
func (*clipboard) paste() string { return "" }

// ime makes up for what Ebitengine's text input gets wrong in a page.
type ime struct{ composing bool }

func watchIME() *ime {
	i := &ime{}
	listen(js.Global(), "compositionstart", func(js.Value) { i.composing = true })
	listen(js.Global(), "compositionend", func(js.Value) { i.composing = false })
	return i
}

// idle reports that nothing is being composed. Where the pointer is coarse, as on a tablet with
// a keyboard, Ebitengine takes all typing for a composition that only Enter ends.
func (i *ime) idle() bool { return !i.composing }

// wake starts taking text now, and reports whether it had to. Ebitengine waits for a key or a button to come up,
// so a field that takes the keyboard by itself would lose its first letter, or a paste.
func (*ime) wake() bool {
	page := js.Global().Get("document")
	if active := page.Get("activeElement"); active.Truthy() && active.Get("id").String() == "ebitengine-textinput" {
		return false
	}
	page.Get("body").Call("dispatchEvent", js.Global().Get("Event").New("keyup"))
	return true
}
