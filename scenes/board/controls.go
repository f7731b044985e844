package board

import (
	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/sim"
)

// LayerChoice lets the player bring one system to the front.
func (b *Board) LayerChoice(f *ui.Frame, area geom.Rect) {
	if f.Input.Did(input.NextLayer) {
		b.Layer = (b.Layer + 1) % layerCount
	}
	f.Choice("layer", area, (*int)(&b.Layer), f.Say("layer.both"), f.Say("layer.lan"), f.Say("layer.power"))
}

// FitButton brings the whole site back into view.
func (b *Board) FitButton(f *ui.Frame, area geom.Rect) {
	if f.Button("fit", area, ui.Button{Icon: look.Fit, Emphasis: ui.Quiet, Key: input.FitView, Tip: f.Say("action.fit")}) {
		b.Camera.Fit()
	}
}

// Legend says what the colours mean.
func Legend(f *ui.Frame, world *sim.World, area geom.Rect) {
	f.Panel("legend", area)
	type entry struct {
		colour look.Colour
		key    string
	}
	entries := []entry{{look.Teal, "easy"}, {look.Yellow, "busy"}, {look.Orange, "strained"}, {look.Red, "over"}}
	tip := "legend.tip"
	if !world.Terms().LAN {
		tip = "legend.power-tip"
		entries = []entry{{look.Violet, "live"}, {look.Orange, "brownout"}, {look.Red, "under-half"}, {look.Wall, "dead"}}
	}
	f.Tip("legend", area, f.Say(tip), "")
	for i, e := range entries {
		cell := area.Inset(14, 0).Column(i, len(entries), 6)
		thickness := 5.0
		if world.Terms().LAN {
			thickness = 4 + float64(i)
		}
		f.Fill(geom.Around(cell.At(0.5, 0.36), cell.W, thickness), thickness, e.colour)
		f.Text(f.Say("legend."+e.key), cell.At(0.5, 0.68), ui.Note.Sized(11).Centred())
	}
}
