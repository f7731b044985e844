package coop_test

import (
	"slices"
	"testing"

	"busbar/internal/online/coop/guest"
	"busbar/internal/site/shift"
	"busbar/sim"
)

func TestFriendsFeedAFactoryAndALateGuestHasItsBatches(t *testing.T) {
	level := emptySite()
	level.LAN, level.Power, level.GridRating, level.Recipes = false, true, 800, sim.UsualRecipes()
	p, host := newParty(t, level, false)
	friend := p.Join("Friend")
	yard, works, furnace := at(2, 2), at(12, 2), at(14, 3)
	p.Do(host, sim.Place{Kind: sim.Mains, At: at(1, 2)}, sim.Place{Kind: sim.Busbar, At: yard}, sim.Place{Kind: sim.Busbar, At: works})
	p.Do(host, sim.Place{Kind: sim.Pole, At: at(13, 2)}, sim.Place{Kind: sim.Furnace, At: furnace}, sim.Place{Kind: sim.Press, At: at(12, 4)})
	p.Do(host, sim.Automate{At: furnace, Hours: sim.Hours{From: 6 * 60, Until: 9 * 60}})
	p.Do(friend, sim.Connect{From: yard, To: works, Kind: sim.Feeder})
	p.agreeOn(host, 2)

	host.Begin()
	host.SetPace(shift.Pace{Running: true, Speed: len(shift.Speeds) - 1})
	p.Until("a gear has been made", func() bool { return host.World().Made()[sim.Gear] > 0 })
	host.SetPace(shift.Pace{})
	p.Until("it is paused", func() bool { return !host.Pace().Running })
	late := p.Join("Late")
	p.agreeOn(host, 2)
	if feeder, _ := late.World().CableStatus(sim.EndsOf(1, 2)); feeder.Flow <= 0 || late.World().Made()[sim.Gear] == 0 {
		t.Errorf("the late guest has a flow of %d W, and the goods %v", feeder.Flow, late.World().Made())
	}

	host.RewindTo(10)
	p.Until("all are back", func() bool {
		return !slices.ContainsFunc(p.Guests, func(g *guest.Guest) bool { return g.World().Tick() != 10 })
	})
	friend.Undo()
	p.agreeOn(host, 0)
}
