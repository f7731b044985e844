package holdem

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/sim/holdem"
)

// flight is the seconds that a card or a pile of chips takes to move, and payout those that a pot takes to its winner.
const flight, payout = 0.38, 0.7

// longAgo is the seconds after which an event has no more to show.
const longAgo = 10

// playback shows a hand's events one after another, however many arrive at once.
type playback struct {
	// began has the time at which each event so far began to be shown.
	began []float64
	clock float64
	// table is the hand as it stood after those events.
	table *holdem.View
	// calm leaves out the flights, but not the pauses between events.
	calm bool
}

// beats has the seconds from the start of an event to the start of the next.
var beats = map[holdem.EventKind]float64{
	holdem.PostedAnte: 0.03, holdem.PostedBlind: 0.1, holdem.DealtHole: 0.06, holdem.Folded: 0.15, holdem.Checked: 0.3,
	holdem.Called: 0.45, holdem.Bet: 0.3, holdem.Raised: 0.3, holdem.Returned: 0.2, holdem.Collected: 0.3,
	holdem.DealtBoard: 1.3, holdem.Showed: 0.7, holdem.Mucked: 0.3, holdem.Awarded: 0.9,
}

var cues = map[holdem.EventKind]sound.Cue{
	holdem.DealtHole: sound.Card, holdem.DealtBoard: sound.Card, holdem.Showed: sound.Card, holdem.Folded: sound.Fold, holdem.Mucked: sound.Fold,
	holdem.Checked: sound.Check, holdem.Called: sound.Chips, holdem.Bet: sound.Chips, holdem.Raised: sound.Chips, holdem.Awarded: sound.Pot,
}

// beatBefore is the wait between an event and the one before it.
func beatBefore(events []holdem.Event, i int) float64 {
	if i == 0 {
		return 0
	}
	beat := beats[events[i-1].Kind]
	if events[i-1].Kind == holdem.DealtBoard && events[i].Kind <= holdem.Raised {
		return min(beat, flight) // only a run-out lingers on each street
	}
	return beat
}

// run moves on towards showing a hand's first count events, fast enough to have begun them all within some seconds.
func (p *playback) run(f *ui.Frame, hand *holdem.View, count int, elapsed, within float64) {
	const briskest = 0.12 // seconds, so that what is already late still moves and does not jump
	p.began, p.calm = p.began[:min(len(p.began), count)], f.Calm
	due, backlog := p.clock, 0.0
	if next := len(p.began); next > 0 && next < count {
		due = max(due, p.began[next-1]+beatBefore(hand.Events, next))
	}
	for i := len(p.began) + 1; i < count; i++ {
		backlog += beatBefore(hand.Events, i)
	}
	p.clock += elapsed * max(1, (due-p.clock+backlog)/max(within, briskest))
	for len(p.began) < count && due <= p.clock {
		if cue, ok := cues[hand.Events[len(p.began)].Kind]; ok {
			f.Sound.Play(cue)
		}
		if p.began = append(p.began, due); len(p.began) < count {
			due += beatBefore(hand.Events, len(p.began))
		}
	}
	if p.table == nil || len(p.table.Events) != len(p.began) {
		p.table = hand.At(len(p.began))
	}
}

// jump shows a hand's first count events as if they were long past.
func (p *playback) jump(hand *holdem.View, count int) {
	*p = playback{began: make([]float64, count), clock: longAgo, table: hand.At(count)}
}

// age is the seconds since an event began to be shown.
func (p *playback) age(event int) float64 {
	if p.calm {
		return longAgo
	}
	return p.clock - p.began[event]
}

// moved is how far an event's cards or chips have come.
func (p *playback) moved(event int) float64 { return geom.EaseOut(p.age(event) / flight) }

// inFlight is what a player has won, and has not yet been seen to get.
func (p *playback) inFlight(player int) (chips holdem.Chips) {
	for i, e := range p.table.Events {
		if e.Kind == holdem.Awarded && e.Player == player && p.age(i) < payout*0.8 {
			chips += e.Amount
		}
	}
	return chips
}

// last finds a player's latest event of some kinds.
func (p *playback) last(player int, kinds ...holdem.EventKind) (event int, ok bool) {
	for i, e := range slices.Backward(p.table.Events) {
		if e.Player == player && slices.Contains(kinds, e.Kind) {
			return i, true
		}
	}
	return 0, false
}

// award is the pot that is being paid, or was paid last.
type award struct {
	// event is the first of its payments.
	event, pot int
	winners    []int
	chips      holdem.Chips
	// five is the cards that won it, if they were shown.
	five holdem.CardSet
}

func (p *playback) award() (a award, ok bool) {
	for i, e := range p.table.Events {
		if e.Kind != holdem.Awarded {
			continue
		}
		if !ok || e.Pot != a.pot {
			a, ok = award{event: i, pot: e.Pot}, true
		}
		a.winners, a.chips = append(a.winners, e.Player), a.chips+e.Amount
		if p.table.Players[e.Player].Shown {
			a.five |= holdem.SetOf(holdem.BestFive(p.table.Cards(e.Player)...)...)
		}
	}
	return a, ok
}
