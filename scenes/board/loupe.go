package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/render"
)

// drawLoupe shows, clear of a finger, the tiles that it hides and what lifting it would do.
func (p notes) drawLoupe(painter render.Painter, note tag, focus geom.Rect) {
	const width, rim = 150, 4
	height, style := 92.0, ui.Figure.In(note.ink).Centred()
	if !painter.DrawsParts() {
		height = 0 // no parts are on the stage
	}
	var lines []string
	if note.text != "" {
		lines = p.Wrap(note.text, width-4*rim, style)
	}
	if height == 0 && lines == nil {
		return
	}
	size := geom.V(width, height+float64(len(lines))*style.LineHeight()+float64(2+min(len(lines), 1))*rim)
	card := beside(p.Input.Pointer, size, clearOfFinger, focus)
	p.Faded(p.Appear("board/loupe"), func() {
		p.Plate(card, 8, note.fill, note.fill.Mix(note.ink, 0.35))
		card = card.Inset(rim, rim)
		if height > 0 {
			painter.Magnify(card.CutTop(height), p.ghost.intent.to)
		}
		card.CutTop(rim)
		for _, line := range lines {
			p.Text(line, card.CutTop(style.LineHeight()).Centre(), style)
		}
	})
}
