package mines

import (
	"image"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/minefield"
	"busbar/internal/ui"
	"busbar/sim/mines"
)

var keyRows = []struct {
	text    string
	shifted bool
	actions []input.Action
}{
	{"mines.keys.step", false, []input.Action{input.StepLeft, input.StepDown, input.StepUp, input.StepRight}},
	{"mines.keys.step-shifted", true, []input.Action{input.StepLeft, input.StepDown, input.StepUp, input.StepRight}},
	{"mines.keys.leap", false, []input.Action{input.LeapLeft, input.LeapDown, input.LeapUp, input.LeapRight}},
	{"mines.keys.leap-shifted", true, []input.Action{input.LeapLeft, input.LeapDown, input.LeapUp, input.LeapRight}},
	{"mines.keys.open", false, []input.Action{input.OpenCell, input.FlagCell}},
	{"mines.keys.hint", false, []input.Action{input.AskHint, input.FlagMode}},
	{"mines.keys.options", false, []input.Action{input.AutoMode, input.LessFlags, input.NoGuessing}},
	{"mines.keys.zoom", false, []input.Action{input.ZoomIn, input.ZoomOut, input.FitBoard}},
	{"mines.keys.pause", false, []input.Action{input.StopClock, input.NewBoard, input.BestTimes}},
	{"mines.keys.copy", false, []input.Action{input.Copy}},
}

// Keys lists the game's keys, for its own help and for the Controls screen.
func Keys(c *ui.Column) {
	const rowHeight, narrowest, gap = 25, 270, 32
	columns := min(max(int((c.Take(0).W+gap)/(narrowest+gap)), 1), 2)
	rows := (len(keyRows) + columns - 1) / columns
	area := c.Take(float64(rows) * rowHeight)
	for i, row := range keyRows {
		var caps []string
		if row.shifted {
			caps = append(caps, c.Say("mines.shift"))
		}
		for _, action := range row.actions {
			caps = append(caps, c.Input.LabelOn(input.Keyboard, action))
		}
		r := area.Column(i/rows, columns, gap)
		r.CutTop(float64(i%rows) * rowHeight)
		c.Label(c.Say(row.text), keyCaps(c.Frame, r.CutTop(rowHeight), caps), ui.Body)
	}
}

// help is the dialog that says how to play.
func help(dismiss func()) func(*ui.Frame) {
	return func(f *ui.Frame) {
		f.Dialog("mines/how", 640, func(c *ui.Column) {
			say := func(key string) {
				c.Paragraph(c.Say(key), ui.Body.Sized(13.5))
				c.Space(10)
			}
			title(c, c.Say("mines.help.title"))
			say("mines.help.rules")
			say("mines.help.slices")
			drawSlices(f, c.Take(min(c.Take(0).W/4, 110)+rulerHeight))
			c.Space(10)
			say("mines.help.neighbours")
			say("mines.help.chords")
			say("mines.help.pointer")
			c.Caption(c.Say("controls.keys"))
			Keys(c)
			if dismissed(c) || c.Input.Did(input.HowToPlay) {
				dismiss()
			}
		})
	}
}

// drawSlices shows a cursor that wanders through a cube, with its neighbours lit.
func drawSlices(f *ui.Frame, area geom.Rect) {
	const secondsOnEach = 1.4
	sides := []int{4, 4, 4}
	grid, _ := mines.NewGrid(mines.Shape{Sides: sides}) // the shape is fixed, and possible
	tour := []int{21, 22, 38, 42, 58, 63, 47, 26, 5}
	cursor := tour[int(f.Now/secondsOnEach)%len(tour)]
	layout, labels := minefield.NewLayout(sides, spacing, spacing), area.CutTop(rulerHeight)
	c := camera{window: area, size: vec(layout.Size())}
	c.pose = pose{c.size.Mul(0.5), cellUnits * min(area.W/(c.size.X+4), area.H/(c.size.Y+4))}
	all := image.Rectangle{Max: layout.Size()}

	drawFrames(f, layout, all, c.scale(), c.rectOf)
	for _, band := range layout.Across.Bands(1, 0, all.Max.X) {
		at := c.toScreen(image.Pt((band.From+band.To)/2, 0))
		f.Text(minefield.Label(2, band.Coordinate), geom.V(at.X, labels.Centre().Y), rulerStyle.In(minefield.AxisColour(2)))
	}
	for _, place := range layout.Cells(all) {
		drawTile(f, c.rectOf(place).Inset(1, 1), closedColour)
	}
	for _, near := range grid.AppendNeighbours(nil, cursor) {
		drawTile(f, c.rectOf(layout.Place(near)).Inset(1, 1), nearColour)
	}
	f.Outline(c.rectOf(layout.Place(cursor)), 5, 2, look.White)
}
