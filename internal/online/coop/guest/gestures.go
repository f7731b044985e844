package guest

import (
	"slices"

	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// gestures is what this player has asked for, and what has come of it.
type gestures struct {
	standing coop.Standing
	numbered int64
	pending  []pending
	outcomes []history.Outcome
}

type pending struct {
	coop.Submit
	batch sim.Batch
}

// Beaten is the error of a gesture that was refused because another player's came first.
type Beaten struct {
	By  string
	Why error
}

func (b *Beaten) Error() string { return b.By + " got there first: " + b.Why.Error() }

func (b *Beaten) Unwrap() error { return b.Why }

// Submit asks for a batch of moves. Its result comes from Outcomes. With no
// connection it waits for one, and however often it is sent, it is made once.
func (g *Guest) Submit(batch sim.Batch) {
	if len(batch) == 0 {
		return
	}
	moves := batch.Encode()
	batch, _ = sim.RestoreBatch(moves) // a copy, since the caller may reuse its own
	submit := coop.Submit{Moves: moves}
	if plan.LastTerms(batch) != nil {
		submit.Base = sim.Batch{sim.Amend{Terms: *g.latestTerms()}}.Encode()
	}
	g.ask(submit, batch)
}

// latestTerms is the terms as this player last asked for them, on which their next amendment builds.
func (g *Guest) latestTerms() *sim.Terms {
	for _, p := range slices.Backward(g.pending) {
		if terms := plan.LastTerms(p.batch); terms != nil {
			return terms
		}
	}
	return g.world.Terms()
}

// Undo asks to take back this player's last gesture.
func (g *Guest) Undo() { g.ask(coop.Submit{Action: history.Undo}, nil) }

// Redo asks to take back this player's last undo.
func (g *Guest) Redo() { g.ask(coop.Submit{Action: history.Redo}, nil) }

// CanUndo reports whether this player has a gesture to undo. The rules may still refuse.
func (g *Guest) CanUndo() bool { return g.Builds() && (g.standing.CanUndo || len(g.pending) > 0) }

// CanRedo reports whether this player has an undo to take back.
func (g *Guest) CanRedo() bool { return g.Builds() && g.standing.CanRedo }

// Pending returns the batches that have no verdict yet, the oldest first.
func (g *Guest) Pending() (batches []sim.Batch) {
	for _, p := range g.pending {
		batches = append(batches, p.batch)
	}
	return batches
}

// Outcomes returns, once, the results of this player's gestures.
func (g *Guest) Outcomes() []history.Outcome {
	outcomes := g.outcomes
	g.outcomes = nil
	return outcomes
}

func (g *Guest) ask(submit coop.Submit, batch sim.Batch) {
	submit.Number, submit.Settled, submit.Epoch, submit.Seen = g.numbered+1, g.numbered, g.epoch, g.seen
	waiting := 0
	for _, p := range g.pending {
		submit.Settled, waiting = min(submit.Settled, p.Number-1), waiting+len(p.Moves)+len(p.Base)
		if p.Base != nil { // new terms may be built on those, and so have seen no more
			submit.Seen = min(submit.Seen, p.Seen)
		}
	}
	frame, refused := wire.Of(submit), history.Outcome{Action: submit.Action, Batch: batch}
	switch {
	case len(frame) > wire.MaxFrame:
		refused.Err = wire.Limit(wire.TooLarge, wire.MaxFrame)
	case len(g.pending) >= coop.MaxPending || waiting > wire.MaxFrame: // more could not all be sent again at once
		refused.Err = wire.Refuse(wire.Unavailable)
	}
	if refused.Err != nil {
		g.outcomes = append(g.outcomes, refused)
		return
	}
	g.numbered, g.pending = submit.Number, append(g.pending, pending{submit, batch})
	if g.inStep {
		g.Send(frame)
	}
}

func (g *Guest) resend() {
	for _, p := range g.pending {
		g.Send(wire.Of(p.Submit))
	}
}

func (g *Guest) stand(standing coop.Standing) error {
	g.standing, g.numbered = standing, max(g.numbered, standing.Heard)
	return nil
}

func (g *Guest) hearVerdict(verdict coop.Verdict) error {
	if at := slices.IndexFunc(g.pending, func(p pending) bool { return p.Number == verdict.Number }); at >= 0 {
		outcome := history.Outcome{Action: g.pending[at].Action, Batch: g.pending[at].batch, Cost: verdict.Cost, Err: verdict.Err()}
		if rival, ok := g.Player(verdict.Rival); ok && outcome.Err != nil {
			outcome.Err = &Beaten{rival.Name, outcome.Err}
		}
		g.outcomes, g.pending = append(g.outcomes, outcome), slices.Delete(g.pending, at, at+1)
	}
	return g.stand(verdict.Standing)
}
