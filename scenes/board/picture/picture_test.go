package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

func export(t *testing.T, world *sim.World, width int) (image.Image, layout) {
	before := world.Hash()
	file, err := PNG(i18n.English(), world, width)
	if err != nil {
		t.Fatal(err)
	}
	if world.Hash() != before {
		t.Error("drawing changed the world")
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	page, _ := layOut(world.Terms().Size, width)
	if picture.Bounds().Size() != page.size {
		t.Fatalf("the picture is %v, want %v", picture.Bounds().Size(), page.size)
	}
	return picture, page
}

// marked reports whether an area holds anything brighter than the floor and its dots.
func marked(picture image.Image, area geom.Rect) bool {
	grey := func(c color.Color) uint32 {
		level, _, _, _ := color.GrayModel.Convert(c).RGBA()
		return level
	}
	for y := int(area.Y); y < int(area.Max().Y); y++ {
		for x := int(area.X); x < int(area.Max().X); x++ {
			if grey(picture.At(x, y)) > grey(look.Edge.Bytes()) {
				return true
			}
		}
	}
	return false
}

func TestEveryPartIsOnItsTile(t *testing.T) {
	campaign, err := levelfile.Parse("level", assets.Campaign()[0].File, nil)
	if err != nil {
		t.Fatal(err)
	}
	site, err := sitegen.Generate(5000, 1)
	if err != nil {
		t.Fatal(err)
	}
	lonely := &sim.Level{
		Terms: sim.Terms{Name: "One corner", Size: sim.Tile{X: 200, Y: 90}, LAN: true},
		Parts: []sim.Part{{Kind: sim.Wan, At: sim.Tile{X: 199, Y: 89}}},
	}
	for name, world := range map[string]*sim.World{
		"campaign": campaign, "site": simtest.World(t, site), "lonely": simtest.World(t, lonely),
	} {
		picture, page := export(t, world, 1000)
		for _, part := range world.Parts() {
			corner := page.board.Min().Add(geom.V(float64(part.At.X), float64(part.At.Y)).Mul(page.tile))
			if !marked(picture, geom.R(corner.X, corner.Y, page.tile, page.tile)) {
				t.Fatalf("%s: the %v at %v is missing", name, part.Kind, part.At)
			}
		}
		if !marked(picture, page.caption) {
			t.Errorf("%s has no caption", name)
		}
	}
}

func TestSizes(t *testing.T) {
	for _, c := range []struct {
		tiles sim.Tile
		width int
		want  image.Point
	}{
		{sim.Tile{X: 32, Y: 18}, 0, image.Pt(1320, 796)},
		{sim.Tile{X: 32, Y: 18}, 680, image.Pt(680, 436)},
		{sim.Tile{X: 2, Y: 1}, 1600, image.Pt(1600, 332)},
		{sim.Tile{X: 4096, Y: 1}, 0, image.Pt(4096, 195)},
		{sim.Tile{X: 1, Y: 4096}, 0, image.Pt(480, 4096)},
		{sim.Tile{X: 1, Y: 4096}, 1000, image.Pt(1000, MaxSide)},
	} {
		if page, err := layOut(c.tiles, c.width); err != nil || page.size != c.want {
			t.Errorf("%v tiles at width %d gave %v, %v, want %v", c.tiles, c.width, page.size, err, c.want)
		}
	}
}

func TestAnAbsurdWidthIsRefused(t *testing.T) {
	world := simtest.World(t, &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 8, Y: 8}, LAN: true}})
	for _, width := range []int{-1, MinWidth - 1, MaxSide + 1} {
		if _, err := PNG(i18n.English(), world, width); err == nil || !strings.Contains(err.Error(), "200 to 8192") {
			t.Errorf("width %d gave %v", width, err)
		}
	}
}
