package mines

import (
	"image"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// keyRows follow the rows of the four pairs of axes.
var keyRows = []struct {
	text    string
	actions []input.Action
}{
	{"mines.keys.open", []input.Action{input.OpenCell, input.FlagCell}},
	{"mines.ask-hint", []input.Action{input.AskHint}},
	{"mines.keys.mode", []input.Action{input.FlagMode}},
	{"mines.keys.options", []input.Action{input.AutoMode, input.LessFlags, input.NoGuessing}},
	{"mines.keys.zoom", []input.Action{input.ZoomIn, input.ZoomOut, input.FitBoard}},
	{"mines.pause", []input.Action{input.StopClock}},
	{"mines.keys.new", []input.Action{input.NewBoard, input.BestTimes}},
	{"mines.keys.copy", []input.Action{input.Copy}},
	{"mines.keys.buttons", []input.Action{input.GoOn}},
}

// Keys lists the game's keys, or its buttons while a pad is in use, for its own help and for the Controls screen.
func Keys(c *ui.Column) {
	const rowHeight, narrowest, gap = 25, 270, 32
	type line struct {
		text string
		caps []string
	}
	var lines []line
	for pair, text := range [...]string{"mines.keys.step", "mines.keys.step-shifted", "mines.keys.leap", "mines.keys.leap-shifted"} {
		across, down := routeTo(2*pair).keys(&c.Input), routeTo(2*pair+1).keys(&c.Input)
		lines = append(lines, line{text, append(routeTo(2*pair).held(c.Frame), capsOf(c.Frame, across[0], down[1], down[0], across[1])...)})
	}
	for _, row := range keyRows {
		if caps := capsOf(c.Frame, row.actions...); len(caps) > 0 {
			lines = append(lines, line{row.text, caps})
		}
	}
	columns := min(max(int((c.Breadth()+gap)/(narrowest+gap)), 1), 2)
	rows := (len(lines) + columns - 1) / columns
	area := c.Take(float64(rows) * rowHeight)
	for i, l := range lines {
		r := area.Column(i/rows, columns, gap)
		r.CutTop(float64(i%rows) * rowHeight)
		c.Label(c.Say(l.text), keyCaps(c.Frame, r.CutTop(rowHeight), l.caps), ui.Body)
	}
}

// help is the dialog that says how to play.
func help(dismiss func()) func(*ui.Frame) {
	return func(f *ui.Frame) {
		f.Dialog("mines/how", 760, func(c *ui.Column) {
			say := func(key string) {
				c.Paragraph(c.Say(key), ui.Body.Sized(13.5))
				c.Space(10)
			}
			c.FormTitle("mines.help.title")
			say("mines.help.rules")
			say("mines.help.slices")
			drawSlices(f, c.Take(min(c.Take(0).W/4, 88)+rulerHeight))
			c.Space(10)
			say("mines.help.neighbours")
			say("mines.help.chords")
			if c.Input.Device == input.Finger {
				say("mines.help.finger")
			} else {
				say("mines.help.pointer")
				c.Caption(c.Say("controls.keys"))
				Keys(c)
			}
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
	cursor := tour[int(f.Drift/secondsOnEach)%len(tour)]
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
