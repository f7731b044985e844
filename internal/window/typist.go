package window

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"busbar/internal/input"
	"busbar/internal/ui"
)

// typist adds what a text field needs to a frame's input: text through the
// system's IME, repeating keys, and the clipboard.
type typist struct {
	composer         textinput.Composer
	caret            image.Rectangle
	typed, composing string

	repeating input.Key
	repeatAt  time.Time
}

func (t *typist) poll(in *input.Snapshot, last *ui.Frame) {
	if in.ClipboardErr = copyFailure(); last.Copied != "" {
		in.ClipboardErr = copyText(last.Copied)
	}
	if t.caret = last.Caret; t.caret.Empty() {
		t.composer.Cancel()
		return
	}
	if t.composer.OnNewSession == nil {
		t.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: t.caret} }
		t.composer.OnComposition = func(c *textinput.Composition) { t.composing = c.Text() }
		t.composer.OnCommit = func(c *textinput.Commit) { t.typed += c.Text() }
	}
	t.typed = ""
	handled, err := t.composer.Update()
	if err != nil { // an IME that fails still leaves plain typing
		t.typed = string(ebiten.AppendInputChars(nil))
	}
	if in.Typed, in.Composing = t.typed, t.composing; handled && t.composing != "" {
		in.Pressed = nil // they were for the IME
	}
	if in.Did(input.Paste) {
		in.Pasted, in.ClipboardErr = pasteText()
	}
	in.Repeated = t.repeat(in)
}

func (t *typist) repeat(in *input.Snapshot) []input.Key {
	const delay, interval = 400 * time.Millisecond, 35 * time.Millisecond
	now := time.Now()
	switch {
	case len(in.Pressed) > 0:
		t.repeating, t.repeatAt = in.Pressed[len(in.Pressed)-1], now.Add(delay)
	case slices.Contains(in.Held, t.repeating) && now.After(t.repeatAt) && t.composing == "":
		t.repeatAt = now.Add(interval)
		return []input.Key{t.repeating}
	}
	return in.Pressed
}
