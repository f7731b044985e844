package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"busbar/internal/kit/look"
)

func drawIcons() (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, icon := range map[string]image.Image{
		"icon.png": look.AppIcon(192), "icon-large.png": look.AppIcon(512), "icon-maskable.png": maskable(512),
	} {
		var file bytes.Buffer
		if err := png.Encode(&file, icon); err != nil {
			return nil, err
		}
		files[name] = file.Bytes()
	}
	return files, nil
}

// maskable is filled to its corners, and keeps the logo within the circle that every launcher's mask leaves.
func maskable(side int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(look.Panel.Bytes()), image.Point{}, draw.Src)
	middle := picture.Rect.Inset(side / 8)
	draw.Draw(picture, middle, look.AppIcon(middle.Dx()), image.Point{}, draw.Over)
	return picture
}
