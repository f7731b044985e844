package sim_test

import (
	"maps"
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// follow makes a move that the world has just accepted.
func (p *plainLAN) follow(move sim.Move, w *sim.World) {
	ends := func(from, to sim.Tile) sim.Ends {
		a, _ := w.PartAt(from)
		b, _ := w.PartAt(to)
		return sim.EndsOf(a.ID, b.ID)
	}
	switch m := move.(type) {
	case sim.Connect:
		p.cables[ends(m.From, m.To)] = &plainCable{kind: m.Kind}
	case sim.Disconnect:
		delete(p.cables, ends(m.From, m.To))
	case sim.Recable:
		if cable, onLAN := p.cables[ends(m.From, m.To)]; onLAN {
			cable.kind, cable.capacity = m.Kind, 0
		}
	case sim.Repair:
		if cable, onLAN := p.cables[ends(m.From, m.To)]; onLAN {
			cable.down = false
		}
	case sim.Replace:
		part, _ := w.PartAt(m.At)
		delete(p.wakes, part.ID)
	}
	p.parts = newPlainLAN(w.Level()).parts
	maps.DeleteFunc(p.cables, func(ends sim.Ends, _ *plainCable) bool {
		_, hasA := p.parts[ends[0]]
		_, hasB := p.parts[ends[1]]
		return !hasA || !hasB
	})
}

// sightings counts what the ticks have had in them, so that a test can tell boards that are too tame.
type sightings map[string]int

func (c sightings) note(what string, happened bool) {
	if happened {
		c[what]++
	}
}

// stepBeside runs a tick of both, and fails on any figure that differs.
func (p *plainLAN) stepBeside(t testing.TB, w *sim.World, seen sightings) {
	w.Evaluate()
	supply, before := map[sim.ID]int64{}, w.Ledger()
	for id := range p.parts {
		supply[id], _ = w.Supply(id)
	}
	for id, supplier := range plainFed(w) {
		if supply[id] = supply[supplier]; p.cables[sim.EndsOf(id, supplier)].down {
			supply[id] = 0
		}
		seen.note("fed", supply[id] >= 500)
	}
	dropped := p.step(func(id sim.ID) bool { return supply[id] >= 500 })
	slices.SortFunc(dropped, func(a, b sim.Ends) int { return slices.Compare(a[:], b[:]) })
	events := slices.DeleteFunc(only(sim.CableDown, w.Step()), func(e sim.Event) bool { return p.cables[e.Ends] == nil })
	if !slices.EqualFunc(events, dropped, func(e sim.Event, ends sim.Ends) bool { return e.Ends == ends }) {
		t.Fatalf("tick %d dropped %v, want %v", p.tick-1, events, dropped)
	}
	seen["drop"] += len(dropped)
	var served, work int64
	for id, part := range p.parts {
		if p.comparePart(t, w, id, seen); !part.Kind.IsDevice() {
			continue
		}
		if v := p.compareDevice(t, w, part, seen); v.served {
			if served++; part.Kind == sim.Machine {
				work += min(supply[id], 1000*1000/max(v.congestion, 1000))
				seen.note("slow machine", v.congestion > 0)
			}
		}
	}
	equal(t, "devices in service, and work", [2]int64{w.Ledger().InService, w.Ledger().Work - before.Work}, [2]int64{served, work})
	for ends, want := range p.cables {
		got, _ := w.CableStatus(ends)
		flows := w.AppendFlows(nil, ends)
		if *want != (plainCable{got.Kind, got.Down, got.Capacity, got.Loss, got.Load, got.Stress}) || !slices.Equal(flows, p.flows(ends)) {
			t.Fatalf("tick %d: %+v with %v, want %+v with %v", p.tick-1, got, flows, *want, p.flows(ends))
		}
		seen.note("traffic both ways", len(flows) > 1 && flows[0].From != flows[1].From)
	}
}

func (p *plainLAN) comparePart(t testing.TB, w *sim.World, id sim.ID, seen sightings) {
	got, parent := w.PartStatus(id), sim.NoID
	if p.online(id) {
		parent = p.parent[id]
	}
	storms := p.online(id) && p.storms[p.domain[id]]
	if got.Online != p.online(id) || got.Parent != parent || got.Domain != p.domain[id] || got.BusLoad != p.bus[id] || got.Storms != storms {
		t.Fatalf("tick %d, part %d: %+v, want online %v, parent %d, domain %d, bus %d, storm %v",
			p.tick-1, id, got, p.online(id), parent, p.domain[id], p.bus[id], storms)
	}
	seen.note("booting", got.Condition == sim.Booting)
	seen.note("storm", got.Condition == sim.Storming)
	seen.note("choked", got.Condition == sim.Choked)
	seen.note("local root", got.Online && parent == sim.NoID && p.parts[id].Kind.IsHost())
}

func (p *plainLAN) compareDevice(t testing.TB, w *sim.World, device sim.Part, seen sightings) plainVerdict {
	status, want := w.PartStatus(device.ID), p.judge(device)
	got := plainVerdict{w.Routes(device.ID), status.Congestion, status.Condition == sim.Fine}
	if !slices.EqualFunc(got.routes[:], want.routes[:], slices.Equal) || got.congestion != want.congestion || got.served != want.served {
		t.Fatalf("tick %d, device %d: %+v, want %+v", p.tick-1, device.ID, got, want)
	}
	point, joined := w.PointOf(device.ID)
	if wantPoint, wantJoined := p.points[device.ID]; joined != wantJoined || joined && point != wantPoint {
		t.Fatalf("tick %d: laptop %d has joined %d, want %v", p.tick-1, device.ID, point, p.points)
	}
	seen.note("laptop in service", joined && got.served)
	seen.note("served by a host", got.served && device.Uses > 1)
	return want
}

func TestThePlainLANAgrees(t *testing.T) {
	seen := sightings{}
	simtest.Seeds(t, 160, func(t *testing.T, g simtest.Gen) {
		level := simtest.Plain(g.Campus())
		if g.OneIn(3) {
			level = simtest.Plain(g.Level())
		}
		level.LAN, level.Ticks, level.Goals, level.Challenges = true, 0, nil, nil
		level.Endless, level.Floor, level.Patience = false, sim.Optional{}, sim.Optional{}
		w, plain := running(t, level), newPlainLAN(level)
		for range 25 {
			move := g.Move(w)
			if _, err := w.Apply(sim.Batch{move}, sim.Player); err == nil {
				plain.follow(move, w)
			}
			for range g.Pause() {
				plain.stepBeside(t, w, seen)
			}
		}
	})
	for what, least := range map[string]int{
		"drop": 50, "booting": 1000, "storm": 500, "choked": 1000, "slow machine": 200, "local root": 1000,
		"laptop in service": 1000, "served by a host": 1000, "traffic both ways": 1000, "fed": 1000,
	} {
		if seen[what] < least {
			t.Errorf("the boards are too tame: %q was seen %d times", what, seen[what])
		}
	}
}

func TestOverloadBeginsAtAStressOf1001(t *testing.T) {
	for demand, loss := range map[int32]int64{199_099: 0, 199_100: 1001} { // and 1100 of broadcast
		level := lanLevel(sim.Wan, sim.PC)
		level.Parts[1].Demand = sim.Some(demand)
		w := running(t, wire(level, 0, 1))
		w.Step()
		equal(t, "loss", cable(t, w, 0, 1).Loss, loss)
	}
}

func TestADropNamesItsCauseAndComesWhenForetold(t *testing.T) {
	level := lanLevel(sim.Wan, sim.Hub, sim.PC)
	level.Parts[2].Demand = sim.Some(148_900) // 150 Mbit/s on each cable, and 300 on a bus of 240
	w := running(t, wire(level, 0, 1, 1, 2))
	ticks, _ := cable(t, w, 0, 1).TicksToDrop()
	equal(t, "ticks to drop", ticks, 289)
	run(w, 288)
	equal(t, "drops before then", w.Ledger().Drops, 0)
	deepEqual(t, "events", w.Step(), []sim.Event{
		{Tick: 288, What: sim.CableDown, Ends: sim.Ends{0, 1}, Share: 1250, Part: 1},
		{Tick: 288, What: sim.CableDown, Ends: sim.Ends{1, 2}, Share: 1250, Part: 1},
	})
}

func TestAPartIsBootingUntilItIsOnline(t *testing.T) {
	w := running(t, wire(bothLevel(sim.Wan, sim.PC, sim.Substation), 0, 1))
	w.Step()
	equal(t, "with no supply", w.PartStatus(1).Condition, sim.Starved)
	apply(t, w, sim.Place{Kind: sim.Generator, At: at(3)})
	equal(t, "boot left", w.PartStatus(1).BootLeft, 120)
	for range 120 {
		w.Step()
		equal(t, "while booting", w.PartStatus(1).Condition, sim.Booting)
	}
	w.Step()
	equal(t, "after booting", w.PartStatus(1).Condition, sim.Fine)
	apply(t, w, sim.Disconnect{From: at(0), To: at(1)})
	equal(t, "with no cable", w.PartStatus(1).Condition, sim.Offline)
	apply(t, w, sim.Remove{At: at(2)})
	equal(t, "with no pole", w.PartStatus(1).Condition, sim.Unpowered)
}

func TestALANTickAllocatesNothing(t *testing.T) {
	for _, shape := range shapes {
		congested := withHosts(shape.site(1000))
		congested.Overload, congested.DemandScale = sim.OverloadSlows, sim.Some(sim.Whole)
		for _, level := range []*sim.Level{shape.site(1000), withHosts(shape.site(1000)), congested} {
			w := running(t, level)
			equal(t, shape.name, testing.AllocsPerRun(200, func() { w.Step() }), 0)
		}
	}
}

func TestTheTreeIsRebuiltOnlyAfterAChange(t *testing.T) {
	level := bothLevel(sim.Wan, sim.Switch, sim.PC, sim.Substation, sim.Generator)
	w := running(t, wire(level, 0, 1, 1, 2))
	run(w, 300)
	equal(t, "builds with changing demand", w.TreeBuilds(), 1)
	apply(t, w, sim.Place{Kind: sim.Pole, At: at(5)}, sim.Place{Kind: sim.PC, At: at(6)})
	run(w, 300)
	equal(t, "builds after edits off the tree", w.TreeBuilds(), 1)
	apply(t, w, sim.Toggle{At: at(1)}, sim.Connect{From: at(1), To: at(6)})
	run(w, 300)
	equal(t, "builds after a batch on it", w.TreeBuilds(), 2)
}
