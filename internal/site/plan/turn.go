package plan

import "busbar/sim"

// Turn maps an offset from a pivot to another.
type Turn func(sim.Tile) sim.Tile

// Rotate is a quarter turn clockwise.
func Rotate(t sim.Tile) sim.Tile { return sim.Tile{X: -t.Y, Y: t.X} }

// Mirror swaps left and right.
func Mirror(t sim.Tile) sim.Tile { return sim.Tile{X: -t.X, Y: t.Y} }

// Turned rearranges parts where they stand. The top left corner of their bounds
// stays put, so four rotations or two mirrorings bring them back.
func Turned(parts []sim.Part, turn Turn) sim.Batch {
	if len(parts) == 0 {
		return nil
	}
	var move sim.Rearrange
	for _, part := range parts {
		move.From, move.To = append(move.From, part.At), append(move.To, turn(part.At))
	}
	back := Bounds(move.From).Min.Sub(Bounds(move.To).Min)
	for i := range move.To {
		move.To[i] = move.To[i].Add(back)
	}
	return sim.Batch{move}
}

// Bounds is the smallest box that holds one tile or more.
func Bounds(tiles []sim.Tile) sim.Box {
	box := sim.BoxOf(tiles[0], tiles[0])
	for _, tile := range tiles {
		box = box.Join(tile)
	}
	return box
}
