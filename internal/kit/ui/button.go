package ui

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// Emphasis is how much a button stands out.
type Emphasis uint8

// The emphases.
const (
	Plain Emphasis = iota
	Primary
	// Quiet has no edge until it is pointed at.
	Quiet
)

// Button describes a button. It needs a label, an icon or both.
type Button struct {
	Label    string
	Icon     *look.Icon
	Emphasis Emphasis
	// Key also presses it, and is shown in its tip.
	Key input.Action
	Tip string
	// Chosen marks the one of a set that is in force.
	Chosen   bool
	Disabled bool
}

// Button draws a button, and reports whether it was pressed.
func (f *Frame) Button(id string, r geom.Rect, b Button) bool {
	touch := f.claimTarget(area{id: id, whole: r, disabled: b.Disabled})
	if b.Key == input.Confirm && !b.Disabled {
		f.Prefer(id)
	}
	f.Tip(id, r, b.Tip, b.Key)
	glow := f.Lit(id, touch.Hovered && !b.Disabled)
	if touch.Held && !b.Disabled {
		r = r.Move(geom.V(0, 1))
	}

	fill, edge, ink := look.Raised.Fade(glow), look.Edge.Mix(look.Faint, glow), look.Ink
	switch {
	case b.Disabled && b.Emphasis == Quiet:
		edge, ink = look.Colour{}, look.Faint.Fade(0.7)
	case b.Disabled:
		ink = look.Faint
	case b.Chosen:
		fill, edge, ink = look.Teal.Fade(0.14), look.Colour{}, look.Teal
	case b.Emphasis == Primary:
		fill, edge, ink = look.Teal.Mix(look.White, 0.25*glow), look.Colour{}, look.Night
	case b.Emphasis == Quiet:
		edge, ink = look.Colour{}, look.Muted.Mix(look.Ink, glow)
	}
	f.Plate(r, 8, fill, edge)
	f.buttonFace(r, b, ink)

	if b.Disabled {
		f.tipOnTap(id, touch) // it says why not
		return false
	}
	if touch.Hovered {
		f.Cursor = Hand
	}
	if touch.Released && b.Icon == look.Bin { // the next item of a list may take this one's place, and its id
		f.first.spent = id
	}
	return f.click(touch.Clicked() || f.Input.Did(b.Key))
}

func (f *Frame) buttonFace(r geom.Rect, b Button, ink look.Colour) {
	const iconSide, iconGap, margin = 18, 7, 6
	if b.Label == "" {
		f.Icon(b.Icon, r.Centre(), iconSide+2, ink)
		return
	}
	room := r.Inset(margin, 0)
	if b.Icon != nil {
		room = geom.Around(r.Centre(), min(f.Width(b.Label, Strong)+iconSide+iconGap, room.W), r.H)
		f.Icon(b.Icon, room.CutLeft(iconSide).Centre(), iconSide, ink)
		room.CutLeft(iconGap)
	}
	f.Label(b.Label, room, Strong.In(ink).Centred())
}

// Choice draws a row of options of which one is in force, and reports whether another was picked.
func (f *Frame) Choice(id string, r geom.Rect, chosen *int, labels ...string) bool {
	f.Plate(r, Corner, look.Floor, look.Edge)
	before := *chosen
	for i, label := range labels {
		option := Button{Label: label, Emphasis: Quiet, Chosen: i == before}
		if f.Button(id+"/"+label, r.Inset(3, 3).Column(i, len(labels), 2), option) {
			*chosen = i
		}
	}
	return *chosen != before
}

// Switch draws an on-off switch at the right of an area, all of which can be clicked.
func (f *Frame) Switch(id string, r geom.Rect, on *bool) bool {
	touch := f.Target(id, r)
	if touch.Hovered {
		f.Cursor = Hand
	}
	if touch.Clicked() {
		*on = !*on
	}
	slide := f.Lit(id, *on)
	track := geom.Around(r.CutRight(42).Centre(), 42, 24)
	f.Fill(track, track.H/2, look.Edge.Mix(look.Teal, slide))
	f.Disc(geom.V(track.X+12+18*slide, track.Centre().Y), 9, look.Soft.Mix(look.Night, slide))
	return f.click(touch.Clicked())
}

// Card draws a large clickable plate for the caller to fill, and reports whether it was clicked.
func (f *Frame) Card(id string, r geom.Rect, fill, edge look.Colour) bool {
	touch := f.Target(id, r)
	if touch.Hovered {
		f.Cursor = Hand
	}
	glow := f.Lit(id, touch.Hovered)
	f.Plate(r, Corner, fill.Mix(look.Ink, 0.05*glow), edge.Mix(look.Soft, 0.35*glow))
	return f.click(touch.Clicked())
}
