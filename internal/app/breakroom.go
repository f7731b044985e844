package app

import (
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/work"
	"busbar/scenes/holdem"
	"busbar/scenes/menu"
	"busbar/scenes/mines"
)

// breakRoom is the way to the games that are played off the floor.
type breakRoom struct {
	*shell
	tournaments *tournaments
}

// pastimes has a row for each game of the break room.
func (br *breakRoom) pastimes() []menu.Pastime {
	return []menu.Pastime{
		{Name: "breakroom.mines", Blurb: "breakroom.mines-about", Paint: mines.Poster, Play: br.showMines, Screen: "mines", Keys: mines.Keys},
		{Name: "holdem.title", Blurb: "holdem.about", Paint: holdem.Poster, Play: br.tournaments.showHoldem, Screen: "holdem", Keys: holdem.Keys},
	}
}

func (br *breakRoom) showBreakRoom() {
	br.Show(&menu.BreakRoom{Pastimes: br.pastimes(), Back: br.showTitle})
}

func (br *breakRoom) showMines() {
	br.Save() // so that a game in play is saved before it is listed
	br.Show(mines.NewLobby(br.minesLibrary(), br.playMines, br.resumeMines, br.showBreakRoom))
}

func (br *breakRoom) minesLibrary() minefield.Library {
	return minefield.Library{Profile: br.profile, Now: br.Now, Seeds: br.random, Work: br.agenda}
}

func (br *breakRoom) resumeMines(game profile.MinesGame) {
	await(br.shell, "mines.resuming", func(meter *work.Meter) (*minefield.Session, error) {
		session, _ := br.minesLibrary().Resume(game, meter) // the profile has a notice of any failure
		return session, nil
	}, func(session *minefield.Session, _ error) {
		if session == nil {
			br.showMines()
		} else {
			br.playMines(session)
		}
	})
}

func (br *breakRoom) playMines(session *minefield.Session) {
	br.Show(mines.NewTable(session, br.showMines))
}
