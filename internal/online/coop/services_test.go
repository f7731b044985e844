package coop_test

import (
	"slices"
	"testing"

	"busbar/assets"
	"busbar/internal/online/coop/guest"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// agreeOn fails unless every guest has all the host's figures, with so many devices in service.
func (p party) agreeOn(host *guest.Guest, devices int64) {
	p.t.Helper()
	p.Agree()
	for _, player := range p.Guests {
		if simtest.Same(p.t, player.World(), host.World()); player.Mends > 0 || player.World().InService() != devices {
			p.t.Fatalf("player %d has %d in service after %d mends, want %d", player.Me, player.World().InService(), player.Mends, devices)
		}
	}
}

func TestFriendsBuildTheSchoolUndoApartAndRewindItsFailures(t *testing.T) {
	school, err := levelfile.Parse("school", assets.School().File, nil)
	if err != nil {
		t.Fatal(err)
	}
	p, host := newParty(t, school.Level(), false)
	friend := p.Join("Friend")
	server, point := at(8, 8), at(20, 12)
	p.Do(host, sim.Toggle{At: at(25, 7)})
	p.Do(friend, sim.Place{Kind: sim.Server, At: server}, sim.Connect{From: server, To: at(10, 10), Kind: sim.Thick})
	p.Do(host, sim.Place{Kind: sim.AccessPoint, At: point}, sim.Connect{From: point, To: at(19, 10)}, sim.Rename{At: point, Name: "予備"})
	p.agreeOn(host, 17)
	friend.Undo()
	p.agreeOn(host, 4)
	friend.Redo()
	p.agreeOn(host, 17)

	host.Begin()
	p.Until("the first point has failed", func() bool {
		if pace := host.Pace(); pace.Running && pace.Speed == 0 { // as it is after each event
			host.SetPace(shift.Pace{Running: true, Speed: len(shift.Speeds) - 1})
		}
		return host.World().Tick() > school.Terms().Events[1].Tick
	})
	host.SetPace(shift.Pace{})
	p.Until("it is paused", func() bool { return !host.Pace().Running })
	late := p.Join("Late")
	p.agreeOn(host, 15)
	spare, _ := late.World().PartAt(point)
	if _, fed := late.World().FedBy(spare.ID); !fed || spare.Name != "予備" || len(late.World().LaptopsOf(spare.ID)) != 5 {
		t.Errorf("the late guest has the point %+v, fed %t, with the laptops %v", spare, fed, late.World().LaptopsOf(spare.ID))
	}

	host.RewindTo(10)
	p.Until("all are back", func() bool {
		return !slices.ContainsFunc(p.Guests, func(g *guest.Guest) bool { return g.World().Tick() != 10 })
	})
	p.agreeOn(host, 17)
	friend.Undo()
	p.agreeOn(host, 4)
}

func TestAFriendsCableIsKnownToHaveClosedALoop(t *testing.T) {
	level := emptySite()
	level.Loops = sim.LoopsStorm
	p, host := newParty(t, level, false)
	friend := p.Join("Friend")
	a, b, c := at(3, 1), at(5, 1), at(5, 3)
	p.Do(host, sim.Place{Kind: sim.Server, At: at(1, 1)}, sim.Place{Kind: sim.PC, At: at(7, 3), Uses: sim.ServicesOf(sim.Files)},
		sim.Place{Kind: sim.Hub, At: a}, sim.Place{Kind: sim.Hub, At: b}, sim.Place{Kind: sim.Miniswitch, At: c},
		sim.Connect{From: at(1, 1), To: a}, sim.Connect{From: a, To: c}, sim.Connect{From: b, To: c}, sim.Connect{From: c, To: at(7, 3)})
	p.agreeOn(host, 1)
	p.Do(friend, sim.Connect{From: a, To: b})
	p.agreeOn(host, 0)
	if laid := host.Laid(); len(laid) != 5 || laid[4] != sim.EndsOf(2, 3) {
		t.Errorf("the host has seen %v laid", laid)
	}
	if host.Undo(); !refusedBy(p.Outcome(host).Err, sim.BuiltOn) {
		t.Error("the hubs were taken from under the friend's cable")
	}
	friend.Undo()
	p.agreeOn(host, 1)
}
