package ui

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// padKeyboard is the keyboard on the screen, with which a pad fills a field.
type padKeyboard struct {
	shown, shifted bool
	row, column    int
}

var padRows = [2][4]string{
	{"1234567890-", "qwertyuiop_", "asdfghjkl:#", "zxcvbnm,./ "},
	{"!?@$%&*()=+", "QWERTYUIOP_", `ASDFGHJKL;'`, `ZXCVBNM<>" `},
}

func (k *padKeyboard) rows() [4]string {
	if k.shifted {
		return padRows[1]
	}
	return padRows[0]
}

// translate turns what the pad did into the keys and the text of a real keyboard.
func (k *padKeyboard) translate(t *typing) {
	pad, keys, rows := t.keys, &t.keys, k.rows()
	keys.Pressed, keys.Repeated = nil, nil
	for _, way := range ways {
		if pad.Repeats(way.Action) {
			k.row, k.column = (k.row+int(way.Y)+len(rows))%len(rows), (k.column+int(way.X)+len(rows[0]))%len(rows[0])
		}
	}
	for _, button := range pad.Repeated {
		if key, ok := map[input.Key]input.Key{input.PadX: "Backspace", input.PadLB: "ArrowLeft", input.PadRB: "ArrowRight"}[button]; ok {
			keys.Repeated = append(keys.Repeated, key)
		}
	}
	switch {
	case slices.Contains(pad.Pressed, input.PadA):
		keys.Typed = rows[k.row][k.column:][:1]
	case slices.Contains(pad.Pressed, input.PadY):
		k.shifted = !k.shifted
	case slices.Contains(pad.Pressed, input.PadStart):
		keys.Pressed = []input.Key{"Enter"}
	case slices.Contains(pad.Pressed, input.PadBack):
		keys.Pressed = []input.Key{"Tab"}
	case slices.Contains(pad.Pressed, input.PadB):
		t.leaving = true
	}
}

const padKeyHeight, padHintHeight = 30, 30

func (f *Frame) padKeyboardArea() geom.Rect {
	screen := f.Bounds().Inset(Gap, Gap)
	strip := screen.CutBottom(4*padKeyHeight + padHintHeight + Gap)
	return geom.Around(strip.Centre(), min(strip.W, 520), strip.H)
}

func (f *Frame) drawPadKeyboard() {
	k := &f.padKeys
	if !k.shown {
		return
	}
	r := f.padKeyboardArea()
	f.Plate(r, Corner, look.Panel, look.Wall)
	r = r.Inset(Gap, 0)
	r.CutTop(Gap)
	for y, row := range k.rows() {
		strip := r.CutTop(padKeyHeight).Inset(0, 1.5)
		for x, letter := range row {
			key, fill, ink := strip.Column(x, len(row), 3), look.Raised, look.Ink
			if x == k.column && y == k.row {
				fill, ink = look.Teal, look.Night
			}
			f.Fill(key, 5, fill)
			if f.Text(string(letter), key.Centre(), Strong.In(ink).Centred()); letter == ' ' {
				f.Line(key.At(0.25, 0.65), key.At(0.75, 0.65), 1.5, ink)
			}
		}
	}
	hints := [][2]string{{"A", "pad.type"}, {"X", "pad.erase"}, {"Y", "pad.shift"}, {"B", "pad.close"}, {"Start", "pad.enter"}}
	for _, hint := range hints {
		f.KeyCap(hint[0], r.CutLeft(f.KeyCapWidth(hint[0])).At(1, 0.5))
		r.CutLeft(4)
		r.CutLeft(f.Label(f.Say(hint[1]), r, Note) + r.W/40)
	}
}
