package ui

import (
	"math"
	"strings"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// Field describes a text field. One that is taller than a line wraps its text.
type Field struct {
	Text        string
	Placeholder string
	// Limit is in characters. Zero is none.
	Limit int
	// Focus puts the caret in the field when it first appears.
	Focus bool
	// Live makes a pause in typing count as Done, so that a crash loses little.
	Live bool
	// Keep is for text that nothing stores. If the game ends with the field on the screen, it has that text when it next shows.
	Keep   bool
	Keypad Keypad
}

// Keypad is the keyboard that a field asks a phone for.
type Keypad uint8

// The keypads.
const (
	Letters Keypad = iota
	Digits
	Decimals
)

// Edit is what became of a field in a frame.
type Edit struct {
	// Text is what the field holds now.
	Text string
	// Left means that the field has just lost the keyboard, Entered that Enter
	// did it, and Done that its text has changed.
	Left, Entered, Done bool
}

var fieldStyle = Body.Sized(13.5).In(look.Ink)

// FieldHeight is the height of a Field of so many lines.
func FieldHeight(lines int) float64 { return float64(lines)*fieldStyle.LineHeight() + 12 }

// Field draws a text field. It takes selection, paste and IME input.
func (f *Frame) Field(id string, r geom.Rect, field Field) Edit {
	touch, t := f.claimTarget(area{id: id, whole: r, field: true, keypad: field.Keypad, slides: true}), &f.typing
	if touch.Hovered {
		f.Cursor = TextCursor
	}
	// A finger that lands on a field may only be scrolling past it.
	wanted := touch.Pressed && f.Input.Device != input.Finger || touch.Clicked() && !f.Input.Dragging
	seen := f.remember(id, "seen", 0)
	called := (f.tabbed || f.focus.tabbedTo == id || f.entered.refused == id) && !f.inert
	if called {
		f.entered.refused = ""
	}
	if wanted = wanted || field.Focus && *seen == 0 || called; wanted && t.id != id {
		*t = typing{id: id, editBuffer: editBuffer{field.Text, 0, len(field.Text)}, given: field.Text, since: f.Now, refusedAt: math.Inf(-1)}
		// The first click selects all, since most fields hold a figure to replace or a link to copy. Prose is added to.
		if f.tabbed = false; field.Live && r.H >= FieldHeight(2) {
			t.anchor = t.caret
		} else {
			touch = Touch{}
		}
	}
	*seen = 1

	edit := Edit{Text: field.Text}
	focused := t.id == id && !f.inert
	edge := look.Wall.Mix(look.Teal, f.Lit(id, focused))
	if focused && f.Now-t.refusedAt < 0.5 {
		edge = look.Red
	}
	f.Plate(r, 7, look.Night, edge)
	inside := r.Inset(9, 6)
	if line := fieldStyle.LineHeight(); inside.H < 2*line {
		inside = geom.Around(inside.Centre(), inside.W, line)
	}
	if focused {
		t.frame, t.area, t.limit, t.keypad = f.frames, r, field.Limit, field.Keypad
		edit = f.editField(inside, field, touch)
	}
	if field.Keep {
		edit = f.keep(id, field, edit)
	}
	f.Clip(inside.Inset(-2, -2), func() {
		switch {
		case t.id == id && focused:
			f.drawTyping(inside)
		case edit.Text == "":
			f.Label(field.Placeholder, geom.R(inside.X, inside.Y, inside.W, fieldStyle.LineHeight()), fieldStyle.In(look.Muted.Fade(0.8)))
		default:
			for i, line := range f.linesOf(edit.Text, inside) {
				f.Label(line.text, geom.R(inside.X, inside.Y+float64(i)*fieldStyle.LineHeight(), inside.W, fieldStyle.LineHeight()), fieldStyle)
			}
		}
	})
	return edit
}

func (f *Frame) editField(inside geom.Rect, field Field, touch Touch) Edit {
	t := &f.typing
	const pause = 1.5 // seconds
	// A friend may change a field that is only being visited, and leaving it must not undo that.
	if t.text == t.given && field.Text != t.given {
		t.editBuffer = editBuffer{field.Text, len(field.Text), len(field.Text)}
	}
	t.given = field.Text
	keys, before := &t.keys, t.editBuffer
	if t.dragging = touch.Pressed || t.dragging && touch.Held; t.dragging {
		t.moveTo(f.offsetAt(f.Input.Pointer.Sub(inside.Min()).Add(t.scroll), inside), !touch.Pressed || keys.Shift)
	}
	if keys.Sheet.Open && keys.Sheet.Text != t.text {
		t.anchor, t.caret, keys.Pasted = 0, len(t.text), keys.Sheet.Text
		if keys.Pasted == "" {
			t.insert("", 0)
		}
	}
	t.leaving = t.leaving || keys.Sheet.Dismissed
	if typed := keys.Typed + keys.Pasted; typed != "" && !t.insert(typed, field.Limit) {
		t.refusedAt = f.Now
	}
	for _, key := range keys.Repeated {
		f.editKey(key, inside)
	}
	if t.editBuffer != before {
		t.since = f.Now
	}

	edit := Edit{Text: t.text, Entered: keys.Did(input.Confirm)}
	tabbed := keys.Did(input.GoOn) || keys.Did(input.GoBack)
	if tabbed {
		f.focus.id, f.focus.keys = t.id, input.Snapshot{Pressed: keys.Pressed, Shift: keys.Shift}
	}
	cancelled, finishing := keys.Did(input.Cancel), t.finishing
	*keys, t.finishing = input.Snapshot{}, false
	if edit.Entered || tabbed && t.text != t.refusedText {
		f.entered.typing = *t
	}
	switch {
	case cancelled:
		t.id, edit.Text = "", field.Text
	case edit.Entered || tabbed || t.leaving:
		t.id, edit.Done = "", edit.Text != field.Text
	case finishing || field.Live && f.Now-t.since > pause:
		edit.Done = edit.Text != field.Text
	}
	edit.Left = t.id == ""
	return edit
}

func (f *Frame) editKey(key input.Key, inside geom.Rect) {
	t := &f.typing
	word, extend := t.keys.Command, t.keys.Shift
	caret, line := f.pointOf(t.text, t.caret, inside), geom.V(0, fieldStyle.LineHeight())
	switch key {
	case "ArrowLeft":
		t.arrow(-1, word, extend)
	case "ArrowRight":
		t.arrow(1, word, extend)
	case "ArrowUp":
		t.moveTo(f.offsetAt(caret.Sub(line), inside), extend)
	case "ArrowDown":
		t.moveTo(f.offsetAt(caret.Add(line), inside), extend)
	case "Home":
		t.moveTo(0, extend)
	case "End":
		t.moveTo(len(t.text), extend)
	case "Backspace":
		t.erase(-1, word)
	case "Delete":
		t.erase(1, word)
	default:
	}
	switch {
	case !t.keys.Command:
	case key == t.keys.Layout.Place("A"):
		t.anchor, t.caret = 0, len(t.text)
	case key == t.keys.Layout.Place("C"):
		f.Copied = t.selected()
	case key == t.keys.Layout.Place("X"):
		f.Copied = t.selected()
		t.insert("", 0)
	}
}

type fieldLine struct {
	text  string
	start int
}

func (f *Frame) linesOf(text string, inside geom.Rect) []fieldLine {
	if inside.H < 2*fieldStyle.LineHeight() {
		return []fieldLine{{text, 0}}
	}
	var lines []fieldLine
	start := 0
	for _, line := range f.Wrap(text, inside.W, fieldStyle) {
		start += strings.Index(text[start:], line)
		lines, start = append(lines, fieldLine{line, start}), start+len(line)
	}
	return lines
}

// pointOf is where an offset lies within a field's text, at the middle of its line.
func (f *Frame) pointOf(text string, offset int, inside geom.Rect) (point geom.Vec) {
	for i, line := range f.linesOf(text, inside) {
		if line.start <= offset {
			point = geom.V(f.Width(text[line.start:offset], fieldStyle), (float64(i)+0.5)*fieldStyle.LineHeight())
		}
	}
	return point
}

func (f *Frame) offsetAt(point geom.Vec, inside geom.Rect) int {
	lines := f.linesOf(f.typing.text, inside)
	line := lines[int(geom.Clamp(point.Y/fieldStyle.LineHeight(), 0, float64(len(lines)-1)))]
	x := 0.0
	for i, r := range line.text {
		width := f.Width(string(r), fieldStyle)
		if x += width; point.X < x-width/2 {
			return line.start + i
		}
	}
	return line.start + len(line.text)
}

func (f *Frame) drawTyping(inside geom.Rect) {
	t, height := &f.typing, fieldStyle.LineHeight()
	// What an IME is composing stands in for the selection, underlined, until it is committed.
	shown, mark := t.editBuffer, func(r geom.Rect) { f.Fill(r, 2, look.Teal.Fade(0.35)) }
	if composing := f.Input.Composing; composing != "" {
		shown.insert(composing, 0)
		shown.anchor, _ = t.span()
		mark = func(r geom.Rect) { f.Fill(r.CutBottom(1.5), 0, look.Ink) }
	}
	caret := f.pointOf(shown.text, shown.caret, inside)
	t.scroll.X = geom.Clamp(t.scroll.X, max(caret.X-inside.W, 0), caret.X)
	t.scroll.Y = geom.Clamp(t.scroll.Y, max(caret.Y+height/2-inside.H, 0), caret.Y-height/2)
	origin := inside.Min().Sub(t.scroll)

	from, to := shown.span()
	for i, line := range f.linesOf(shown.text, inside) {
		top := origin.Add(geom.V(0, float64(i)*height))
		x := func(offset int) float64 {
			return f.Width(line.text[:min(max(offset-line.start, 0), len(line.text))], fieldStyle)
		}
		mark(geom.R(top.X+x(from), top.Y, x(to)-x(from), height))
		f.Text(line.text, top.Add(geom.V(0, height/2)), fieldStyle)
	}
	bar := geom.Around(origin.Add(caret), max(1.5, 1.5/f.pixelsPerPoint()), height-3)
	if f.Resting() || math.Mod(f.Now-t.since, 1) < 0.6 {
		f.Fill(bar, 0, look.Ink)
	}
	f.Caret = f.Pixels(bar)
}

// FocusNext gives the keyboard to the next field that is drawn.
func (f *Frame) FocusNext() { f.tabbed = true }
