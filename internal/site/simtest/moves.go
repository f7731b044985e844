package simtest

import (
	"slices"

	"busbar/sim"
)

// verbs has one maker for each move that a player can make on the board.
var verbs = []func(Gen, *sim.World) sim.Move{
	func(g Gen, w *sim.World) sim.Move {
		kind := g.kind(w.Terms())
		return sim.Place{Kind: kind, At: g.tile(w.Terms()), Uses: g.uses(kind)}
	},
	func(g Gen, w *sim.World) sim.Move { return sim.Rename{At: g.partTile(w), Name: g.name()} },
	func(g Gen, w *sim.World) sim.Move {
		return sim.Use{At: g.tileOf(w, sim.Kind.IsDevice), Services: sim.Services(1 + g.IntN(1<<sim.ServiceCount-1))}
	},
	func(g Gen, w *sim.World) sim.Move {
		part, _ := w.PartAt(g.tileOf(w, sim.Kind.KeepsHours))
		part = g.automated(w.Terms(), part)
		return sim.Automate{At: part.At, Hours: part.Hours, Priority: part.Priority}
	},
	Gen.pickRecipe,
	func(g Gen, w *sim.World) sim.Move { return sim.Remove{At: g.partTile(w)} },
	func(g Gen, w *sim.World) sim.Move {
		kind := g.kind(w.Terms())
		return sim.Replace{Kind: kind, At: g.tileOf(w, kind.Replaces)}
	},
	func(g Gen, w *sim.World) sim.Move {
		return sim.Toggle{At: g.tileOf(w, func(k sim.Kind) bool { return k.Spec().Toggles != sim.NoSetting })}
	},
	func(g Gen, w *sim.World) sim.Move {
		from, _ := w.PartAt(g.tileOf(w, sim.Kind.HasPorts))
		move := g.connect(w, from)
		if g.OneIn(5) {
			move.Kind, move.ByEnds = 0, true
		}
		if arrivals := slices.Collect(w.Terms().EventsThat(sim.BringsPart)); arrivals != nil && g.OneIn(2) {
			move.To = pick(g, arrivals...).At
		}
		return move
	},
	func(g Gen, w *sim.World) sim.Move {
		from, to := g.span(w, w.Cables())
		return sim.Disconnect{From: from, To: to}
	},
	func(g Gen, w *sim.World) sim.Move {
		from, to := g.span(w, w.Cables())
		end, _ := w.PartAt(to)
		return sim.Recable{From: from, To: to, Kind: g.cableLike(end.Kind.LightestCable())}
	},
	func(g Gen, w *sim.World) sim.Move {
		from, to := g.span(w, slices.DeleteFunc(w.Cables(), func(c sim.Cable) bool { return !c.Down }))
		return sim.Repair{From: from, To: to}
	},
	func(g Gen, w *sim.World) sim.Move {
		move := sim.Relocate{By: sim.Tile{X: g.Int32N(7) - 3, Y: g.Int32N(7) - 3}}
		for range 1 + g.IntN(3) {
			move.Tiles = append(move.Tiles, g.partTile(w))
		}
		return move
	},
}

// VerbCount is the number of types of move that Move returns.
var VerbCount = len(verbs)

// Move returns a player's move that is aimed at the board, and often refused all the same.
func (g Gen) Move(w *sim.World) sim.Move { return pick(g, verbs...)(g, w) }

// Batch returns a few moves, each aimed at the board as it is before them all.
func (g Gen) Batch(w *sim.World) sim.Batch {
	batch := sim.Batch{g.Move(w)}
	for g.OneIn(3) {
		batch = append(batch, g.Move(w))
	}
	return batch
}

// edits has one maker for each move on the board that only the editor can make.
var edits = []func(Gen, *sim.World) sim.Move{
	func(g Gen, w *sim.World) sim.Move {
		old := pick(g, w.Parts()...)
		return sim.EditPart{Part: g.automated(w.Terms(), g.overridden(sim.Part{ID: sim.ID(g.IntN(idCount)), Kind: old.Kind, At: old.At}))}
	},
	func(g Gen, w *sim.World) sim.Move {
		from, to := g.span(w, w.Cables())
		end, _ := w.PartAt(to)
		return sim.EditCable{
			From: from, To: to, Locked: g.OneIn(2), Down: g.OneIn(2), Capacity: g.capacity(), Reactance: g.reactance(end.Kind.LightestCable()),
		}
	},
	func(g Gen, w *sim.World) sim.Move {
		a, b := g.partTile(w), g.partTile(w)
		return sim.Rearrange{From: []sim.Tile{a, b}, To: []sim.Tile{b, pick(g, a, g.tile(w.Terms()))}}
	},
}

// EditCount is the number of types of move that Edit returns.
var EditCount = len(edits)

// Edit is Move for the moves that are the editor's alone.
func (g Gen) Edit(w *sim.World) sim.Move { return pick(g, edits...)(g, w) }

// Amend returns an editor's move to wholly new terms.
func (g Gen) Amend(w *sim.World) sim.Move {
	terms := g.terms()
	terms.Size = w.Terms().Size.Add(sim.Tile{X: g.Int32N(10) - 1, Y: g.Int32N(10) - 1})
	return sim.Amend{Terms: terms}
}

// Pause returns a number of ticks to wait: often none, and sometimes enough to boot.
func (g Gen) Pause() int { return pick(g, 0, 0, 1, g.IntN(10), g.IntN(sim.BootTicks+30)) }

// Play starts the shift, and makes the same batches and ticks in every world.
// The moves are aimed at the first.
func (g Gen) Play(rounds int, worlds ...*sim.World) {
	for range rounds {
		batch, pause := g.Batch(worlds[0]), g.Pause()
		for _, w := range worlds {
			// Refusals are a part of play.
			_, _ = w.Apply(batch, sim.Player)
			_, _ = w.Apply(sim.Batch{sim.Start{}}, sim.Player)
			for range pause {
				w.Step()
			}
		}
	}
}

func (g Gen) partTile(w *sim.World) sim.Tile { return pick(g, w.Parts()...).At }

func (g Gen) tileOf(w *sim.World, wanted func(sim.Kind) bool) sim.Tile {
	return pick(g, slices.DeleteFunc(w.Parts(), func(p sim.Part) bool { return !wanted(p.Kind) })...).At
}

func (g Gen) span(w *sim.World, cables []sim.Cable) (from, to sim.Tile) {
	if waiting := slices.Collect(w.WaitingCables()); waiting != nil && g.OneIn(3) {
		cable := pick(g, waiting...)
		part, _ := w.Part(cable.From)
		return cable.To, part.At
	}
	if len(cables) == 0 {
		return g.partTile(w), g.partTile(w)
	}
	if from, to = w.Span(pick(g, cables...).Ends); g.OneIn(2) {
		return to, from
	}
	return from, to
}
