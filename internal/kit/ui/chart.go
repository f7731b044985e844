package ui

import (
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// Chart is some figures over time, with a scale, a time axis and a legend.
type Chart struct {
	Title string
	// Columns is how many fill the width. A series has a value for each that has come, which is NaN in a gap.
	Columns int
	Series  []Series
	Times   []Time
	// Format writes a value with its unit, and Least is the smallest step of the scale.
	Format func(float64) string
	Least  float64
}

// Series is one figure of a chart. Its icon stands on it as well as in the legend, so its colour only helps.
type Series struct {
	Name   string
	Icon   *look.Icon
	Colour look.Colour
	Form   Form
	Values []float64
}

// Form is how a series is drawn.
type Form uint8

// The forms.
const (
	// Band lies on the bands that are listed before it.
	Band Form = iota
	Curve
	// Limit is dashed, and needs no icon.
	Limit
)

// Time is a label of the time axis, at a share of the width.
type Time struct {
	At   float64
	Text string
}

// NoColumn is the cursor of a chart that is not being pointed at.
const NoColumn = -1

var axisStyle = Note.Sized(10.5)

// plot is a chart in its place.
type plot struct {
	*Frame
	*Chart
	area geom.Rect
	top  float64 // the value at its top edge
}

// Chart draws one, whose legend has the values of a column, or with NoColumn the latest.
// It returns the column that the pointer or the arrows are on, which is NoColumn if they are elsewhere.
func (c *Column) Chart(id string, chart *Chart, height float64, cursor int) (pointed int) {
	const legendWidth, scaleWidth, axisHeight, legendRow = 190, 58, 18, 19
	c.Caption(chart.Title)
	var area, legend geom.Rect
	across := 1
	if c.Breadth() >= 560 {
		area = c.Take(max(height, legendRow*float64(len(chart.Series))))
		legend = area.CutRight(legendWidth)
		area.CutRight(Padding)
	} else {
		area, across = c.Take(height), 2
		legend = c.Take(legendRow * float64((len(chart.Series)+1)/2))
	}
	c.Space(Gap)
	axis := area.CutBottom(axisHeight)
	area.CutLeft(scaleWidth)
	area.CutTop(4)

	p := plot{Frame: c.Frame, Chart: chart, area: area}
	p.drawScale()
	p.drawTimes(axis.Centre().Y + 2)
	p.drawBands()
	for i := range chart.Series {
		if series := &chart.Series[i]; series.Form != Band {
			p.drawCurve(series, i)
		}
	}
	shown := p.filled() - 1
	if cursor != NoColumn && cursor <= shown {
		shown = cursor
		p.Line(geom.V(p.at(cursor, 0).X, area.Y), p.at(cursor, 0), 1.5, look.White)
	}
	p.drawLegend(legend, across, legendRow, shown)
	return p.point(id, shown)
}

func (p *plot) filled() (columns int) {
	for i := range p.Series {
		columns = max(columns, len(p.Series[i].Values))
	}
	return columns
}

// at is the place of a value in the middle of a column.
func (p *plot) at(column int, value float64) geom.Vec {
	return p.area.At((float64(column)+0.5)/float64(p.Columns), 1-value/p.top)
}

func (p *plot) point(id string, shown int) int {
	touch, step := p.Track(id, p.area)
	switch {
	case p.filled() == 0:
		return NoColumn
	case touch.Focused && p.Input.Device != input.Mouse && p.Input.Device != input.Finger:
		return min(max(shown+step*max(p.Columns/48, 1), 0), p.filled()-1)
	case touch.Hovered || touch.Held:
		return min(max(int((p.Input.Pointer.X-p.area.X)/p.area.W*float64(p.Columns)), 0), p.filled()-1)
	default:
		return NoColumn
	}
}

// drawScale ends the scale on a round figure, which is up to four steps of 1, 2 or 5 times a power of ten.
func (p *plot) drawScale() {
	var most float64
	for column := range p.filled() {
		var stacked float64
		for i := range p.Series {
			if series := &p.Series[i]; series.Form == Band && series.has(column) {
				stacked += series.Values[column]
			} else if series.has(column) {
				most = max(most, series.Values[column])
			}
		}
		most = max(most, stacked)
	}
	step := p.Least
	for i := 0; most > 4*step; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	steps := max(math.Ceil(most/step), 1)
	p.top = steps * step
	for i := 0.0; i <= steps; i++ {
		y := p.at(0, i*step).Y
		p.Fill(geom.R(p.area.X, y, p.area.W, 1), 0, look.Edge)
		p.Text(p.Format(i*step), geom.V(p.area.X-6, y), axisStyle.Right())
	}
}

func (s *Series) has(column int) bool {
	return 0 <= column && column < len(s.Values) && !math.IsNaN(s.Values[column])
}

// drawTimes leaves out every other label, as often as it takes for the rest to fit.
func (p *plot) drawTimes(y float64) {
	const room = 44
	every := 1
	for len(p.Times) > 1 && (p.Times[1].At-p.Times[0].At)*p.area.W*float64(every) < room {
		every *= 2
	}
	for i := 0; i < len(p.Times); i += every {
		x, half := p.area.At(p.Times[i].At, 0).X, p.Width(p.Times[i].Text, axisStyle)/2
		p.Fill(geom.R(x, p.area.Y, 1, p.area.H+3), 0, look.Edge.Fade(0.7))
		p.Text(p.Times[i].Text, geom.V(min(x, p.area.Max().X-half), y), axisStyle.Centred())
	}
}

// drawBands stacks them, each with a bright upper edge, and puts its icon where it is thickest.
func (p *plot) drawBands() {
	const iconSide = 17
	type badge struct {
		series *Series
		at     geom.Vec
	}
	var badges []badge
	width, floors := p.area.W/float64(p.Columns), make([]float64, p.filled())
	for i := range p.Series {
		series := &p.Series[i]
		if series.Form != Band {
			continue
		}
		best, place := 0.0, geom.Vec{}
		for column, value := range series.Values {
			if !(value > 0) {
				continue
			}
			foot, head := p.at(column, floors[column]), p.at(column, floors[column]+value)
			floors[column] += value
			bar := geom.R(head.X-width/2, head.Y, width+0.5, foot.Y-head.Y) // the overlap leaves no seam
			p.Fill(bar, 0, look.Panel.Mix(series.Colour, 0.42))
			p.Fill(geom.R(bar.X, bar.Y, bar.W, min(bar.H, 1.5)), 0, series.Colour)
			// Of places that are alike, it takes one well inside the band and clear of the other icons.
			score := min(bar.H, 2*iconSide) + series.inside(column, int(2*iconSide/width)+1)*iconSide
			if score > best && !slices.ContainsFunc(badges, func(b badge) bool { return b.at.Sub(bar.Centre()).Len() < iconSide+3 }) {
				best, place = score, bar.Centre()
			}
		}
		if best > 0 {
			badges = append(badges, badge{series, place})
		}
	}
	for _, b := range badges {
		p.drawIcon(b.series, b.at, iconSide)
	}
}

// inside is the share of the columns within some reach of one in which a series is about as high or higher.
func (s *Series) inside(column, reach int) (share float64) {
	for near := column - reach; near <= column+reach; near++ {
		if s.has(near) && s.Values[near] > s.Values[column]/2 {
			share++
		}
	}
	return share / float64(2*reach+1)
}

func (p *plot) drawIcon(series *Series, at geom.Vec, side float64) {
	p.Disc(at, side/2+1, look.Night)
	p.Icon(series.Icon, at, side*0.8, series.Colour)
}

// drawCurve repeats a curve's icon along it. Each curve starts at another place, so that icons do not pile up where curves meet.
func (p *plot) drawCurve(series *Series, index int) {
	const iconSide, dash = 17, 7
	width, apart := p.area.W/float64(p.Columns), max(p.area.W/4, float64(len(p.Series)*(iconSide+4)))
	for column, value := range series.Values {
		if !series.has(column) || series.Form == Limit && int(float64(column)*width/dash)%2 == 1 {
			continue
		}
		from := p.at(column, value)
		if series.has(column - 1) {
			from = p.at(column-1, series.Values[column-1])
		}
		p.Line(from, p.at(column, value), 1.8, series.Colour)
	}
	if series.Form == Limit {
		return
	}
	for x := float64(index*(iconSide+4) + iconSide); x < float64(len(series.Values))*width; x += apart {
		if column := int(x / width); series.has(column) {
			p.drawIcon(series, p.at(column, series.Values[column]), iconSide)
		}
	}
}

// drawLegend lists the series from the top of the stack down, with their values in a column.
func (p *plot) drawLegend(area geom.Rect, across int, height float64, column int) {
	var line geom.Rect
	for n := range p.Series {
		series := &p.Series[len(p.Series)-1-n]
		if n%across == 0 {
			line = area.CutTop(height)
		}
		row := line.Column(n%across, across, 14)
		if sample := row.CutLeft(16); series.Form == Limit {
			p.Dashes(sample.At(0, 0.5), sample.At(1, 0.5), 1.8, 4, 4, series.Colour)
		} else {
			p.Icon(series.Icon, sample.Centre(), 15, series.Colour)
		}
		value := "–"
		if row.CutLeft(6); series.has(column) {
			value = p.Format(series.Values[column])
		}
		row.W -= p.Text(value, row.At(1, 0.5), Figure.Right()) + 4
		p.Text(p.Abridged(series.Name, row.W, Body.Sized(12)), row.At(0, 0.5), Body.Sized(12))
	}
}
