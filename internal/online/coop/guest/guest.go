// Package guest is a player's end of a shared site: a copy of the world that
// follows the server's, the roster, and the live objects. The host is a guest too.
package guest

import (
	"encoding/json"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/work"
	"busbar/sim"
)

// Guest is for one goroutine. Nothing changes in it but during Run.
type Guest struct {
	*client.Link
	Objects live.Space
	Roster  coop.Roster
	// Me is this player's number in the Roster.
	Me int
	// Mends counts the times that the copy was found to differ from the server's.
	Mends int
	// Work is where a large site is built, and its hash is checked. The zero agenda does both at once.
	Work *work.Agenda

	replica
	gestures
	// arriving is a site that is being built. Until it is, the messages after it are held.
	arriving *work.Job[arrival]
	held     []wire.Message

	legacy  legacy
	pings   map[int]time.Duration
	denials []wire.Refusal
	// onward is the host's wish for another site, until it is answered.
	onward *coop.MoveOn
	// inStep is whether the server's messages have been followed without a gap, since it last sent everything.
	inStep bool
	// sinceSent is the time since the objects were due to be sent.
	sinceSent time.Duration
}

// Join starts connecting to a room, and returns at once.
func Join(request client.Request) *Guest {
	request.Service, request.Rules = coop.Service, sim.RulesDigest()
	return &Guest{Link: client.Dial(request), Work: new(work.Agenda)}
}

// Open is Join for a new room.
func Open(request client.Request, world *sim.World, editing bool) *Guest {
	request.Code = ""
	request.Setup, _ = json.Marshal(coop.Setup{Board: world.Snapshot(), Editing: editing}) // bytes and a bool always encode
	return Join(request)
}

// Ready reports whether there is a world to show. Until there is, only Run and the Link may be used.
func (g *Guest) Ready() bool { return g.world != nil && g.Me != 0 }

// InStep reports whether the copy is following the server, and not waiting for a connection or a snapshot.
func (g *Guest) InStep() bool { return g.inStep && g.Status().Phase == client.Connected }

// Run takes what the server has sent, runs the ticks that are due, and sends what
// has changed of the player's objects. each, unless nil, sees the events of every tick.
func (g *Guest) Run(elapsed time.Duration, each func([]sim.Event) bool) {
	g.Objects.Advance(elapsed)
	g.each, g.agenda = each, g.Work
	g.hearHeld()
	if g.arriving == nil {
		g.held = g.Receive()
		g.hearHeld()
	}
	if g.following && g.arriving == nil {
		g.mendIf(g.keepPace(elapsed))
	}
	if g.sinceSent += elapsed; g.inStep && g.sinceSent >= room.Interval {
		g.sinceSent %= room.Interval
		g.SendObjects()
	}
}

func (g *Guest) hearHeld() {
	for {
		if g.arriving != nil && g.arriving.Ended() {
			site, err := work.Must(g.arriving)
			if g.arriving = nil; err == nil {
				err = g.restore(site)
			}
			g.mendIf(err)
		}
		if g.arriving != nil || len(g.held) == 0 {
			return
		}
		message := g.held[0]
		g.held = g.held[1:]
		g.mendIf(g.hear(message))
	}
}

// SendObjects sends the changes at once. Run does so once in each interval.
func (g *Guest) SendObjects() {
	if batch := g.Objects.Changes(); len(batch) > 0 {
		g.Send(wire.Frame{}.Add(coop.KindObjects, batch))
	}
}

func (g *Guest) mendIf(fault error) {
	if fault != nil {
		g.Mends++
		g.resync()
	}
}

func (g *Guest) resync() {
	g.inStep, g.following = false, false
	g.Send(wire.Frame{}.Add(coop.KindResync, nil))
}

// hear returns an error if the copy can no longer be trusted.
func (g *Guest) hear(message wire.Message) error {
	switch message.Kind {
	case wire.KindWelcome:
		g.inStep, g.following = false, false
		return g.inherit()
	case client.KindGap:
		g.resync()
	case coop.KindState:
		g.arriving = work.Start(g.Work, func(meter *work.Meter) (arrival, error) { return build(message, meter) })
	case coop.KindMoved:
		return wire.Handle(message, g.follow)
	case coop.KindReached:
		return wire.Handle(message, g.reach)
	case coop.KindStanding:
		return wire.Handle(message, g.stand)
	case coop.KindVerdict:
		return wire.Handle(message, g.hearVerdict)
	case coop.KindRoster:
		return wire.Handle(message, g.hearRoster)
	case coop.KindDenied:
		return wire.Handle(message, g.hearDenial)
	case coop.KindPings:
		g.hearPings(wire.Reader{Data: message.Body})
	case coop.KindObjects:
		if g.inStep {
			return g.Objects.Hear(message.Body)
		}
	case coop.KindAllObjects:
		return g.caughtUp(wire.Reader{Data: message.Body})
	}
	return nil
}

// caughtUp takes the last of what a joiner is sent.
func (g *Guest) caughtUp(body wire.Reader) error {
	g.Me = int(body.Number())
	if g.inStep = g.following; g.inStep {
		g.resend()
		g.sendOnward()
	}
	return g.Objects.Reset(g.Me, body.Data)
}
