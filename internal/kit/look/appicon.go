package look

import (
	"image"
	"image/draw"
)

// AppIcon draws the logo on a tile, for the window and the browser's tab.
func AppIcon(side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	layer := func(icon *Icon, inset int, colour Colour) {
		area := picture.Rect.Inset(inset)
		draw.DrawMask(picture, area, image.NewUniform(colour.Bytes()), image.Point{}, icon.Mask(area.Dx()), image.Point{}, draw.Over)
	}
	layer(icon(box(1, 1, 22, 22, 4).solid()), 0, Panel)
	layer(Logo, side/8, Teal)
	return picture
}
