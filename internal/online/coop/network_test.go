package coop_test

import (
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/live"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/internal/site/shift"
	"busbar/sim"
)

type thing struct {
	At   geom.Vec
	Text string
}

var drones, notes = live.Define[thing]("drone", live.Fleeting), live.Define[thing]("note", live.Lasting)

// only returns the one object of a kind that a guest sees, or nil.
func only(kind live.Kind[thing], g *guest.Guest) (found *live.Object) {
	for object := range kind.All(&g.Objects) {
		if found != nil {
			return nil
		}
		found = object
	}
	return found
}

func TestASilentOwnersDroneGoesAndItsNotePassesUntilItIsBack(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	proxy := p.proxy()
	friend := p.joinBy(proxy, "Friend")
	drone, note := drones.Create(&friend.Objects, thing{At: geom.V(3, 4)}), notes.Create(&friend.Objects, thing{Text: "mine"})
	p.Until("the host sees both", func() bool { return only(drones, host) != nil && only(notes, host) != nil && friend.InStep() })

	proxy.Swallow(servertest.ToServer | servertest.ToClient)
	friend.Submit(sim.Batch{placeSwitch(1, 1)})
	p.Until("the drone has gone and the note has passed", func() bool { return only(drones, host) == nil && only(notes, host).Mine() })
	if friend.Status().Phase != client.Reconnecting {
		t.Errorf("the friend has not noticed: %+v", friend.Status())
	}
	notes.Set(only(notes, host), thing{Text: "the host's"})

	p.reconnect(friend, proxy)
	p.Until("the friend's drone is back", func() bool { return only(drones, host) != nil && notes.Get(note).Text == "the host's" })
	if p.Agree(); drone.Gone() || !note.Mine() || only(notes, host).Mine() || host.World().PartCount() != 1 {
		t.Errorf("the friend has %+v and %+v, and there are %d parts", drone, note, host.World().PartCount())
	}
}

func TestEveryMoveIsMadeOnceOverASlowLineThatIsCut(t *testing.T) {
	const delay = 150 * time.Millisecond
	p, host := newParty(t, emptySite(), false)
	proxy := servertest.NewProxy(t, p.server.Address, delay, delay/3)
	far := p.joinBy(proxy, "Far")
	p.Stream(40, 60*time.Millisecond, func(round int) {
		switch round {
		case 4: // verdicts are lost
			proxy.Swallow(servertest.ToClient)
		case 30: // gestures are lost
			proxy.Swallow(servertest.ToServer)
		case 10, 34:
			proxy.Cut()
		}
	})
	p.Until("the roster shows the ping", func() bool { ping, _ := host.Ping(far.Me); return ping >= 2*delay })
}

func TestLostVerdictsAreGivenAgainByTheNextServer(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	proxy := p.proxy()
	p.joinBy(proxy, "Friend")
	proxy.Swallow(servertest.ToClient)
	const rounds = 40
	p.Stream(rounds, 0, func(round int) {
		if round == rounds-1 {
			p.Until("the server has made them all", func() bool { return host.Gestures() == 2*rounds })
			p.server.Restart(t)
			proxy.Cut()
		}
	})
}

func TestAHiddenTabKeepsItsPlaceAndCatchesUp(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	hidden := p.Join("Hidden")
	drone := drones.Create(&hidden.Objects, thing{At: geom.V(1, 2)})
	p.Until("the host sees the drone", func() bool { return only(drones, host) != nil })
	before := hidden.World()
	hidden.Submit(sim.Batch{placeSwitch(60, 60)})

	// More happens than a link will hold, its own verdict among it.
	p.Guests = p.Guests[:1]
	host.Begin()
	notes.Create(&host.Objects, thing{Text: "while you were out"})
	for row := range int32(12) {
		builder := p.Join("Builder")
		for i := range int32(90) {
			builder.Submit(sim.Batch{placeSwitch(i%45, 2*row+i/45)})
		}
		p.Outcome(builder)
		builder.Close()
	}
	host.SetPace(shift.Pace{})
	p.Until("it is paused", func() bool { return !host.Pace().Running })
	if me, _ := host.Player(hidden.Me); me.Name != "Hidden" || me.Away {
		t.Errorf("the roster has the hidden tab as %+v", me)
	}

	p.Guests = append(p.Guests, hidden)
	p.Agree()
	if hidden.World() == before || hidden.World().PartCount() != 12*90+1 || p.Outcome(hidden).Err != nil {
		t.Errorf("it has %d parts, from a snapshot: %v", hidden.World().PartCount(), hidden.World() != before)
	}
	if only(notes, hidden) == nil || only(drones, hidden) != drone {
		t.Error("it has not caught up with the objects")
	}
}

func TestNotesOutlastTheirPlayersAndTheServerAndDronesDoNot(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	written := thing{geom.V(7, 8.5), "<b>%s</b>\t\"{{.}}\"\n配線"}
	notes.Create(&host.Objects, written)
	drones.Create(&host.Objects, thing{At: geom.V(9, 9)})
	host.SendObjects()
	p.Do(host, placeSwitch(1, 1))
	friend := p.Join("<i>Friend</i>")
	if drone := only(drones, friend); drone == nil || drones.Get(drone).At != geom.V(9, 9) || drone.Owner != host.Me {
		t.Errorf("a joiner sees the still drone as %+v", drone)
	}
	host.Close()
	p.Until("the friend has the note, and no drone", func() bool { return only(notes, friend).Mine() && only(drones, friend) == nil })
	friend.Close()

	p.server.Restart(t)
	late := p.Join("Late")
	p.Until("the note has an owner", func() bool { return only(notes, late).Mine() })
	if got := notes.Get(only(notes, late)); got != written || late.World().PartCount() != 1 || !late.Hosts() {
		t.Errorf("the room has %+v and %d parts", got, late.World().PartCount())
	}
}

func TestObjectsPastTheLimitOrOfAnotherOwnerAreDenied(t *testing.T) {
	p, host := newParty(t, emptySite(), false)
	var last *live.Object
	for range live.MaxFleeting + 1 {
		last = drones.Create(&host.Objects, thing{})
	}
	if p.wantDenial(host, live.TooManyObjects); !last.Gone() {
		t.Error("the owner still has the object that was refused")
	}
	friend := p.Join("Friend")
	const destroyTheFirst = 1<<2 | 2
	friend.Send(wire.Frame{}.Add(coop.KindObjects, []byte{destroyTheFirst}))
	p.wantDenial(friend, live.NotOwner)
}
