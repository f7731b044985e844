package ui

import (
	"image"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

func show(f *Frame, in input.Snapshot, draw func()) {
	in.Repeated = in.Pressed
	f.Begin(Screen{Pixels: image.Pt(1280, 720), Density: 1}, in, Timing{Elapsed: time.Second / 60})
	draw()
	f.End()
}

func clickAt(x, y float64) input.Snapshot {
	return input.Snapshot{Pointer: geom.V(x, y), Primary: input.Button{Pressed: true, Released: true}}
}

func TestOnlyTheTopAreaIsClicked(t *testing.T) {
	f := NewFrame()
	var clicked []string
	draw := func() {
		for _, id := range []string{"under", "over"} {
			if f.Area(id, geom.R(0, 0, 100, 100)).Clicked() {
				clicked = append(clicked, id)
			}
		}
	}
	show(f, input.Snapshot{}, draw)
	show(f, clickAt(50, 50), draw)
	if !slices.Equal(clicked, []string{"over"}) {
		t.Errorf("the click went to %q", clicked)
	}
}

func TestButtonIsNotPressedByADragThatLeavesOrEntersIt(t *testing.T) {
	inside, outside := geom.V(50, 20), geom.V(300, 20)
	for _, drag := range [][2]geom.Vec{{inside, outside}, {outside, inside}} {
		f := NewFrame()
		draw := func() {
			if f.Button("b", geom.R(0, 0, 100, 40), Button{Label: "B"}) {
				t.Errorf("a drag from %v to %v pressed it", drag[0], drag[1])
			}
		}
		show(f, input.Snapshot{}, draw)
		show(f, input.Snapshot{Pointer: drag[0], Primary: input.Button{Pressed: true, Held: true}}, draw)
		show(f, input.Snapshot{Pointer: drag[1], Primary: input.Button{Released: true}}, draw)
	}
}

func TestFieldEditing(t *testing.T) {
	key := func(name input.Key) input.Snapshot { return input.Snapshot{Pressed: []input.Key{name}} }
	with := func(in input.Snapshot, command, shift bool) input.Snapshot {
		in.Command, in.Shift = command, shift
		return in
	}
	for name, c := range map[string]struct {
		inputs       []input.Snapshot
		want, copied string
	}{
		"typing replaces all":      {[]input.Snapshot{{Typed: "new"}}, "new", ""},
		"backspace takes a letter": {[]input.Snapshot{key("End"), key("Backspace")}, "east 工", ""},
		"or a word":                {[]input.Snapshot{key("End"), with(key("Backspace"), true, false)}, "east ", ""},
		"selection is cut":         {[]input.Snapshot{key("Home"), with(key("ArrowRight"), true, true), with(key("X"), true, false)}, " 工場", "east"},
		"paste is one line":        {[]input.Snapshot{key("End"), {Pasted: "\r\na\tb"}}, "east 工場 a b", ""},
		"too much is refused":      {[]input.Snapshot{key("End"), {Pasted: "123456789"}}, "east 工場", ""},
		"composing is not typing":  {[]input.Snapshot{key("End"), {Composing: "に"}, {Typed: "日"}}, "east 工場日", ""},
		"escape puts it back":      {[]input.Snapshot{{Typed: "oops"}, key("Escape")}, "east 工場", ""},
		"a click moves the caret":  {[]input.Snapshot{clickAt(3, 15), {Typed: "n"}}, "neast 工場", ""},
	} {
		f, text, copied := NewFrame(), "east 工場", ""
		for _, in := range slices.Concat([]input.Snapshot{{}}, c.inputs, []input.Snapshot{key("Enter")}) {
			show(f, in, func() {
				if edit := f.Field("f", geom.R(0, 0, 300, FieldHeight(1)), Field{Text: text, Limit: 12, Focus: true}); edit.Done {
					text = edit.Text
				}
			})
			copied += f.Copied
		}
		if text != c.want || copied != c.copied {
			t.Errorf("%s: the text is %q with %q copied, want %q with %q", name, text, copied, c.want, c.copied)
		}
	}
}

func TestTypingPressesNoShortcuts(t *testing.T) {
	f := NewFrame()
	draw := func() {
		if f.Input.Did(input.RunOrPause) {
			t.Error("a space in a field started the shift")
		}
		f.Field("f", geom.R(0, 0, 300, FieldHeight(1)), Field{Focus: true})
	}
	show(f, input.Snapshot{}, draw)
	show(f, input.Snapshot{Pressed: []input.Key{"Space"}, Typed: " "}, draw)
}

func TestDenseScreenKeepsItsLayout(t *testing.T) {
	for _, density := range []float64{1, 1.25, 2, 3} {
		f := NewFrame()
		f.Begin(Screen{Pixels: image.Pt(int(1280*density), int(720*density)), Density: density}, input.Snapshot{}, Timing{})
		if got := f.Bounds(); got != geom.R(0, 0, 1280, 720) {
			t.Errorf("at density %v the screen is %v points", density, got)
		}
	}
}
