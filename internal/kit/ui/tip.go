package ui

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

type tip struct {
	owner geom.Rect
	text  string
	key   input.Action
	age   float64
}

const tipDelay = 0.35 // seconds

// Tip explains an area once the pointer or the focus has rested on it, or while a finger
// holds it. That long press then clicks nothing.
func (f *Frame) Tip(id string, owner geom.Rect, text string, key input.Action) {
	if text == "" || !f.MayTip(id) {
		return
	}
	if f.Input.LongPress && f.pressed == id {
		f.pressed, f.explained = "", id
	}
	pointed := f.Input.Device == input.Mouse && f.hovered == id && f.pressed == ""
	switch {
	case f.explained == id || f.tapped == id:
		f.tip = tip{owner, text, key, f.Now - *f.remember(id, "tip", f.Now-tipDelay)}
	case pointed || f.focus.id == id && f.Input.Device != input.Mouse:
		f.tip = tip{owner, text, key, f.Now - *f.remember(id, "tip", f.Now)}
	}
}

// MayTip reports whether an area's Tip could show. Until then, there is no need to word it.
func (f *Frame) MayTip(id string) bool {
	return !f.inert && (f.hovered == id || f.pressed == id || f.explained == id || f.tapped == id || f.focus.id == id)
}

// Explain makes a Target of something that is only there to be read. A tap shows its tip, until the next touch.
func (f *Frame) Explain(id string, r geom.Rect, text string) {
	f.tipOnTap(id, f.Target(id, r))
	f.Tip(id, r, text, "")
}

func (f *Frame) tipOnTap(id string, touch Touch) {
	if touch.Clicked() && f.Fingered {
		f.tapped = id
	}
}

func (f *Frame) drawTip() {
	const widest, margin = 260, 10
	t := f.tip
	f.tip = tip{}
	if t.age < tipDelay {
		return
	}
	style, key := Note.In(look.Ink), f.Input.Label(t.key)
	lines := f.Wrap(t.text, widest, style)
	width := 0.0
	for _, line := range lines {
		width = max(width, f.Width(line, style))
	}
	if key != "" {
		width += f.KeyCapWidth(key) + Gap
	}
	height := float64(len(lines))*style.LineHeight() + 14
	r := geom.R(t.owner.Centre().X-width/2-margin, t.owner.Y-height-6, width+2*margin, height)
	if r.Y < Gap {
		r.Y = t.owner.Max().Y + 6
	}
	r = r.Within(f.Bounds().Inset(Gap, Gap))
	f.Faded(geom.EaseOut((t.age-tipDelay)*8), func() {
		f.Plate(r, 7, look.Raised, look.Wall)
		inside := r.Inset(margin, 7)
		f.KeyCap(key, inside.At(1, 0.5))
		for _, line := range lines {
			f.Text(line, inside.CutTop(style.LineHeight()).At(0, 0.5), style)
		}
	})
}

var keyCapStyle = Figure.Sized(11).In(look.Soft).Centred()

// KeyCapWidth measures a KeyCap.
func (f *Frame) KeyCapWidth(label string) float64 { return max(f.Width(label, keyCapStyle)+12, 20) }

// KeyCap draws the name of a key as a key, ending at a point, and returns its width. It draws nothing for no name.
func (f *Frame) KeyCap(label string, right geom.Vec) float64 {
	if label == "" {
		return 0
	}
	width := f.KeyCapWidth(label)
	r := geom.R(right.X-width, right.Y-10, width, 20)
	f.Plate(r, 5, look.Night, look.Wall)
	f.Text(label, r.Centre(), keyCapStyle)
	return width
}
