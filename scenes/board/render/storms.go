package render

import (
	"iter"
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// Loops is the tiles of the parts round each loop that storms.
type Loops [][]sim.Tile

// LoopsOf finds them. It may take as long as the site is large.
func LoopsOf(world *sim.World) (loops Loops) {
	for _, loop := range world.Loops() {
		loops = append(loops, explain.TilesOf(world, loop))
	}
	return loops
}

// drawnLoop is a loop, and how many of its cables a frame has time for.
type drawnLoop struct {
	tiles  []sim.Tile
	cables int
}

func (l Loops) drawn() iter.Seq[drawnLoop] {
	const mostCables = 1500
	return func(yield func(drawnLoop) bool) {
		for i, left := 0, mostCables; i < len(l) && left > 0; i, left = i+1, left-len(l[i]) {
			if !yield(drawnLoop{l[i], min(len(l[i]), left)}) {
				return
			}
		}
	}
}

func (p Painter) drawLoops(loops Loops, glow look.Colour) {
	for loop := range loops.drawn() {
		p.drawLoop(loop, glow)
	}
}

// drawLoop races arrowheads round a loop. They come in bursts, so that the eye follows one round.
func (p Painter) drawLoop(loop drawnLoop, glow look.Colour) {
	const speed, burst = 9, 6 // tiles a second, and arrowheads
	size := geom.Clamp(p.tile*0.24, 3, 9)
	pitch, gone := size*1.9, 0.0
	travelled := p.flowed * speed * geom.Max(p.tile, 10) / pitch
	for i := range loop.cables {
		from, to := p.Camera.At(loop.tiles[i]), p.Camera.At(loop.tiles[(i+1)%len(loop.tiles)])
		trim := to.Sub(from).Unit().Mul(geom.Min(p.partSide()/2+size, to.Sub(from).Len()/3))
		from, to = from.Add(trim), to.Sub(trim)
		count, along := to.Sub(from).Len()/pitch, to.Sub(from).Unit()
		lead := travelled - gone
		gone += count
		enter, leave, ok := p.Visible().Crossing(from, to)
		if !ok {
			continue
		}
		p.Glow(from, to, size*3.4, size, glow.Fade(0.8))
		p.Line(from, to, size*2.3, look.Night.Mix(glow, 0.25))
		back, across := along.Mul(-size), along.Perp().Mul(size*0.8)
		for place := math.Ceil(enter*count - lead); place+lead < leave*count; place++ {
			heat := (place - burst*math.Floor(place/burst) + 1) / burst
			tip, colour := from.Add(along.Mul((place+lead)*pitch)), look.Yellow.Mix(look.White, heat).Fade(0.35+0.65*heat)
			p.Line(tip, tip.Add(back).Add(across), size*0.42, colour)
			p.Line(tip, tip.Add(back).Sub(across), size*0.42, colour)
		}
	}
}

// gatherStorms labels each loop, at a part of it that is in view, and counts down to the drop of that part's first cable.
func (p figurePainter) gatherStorms(view sim.Box) {
	for loop := range p.Loops.drawn() {
		at := slices.IndexFunc(loop.tiles[:loop.cables], view.Holds)
		if at < 0 {
			continue
		}
		part, _ := p.world.PartAt(loop.tiles[at])
		doomed := explain.NextToDrop(p.world, part.ID)
		fig := figure{text: p.Say("board.storm") + p.countdown(doomed), colour: look.Red, rank: urgent, loss: doomed.Loss}
		p.addFigure(fig, loop.tiles[at], loop.tiles[at])
	}
}
