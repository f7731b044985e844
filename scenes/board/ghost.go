package board

import (
	"busbar/internal/site/explain"
	"busbar/sim"
)

// ghost is what letting go would do, and what the rules say would come of it.
type ghost struct {
	intent   intent
	batch    sim.Batch
	forecast explain.Forecast
	since    float64 // when the intent last changed
	quotedAt float64
	tick     int64
	quoted   bool
	// extent, unless zero, stands in for a batch that is too large to plan on every move of the pointer.
	extent sim.Box
}

const (
	// A batch of more than heavyBatch moves is previewed only once the pointer rests.
	heavyBatch  = 200
	restSeconds = 0.2
	// requoteSeconds is how often a ghost follows a running shift.
	requoteSeconds = 0.25
)

// foresee keeps the ghost up to date with the pointer and the world.
func (p planner) foresee(pointing bool) {
	g := &p.ghost
	if !pointing || p.world.Phase().Over() {
		*g = ghost{}
		return
	}
	now := intent{p.tool, p.gesture.kind, p.gesture.from, p.aimed(), p.hover, p.world.Revision(), p.clipboard.turns}
	// What has just been built is in its own way, and saying so would make a success look like a refusal.
	if p.built != nil && *p.built == now.to && now.gesture == idle {
		*g = ghost{}
		return
	}
	p.built = nil
	if now != g.intent || g.since == 0 {
		*g = ghost{intent: now, since: p.Now}
		if g.extent = p.extentOf(now); g.extent == (sim.Box{}) {
			g.batch = p.movesFor(now)
		}
	}
	heavy := explain.Weight(g.batch) > heavyBatch
	stale := !heavy && g.tick != p.world.Tick() && p.Now-g.quotedAt > requoteSeconds && explain.Small(p.world)
	if g.batch != nil && (!g.quoted && (!heavy || p.Now-g.since > restSeconds) || stale) {
		g.forecast = explain.Foresee(p.world, g.batch, p.rights)
		g.quoted, g.quotedAt, g.tick = true, p.Now, p.world.Tick()
	}
}

// Suggest shows some moves as a ghost on the next frame.
func (h *hand) Suggest(batch sim.Batch) { h.suggested = batch }
