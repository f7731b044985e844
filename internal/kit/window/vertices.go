package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/paint"
)

// addShape appends the quads of a shape, as assets/shaders/shape.kage reads them.
func (r *renderer) addShape(s *paint.Shape) {
	if !s.Source.Empty() {
		r.addSprite(s)
		return
	}
	margin := geom.Max(-s.Stroke, 0) + 0.5 // for the soft edge
	x, y := s.Half.X+margin, s.Half.Y+margin
	// A large outline is four strips, to spare a software GPU its empty middle.
	if rim := geom.Max(s.Radius, s.Stroke) + 1; s.Stroke > 0 && geom.Min(x, y) > 2*rim {
		r.addBox(s, -x, -y, x, rim-y)
		r.addBox(s, -x, y-rim, x, y)
		r.addBox(s, -x, rim-y, rim-x, y-rim)
		r.addBox(s, x-rim, rim-y, x, y-rim)
		return
	}
	r.addBox(s, -x, -y, x+float64(s.Repeats)*s.Pitch, y)
}

// addBox covers part of a shape, measured from its centre.
func (r *renderer) addBox(s *paint.Shape, left, top, right, bottom float64) {
	width, stroke := geom.Max(s.Half.X, 0.01), s.Stroke
	if s.Repeats > 0 {
		width, stroke = -width, s.Pitch
	}
	q := r.addQuad()
	corner := func(v *ebiten.Vertex, x, y float64) {
		at := s.Centre.Add(s.Axis.Mul(x)).Add(s.Axis.Perp().Mul(y))
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(at.X), float32(at.Y), float32(x), float32(y)
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = s.Colour.R, s.Colour.G, s.Colour.B, s.Colour.A
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(width), float32(s.Half.Y), float32(s.Radius), float32(stroke)
	}
	corner(&q[0], left, top)
	corner(&q[1], right, top)
	corner(&q[2], left, bottom)
	corner(&q[3], right, bottom)
}

func (r *renderer) addSprite(s *paint.Shape) {
	q, from, to := r.addQuad(), s.Centre.Sub(s.Half), s.Centre.Add(s.Half)
	corner := func(v *ebiten.Vertex, x, y float64, column, row int) {
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(x), float32(y), float32(column), float32(row)
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = s.Colour.R, s.Colour.G, s.Colour.B, s.Colour.A
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = 0, 0, 0, 0
	}
	corner(&q[0], from.X, from.Y, s.Source.Min.X, s.Source.Min.Y)
	corner(&q[1], to.X, from.Y, s.Source.Max.X, s.Source.Min.Y)
	corner(&q[2], from.X, to.Y, s.Source.Min.X, s.Source.Max.Y)
	corner(&q[3], to.X, to.Y, s.Source.Max.X, s.Source.Max.Y)
}

// addQuad returns four vertices to be overwritten where they lie. In wasm, a loop or a copy for each would cost more than the rest.
func (r *renderer) addQuad() *[4]ebiten.Vertex {
	end := len(r.vertices) + 4
	if end > cap(r.vertices) {
		r.vertices = slices.Grow(r.vertices, 4)
	}
	r.vertices = r.vertices[:end]
	return (*[4]ebiten.Vertex)(r.vertices[end-4:])
}
