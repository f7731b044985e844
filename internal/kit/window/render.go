package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"busbar/assets"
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
		part := t.RecyclableSubImage(area)
		part.WritePixels(r.pixelsOf(picture, area))
		part.Recycle()
	}
	return t.Image
}

// pixelsOf returns an area's rows, end to end. Those of a whole width already are.
func (r *renderer) pixelsOf(picture *paint.Picture, area image.Rectangle) []byte {
	if area.Dx() == picture.Rect.Dx() {
		return picture.Pix[picture.PixOffset(0, area.Min.Y):][:4*area.Dx()*area.Dy()]
	}
	r.pixels = slices.Grow(r.pixels[:0], 4*area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		r.pixels = append(r.pixels, picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]...)
	}
	return r.pixels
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
