package board

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// drawLoupe shows, clear of a finger, the tiles that it hides and what lifting it would do.
func (p painter) drawLoupe(note tag, focus geom.Rect) {
	const width, rim = 150, 4
	height, style := 92.0, ui.Figure.In(note.ink).Centred()
	if p.detail() == mapped {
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
			p.magnify(card.CutTop(height))
		}
		card.CutTop(rim)
		for _, line := range lines {
			p.Text(line, card.CutTop(style.LineHeight()).Centre(), style)
		}
	})
}

// magnify draws the board again in a small window, about the tile that is aimed at.
func (p painter) magnify(window geom.Rect) {
	const zoom = 26
	camera := p.Camera
	defer func() { p.Camera = camera }()
	p.tile = zoom
	p.Camera.focus, p.Camera.pose = window, pose{middle(p.ghost.intent.to), zoom}
	p.Fill(window, 0, look.Night)
	p.Clip(window, func() {
		p.drawFloor()
		p.drawWires()
		p.drawSchedule()
		p.drawCables()
		p.drawParts()
		p.drawGhost()
		p.Outline(p.Square(window.Centre(), zoom+4), 7, 1.5, look.White)
	})
}
