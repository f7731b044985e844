package guest

import (
	"slices"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/site/shift"
	"busbar/sim"
)

// Player finds a line of the Roster.
func (g *Guest) Player(id int) (coop.Player, bool) {
	at := slices.IndexFunc(g.Roster.Players, func(p coop.Player) bool { return p.ID == id })
	if at < 0 {
		return coop.Player{}, false
	}
	return g.Roster.Players[at], true
}

// NameOf is that of a player in the Roster, even among those who have gone.
func (g *Guest) NameOf(id int) string {
	for _, player := range slices.Concat(g.Roster.Players, g.Roster.Gone) {
		if player.ID == id {
			return player.Name
		}
	}
	return ""
}

// Ping returns a player's round trip to the server.
func (g *Guest) Ping(id int) (time.Duration, bool) {
	ping, ok := g.pings[id]
	return ping, ok
}

// Hosts reports whether this player has the host's powers.
func (g *Guest) Hosts() bool { return g.Roster.Host == g.Me }

// Builds reports whether this player is more than a spectator.
func (g *Guest) Builds() bool {
	me, _ := g.Player(g.Me)
	return !me.Spectator
}

// Begin ends planning, and runs. It is the host's, as are the three below.
func (g *Guest) Begin() {
	g.Submit(sim.Batch{sim.Start{}})
	g.SetPace(shift.Pace{Running: true, Speed: g.pace.Speed})
}

// SetPace asks to run, pause or speed up the shift.
func (g *Guest) SetPace(pace shift.Pace) { g.Send(wire.Of(coop.SetPace{Pace: pace})) }

// RewindTo asks to take everyone to a tick.
func (g *Guest) RewindTo(tick int64) { g.Send(wire.Of(coop.Rewind{Tick: tick})) }

// MoveOn asks to take everyone to another site. With no connection it waits for one.
func (g *Guest) MoveOn(world *sim.World) {
	g.onward = &coop.MoveOn{Round: g.progress.Round, Board: world.Snapshot()}
	g.sendOnward()
}

func (g *Guest) sendOnward() {
	if g.onward != nil && g.onward.Round == g.progress.Round && g.inStep {
		g.Send(wire.Of(*g.onward))
	}
}

// Order uses a power on the room, or on a player.
func (g *Guest) Order(power coop.Power, player int) {
	g.Send(wire.Of(coop.Order{Power: power, Player: player}))
}

// Denials returns, once, why orders and changes of objects were not carried out.
func (g *Guest) Denials() []wire.Refusal {
	denials := g.denials
	g.denials = nil
	return denials
}

func (g *Guest) hearDenial(denied coop.Denied) error {
	const kept = 16
	g.Objects.Abandon(denied.Key)
	g.onward = nil
	g.denials = append(g.denials[max(len(g.denials)-kept, 0):], denied.Refusal.Refusal)
	return nil
}

func (g *Guest) hearRoster(roster coop.Roster) error {
	g.Roster = roster
	return nil
}

func (g *Guest) hearPings(body wire.Reader) {
	g.pings = make(map[int]time.Duration, len(g.Roster.Players))
	for len(body.Data) > 0 {
		id := int(body.Number())
		g.pings[id] = time.Duration(body.Number()) * time.Millisecond
	}
}
