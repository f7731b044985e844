package explain

import (
	"slices"
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// wantAllCounted holds the site check to a count of the devices, made one by one.
func wantAllCounted(t *testing.T, world *sim.World) (uncabled int) {
	t.Helper()
	listed := map[plan.Target][]Trouble{}
	for _, problem := range Problems(world) {
		for _, place := range problem.Places {
			listed[place] = append(listed[place], problem.Trouble)
		}
	}
	for _, part := range world.Parts() {
		status, troubles := world.PartStatus(part.ID), listed[plan.Part(part.ID)]
		if !part.Kind.IsDevice() {
			continue
		}
		if activity := world.MachineStatus(part.ID).Activity; activity == sim.TooFar || activity == sim.NoInput { // it is in service, and may be listed
			continue
		}
		if (status.Condition == sim.Fine) != (len(troubles) == 0) {
			t.Fatalf("on tick %d, %s is %q, and is listed under %q", world.Tick(), PartName(words, world, part), ConditionName(words, status.Condition), troubles)
		}
		if world.Terms().LAN && part.Kind.TakesCables() && status.PortsUsed == 0 && status.Condition != sim.Fine {
			if uncabled++; !slices.Contains(troubles, Offline) {
				t.Fatalf("on tick %d, %s has no cable, and is listed under %q", world.Tick(), PartName(words, world, part), troubles)
			}
		}
	}
	return uncabled
}

func TestTheSiteCheckCountsNewcomersFromTheTickThatTheyArrive(t *testing.T) {
	for seed := range int64(3) {
		s, most := &site{World: simtest.World(t, sim.Endless(seed))}, 0
		for s.run(1); s.Phase() == sim.Running && s.Tick() < sim.TicksPerDay/2; s.run(7) {
			most = max(most, wantAllCounted(t, s.World))
		}
		if most < 2 {
			t.Errorf("seed %d brought only %d newcomers", seed, most)
		}
	}
}

func TestTheSiteCheckListsEveryDeviceThatIsNotInService(t *testing.T) {
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		t.Helper()
		world := simtest.World(t, g.Level())
		for range 10 {
			g.Play(3, world)
			wantAllCounted(t, world)
		}
	})
}
