package picture

import (
	"image"
	"math"

	"busbar/internal/kit/geom"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Limits on a picture, in pixels.
const (
	MinWidth = 200
	MaxSide  = 8192
)

const (
	usualTile     = 40
	usualMostSide = 4096
	// largestTile keeps the icons and letters small enough to fit the canvas's atlas.
	largestTile = 256
	// usualLeastWidth leaves room for the caption under a tiny board.
	usualLeastWidth = 480
	margin          = 20
	captionHeight   = 36
)

// layout is where the board and the caption go, in pixels.
type layout struct {
	size           image.Point
	board, caption geom.Rect
	tile           float64
	// trim is the scale of the margin and the caption, which grow with a large picture.
	trim float64
}

func layOut(tiles sim.Tile, width int) (layout, error) {
	tallest := MaxSide
	if width == 0 {
		width, tallest = min(max(int(tiles.X)*usualTile+2*margin, usualLeastWidth), usualMostSide), usualMostSide
		for width > usualLeastWidth && fit(tiles, width, math.MaxInt32).size.Y > tallest {
			width--
		}
	}
	if width < MinWidth || width > MaxSide {
		return layout{}, usererr.Errorf("the width is %d, but must be from %d to %d pixels", width, MinWidth, MaxSide)
	}
	return fit(tiles, width, tallest), nil
}

// fit fills the width with the board, or centres one that would then be too tall or too coarse.
func fit(tiles sim.Tile, width, tallest int) layout {
	trim := max(float64(width)/1600, 1)
	edge, caption := math.Round(margin*trim), math.Round(captionHeight*trim)
	across, down := float64(tiles.X), float64(tiles.Y)
	room := geom.V(float64(width)-2*edge, float64(tallest)-2*edge-caption)
	tile := min(room.X/across, room.Y/down, largestTile)
	height := math.Round(tile * down)
	return layout{
		size:    image.Pt(width, int(height+2*edge+caption)),
		board:   geom.R((float64(width)-tile*across)/2, edge, tile*across, tile*down),
		caption: geom.R(edge, edge+height+edge/2, room.X, caption),
		tile:    tile, trim: trim,
	}
}
