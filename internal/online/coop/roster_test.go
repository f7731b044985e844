package coop_test

import (
	"slices"
	"testing"

	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/wire"
	"busbar/internal/site/shift"
	"busbar/sim"
)

func (p party) wantDenial(g *guest.Guest, reason wire.Reason) {
	p.t.Helper()
	var denials []wire.Refusal
	if p.Until("there is a denial", func() bool { denials = g.Denials(); return len(denials) > 0 }); denials[0].Reason != reason {
		p.t.Errorf("denied with %v, want %s", denials, reason)
	}
}

func TestOnlyTheHostHasTheHostsPowers(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	friend, third := p.Join("Friend"), p.Join("Third")
	if friend.Submit(sim.Batch{sim.Start{}}); !denied(p.Outcome(friend).Err, coop.HostOnly) {
		t.Error("a guest began the shift")
	}
	p.Do(host, sim.Start{})
	for _, power := range []coop.Power{coop.Lock, coop.Unlock, coop.Spectate, coop.Build, coop.Remove, coop.Promote} {
		friend.Order(power, third.Me)
		p.wantDenial(friend, coop.HostOnly)
	}
	friend.SetPace(shift.Pace{Running: true})
	p.wantDenial(friend, coop.HostOnly)
	friend.RewindTo(0)
	p.wantDenial(friend, coop.HostOnly)
	late := p.Join("Late")
	want := []coop.Player{{ID: 1, Name: "Host"}, {ID: 2, Name: "Friend"}, {ID: 3, Name: "Third"}, {ID: 4, Name: "Late"}}
	if !slices.Equal(late.Roster.Players, want) || late.Roster.Host != 1 || late.Pace().Running || late.World().Phase() != sim.Running {
		t.Errorf("the room is now %+v, at %+v", late.Roster, late.Pace())
	}

	host.SetPace(shift.Pace{Running: true, Speed: 2})
	p.Until("it runs fast for all", func() bool { return late.Pace().Speed == 2 && late.World().Tick() > 0 })
	host.RewindTo(0)
	p.Until("it is back in planning for all", func() bool { return late.World().Phase() == sim.Planning })
}

func TestTheHostSeatsRemovesAndPromotes(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	friend, pest := p.Join("Friend"), p.Join("Pest")
	p.Do(friend, placeSwitch(1, 1))
	host.Order(coop.Spectate, friend.Me)
	p.Until("the friend watches", func() bool { return !friend.Builds() })
	for _, try := range []func(){friend.Undo, func() { friend.Submit(sim.Batch{placeSwitch(2, 2)}) }} {
		if try(); !denied(p.Outcome(friend).Err, coop.Spectating) {
			t.Error("a spectator built")
		}
	}
	host.Order(coop.Build, friend.Me)
	p.Until("the friend builds", friend.Builds)
	p.Do(friend, placeSwitch(2, 2))

	host.Order(coop.Remove, pest.Me)
	p.WantEnded(pest, wire.Removed)
	p.WantEnded(p.Knock(as(pest, "Not a pest")), wire.Removed)
	for _, nobody := range []int{pest.Me, host.Me, 99} {
		host.Order(coop.Remove, nobody)
		p.wantDenial(host, coop.NoPlayer)
	}

	host.Order(coop.Promote, friend.Me)
	p.Until("the friend hosts", friend.Hosts)
	host.Order(coop.Lock, 0)
	p.wantDenial(host, coop.HostOnly)
}

func TestALockedRoomLetsOnlyItsOwnPlayersBack(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	friend := p.Join("Friend")
	host.Order(coop.Lock, 0)
	p.Until("it is locked", func() bool { return friend.Roster.Locked })
	friend.Close()
	p.Until("the friend has left", func() bool { return len(host.Roster.Players) == 1 })
	p.server.Restart(t)
	p.WantEnded(p.Knock(client.Request{Name: "Stranger"}), wire.Locked)
	if back := p.Welcome(p.Knock(as(friend, "Friend"))); back.Me != friend.Me {
		t.Errorf("player %d came back as %d", friend.Me, back.Me)
	}
	p.Until("the host is back", func() bool { return host.InStep() && len(host.Roster.Players) == 2 })
	host.Order(coop.Unlock, 0)
	p.Until("it is open", func() bool { return !host.Roster.Locked })
	p.Join("Stranger")
}

func TestTheLongestConnectedBuilderTakesOver(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	first, watcher, second := p.Join("First"), p.Join("Watcher"), p.Join("Second")
	host.Order(coop.Spectate, watcher.Me)
	host.Close()
	p.Until("the first hosts", first.Hosts)
	returned := p.Welcome(p.Knock(as(host, "Host"))) // at the back of the queue
	first.Close()
	p.Until("the second hosts", second.Hosts)
	if returned.Hosts() || watcher.Hosts() {
		t.Error("there are two hosts")
	}
}

func TestADroppedPlayerComesBackAsThemselves(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	proxy := p.proxy()
	friend := p.joinBy(proxy, "Friend")
	me := friend.Me
	p.Do(friend, placeSwitch(1, 1))
	host.Order(coop.Promote, me)
	p.Until("the friend hosts", friend.Hosts)

	p.reconnect(friend, proxy)
	if friend.Undo(); p.Outcome(friend).Err != nil || friend.Me != me || !friend.Hosts() || len(friend.Roster.Players) != 2 {
		t.Errorf("player %d came back as %d of %+v", me, friend.Me, friend.Roster)
	}
}

func TestASecondTabIsASecondPlayerAndAReloadIsNot(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	p.Do(host, placeSwitch(1, 1))
	tab := p.Welcome(p.Knock(as(host, "Host")))
	if p.Do(host, placeSwitch(2, 2)); tab.Me == host.Me || tab.Status().Token == host.Status().Token || tab.CanUndo() {
		t.Errorf("both tabs are player %d", tab.Me)
	}

	host.Close()
	p.Until("the first tab has gone", tab.Hosts)
	reloaded := p.Welcome(p.Knock(as(host, "Host")))
	if p.Do(reloaded, placeSwitch(3, 3)); reloaded.Me != host.Me || reloaded.World().PartCount() != 3 {
		t.Errorf("a reload is player %d, with %d parts", reloaded.Me, reloaded.World().PartCount())
	}
}
