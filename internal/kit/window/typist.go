package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// typist adds what a text field needs to a frame's input: text through the
// system's IME, and the clipboard.
type typist struct {
	composer         textinput.Composer
	clipboard        *clipboard
	ime              *ime
	caret            image.Rectangle
	typed, composing string
}

func (t *typist) poll(in *input.Snapshot, last *ui.Frame, touched bool) {
	if last.Copied != "" {
		t.clipboard.copy(last.Copied)
	}
	defer func() { in.ClipboardErr, t.clipboard.failure = t.clipboard.failure, nil }()
	if t.caret = last.Caret; t.caret.Empty() || in.Sheet.Open {
		t.composer.Cancel()
		return
	}
	if t.composer.OnNewSession == nil {
		t.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: caretBounds(t.caret)} }
		t.composer.OnComposition = func(c *textinput.Composition) { t.composing = c.Text() }
		t.composer.OnCommit = func(c *textinput.Commit) { t.typed += c.Text() }
	}
	t.typed = ""
	handled, err := t.composer.Update()
	// What is being composed is lost once the field is left, and any press may leave it.
	if t.composing != "" && (touched || in.Primary.Pressed || in.Secondary.Pressed || t.ime.idle()) {
		t.composer.Confirm()
		handled, err = t.composer.Update()
	}
	if t.ime.wake() {
		handled, err = t.composer.Update() // a key that comes before the next frame needs a session
	}
	if err != nil { // an IME that fails still leaves plain typing
		t.typed = string(ebiten.AppendInputChars(nil))
	}
	if in.Typed, in.Composing = t.typed, t.composing; handled && t.composing != "" {
		in.Pressed, in.Held = nil, nil // they were for the IME
	}
	if in.Command && slices.Contains(in.Pressed, in.Layout.Place("V")) {
		in.Pasted = t.clipboard.paste()
	}
}
