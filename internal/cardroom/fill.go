package cardroom

import "busbar/sim/tourney"

// AddBots registers some bots at a time, or none if they would not all fit.
func (h *Host) AddBots(at tourney.Millis, count int) error {
	h.Advance(at)
	return h.addBots(at, count)
}

func (h *Host) addBots(at tourney.Millis, count int) error {
	entrants := h.Summary().Entrants
	if count > h.config.MostPlayers-entrants {
		return tourney.FieldFull
	}
	for i := range count {
		if err := h.apply(tourney.Command{Kind: tourney.Register, At: at, Name: h.bots.name(entrants + i), Bot: true}); err != nil {
			return err
		}
	}
	return nil
}

// vacancies counts the bots that would make up the field. None come to an empty room, or to one that could not start even so.
func (h *Host) vacancies() int {
	if h.game.Phase() != tourney.Registering || h.config.FillTo < h.config.LeastPlayers {
		return 0
	}
	if entrants := h.Summary().Entrants; entrants > 0 {
		return max(h.config.FillTo-entrants, 0)
	}
	return 0
}

func (h *Host) fill(at tourney.Millis) {
	if h.addBots(at, h.vacancies()) != nil {
		h.config.FillTo = 0 // registration has been used up, so asking again would not help
	}
}
