package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// LayerChoice lets the player bring one system to the front.
func (b *Board) LayerChoice(f *ui.Frame, area geom.Rect) {
	if f.Input.Did(input.NextLayer) {
		b.nextLayer()
	}
	f.Choice("layer", area, (*int)(&b.Layer), f.Say("layer.both"), f.Say("layer.lan"), f.Say("layer.power"))
}

func (b *Board) nextLayer() { b.Layer = (b.Layer + 1) % layerCount }

// ViewButtons stands in for FitButton and LayerChoice while the shape is Compact, and floats over the board.
func (b *Board) ViewButtons(f *ui.Frame, world *sim.World, l *Layout) {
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
	for layer, colour := range []look.Colour{LANLayer: look.Teal, PowerLayer: look.Violet} {
		if b.Layer != BothLayers && b.Layer != Layer(layer) {
			colour = colour.Fade(0.22)
		}
		f.Fill(geom.Around(place.At(0.5, 0.08+0.17*float64(layer)), 20, 4), 2, colour)
	}
	name := [...]string{BothLayers: "both", LANLayer: "lan", PowerLayer: "power"}[b.Layer]
	f.Label(f.Say("layer."+name), place.CutBottom(24), ui.Strong.Sized(11).Centred())
}

// FitButton brings the whole site back into view.
func (b *Board) FitButton(f *ui.Frame, area geom.Rect) {
	if f.Button("fit", area, ui.Button{Icon: look.Fit, Emphasis: ui.Quiet, Key: input.FitView, Tip: f.Say("action.fit")}) {
		b.Camera.Fit()
	}
}
