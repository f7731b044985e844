// Package look is the game's colours and icons. Colour means load, violet means
// power, and everything else is a shade of slate.
package look

import (
	"image/color"

	"busbar/sim"
)

// Colour is red, green and blue from 0 to 1, already multiplied by its alpha.
// The zero Colour draws nothing.
type Colour struct{ R, G, B, A float32 }

func hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Fade returns the colour at a share of its opacity.
func (c Colour) Fade(share float64) Colour {
	k := float32(share)
	return Colour{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Mix returns the colour a share of the way to another.
func (c Colour) Mix(to Colour, share float64) Colour {
	a, b := c.Fade(1-share), to.Fade(share)
	return Colour{a.R + b.R, a.G + b.G, a.B + b.B, a.A + b.A}
}

// Bytes returns the colour for the image packages.
func (c Colour) Bytes() color.RGBA {
	return color.RGBA{uint8(c.R*255 + 0.5), uint8(c.G*255 + 0.5), uint8(c.B*255 + 0.5), uint8(c.A*255 + 0.5)}
}

// Surfaces, from the back to the front.
var (
	Night  = hex(0x0d131e)
	Floor  = hex(0x121b2a)
	Panel  = hex(0x162030)
	Raised = hex(0x1f2c42)
	Edge   = hex(0x27364e)
	Wall   = hex(0x36465f)
)

// Ink, from the faintest to the brightest. Muted is the faintest for text.
var (
	Faint = hex(0x586a85)
	Muted = hex(0x93a3ba)
	Soft  = hex(0xc2cdde)
	Ink   = hex(0xe8eef7)
	White = hex(0xffffff)
)

// Load, and power.
var (
	Teal       = hex(0x3fd0c9)
	Yellow     = hex(0xf2d544)
	Orange     = hex(0xff9742)
	Red        = hex(0xff5c78)
	Violet     = hex(0xb296ff)
	DeepViolet = hex(0x2e2557)
)

// Band is a range of stress that has one look.
type Band int

// The bands.
const (
	Easy Band = iota
	Busy
	Strained
	Overloaded
)

// The stress at which Busy and Strained begin.
const (
	BusyFrom     = 600
	StrainedFrom = 850
)

// BandOf returns the band of a stress.
func BandOf(stress int64) Band {
	switch {
	case stress < BusyFrom:
		return Easy
	case stress < StrainedFrom:
		return Busy
	case stress <= sim.Whole:
		return Strained
	default:
		return Overloaded
	}
}

// Colour returns the band's colour.
func (b Band) Colour() Colour { return [...]Colour{Teal, Yellow, Orange, Red}[b] }

// Stress returns the colour of a stress.
func Stress(stress int64) Colour { return BandOf(stress).Colour() }

// Supply returns the colour of a grid's satisfaction.
func Supply(satisfaction int64) Colour {
	switch {
	case satisfaction == sim.Whole:
		return Violet
	case satisfaction >= sim.Whole/2:
		return Orange
	default:
		return Red
	}
}

// Tints that tell one thing from the next, and mean nothing by themselves.
var (
	Sky  = hex(0x8fbcff)
	Sand = hex(0xdcc8a0)
	Moss = hex(0xa4d39c)
	Rose = hex(0xe9b0cf)
)
