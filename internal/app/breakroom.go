package app

import (
	"busbar/scenes/holdem"
	"busbar/scenes/menu"
	"busbar/scenes/mines"
)

// pastimes has a row for each game of the break room.
func (a *App) pastimes() []menu.Pastime {
	return []menu.Pastime{
		{Name: "breakroom.mines", Blurb: "breakroom.mines-about", Paint: mines.Poster, Play: a.showMines, Screen: "mines", Keys: mines.Keys},
		{Name: "holdem.title", Blurb: "holdem.about", Paint: holdem.Poster, Play: a.showHoldem, Screen: "holdem", Keys: holdem.Keys},
	}
}

func (a *App) showBreakRoom() { a.Show(&menu.BreakRoom{Pastimes: a.pastimes(), Back: a.showTitle}) }
