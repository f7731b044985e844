//go:build !js

package paint

import "github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"

// fallback has Japanese, and symbols. It is a variable so that a test can make it late.
var fallback = typeface(fonts.MPlus1pRegular_ttf)
