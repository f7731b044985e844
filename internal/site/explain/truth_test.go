package explain

import (
	"slices"
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// claim is one link of a device's chain, to be held against the board.
type claim struct {
	*site
	Cause
	device sim.Part
}

func (c claim) part() sim.Part {
	part, _ := c.Target.PartIn(c.World)
	return part
}

func (c claim) cable() sim.CableStatus {
	ends, _ := c.Target.Cable()
	cable, _ := c.CableStatus(ends)
	return cable
}

func is(condition sim.Condition) func(claim) bool {
	return func(c claim) bool { return c.PartStatus(c.part().ID).Condition == condition }
}

// lacks reports whether the sufferer really has no route to the service. Any part but a device lacks all or none.
func (c claim) lacks() bool { return !c.Reaches(c.sufferer, c.service) }

// cabledToProvider follows every cable, whatever its state.
func (c claim) cabledToProvider() bool {
	for found, i := []sim.ID{c.part().ID}, 0; i < len(found); i++ {
		if part, _ := c.Part(found[i]); part.Kind == c.service.Provider() {
			return true
		}
		for _, cable := range c.CablesOf(found[i]) {
			if far := farEnd(cable.Ends, found[i]); !slices.Contains(found, far) {
				found = append(found, far)
			}
		}
	}
	return false
}

func (c claim) pointsInRange() []sim.Part {
	return slices.DeleteFunc(c.Parts(), func(p sim.Part) bool { return !c.Terms().InRange(p.Kind, p.At, c.part().At) })
}

// closesALoop looks for another way between a cable's ends, through parts that do not guard.
func (c claim) closesALoop() bool {
	ends := c.cable().Ends
	for found, i := []sim.ID{ends[0]}, 0; i < len(found); i++ {
		if part, _ := c.Part(found[i]); part.Kind.Spec().Guards {
			continue
		} else if part.ID == ends[1] {
			return true
		}
		for _, cable := range c.CablesOf(found[i]) {
			if far := farEnd(cable.Ends, found[i]); cable.Ends != ends && !slices.Contains(found, far) {
				found = append(found, far)
			}
		}
	}
	return false
}

// wasFull allows for an overload that has since dropped a cable.
func (c claim) wasFull() bool {
	return c.cable().Stress > sim.Whole || c.PartStatus(c.sufferer).BusStress > sim.Whole ||
		slices.ContainsFunc(c.past, func(event sim.Event) bool {
			return event.What == sim.CableDown && !event.Cut && (c.Target == plan.Cable(event.Ends) || c.Target == plan.Part(event.Part))
		})
}

func (c claim) stopped() bool {
	return is(sim.Failed)(c) && slices.ContainsFunc(c.Terms().Events, func(event sim.Scheduled) bool {
		return event.What.Does(sim.Failing) && event.Part == c.part().ID && event.ActiveOn(c.Tick())
	})
}

// symptoms is what must hold for a link that only leads on to another.
var symptoms = map[string]func(claim) bool{
	"offline": is(sim.Offline), "storming": is(sim.Storming), "choked": is(sim.Choked), "starved": is(sim.Starved),
	"dark": is(sim.Unpowered), "unfed": is(sim.Unpowered),
	"joined":       func(c claim) bool { return slices.Contains(c.LaptopsOf(c.part().ID), c.device.ID) },
	"host-cut-off": func(c claim) bool { return c.PartStatus(c.device.ID).Missing&^sim.ServicesOf(sim.Outside) != 0 },
	"no-point-awake": func(c claim) bool {
		return !slices.ContainsFunc(c.pointsInRange(), func(p sim.Part) bool { return c.PartStatus(p.ID).Condition >= sim.Offline })
	},
	"bottleneck": func(c claim) bool { return c.cable().Stress == c.PartStatus(c.device.ID).Congestion },
	"full-cable": claim.wasFull, "full-bus": claim.wasFull, "full-air": claim.wasFull,
	"dropped": func(c claim) bool { return c.cable().Down },
	"grid": func(c claim) bool {
		grid, _ := c.GridOf(c.sufferer)
		return grid.Demand > grid.Offer || grid.Offer == 0
	},
}

// roots is the same for a link that may end a chain.
var roots = map[string]func(claim) bool{
	"building": is(sim.Building), "booting": is(sim.Booting), "failed": claim.stopped, "failed-until": claim.stopped,
	"unpowered":      func(c claim) bool { return len(c.Covering(c.part().At)) == 0 },
	"no-host":        func(c claim) bool { return c.lacks() && c.Count(c.service.Provider()) == 0 },
	"no-wan":         func(c claim) bool { return c.Count(sim.Wan) == 0 && c.service == sim.Outside },
	"no-cable":       func(c claim) bool { return len(c.CablesOf(c.part().ID)) == 0 },
	"island":         func(c claim) bool { return c.lacks() && !c.cabledToProvider() },
	"no-way-to-host": func(c claim) bool { return c.lacks() && !c.cabledToProvider() },
	"no-point":       func(c claim) bool { return len(c.pointsInRange()) == 0 },
	"loop":           claim.closesALoop,
	"cut":            func(c claim) bool { return c.cable().Down },
	"down":           func(c claim) bool { return c.cable().Down },
	"cable-work":     func(c claim) bool { return c.cable().WorkLeft > 0 },
	"past-budget": func(c claim) bool {
		_, taken := c.Feeds(c.part().ID)
		return slices.ContainsFunc(c.CablesOf(c.part().ID), func(cable sim.Cable) bool {
			far, _ := c.Part(farEnd(cable.Ends, c.part().ID))
			return is(sim.Unpowered)(claim{c.site, Cause{Target: plan.Part(far.ID)}, far}) && taken+far.Draws() > c.part().Kind.Spec().PoEBudget
		})
	},
}

func TestEveryDeviceThatIsOutOfServiceGetsATrueCause(t *testing.T) {
	seen := map[string]int{}
	simtest.Seeds(t, 400, func(t *testing.T, g simtest.Gen) {
		s := &site{World: simtest.World(t, g.Campus())}
		for range 3 {
			s.Evaluate()
			for _, part := range s.Parts() {
				if part.Kind.IsDevice() && s.PartStatus(part.ID).Condition != sim.Fine {
					s.wantTrueChain(t, part, seen)
				}
			}
			_, _ = s.Apply(g.Batch(s.World), sim.Player) // often refused
			s.run(g.Int64N(400))
		}
	})
	for _, key := range []string{"no-host", "no-way-to-host", "host-cut-off", "no-point", "no-point-awake", "joined", "loop", "choked", "unfed", "past-budget", "failed"} {
		if seen[key] == 0 {
			t.Errorf("no board brought up %q, only %v", key, seen)
		}
	}
}

func (s *site) wantTrueChain(t *testing.T, device sim.Part, seen map[string]int) {
	t.Helper()
	chain := s.chain(plan.Part(device.ID))
	if len(chain) == 0 || symptoms[chain[len(chain)-1].key] != nil {
		t.Fatalf("on tick %d the chain of part %d ends in no cause: %+v", s.Tick(), device.ID, chain)
	}
	for _, cause := range chain {
		seen[cause.key]++
		for _, holds := range []func(claim) bool{symptoms[cause.key], roots[cause.key]} {
			if holds != nil && !holds(claim{s, cause, device}) {
				t.Fatalf("on tick %d %q is untrue, in %+v", s.Tick(), cause.Text, chain)
			}
		}
	}
}
