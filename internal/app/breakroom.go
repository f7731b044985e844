package app

import (
	"busbar/internal/ui"
	"busbar/scenes/menu"
	"busbar/scenes/mines"
)

func (a *App) showBreakRoom() {
	a.Show(&menu.BreakRoom{Back: a.showTitle, Pastimes: []menu.Pastime{
		{Name: "breakroom.mines", Blurb: "breakroom.mines-about", Paint: mines.Poster, Play: a.showMines},
	}})
}

func breakRoomKeys(c *ui.Column) {
	c.Rule()
	c.Caption(c.Say("mines.title"))
	mines.Keys(c)
}
