//go:build !js

package term

import (
	"github.com/gdamore/tcell/v2"

	"busbar/internal/kit/look"
	"busbar/internal/minefield"
)

// ink is the styles that a terminal can show.
type ink struct {
	// coloured is false under NO_COLOR, and with too few colours for shades of slate.
	coloured bool

	plain, faint, bar, key tcell.Style
	// tiles are closed and open cells, and each again when it is the cursor's neighbour.
	closed, open, nearClosed, nearOpen tcell.Style
	tones                              [minefield.Bad + 1]tcell.Style
	axes                               [minefield.Depths]tcell.Style
}

func colour(c look.Colour) tcell.Color {
	rgb := c.Bytes()
	return tcell.NewRGBColor(int32(rgb.R), int32(rgb.G), int32(rgb.B))
}

// inkFor takes its backgrounds from the 256 colours, since the nearest of those to the window's slates are all alike.
func inkFor(colours int) ink {
	plain := tcell.StyleDefault
	i := ink{
		plain: plain, faint: plain, bar: plain.Reverse(true), key: plain.Bold(true),
		closed: plain, open: plain, nearClosed: plain.Underline(true), nearOpen: plain.Underline(true),
	}
	if i.coloured = colours >= 256; i.coloured {
		on := func(background int) tcell.Style {
			return plain.Background(tcell.PaletteColor(background)).Foreground(colour(look.Soft))
		}
		i.plain, i.bar = on(233), on(236).Foreground(colour(look.Ink))
		i.closed, i.open, i.nearClosed, i.nearOpen = on(239), on(235), on(66), on(23)
		i.faint, i.key = i.tint(i.plain, look.Muted.Mix(look.Faint, 0.3)), i.tint(i.plain, look.Teal).Bold(true)
	}
	for tone := range i.tones {
		i.tones[tone] = i.tint(i.plain, minefield.Tone(tone).Colour()).Bold(true)
	}
	for depth := range i.axes {
		i.axes[depth] = i.tint(i.plain, minefield.AxisColour(2*depth))
	}
	return i
}

func (i ink) tint(style tcell.Style, c look.Colour) tcell.Style {
	if !i.coloured {
		return style
	}
	return style.Foreground(colour(c))
}
