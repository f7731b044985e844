package host

import (
	"slices"

	"busbar/internal/site/history"
	"busbar/sim"
)

// rivals remembers who did what lately, to tell the loser of a conflict who won it.
type rivals struct {
	recent []gesture
	// amended is each player's last gesture that changed the terms.
	amended map[int]int64
}

type gesture struct {
	number int64
	player int
	tiles  []sim.Tile
}

func (r *rivals) note(number int64, entry history.Entry) {
	const kept = 64
	r.recent = append(r.recent[max(len(r.recent)-kept, 0):], gesture{number, entry.Player, tilesOf(entry.Batch)})
	if count[sim.Amend](entry.Batch) > 0 {
		r.amended[entry.Player] = number
	}
}

// amender is the last other player to change the terms after a gesture, or 0.
func (r *rivals) amender(player int, after int64) (rival int) {
	for other, number := range r.amended {
		if other != player && number > after {
			rival, after = other, number
		}
	}
	return rival
}

// neighbour is the last other player to touch a batch's tiles after a gesture, or 0.
func (r *rivals) neighbour(player int, after int64, batch sim.Batch) int {
	wanted := tilesOf(batch)
	for _, g := range slices.Backward(r.recent) {
		if g.number > after && g.player != player && slices.ContainsFunc(g.tiles, func(t sim.Tile) bool { return slices.Contains(wanted, t) }) {
			return g.player
		}
	}
	return 0
}

// tilesOf returns the first tiles that a batch names. An inverse names none.
func tilesOf(batch sim.Batch) (tiles []sim.Tile) {
	const most = 64
	for _, move := range batch[:min(len(batch), most)] {
		switch m := move.(type) {
		case sim.Place:
			tiles = append(tiles, m.At)
		case sim.Remove:
			tiles = append(tiles, m.At)
		case sim.Replace:
			tiles = append(tiles, m.At)
		case sim.Toggle:
			tiles = append(tiles, m.At)
		case sim.Use:
			tiles = append(tiles, m.At)
		case sim.Automate:
			tiles = append(tiles, m.At)
		case sim.Make:
			tiles = append(tiles, m.At)
		case sim.Rename:
			tiles = append(tiles, m.At)
		case sim.Connect:
			tiles = append(tiles, m.From, m.To)
		case sim.Disconnect:
			tiles = append(tiles, m.From, m.To)
		case sim.Recable:
			tiles = append(tiles, m.From, m.To)
		case sim.Repair:
			tiles = append(tiles, m.From, m.To)
		case sim.Relocate:
			for _, at := range m.Tiles[:min(len(m.Tiles), most)] {
				tiles = append(tiles, at, at.Add(m.By))
			}
		}
	}
	return tiles[:min(len(tiles), 2*most)]
}
