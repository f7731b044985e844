package minefield

import (
	"busbar/internal/kit/look"
	"busbar/sim/mines"
)

// AxisColour is shared by the two axes that are drawn at one depth.
func AxisColour(axis int) look.Colour {
	return [Depths]look.Colour{look.Soft, look.Sky, look.Sand, look.Rose}[axis/2]
}

// Colour is that of a note's headline.
func (t Tone) Colour() look.Colour {
	return [...]look.Colour{Plain: look.Ink, Waiting: look.Soft, Hinting: look.Yellow, Good: look.Teal, Bad: look.Red}[t]
}

// FlagColour changes when the board is cleared.
func (s *Session) FlagColour() look.Colour {
	if s.State() == mines.Won {
		return Good.Colour()
	}
	return look.Orange
}

// Colour is that of a cell's number. The tints only tell one number from the next.
func (l Look) Colour() look.Colour {
	tints := [...]look.Colour{look.Sky, look.Moss, look.Rose, look.Sand, look.Violet, look.Teal, look.Orange, look.Ink}
	switch {
	case l.Proof:
		return Hinting.Colour()
	case l.Overflagged:
		return Bad.Colour()
	case l.Count == 0:
		return look.Muted
	case l.Spent:
		return tints[(l.Count-1)%len(tints)].Mix(look.Panel, 0.36)
	}
	return tints[(l.Count-1)%len(tints)]
}
