package tournament

import (
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// asks is the commands that have no answer yet. Only the first has been sent. A command may
// safely follow itself, but a Register that was repeated after its Withdraw would enter the player again.
type asks struct {
	numbered int64
	pending  []Ask
	// repeated is whether the first may have been carried out already, with its answer lost.
	repeated bool
	// recalled is whether this connection has brought the missed hands. An action tells the server to forget them, so it waits.
	recalled bool
}

// secondTime is how each command is refused if it has just been carried out.
var secondTime = map[tourney.Kind]tourney.Refusal{
	tourney.StartNow: tourney.AlreadyStarted,
	tourney.Register: tourney.AlreadyEntered,
	tourney.Withdraw: tourney.NoPlayer,
	tourney.Act:      tourney.Stale,
	tourney.Resign:   tourney.NotPlaying,
	tourney.Reenter:  tourney.Stale,
}

// Do sends a command. With no connection it waits for one, and however often it is sent, it is carried out once.
func (g *Guest) Do(command tourney.Command) {
	const mostPending = 20
	if len(g.pending) >= mostPending {
		g.refusals = append(g.refusals, wire.Refuse(wire.Unavailable))
		return
	}
	g.numbered++
	ask := Ask{Number: g.numbered, What: command.Kind, Hand: command.Hand, Turn: command.Turn, Action: command.Action}
	if (ask.What == tourney.Resign || ask.What == tourney.Reenter) && g.Ready() {
		ask.ReentriesLeft = g.View().You.ReentriesLeft
	}
	if g.pending = append(g.pending, ask); len(g.pending) == 1 {
		g.repeated = false
		g.sendFirst()
	}
}

// Pending counts the commands that the server has yet to acknowledge.
func (g *Guest) Pending() int { return len(g.pending) }

func (g *Guest) sendFirst() {
	if g.recalled && len(g.pending) > 0 {
		g.Send(wire.Of(g.pending[0]))
	}
}

func (g *Guest) hearAnswer(answer Answer) error {
	if len(g.pending) == 0 || g.pending[0].Number != answer.Number {
		return nil
	}
	refusal := tourney.Refusal(answer.Refused)
	done := refusal == "" || g.repeated && refusal == secondTime[g.pending[0].What]
	g.pending, g.repeated = g.pending[1:], false
	switch g.sendFirst(); {
	case done:
		return nil
	case answer.Refused == string(NotOrganiser):
		return wire.Refuse(NotOrganiser)
	default:
		return refusal
	}
}
