// Package dealer is the server's end of a Hold'em tournament. Each player is
// sent only a view of their own, and nothing until it is stored.
package dealer

import (
	"errors"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/online/room"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// heartbeat is slow because ten thousand players would otherwise ping more than they play.
const heartbeat = 8 * time.Second

// longestBeat is the gap between two beats past which the server has stalled.
const longestBeat = time.Second

// Service returns the service of tournaments.
func Service() room.Service {
	// A tournament's work is bounded by its limit on players, and so tells no meter.
	return room.Service{
		Name: tournament.Service, Heartbeat: heartbeat,
		Found: func(_ room.Resources, setup []byte) ([]byte, error) { return found(setup) },
		Load: func(now time.Time, out *room.Outbox, _ room.Resources, snapshot []byte, records [][]byte) (room.Rules, error) {
			return load(now, out, snapshot, records)
		},
	}
}

// dealer is one tournament.
type dealer struct {
	out  *room.Outbox
	host *cardroom.Host
	papers
	audience
	addresses addresses
	unclaimed unclaimed

	// The tournament's clock read zero at epoch, as far as the wall's is concerned.
	epoch, lastBeat time.Time
	stored          storedSince
	posted          posted
}

// clock charges a stall to no player, as when the server was paused or its storage was electing a leader.
func (d *dealer) clock(now time.Time) tourney.Millis {
	if stall := now.Sub(d.lastBeat); stall > longestBeat && d.host.Phase() == tourney.Running {
		d.epoch, d.lastBeat = d.epoch.Add(stall), now
	}
	return max(tourney.Millis(now.Sub(d.epoch).Milliseconds()), d.host.Now())
}

// Join implements room.Rules. A person has one seat, so their newest connection always takes it.
func (d *dealer) Join(now time.Time, peer room.Peer, hello wire.Hello) error {
	if d.host.Phase() == tourney.Expired {
		return wire.Refuse(wire.NoRoom)
	}
	v := &visitor{peer: peer, account: hello.Token.Digest(), name: hello.Name, from: hello.From}
	if d.Organiser == "" {
		if d.Organiser = v.account; d.Public {
			d.Code, d.posted = hello.Code, posted{}
		}
		d.collect(now)
		d.snapshot()
	}
	if old := d.byAccount[v.account]; old != nil {
		d.out.Dismiss(old.peer, wire.Refuse(wire.Replaced))
		d.remove(old)
	}
	d.add(v, d.host.Find(v.account))
	d.connect(d.clock(now), v.player, true)
	d.collect(now)
	d.greet(v)
	return nil
}

func (d *dealer) greet(v *visitor) {
	d.out.Tell(v.peer, wire.Of(tournament.Terms{Setup: tournament.Setup{Config: d.host.Config(), Public: d.Public}, Organiser: v.account == d.Organiser}))
	d.owe(v)
}

func (d *dealer) connect(at tourney.Millis, player tourney.PlayerID, connected bool) {
	command := tourney.Command{Kind: tourney.Disconnect, At: at, Player: player}
	if connected {
		command.Kind = tourney.Connect
	}
	if entrant, ok := d.host.Entrant(player); ok && !entrant.Bot && entrant.Connected != connected && !isOver(d.host) {
		_ = d.host.Apply(command) // it is refused only where it no longer matters
	}
}

// Part implements room.Rules.
func (d *dealer) Part(_ time.Time, peer room.Peer) {
	if v := d.byPeer[peer]; v != nil {
		d.remove(v)
		d.connect(d.host.Now(), v.player, false)
	}
}

// Hear implements room.Rules.
func (d *dealer) Hear(now time.Time, peer room.Peer, message wire.Message) error {
	v := d.byPeer[peer]
	if v == nil {
		return nil // it has been replaced, and does not know yet
	}
	switch message.Kind {
	case tournament.KindAsk:
		return wire.Handle(message, func(ask tournament.Ask) error { return d.answer(now, v, ask) })
	case tournament.KindWatch:
		return wire.Handle(message, func(watch tournament.Watch) error {
			v.chosen = watch.Table
			d.greet(v)
			return nil
		})
	case tournament.KindTurnPage:
		return wire.Handle(message, func(page tournament.TurnPage) error {
			if page.Skip < 0 || page.Count < 0 || page.Skip > tourney.MaxPlayers || page.Count > tournament.MaxPage {
				return wire.Limit(wire.Malformed, tournament.MaxPage)
			}
			d.collect(now)
			d.out.Tell(peer, wire.Of(tournament.Page{TurnPage: page, Lines: d.host.Standings(page.Skip, page.Count)}))
			return nil
		})
	case tournament.KindRecall:
		v.recalling = true
		d.owe(v)
		return nil
	case wire.KindGoodbye:
		return nil // the seat is kept either way
	default:
		return wire.Refuse(wire.Malformed)
	}
}

func (d *dealer) answer(now time.Time, v *visitor, ask tournament.Ask) error {
	answer := tournament.Answer{Number: ask.Number}
	command := tourney.Command{Kind: ask.What, At: d.clock(now), Player: v.player, Hand: ask.Hand, Turn: ask.Turn, Action: ask.Action}
	switch ask.What {
	case tourney.Register:
		if command.Account, command.Name = v.account, v.name; d.addressTaken(v) {
			answer.Refused = string(tournament.AddressTaken)
		}
	case tourney.StartNow:
		if v.account != d.Organiser {
			answer.Refused = string(tournament.NotOrganiser)
		}
	case tourney.Resign, tourney.Reenter:
		if ask.ReentriesLeft != d.host.View(v.player).You.ReentriesLeft {
			answer.Refused = string(tourney.Stale)
		}
	case tourney.Withdraw, tourney.Act, tourney.SitOut, tourney.SitIn:
	default:
		return wire.Refuse(wire.Malformed)
	}
	if answer.Refused == "" {
		if refusal, ok := errors.AsType[tourney.Refusal](d.host.Apply(command)); ok {
			answer.Refused = string(refusal)
		} else if ask.What == tourney.Register {
			d.claimAddress(v)
		}
	}
	d.identify(v, d.host.Find(v.account))
	d.collect(now)
	d.owe(v)
	d.out.Tell(v.peer, wire.Of(answer))
	return nil
}

// collect records what has happened, and notes who is to be told. It comes before anything is said.
func (d *dealer) collect(now time.Time) {
	changes := d.host.Changes()
	d.unclaimed.follow(changes.Hands, changes.Journal, d.host.Summary().Entrants)
	d.record(now, changes.Journal)
	for _, player := range changes.Players {
		d.owe(d.byPlayer[player])
	}
	for _, table := range changes.Tables {
		for v := range d.byTable[table] {
			d.owe(v)
		}
	}
	for _, hand := range changes.Hands {
		if v := d.byPlayer[hand.Player]; v != nil {
			v.hands = v.hands.Put(tournament.Hand{HandRecord: hand})
			d.owe(v)
		}
	}
}

// Beat implements room.Rules.
func (d *dealer) Beat(now time.Time) {
	d.host.Advance(d.clock(now))
	d.lastBeat = now
	d.collect(now)
	d.keepTime(now)
	summary := d.host.Summary()
	d.post(now, summary)
	d.sweep(now, summary)
	d.sendViews(now)
}

// Size implements room.Rules. Bots count from the opening, since nothing can refuse them at the start.
func (d *dealer) Size() int {
	const empty, perEntrant, perVisitor, perHand = 64 << 10, 8 << 10, 1 << 10, 200
	return empty + perEntrant*max(d.host.Summary().Entrants, d.host.Config().FillTo) + perVisitor*len(d.all) + perHand*d.unclaimed.count
}

// Close implements room.Rules.
func (d *dealer) Close(now time.Time) {
	d.collect(now)
	d.snapshot()
}
