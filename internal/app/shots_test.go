package app

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"busbar/internal/kit/look"
	"busbar/internal/kit/raster"
)

var shots = flag.String("shots", "", "draw the screens that the tests stop at into this `folder`")

func (p *player) picture() *image.RGBA { return raster.Draw(p.frame.Runs(), p.screen.Pixels) }

func (p *player) shoot(name string) {
	if *shots != "" {
		savePicture(name, p.picture())
	}
}

func (p *player) shootEverySight(name string) {
	if *shots != "" {
		picture := p.picture()
		for _, sight := range look.Sights {
			savePicture(name+"-"+sight.Name, raster.Seen(picture, picture.Rect, sight))
		}
	}
}

func savePicture(name string, picture image.Image) {
	file := must(os.Create(filepath.Join(*shots, name+".png")))
	must(0, png.Encode(file, picture))
	must(0, file.Close())
}
