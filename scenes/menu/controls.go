package menu

import (
	"slices"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/ui"
)

// Controls is the dialog that lists the gestures and the keys.
type Controls struct {
	Dismiss func()
	// Pastimes each get a page, if they have keys.
	Pastimes []Pastime

	page int
}

var gestures = []string{"select", "cable", "line", "move", "box", "pan", "zoom", "cancel"}

// keyRows are named after their first action.
var keyRows = [][]input.Action{
	{input.RunOrPause},
	{input.Slower, input.Faster},
	{input.Tool(0), input.Tool(input.Tools - 1)},
	{input.NextShelf},
	{input.Pick},
	{input.Toggle},
	{input.Repair},
	{input.RemoveTool, input.Delete},
	{input.BoxTool},
	{input.Copy, input.Paste},
	{input.Rotate, input.Mirror},
	{input.Playtest},
	{input.Undo, input.Redo},
	{input.NextLayer},
	{input.PanUp, input.PanLeft, input.PanDown, input.PanRight},
	{input.ZoomIn, input.ZoomOut, input.FitView},
	{input.FrameTimes},
}

// Frame draws the dialog.
func (d *Controls) Frame(f *ui.Frame) {
	names, pages := []string{f.Say("breakroom.site-keys")}, []func(*ui.Column){drawSiteControls}
	for _, pastime := range d.Pastimes {
		if pastime.Keys != nil {
			names, pages = append(names, f.Say(pastime.Name)), append(pages, pastime.Keys)
		}
	}
	if f.Input.Did(input.NextShelf) {
		d.page = (d.page + 1) % len(pages)
	}
	f.Dialog("controls", 800, func(c *ui.Column) {
		head := c.Take(ui.ButtonHeight)
		c.Choice("controls/page", head.CutRight(130*float64(len(names))), &d.page, names...)
		c.Label(c.Say("menu.controls"), head, ui.Title)
		c.Space(6)
		pages[d.page](c)
		done(c, d.Dismiss)
	})
}

func drawSiteControls(c *ui.Column) {
	const rowHeight = 25
	f := c.Frame
	area := c.Take(22 + rowHeight*float64(len(keyRows)))

	mouse := f.Column(area.Column(0, 2, 40))
	mouse.Caption(f.Say("controls.mouse"))
	for _, gesture := range gestures {
		mouse.Space(5)
		mouse.Paragraph(f.Say("gesture."+gesture), ui.Strong)
		mouse.Paragraph(f.Say("gesture."+gesture+"-does"), ui.Note)
		mouse.Space(6)
	}

	keys := f.Column(area.Column(1, 2, 40))
	keys.Caption(f.Say("controls.keys"))
	for _, actions := range keyRows {
		r := keys.Take(rowHeight)
		for _, action := range slices.Backward(actions) {
			r.W -= f.KeyCap(action.Label(), geom.V(r.Max().X, r.Centre().Y)) + 4
		}
		f.Label(f.Say("keys."+string(actions[0])), r, ui.Body)
	}
}
