package plan_test

import (
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestAGatheringLaysJustWhatTheRulesAllow(t *testing.T) {
	var laid, left int
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		level.Budget, level.Par, level.Endless, level.Floor, level.Patience = sim.Optional{}, sim.Optional{}, false, sim.Optional{}, sim.Optional{}
		level.Tools, level.Tariff = sim.Tools{}, sim.Tariff{}
		world := simtest.World(t, level)
		for _, hub := range world.Parts() {
			if !level.LAN || !hub.Kind.TakesCables() || hub.PortCount() < 2 {
				continue
			}
			gathering := plan.Gather(world, world.Parts(), hub, sim.Thin, sim.Player)
			if _, err := world.Apply(gathering.Batch, sim.Player); err != nil {
				t.Fatal(err)
			}
			for _, part := range world.Parts() {
				if _, err := world.Preview(sim.Batch{sim.Connect{From: part.At, To: hub.At}}, sim.Player, nil); err == nil {
					t.Fatalf("%v could have been cabled to %v", part, hub)
				}
			}
			laid, left = laid+len(gathering.Batch), left+len(gathering.Left)
		}
	})
	if laid == 0 || left == 0 {
		t.Errorf("%d cables were laid, and %d parts left out", laid, left)
	}
}

func TestAnyExcerptBuilds(t *testing.T) {
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		world := simtest.World(t, g.Level())
		if parts := world.Parts(); len(parts) > 0 {
			simtest.World(t, plan.Excerpt(world, parts[g.IntN(len(parts)):]))
			if whole := plan.Excerpt(world, parts); len(whole.Cables) != len(world.Cables()) {
				t.Errorf("it has %d of %d cables", len(whole.Cables), len(world.Cables()))
			}
		}
	})
}
