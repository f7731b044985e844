package paint

import (
	"encoding/binary"
	"image"
	"math"

	"busbar/internal/kit/look"
)

// Picture is an image that remembers what has changed, so that only that is sent to the GPU.
type Picture struct {
	*image.RGBA
	changed, drawn image.Rectangle
}

// NewPicture returns a clear picture.
func NewPicture(width, height int) *Picture {
	return &Picture{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
}

// Touch notes that an area has been drawn on.
func (p *Picture) Touch(area image.Rectangle) {
	if area.In(p.changed) {
		return
	}
	p.changed = p.changed.Union(area.Intersect(p.Rect))
	p.drawn = p.drawn.Union(p.changed)
}

// TouchAll is Touch for all that has ever been drawn on.
func (p *Picture) TouchAll() { p.changed = p.drawn }

// Changes returns, once, the area touched since the last call.
func (p *Picture) Changes() image.Rectangle {
	changed := p.changed
	p.changed = image.Rectangle{}
	return changed
}

const atlasSide = 2048

// atlas packs glyphs and icons on shelves, each at the exact size that it is
// drawn. When it is full, the next frame starts it again.
type atlas struct {
	*Picture
	next        image.Point
	shelfHeight int
	full        bool
	icons       map[iconKey]image.Rectangle
}

type iconKey struct {
	icon *look.Icon
	side int
}

func newAtlas() *atlas {
	return &atlas{Picture: NewPicture(atlasSide, atlasSide), icons: map[iconKey]image.Rectangle{}}
}

func (a *atlas) reset() {
	a.next, a.shelfHeight, a.full = image.Point{}, 0, false
	clear(a.icons)
}

func (a *atlas) icon(icon *look.Icon, side int) image.Rectangle {
	key := iconKey{icon, side}
	place, ok := a.icons[key]
	if !ok {
		place = a.add(icon.Mask(side))
		a.icons[key] = place
	}
	return place
}

// fuller brightens partly covered pixels. Light strokes on a dark ground look thin without it.
var fuller = func() (curve [256]uint8) {
	for i := range curve {
		curve[i] = uint8(255*math.Pow(float64(i)/255, 0.8) + 0.5)
	}
	return curve
}()

// add copies in a mask, as white, and returns its place.
func (a *atlas) add(mask *image.Alpha) image.Rectangle {
	size := mask.Rect.Size()
	if a.next.X+size.X > atlasSide {
		a.next, a.shelfHeight = image.Pt(0, a.next.Y+a.shelfHeight), 0
	}
	place := image.Rectangle{a.next, a.next.Add(size)}
	if !place.In(a.Rect) {
		a.full = true
		return image.Rectangle{}
	}
	a.next.X, a.shelfHeight = place.Max.X+1, max(a.shelfHeight, size.Y+1)
	for y := range size.Y {
		row := a.Pix[a.PixOffset(place.Min.X, place.Min.Y+y):]
		for x, alpha := range mask.Pix[y*mask.Stride:][:size.X] {
			binary.LittleEndian.PutUint32(row[4*x:], uint32(fuller[alpha])*0x01010101)
		}
	}
	a.Touch(place)
	return place
}
