package look

import "math"

// light undoes the curve of sRGB.
func light(channel float32) float64 {
	if channel <= 0.04045 {
		return float64(channel) / 12.92
	}
	return math.Pow((float64(channel)+0.055)/1.055, 2.4)
}

// channel is the inverse of light.
func channel(light float64) float32 {
	if light <= 0.0031308 {
		return float32(max(light, 0) * 12.92)
	}
	return float32(1.055*math.Pow(min(light, 1), 1/2.4) - 0.055)
}

// weights are the shares of red, green and blue light in a sum.
type weights [3]float64

var luminance = weights{0.2126, 0.7152, 0.0722}

func (w weights) of(c Colour) float64 { return w[0]*light(c.R) + w[1]*light(c.G) + w[2]*light(c.B) }

// Over returns the colour laid over another.
func (c Colour) Over(ground Colour) Colour {
	ground = ground.Fade(1 - float64(c.A))
	return Colour{c.R + ground.R, c.G + ground.G, c.B + ground.B, c.A + ground.A}
}

// Legible is the least contrast that WCAG AA allows to text of any size.
const Legible = 4.5

// Contrast is WCAG's ratio, from 1 to 21, of an ink on an opaque ground.
func Contrast(ink, ground Colour) float64 {
	a, b := luminance.of(ink.Over(ground))+0.05, luminance.of(ground)+0.05
	return max(a/b, b/a)
}

// Sight is a way of seeing colour.
type Sight struct {
	Name             string
	red, green, blue weights
}

// Sights are what the game must be readable with. The three kinds of colour blindness
// are the model of Machado, Oliveira and Fernandes (2009) at full severity.
var Sights = []Sight{
	{"usual", weights{1, 0, 0}, weights{0, 1, 0}, weights{0, 0, 1}},
	{"greyscale", luminance, luminance, luminance},
	{"protanopia", weights{0.152286, 1.052583, -0.204868}, weights{0.114503, 0.786281, 0.099216}, weights{-0.003882, -0.048116, 1.051998}},
	{"deuteranopia", weights{0.367322, 0.860646, -0.227968}, weights{0.280085, 0.672501, 0.047413}, weights{-0.011820, 0.042940, 0.968881}},
	{"tritanopia", weights{1.255528, -0.076749, -0.178779}, weights{-0.078411, 0.930809, 0.147602}, weights{0.004733, 0.691367, 0.303900}},
}

// See returns how an opaque colour looks.
func (s Sight) See(c Colour) Colour {
	return Colour{channel(s.red.of(c)), channel(s.green.of(c)), channel(s.blue.of(c)), 1}
}
