package board

import (
	"math"

	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// ghost is what letting go would do, and what the rules say would come of it.
type ghost struct {
	intent intent
	batch  sim.Batch
	// gathering, unless nil, is where the batch came from.
	gathering *plan.Gathering
	since     float64 // when the intent last changed
	// joining is the grids that its parts would link to.
	joining plan.Joining
	// outlook is zero until it is quoted.
	outlook
	quoted bool
	// extent, unless zero, is drawn for a batch that is too large to plan on every move of the pointer.
	extent sim.Box
}

// outlook is what the rules say would come of a batch.
type outlook struct {
	forecast explain.Forecast
	harm     harm
}

const (
	// A batch of more than heavyBatch moves is previewed only once the pointer rests.
	heavyBatch  = 200
	restSeconds = 0.2
	// requoteSeconds is how often a ghost follows a running shift.
	requoteSeconds = 0.25
)

// Asker is the way to put a question about the board's world in this frame.
func (h *hand) Asker(f *ui.Frame, world *sim.World) understudy.Asker {
	return understudy.Asker{Frame: f, Understudy: h.Understudy, World: world}
}

// foresee keeps the ghost up to date with the pointer and the world.
func (p planner) foresee(pointing bool) {
	g := &p.ghost
	if !pointing || p.world.Phase().Over() {
		*g = ghost{}
		return
	}
	now := intent{p.tool, p.gesture.kind, p.gesture.from, p.aimed(), p.hover, p.world.Revision(), p.clipboard.turns, p.uses[p.tool.Part]}
	// What has just been built is in its own way, and saying so would make a success look like a refusal.
	if p.built != nil && *p.built == now.to && now.gesture == idle {
		*g = ghost{}
		return
	}
	p.built = nil
	if now != g.intent || g.since == 0 {
		*g = ghost{intent: now, since: p.Now}
		p.forecast.Forget()
		if g.gathering = p.gatheringFor(now); g.gathering != nil {
			g.batch = g.gathering.Batch
		} else if g.extent = p.extentOf(now); g.extent == (sim.Box{}) {
			g.batch = p.movesFor(now)
		}
		g.joining = plan.JoiningOf(p.world, g.batch)
	}
	rested := p.Now-g.since > restSeconds
	if rested && g.batch == nil && g.extent != (sim.Box{}) {
		g.batch = p.movesFor(now)
	}
	batch, rights, every := g.batch, p.rights, requoteSeconds
	if explain.Weight(batch) > heavyBatch {
		if every = math.Inf(1); !rested {
			return
		}
	}
	if batch != nil {
		g.outlook, g.quoted = p.forecast.Ask(p.Asker(p.Frame, p.world), struct{}{}, every, func(world *sim.World) (o outlook) {
			if o.forecast = explain.Foresee(world, batch, rights); world.FeederCount() > 0 {
				o.harm = harmOf(world, &o.forecast)
			}
			return o
		})
	}
}

// Suggest shows some moves as a ghost on the next frame.
func (h *hand) Suggest(batch sim.Batch) { h.suggested = batch }
