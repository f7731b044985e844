package mines

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/mines"
)

const (
	// longAgo is the age, in seconds, of a change that has finished moving.
	longAgo = 10
	// shockSpeed is in points a second.
	shockSpeed = 750
)

// effects is the motion that follows a move. It is only for show.
type effects struct {
	moves int
	// changedAt is when the ripple of a recent move reaches each cell.
	changedAt map[int]float64
	movedAt   float64
	// origin is the cell that ended the game.
	origin int
	ending mines.State
	// calm shows every change as long finished.
	calm bool
}

// follow starts the ripple of a new move. It spreads by distance on the board, so it runs through every slice at once.
func (e *effects) follow(f *ui.Frame, t *Table) {
	const perCell, longest, rest = 0.035, 0.6, 1.5
	now := f.Now
	moves, changed := t.LastMove()
	if e.calm = f.Calm; e.sinceMove(now) > rest {
		e.changedAt = nil
	}
	if moves == e.moves || len(changed) == 0 {
		return
	}
	f.Play(t.cueOf(changed))
	if e.moves, e.movedAt, e.origin, e.ending = moves, now, t.Cursor(), t.State(); e.ending == mines.Lost {
		e.origin = t.Exploded()
	}
	if e.changedAt == nil {
		e.changedAt = map[int]float64{}
	}
	from := t.Grid().Coords(t.Cursor())
	for _, cell := range changed {
		squares := 0
		for axis, at := range t.Grid().Coords(cell) {
			squares += (at - from[axis]) * (at - from[axis])
		}
		e.changedAt[cell] = now + longest*math.Tanh(math.Sqrt(float64(squares))*perCell/longest)
	}
}

func (e *effects) sinceMove(now float64) float64 {
	if e.calm {
		return longAgo
	}
	return now - e.movedAt
}

// age is the seconds since a ripple reached a cell, and is negative until it does.
func (e *effects) age(now float64, cell int) float64 {
	if at, ok := e.changedAt[cell]; ok && !e.calm {
		return now - at
	}
	return longAgo
}

// sinceShock is the seconds since the wave from the game's end passed a distance on the screen.
func (e *effects) sinceShock(now, distance float64) float64 {
	const slowest = 1.5 // seconds, however far the player has scrolled
	return e.sinceMove(now) - min(distance/shockSpeed, slowest)
}

func (e *effects) exploding(now float64) bool {
	return e.ending == mines.Lost && e.sinceMove(now) < 1.2
}

func (e *effects) shake(now float64) geom.Vec {
	age := e.sinceMove(now)
	if e.ending != mines.Lost || age > 0.5 {
		return geom.Vec{}
	}
	return geom.V(math.Sin(age*70), math.Cos(age*53)).Mul(7 * math.Exp(-9*age))
}

// cheer is how brightly the wave of a win lights a cell.
func (e *effects) cheer(now float64, t *Table, cell geom.Rect) float64 {
	if e.ending != mines.Won {
		return 0
	}
	return math.Sin(math.Pi * geom.Clamp(e.sinceShock(now, cell.Centre().Sub(t.At(e.origin)).Len())*2.2-0.3, 0, 1))
}

// drawEnding throws sparks from a mine, or confetti from the winning cell.
func (e *effects) drawEnding(f *ui.Frame, t *Table) {
	age, from := e.sinceMove(f.Now), t.At(e.origin)
	count, life, speed, gravity := 36, 0.8, 420.0, 300.0
	colours := []look.Colour{look.Red, look.Orange, look.Yellow}
	switch e.ending {
	case mines.Lost:
		if age < life {
			f.Ring(from, 8+age*shockSpeed, 3, look.Red.Fade(0.7*(1-geom.EaseOut(age/life))))
		}
	case mines.Won:
		count, life, speed, gravity = 110, 2.2, 900, 130
		colours = []look.Colour{look.Teal, look.Yellow, look.Sky, look.Rose, look.Moss}
	default:
		return
	}
	for i := 0; i < count && age < life; i++ {
		// Multiples of the golden angle and of a root spread the pieces evenly, with no random source.
		angle, pace := float64(i)*2.399963, 0.25+0.75*math.Mod(float64(i)*math.Sqrt2, 1)
		at := from.Add(geom.Polar(angle, speed*pace*(1-math.Exp(-2.5*age))/2.5)).Add(geom.V(0, gravity*age*age/2))
		spin := geom.Polar(angle+age*9*(pace-0.6), 3.5)
		f.Line(at.Sub(spin), at.Add(spin), 3, colours[i%len(colours)].Fade(min(3*(1-age/life), 1)))
	}
}
