package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

// renderer draws a canvas's shapes, with one call for each run.
type renderer struct {
	shader   *ebiten.Shader
	err      error
	textures map[*paint.Picture]*texture
	vertices []ebiten.Vertex
	indices  []uint32
	pixels   []byte
}

type texture struct {
	*ebiten.Image
	idleFrames int
}

func (r *renderer) draw(screen *ebiten.Image, runs []paint.Run) {
	if r.shader == nil {
		r.textures = map[*paint.Picture]*texture{}
		if r.shader, r.err = ebiten.NewShader(assets.ShapeShader); r.err != nil {
			return
		}
	}
	screen.Fill(look.Night.Bytes())
	for _, run := range runs {
		if !run.Shows() {
			continue
		}
		r.vertices = r.vertices[:0]
		for i := range run.Shapes {
			r.addShape(&run.Shapes[i])
		}
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{r.upload(run.Picture)}}
		target := screen.RecyclableSubImage(run.Clip)
		target.DrawTrianglesShader32(r.vertices, r.quadIndices(len(r.vertices)/4), r.shader, &options)
		target.Recycle()
	}
	r.dropIdleTextures()
}

func (r *renderer) addShape(s *paint.Shape) {
	if !s.Source.Empty() {
		r.addSprite(s)
		return
	}
	margin := max(-s.Stroke, 0) + 0.5 // for the soft edge
	x, y := s.Half.X+margin, s.Half.Y+margin
	// A large outline is four strips, to spare a software GPU its empty middle.
	if rim := max(s.Radius, s.Stroke) + 1; s.Stroke > 0 && min(x, y) > 2*rim {
		r.addBox(s, -x, -y, x, rim-y)
		r.addBox(s, -x, y-rim, x, y)
		r.addBox(s, -x, rim-y, rim-x, y-rim)
		r.addBox(s, x-rim, rim-y, x, y-rim)
		return
	}
	r.addBox(s, -x, -y, x, y)
}

// addBox covers part of a shape, measured from its centre.
func (r *renderer) addBox(s *paint.Shape, left, top, right, bottom float64) {
	v := tinted(s.Colour)
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(max(s.Half.X, 0.01)), float32(s.Half.Y), float32(s.Radius), float32(s.Stroke)
	for _, local := range [4]geom.Vec{{X: left, Y: top}, {X: right, Y: top}, {X: left, Y: bottom}, {X: right, Y: bottom}} {
		at := s.Centre.Add(s.Axis.Mul(local.X)).Add(s.Axis.Perp().Mul(local.Y))
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(at.X), float32(at.Y), float32(local.X), float32(local.Y)
		r.vertices = append(r.vertices, v)
	}
}

func (r *renderer) addSprite(s *paint.Shape) {
	v := tinted(s.Colour)
	for _, corner := range [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		v.DstX = float32(s.Centre.X + s.Half.X*float64(2*corner.X-1))
		v.DstY = float32(s.Centre.Y + s.Half.Y*float64(2*corner.Y-1))
		v.SrcX = float32(s.Source.Min.X + corner.X*s.Source.Dx())
		v.SrcY = float32(s.Source.Min.Y + corner.Y*s.Source.Dy())
		r.vertices = append(r.vertices, v)
	}
}

func tinted(c look.Colour) ebiten.Vertex {
	return ebiten.Vertex{ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A}
}

func (r *renderer) quadIndices(quads int) []uint32 {
	for first := uint32(len(r.indices) / 6 * 4); len(r.indices) < 6*quads; first += 4 {
		r.indices = append(r.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	return r.indices[:6*quads]
}

// upload returns a picture's texture, with its changes sent.
func (r *renderer) upload(picture *paint.Picture) *ebiten.Image {
	t, ok := r.textures[picture]
	if !ok {
		t = &texture{Image: ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})}
		r.textures[picture] = t
		picture.TouchAll()
	}
	t.idleFrames = 0
	if area := picture.Changes(); !area.Empty() {
		r.pixels = r.pixels[:0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			r.pixels = append(r.pixels, picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]...)
		}
		part := t.RecyclableSubImage(area)
		part.WritePixels(r.pixels)
		part.Recycle()
	}
	return t.Image
}

func (r *renderer) dropIdleTextures() {
	const patience = 300
	for picture, t := range r.textures {
		if t.idleFrames++; t.idleFrames > patience {
			t.Deallocate()
			delete(r.textures, picture)
		}
	}
}
