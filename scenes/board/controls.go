package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// LayerChoice lets the player bring one system to the front.
func (h *hand) LayerChoice(f *ui.Frame, area geom.Rect) {
	if f.Input.Did(input.NextLayer) {
		h.nextLayer()
	}
	f.Choice("layer", area, (*int)(&h.Layer), f.Say("layer.both"), f.Say("layer.lan"), f.Say("layer.power"))
}

func (h *hand) nextLayer() { h.Layer = (h.Layer + 1) % render.LayerCount }

// ViewButtons stands in for FitButton and LayerChoice while the shape is Compact, and floats over the board.
func (b *Board) ViewButtons(f *ui.Frame, world *sim.World, l *hud.Layout) {
	if place, ok := l.Perch(); ok {
		f.Plate(place, ui.Corner, look.Panel, look.Edge)
		b.FitButton(f, place)
	}
	if terms := world.Terms(); !terms.LAN || !terms.Power {
		return
	}
	if l.Compact() && f.Input.Did(input.NextLayer) {
		b.nextLayer()
	}
	place, ok := l.Perch()
	if !ok {
		return
	}
	if f.Card("layer", place, look.Panel, look.Edge) {
		b.nextLayer()
	}
	f.Tip("layer", place, f.Say("keys.layer"), input.NextLayer)
	for layer, colour := range []look.Colour{render.LANLayer: look.Teal, render.PowerLayer: look.Violet} {
		if b.Layer != render.BothLayers && b.Layer != render.Layer(layer) {
			colour = colour.Fade(0.22)
		}
		f.Fill(geom.Around(place.At(0.5, 0.08+0.17*float64(layer)), 20, 4), 2, colour)
	}
	name := [...]string{render.BothLayers: "both", render.LANLayer: "lan", render.PowerLayer: "power"}[b.Layer]
	f.Label(f.Say("layer."+name), place.CutBottom(24), ui.Strong.Sized(11).Centred())
}

// FitButton brings the whole site back into view.
func (b *Board) FitButton(f *ui.Frame, area geom.Rect) {
	if f.Button("fit", area, ui.Button{Icon: look.Fit, Emphasis: ui.Quiet, Key: input.FitView, Tip: f.Say("action.fit")}) {
		b.Camera.Fit()
	}
}

// HistoryButtons takes undo, redo and the menu off the right of a top bar: 132 points of it, or 144 while Wide.
func HistoryButtons(f *ui.Frame, bar *geom.Rect, log Site, openMenu func()) {
	button := func(id string, b ui.Button, do func()) {
		b.Emphasis, b.Tip = ui.Quiet, f.Say("action."+id)
		if f.Button(id, geom.Around(bar.CutRight(f.Reach(38)).Centre(), f.Reach(36), f.Reach(36)), b) {
			do()
		}
	}
	over := log.World().Phase().Over()
	button("menu", ui.Button{Icon: look.Menu}, openMenu)
	button("redo", ui.Button{Icon: look.Redo, Key: input.Redo, Disabled: over || !log.CanRedo()}, log.Redo)
	button("undo", ui.Button{Icon: look.Undo, Key: input.Undo, Disabled: over || !log.CanUndo()}, log.Undo)
	if !hud.ShapeOf(f).Compact() {
		bar.CutRight(12)
	}
}
