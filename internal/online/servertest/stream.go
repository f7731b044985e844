package servertest

import (
	"time"

	"busbar/sim"
)

// Stream has every guest make gestures, and checks that each was made once and rightly answered.
// trouble is called after each round of them.
//
// A guest places a switch, and then a hub on the same tile, which must be refused.
// The count of gestures shows any that was made twice, even one that changed nothing.
func (p *Party) Stream(rounds int, gap time.Duration, trouble func(round int)) {
	p.t.Helper()
	for round := range rounds {
		for row, g := range p.Guests {
			at := sim.Tile{X: int32(round), Y: int32(row)}
			g.Submit(sim.Batch{sim.Place{Kind: sim.Switch, At: at}})
			g.Submit(sim.Batch{sim.Place{Kind: sim.Hub, At: at}})
		}
		p.Pass(gap)
		trouble(round)
	}
	p.Agree()
	for _, g := range p.Guests {
		outcomes := g.Outcomes()
		for i, outcome := range outcomes {
			if made := outcome.Err == nil; made != (i%2 == 0) {
				p.t.Fatalf("gesture %d of player %d came back as %+v", i, g.Me, outcome)
			}
		}
		want := rounds * len(p.Guests)
		if len(outcomes) != 2*rounds || g.World().PartCount() != want || g.Gestures() != int64(want) || g.Mends > 0 {
			p.t.Errorf("player %d has %d of %d outcomes, and %d parts from %d gestures and %d mends, want %d",
				g.Me, len(outcomes), 2*rounds, g.World().PartCount(), g.Gestures(), g.Mends, want)
		}
	}
}
