package cardroom

import (
	"fmt"

	"busbar/sim/tourney"
)

// SoloPlayer is the one person in a tournament that [Solo] made.
const SoloPlayer tourney.PlayerID = 1

// Solo starts a tournament at once for one person, against as many bots as the config's FillTo asks for.
func Solo(config tourney.Config, key Key, name string) (*Host, error) {
	config.Opens = 0
	h, err := New(config, key)
	if err != nil {
		return nil, err
	}
	if err := h.Apply(tourney.Command{Kind: tourney.Register, Account: "solo", Name: name}); err != nil {
		return nil, err
	}
	if err := h.Apply(tourney.Command{Kind: tourney.StartNow}); err != nil {
		return nil, err
	}
	return h, nil
}

// Simulate plays a whole tournament among bots, from the same seed always in the same way.
// It lets its caller look after each minute of play.
func Simulate(config tourney.Config, players int, seed int64, look func(State)) (*Host, error) {
	config.LeastPlayers, config.MostPlayers, config.FillTo = players, players, 0
	h, err := New(config, SeedKey(seed))
	if err != nil {
		return nil, err
	}
	if err := h.AddBots(config.Opens, players); err != nil {
		return nil, fmt.Errorf("registering the bots: %w", err)
	}
	for h.Advance(config.Starts); h.Phase() == tourney.Running; h.journal = h.journal[:0] {
		h.Advance(h.Now() + tourney.Minute)
		look(h)
	}
	return h, nil
}
