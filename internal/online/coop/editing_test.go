package coop_test

import (
	"slices"
	"testing"

	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/wire"
	"busbar/sim"
)

func amended(g *guest.Guest, change func(*sim.Terms)) sim.Move {
	terms := g.World().Terms().Clone()
	change(&terms)
	return sim.Amend{Terms: terms}
}

func TestAmendmentsOfDifferentSettingsAreBothKeptAndUndoneApart(t *testing.T) {
	p, host := newParty(t, emptySite(), true)
	friend := p.Join("Friend")
	p.Guests = p.Guests[:1] // so that the friend does not see what comes next
	p.Do(host, amended(host, func(t *sim.Terms) { t.Seed = 7 }))
	friend.Submit(sim.Batch{amended(friend, func(t *sim.Terms) { t.Name = "Typed blind" })})
	p.Guests = append(p.Guests, friend)
	want := func(name string, seed int64) {
		t.Helper()
		if p.Agree(); host.World().Terms().Name != name || host.World().Terms().Seed != seed {
			t.Fatalf("the terms are %+v, want %q and %d", host.World().Terms(), name, seed)
		}
	}
	want("Typed blind", 7)
	host.Undo()
	want("Typed blind", 0)
	p.server.Restart(t)
	friend.Undo()
	want("", 0)
	host.Redo()
	want("", 7)
}

func (p party) denial(g *guest.Guest) (reason wire.Reason) {
	p.Until("a denial", func() bool {
		for _, denial := range g.Denials() {
			reason = denial.Reason
		}
		return reason != ""
	})
	return reason
}

func TestHostUndoesTheMovesOfAGuestWhoHasGone(t *testing.T) {
	for _, editing := range []bool{true, false} {
		t.Run(map[bool]string{true: "editor", false: "sandbox"}[editing], func(t *testing.T) {
			p, host := newParty(t, emptySite(), editing)
			vandal := p.Join("Vandal")
			p.Do(host, placeSwitch(1, 1), placeSwitch(2, 2), sim.Connect{From: at(1, 1), To: at(2, 2)})
			p.Do(vandal, sim.Remove{At: at(1, 1)})
			p.Do(vandal, sim.Remove{At: at(2, 2)})
			if vandal.Order(coop.Undo, host.Me); p.denial(vandal) != coop.HostOnly {
				t.Error("a guest may undo the host's moves")
			}
			host.Order(coop.Undo, vandal.Me)
			p.Until("the guest is told", vandal.CanRedo)
			if told := vandal.Overruled(); len(told) != 1 || told[0].By != host.Me || told[0].Player != vandal.Me {
				t.Errorf("the guest has heard %+v", told)
			}

			host.Order(coop.Remove, vandal.Me)
			p.Until("the guest has gone", func() bool { return slices.Equal(host.Roster.Gone, []coop.Player{{ID: vandal.Me, Name: "Vandal"}}) })
			before := host.World()
			p.server.Restart(t)
			p.Until("the host is back", func() bool { return host.World() != before && host.InStep() })
			p.Do(host, placeSwitch(1, 1))
			if host.Order(coop.Undo, vandal.Me); p.denial(host) != coop.Overtaken {
				t.Error("a part came back to a tile that is taken")
			}
			host.Undo()
			host.Order(coop.Undo, vandal.Me)
			p.Until("all is back", func() bool { return host.World().PartCount() == 2 && len(host.World().Cables()) == 1 })
			if host.Order(coop.Undo, vandal.Me); p.denial(host) != coop.NothingToUndo {
				t.Error("there was more to undo")
			}
			host.Order(coop.Redo, vandal.Me)
			p.Until("the redo", func() bool { return host.World().PartCount() == 1 })
		})
	}
}
