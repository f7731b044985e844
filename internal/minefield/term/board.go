//go:build !js

package term

import (
	"image"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"busbar/internal/kit/look"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// arrange lays the board out in an area. A cell has a column on each side of its digits, unless
// only one would let the board fit. The cursor's closing bracket then borrows the next cell's.
func (d *display) arrange(area image.Rectangle) {
	board, digits := d.Board(), d.digits()

	layOut := func(cell int) minefield.Layout {
		return minefield.NewLayout(board.Sides,
			minefield.Spacing{Cell: cell, Gaps: [...]int{0, 1, 3, 5}}, minefield.Spacing{Cell: 1, Gaps: [...]int{0, 1, 2, 3}})
	}
	d.layout = layOut(digits + 2)
	top, left := len(labelled(d.layout.Across)), 1
	for _, scale := range labelled(d.layout.Down) {
		left += labelWidth(scale)
	}
	area.Min, area.Max.X = area.Min.Add(image.Pt(left, top)), area.Max.X-1
	if d.layout.Size().X > area.Dx() {
		d.layout = layOut(digits + 1)
	}

	size, room := d.layout.Size(), image.Pt(max(area.Dx(), 0), max(area.Dy(), 0))
	size.X, size.Y = min(size.X, room.X), min(size.Y, room.Y)
	// It sits at the top, so that a longer note below does not move it.
	corner := area.Min.Add(image.Pt((room.X-size.X)/2, min(room.Y-size.Y, 1)))
	d.window = image.Rectangle{corner, corner.Add(size)}
}

// follow scrolls to the cursor, or after a loss to the safe move that there was.
func (d *display) follow() {
	_, advised := d.Advised()
	switch {
	case advised && !d.advised:
		for _, cell := range d.Sights() {
			d.reveal(cell)
		}
		d.following = d.State() != mines.Lost
	case d.following:
		d.reveal(d.Cursor())
	}
	d.advised = advised
	most := d.layout.Size().Sub(d.window.Size())
	d.scroll = image.Pt(min(max(d.scroll.X, 0), most.X), min(max(d.scroll.Y, 0), most.Y))
}

func (d *display) reveal(cell int) {
	place := d.layout.Place(cell)
	keep := func(scroll, from, to, window int) int {
		margin := max(min(2*(to-from), (window-to+from)/2), 0)
		return min(max(scroll, to+margin-window), from-margin)
	}
	d.scroll = image.Pt(keep(d.scroll.X, place.Min.X, place.Max.X, d.window.Dx()), keep(d.scroll.Y, place.Min.Y, place.Max.Y, d.window.Dy()))
}

func (d *display) view() image.Rectangle { return d.window.Sub(d.window.Min).Add(d.scroll) }

func (d *display) drawBoard(area image.Rectangle) {
	d.arrange(area)
	if d.follow(); d.window.Empty() {
		return
	}
	var proof []int
	for cell, place := range d.layout.Cells(d.view()) {
		l := d.Look(cell)
		text, style := d.face(l, place.Dx())
		for i, r := range []rune(text) {
			if at := place.Min.Add(image.Pt(i, 0)); at.In(d.view()) {
				d.put(at, r, style)
			}
		}
		if l.Proof {
			proof = append(proof, cell)
		}
	}
	hint := func(style tcell.Style) tcell.Style { return d.ink.tint(style, minefield.Hinting.Colour()).Bold(true) }
	for _, cell := range proof {
		d.bracket(cell, '(', ')', hint)
	}
	d.bracket(d.Cursor(), '[', ']', func(style tcell.Style) tcell.Style { return d.ink.tint(style, look.Ink).Bold(true).Reverse(true) })
	if cell, ok := d.Advised(); ok {
		d.bracket(cell, '<', '>', func(style tcell.Style) tcell.Style { return hint(style).Reverse(true) })
	}
	d.drawRulers()
	d.drawOverflow()
}

// put writes at a point of the layout.
func (d *display) put(at image.Point, r rune, style tcell.Style) {
	at = at.Sub(d.scroll).Add(d.window.Min)
	d.screen.SetContent(at.X, at.Y, r, nil, style)
}

func (d *display) digits() int {
	return len(strconv.Itoa(min(d.Grid().MostNeighbours(), d.Board().Mines)))
}

// bracket marks a cell in a way that needs no colour.
func (d *display) bracket(cell int, opening, closing rune, restyle func(tcell.Style) tcell.Style) {
	place := d.layout.Place(cell)
	if !place.In(d.view()) {
		return
	}
	text, style := d.face(d.Look(cell), d.digits()+2)
	runes := []rune(text)
	if runes[len(runes)-1] = closing; runes[0] == ' ' { // a minus sign stays
		runes[0] = opening
	}
	for i, r := range runes {
		d.put(place.Min.Add(image.Pt(i, 0)), r, restyle(style))
	}
}

// face is a cell's text, padded to a width.
func (d *display) face(l minefield.Look, width int) (string, tcell.Style) {
	closed, open, text := d.ink.closed, d.ink.open, "·"
	if l.Near && d.State() != mines.Won {
		if closed, open = d.ink.nearClosed, d.ink.nearOpen; !d.ink.coloured {
			text = "+"
		}
	}
	style := closed
	mark := func(symbol string, c look.Colour) { text, style = symbol, d.ink.tint(closed, c).Bold(true) }
	switch l.Face {
	case minefield.Closed:
	case minefield.Blank:
		text, style = " ", open
	case minefield.Numbered:
		text, style = strconv.Itoa(l.Count), d.ink.tint(open, l.Colour()).Bold(!l.Spent)
	case minefield.Flagged:
		mark("F", d.FlagColour())
	case minefield.WrongFlag:
		mark("X", look.Red)
	case minefield.Mine:
		mark("*", look.Red)
	case minefield.Exploded:
		mark("@", look.Red)
		style = style.Reverse(true)
	}
	room := d.digits() + 1
	if columns(text) > room { // far more flags than there are mines
		text = strings.Repeat("-", room)
	}
	return strings.Repeat(" ", room-columns(text)) + text + strings.Repeat(" ", width-room), style
}
