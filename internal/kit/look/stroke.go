package look

import (
	"image"
	"math"

	"golang.org/x/image/vector"

	"busbar/internal/kit/geom"
)

// iconGrid is the side of the square on which icons are drawn.
const iconGrid = 24

// Icon is a small drawing of round-ended strokes, made sharp at any size.
type Icon struct {
	weight float64
	paths  []path
}

type path struct {
	points []geom.Vec
	filled bool
}

func icon(paths ...path) *Icon { return &Icon{weight: 2, paths: paths} }

func (i *Icon) bold(weight float64) *Icon { return &Icon{weight, i.paths} }

func line(coordinates ...float64) path {
	var p path
	for i := 0; i < len(coordinates); i += 2 {
		p.points = append(p.points, geom.V(coordinates[i], coordinates[i+1]))
	}
	return p
}

func polygon(coordinates ...float64) path { return line(coordinates...).closed() }

func (p path) closed() path { return path{append(p.points, p.points[0]), p.filled} }

func (p path) solid() path { return path{p.points, true} }

func (p path) then(next path) path { return path{append(p.points, next.points...), p.filled} }

// oval runs between two angles in degrees, clockwise from the right.
func oval(x, y, rx, ry, from, to float64) path {
	var p path
	steps := math.Ceil(math.Abs(to-from) / 10)
	for step := 0.0; step <= steps; step++ {
		at := geom.Polar((from+(to-from)*step/steps)*math.Pi/180, 1)
		p.points = append(p.points, geom.V(x+at.X*rx, y+at.Y*ry))
	}
	return p
}

func arc(x, y, r, from, to float64) path { return oval(x, y, r, r, from, to) }

func circle(x, y, r float64) path { return arc(x, y, r, 0, 360) }

func dot(x, y float64) path { return circle(x, y, 0.3).solid() }

func box(x, y, w, h, r float64) path {
	return arc(x+r, y+r, r, 180, 270).then(arc(x+w-r, y+r, r, 270, 360)).
		then(arc(x+w-r, y+h-r, r, 0, 90)).then(arc(x+r, y+h-r, r, 90, 180)).closed()
}

// spokes are count lines pointing away from the icon's centre.
func spokes(count int, inner, outer float64) []path {
	var paths []path
	for i := range count {
		angle, centre := 2*math.Pi*float64(i)/float64(count), geom.V(iconGrid/2, iconGrid/2)
		paths = append(paths, path{points: []geom.Vec{centre.Add(geom.Polar(angle, inner)), centre.Add(geom.Polar(angle, outer))}})
	}
	return paths
}

// Mask rasterises the icon into a square of pixels.
func (i *Icon) Mask(side int) *image.Alpha {
	pen := pen{vector.NewRasterizer(side, side), float64(side) / iconGrid, i.weight / 2}
	for _, p := range i.paths {
		if p.filled {
			pen.fill(p.points...)
		}
		pen.stroke(p.points)
	}
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// pen strokes paths for a rasteriser that only fills.
type pen struct {
	*vector.Rasterizer
	scale, radius float64
}

// stroke lays a band along each segment and a wedge in each turn. Whole discs
// at the turns would overlap the bands' soft edges and thicken them.
func (p pen) stroke(points []geom.Vec) {
	var heading float64
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		along := to.Sub(from).Unit()
		side, next := along.Perp().Mul(p.radius), math.Atan2(along.Y, along.X)
		p.fill(from.Add(side), to.Add(side), to.Sub(side), from.Sub(side))
		if i == 1 {
			p.wedge(from, next+math.Pi/2, math.Pi)
		} else {
			turn := math.Remainder(next-heading, 2*math.Pi)
			p.wedge(from, heading-math.Copysign(math.Pi/2, turn), turn)
		}
		heading = next
	}
	p.wedge(points[len(points)-1], heading-math.Pi/2, math.Pi)
}

func (p pen) wedge(centre geom.Vec, from, sweep float64) {
	points := []geom.Vec{centre}
	steps := math.Floor(math.Abs(sweep)*3) + 1
	for step := 0.0; step <= steps; step++ {
		points = append(points, centre.Add(geom.Polar(from+sweep*step/steps, p.radius)))
	}
	p.fill(points...)
}

// fill winds every polygon the same way, so that overlaps add and never cancel.
func (p pen) fill(points ...geom.Vec) {
	var area float64
	for i, point := range points {
		area += point.Perp().Dot(points[(i+1)%len(points)])
	}
	draw := p.MoveTo
	for i := range points {
		if area < 0 {
			i = len(points) - 1 - i
		}
		draw(float32(points[i].X*p.scale), float32(points[i].Y*p.scale))
		draw = p.LineTo
	}
	p.ClosePath()
}
