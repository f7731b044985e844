package guest

import (
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/sim"
)

// legacy is what an earlier game left unsent, and the player that it was.
type legacy struct {
	coop.Unsent
	token wire.Token
}

// Rejoin is Join for a player whose last game left something unsent.
func Rejoin(request client.Request, unsent coop.Unsent) *Guest {
	request.Insist = !unsent.IsEmpty()
	g := Join(request)
	g.legacy = legacy{unsent, request.Token}
	return g
}

// Unsent is what has had no answer yet, for Rejoin.
func (g *Guest) Unsent() coop.Unsent {
	unsent := coop.Unsent{Objects: g.Objects.Unsent()}
	for _, p := range g.pending {
		unsent.Gestures = append(unsent.Gestures, p.Submit)
	}
	return unsent
}

// inherit follows a welcome. A guest that was let in as another player leaves the legacy alone,
// since the server could not tell that it had made those gestures already.
func (g *Guest) inherit() error {
	left := g.legacy
	if g.legacy = (legacy{}); left.token != g.Status().Token {
		return nil
	}
	for _, submit := range left.Gestures {
		batch, _ := sim.RestoreBatch(submit.Moves) // an undo has none
		g.pending, g.numbered = append(g.pending, pending{submit, batch}), submit.Number
	}
	return g.Objects.Resume(left.Objects)
}
