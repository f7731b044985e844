package app

import (
	"busbar/internal/minefield"
	"busbar/scenes/mines"
)

func (a *App) showMines() {
	a.Save() // so that a game in play is saved before it is listed
	a.Show(mines.NewLobby(minefield.Locker{Profile: a.profile, Now: a.Now, Seeds: a.random}, a.playMines, a.showBreakRoom))
}

func (a *App) playMines(sitting *minefield.Sitting) { a.Show(mines.NewTable(sitting, a.showMines)) }
