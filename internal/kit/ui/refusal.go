package ui

// entered is the field that Enter or Tab has just left, as it was then.
type entered struct {
	typing
	// refused is a field to be given the keyboard, when it was a button that sent its text.
	refused string
}

// forgetEntered follows any input, since a refusal that comes after that must not take the keyboard.
func (f *Frame) forgetEntered() {
	if in := &f.Input; in.Primary.Pressed || in.Secondary.Pressed || len(in.Pressed) > 0 || in.Typed != "" {
		f.entered.id = ""
	}
}

// RefuseEntry gives the keyboard back to the field that Enter or Tab has just left, if the player has done nothing since.
// What they typed is still there, and selected. A second Tab leaves it even so.
func (f *Frame) RefuseEntry() {
	if f.entered.id == "" {
		return
	}
	t := &f.typing
	*t, f.entered.id = f.entered.typing, ""
	t.anchor, t.caret, t.frame, t.since, t.refusedAt, t.refusedText = 0, len(t.text), f.frames, f.Now, f.Now, t.text
	if f.focus.id != "" { // Tab has moved it on, or is about to
		f.focus.id, f.focus.tabbedTo, f.focus.keys.Pressed = t.id, "", nil
	}
}

// Refuse is RefuseEntry for a field whose text a button may have sent instead.
func (f *Frame) Refuse(id string) {
	if f.entered.id == id {
		f.RefuseEntry()
	} else {
		f.entered.refused = id
	}
}

// Entered reports whether Enter or Tab has left a field, and the player has done nothing since.
func (f *Frame) Entered(id string) bool { return f.entered.id == id }
