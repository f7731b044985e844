package ui

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
)

// The type scale.
var (
	Display = paint.Style{Size: 32, Weight: paint.Bold, Colour: look.Ink}
	Title   = paint.Style{Size: 22, Weight: paint.Bold, Colour: look.Ink}
	Heading = paint.Style{Size: 17, Weight: paint.Bold, Colour: look.Ink}
	Strong  = paint.Style{Size: 13.5, Weight: paint.Medium, Colour: look.Ink}
	Body    = paint.Style{Size: 13, Colour: look.Soft}
	Note    = paint.Style{Size: 12, Colour: look.Muted}
	Figure  = paint.Style{Size: 12, Weight: paint.Bold, Colour: look.Ink}
	// Caption is for short labels in capitals.
	Caption = paint.Style{Size: 10.5, Weight: paint.Bold, Colour: look.Muted, Tracking: 0.6}
)

// Measures that keep screens of one family.
const (
	Gap          = 8.0
	Padding      = 18.0
	Corner       = 10.0
	ButtonHeight = 38.0
)
