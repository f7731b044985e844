package mines

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/typed"
	"busbar/sim/mines"
)

// custom is the dialog in which a player makes up a board.
type custom struct {
	lobby *Lobby
	// sides and mines are as typed. With no mines typed, the board gets a fair number.
	sides      []string
	mines      string
	neighbours int
	wrap       bool
}

func newCustom(lobby *Lobby) *custom {
	d := &custom{lobby: lobby, sides: []string{"6", "6", "3"}}
	if last := lobby.options.Custom; last != nil {
		d.sides, d.mines, d.neighbours, d.wrap = nil, strconv.Itoa(last.Mines), int(last.Neighbours), last.Wrap
		for _, side := range last.Sides {
			d.sides = append(d.sides, strconv.Itoa(side))
		}
		if grid, err := mines.NewGrid(last.Setup().Shape); err == nil && last.Mines == mines.FairMines(grid) {
			d.mines = "" // so that it goes on following the size
		}
	}
	return d
}

// count reads a whole number. One that is too long to count is read as the largest, which the rules refuse.
func count(text string) (int, bool) {
	n, err := typed.Whole(text)
	return int(n), !errors.Is(err, strconv.ErrSyntax)
}

// board reads the form. The grid is nil unless the sides are possible, and fault is empty if all of it is.
func (d *custom) board(w *i18n.Words) (setup mines.Setup, grid *mines.Grid, fault string) {
	setup.Neighbours, setup.Wrap = mines.Neighbourhood(d.neighbours), d.wrap
	for axis, text := range d.sides {
		side, ok := count(text)
		if !ok {
			return setup, nil, w.Phrase("mines.custom.bad-side", i18n.With{"Axis": minefield.AxisName(axis)})
		}
		setup.Sides = append(setup.Sides, side)
	}
	grid, err := mines.NewGrid(setup.Shape)
	if err != nil {
		return setup, nil, minefield.Refusal(w, err)
	}
	if setup.Mines = mines.FairMines(grid); strings.TrimSpace(d.mines) != "" {
		var ok bool
		if setup.Mines, ok = count(d.mines); !ok {
			return setup, grid, w.Say("mines.custom.bad-mines")
		}
	}
	if err := setup.Check(); err != nil {
		return setup, grid, minefield.Refusal(w, err)
	}
	return setup, grid, ""
}

func (d *custom) draw(f *ui.Frame) {
	f.Dialog("mines/custom", 460, func(c *ui.Column) {
		c.FormTitle("mines.custom.title")
		entered := d.drawSides(c)
		_, grid, _ := d.board(c.Words)
		field := ui.Field{Text: d.mines, Limit: 24, Keep: true, Keypad: ui.Digits}
		if grid != nil {
			field.Placeholder = c.Phrase("mines.custom.fair", i18n.With{"N": i18n.Number(int64(mines.FairMines(grid)))})
		}
		edit := c.LineField("mines/custom/mines", c.Labelled("mines.custom.mines", entryWidth(c)), field)
		d.mines, entered = edit.Text, entered || edit.Entered
		d.drawRules(c)

		setup, grid, fault := d.board(c.Words)
		c.Space(4)
		if fault != "" {
			if entered {
				c.RefuseEntry()
			}
			c.Bullet(look.Warning, look.Red, fault, ui.Body.In(look.Red))
		} else {
			c.Bullet(look.Tick, look.Teal, c.Phrase("mines.custom.summary", i18n.With{
				"Cells": i18n.Number(int64(grid.Cells())), "Neighbours": i18n.Number(int64(grid.MostNeighbours())),
			}), ui.Body)
		}
		play, cancel := c.Proceed("menu.play", fault == "")
		if play && d.lobby.deal(setup) == nil {
			d.lobby.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.Custom = new(profile.MinesBoardOf(setup)) })
		} else if cancel {
			d.lobby.dismiss()
		}
	})
}

// drawSides reports whether Enter was pressed in one of them.
func (d *custom) drawSides(c *ui.Column) (entered bool) {
	const perRow = 4
	r := c.Labelled("mines.custom.dimensions", entryWidth(c))
	fewer := ui.Button{Icon: look.Minus, Key: input.ZoomOut, Tip: c.Say("mines.custom.fewer"), Disabled: len(d.sides) == 0}
	more := ui.Button{Icon: look.Plus, Key: input.ZoomIn, Tip: c.Say("mines.custom.more"), Disabled: len(d.sides) == mines.MaxAxes}
	if c.Button("mines/custom/fewer", r.CutLeft(target), fewer) {
		d.sides = d.sides[:len(d.sides)-1]
	}
	if c.Button("mines/custom/more", r.CutRight(target), more) {
		d.sides = append(d.sides, "3")
	}
	c.Label(strconv.Itoa(len(d.sides)), r, ui.Title.Centred())

	axis := 0
	for sides := range slices.Chunk(d.sides, perRow) {
		row := c.Take(target)
		c.Space(ui.Gap)
		for i := range sides {
			place := row.Column(i, perRow, ui.Gap)
			c.Label(minefield.AxisName(axis), place.CutLeft(15), ui.Heading.Sized(14).In(minefield.AxisColour(axis)))
			edit := c.LineField(fmt.Sprint("mines/custom/side/", axis), place, ui.Field{Text: sides[i], Limit: 24, Keep: true, Keypad: ui.Digits})
			sides[i], entered = edit.Text, entered || edit.Entered
			axis++
		}
	}
	return entered
}

func (d *custom) drawRules(c *ui.Column) {
	kinds := []string{mines.Moore: "mines.custom.moore", mines.VonNeumann: "mines.custom.von-neumann"}
	c.Options("mines/custom/neighbours", &d.neighbours, kinds...)
	c.Paragraph(c.Say(kinds[d.neighbours]+"-note"), ui.Note.Centred())
	c.Space(4)
	c.Toggle("mines.custom.wrap", "mines.custom.wrap", &d.wrap)
	d.lobby.drawNoGuess(c)
}

func entryWidth(c *ui.Column) float64 { return max(c.Breadth()*0.7, c.Breadth()-120) }
