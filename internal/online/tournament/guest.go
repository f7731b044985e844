package tournament

import (
	"encoding/json"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// Guest is one person's place at a tournament, whether or not they have registered. It is for one goroutine.
type Guest struct {
	*client.Link
	terms    *Terms
	watching tourney.TableID

	// latest is the newest view. It is decoded only if someone looks before the next comes, and age is how long ago it came.
	latest wire.Message
	view   *tourney.View
	age    time.Duration

	asks
	refusals []error
	hands    []wire.Message
	// handed is the numbers of the hands that Hands has returned, as a recall may bring one again.
	handed map[int64]bool

	page    Page
	wanted  TurnPage
	pageAge time.Duration
}

// Join starts connecting to a tournament, and returns at once.
func Join(request client.Request) *Guest {
	request.Service = Service
	return &Guest{Link: client.Dial(request), handed: map[int64]bool{}}
}

// Open is Join for a new tournament, which this player organises.
func Open(request client.Request, setup Setup) *Guest {
	request.Code = ""
	request.Setup, _ = json.Marshal(setup) // plain data always encodes
	return Join(request)
}

// Ready reports whether there is something to show. Until there is, only Run and the Link may be used.
func (g *Guest) Ready() bool { return g.terms != nil && g.latest.Body != nil }

// Run takes what the server has sent. The tournament's clock stands still while there is no connection.
func (g *Guest) Run(elapsed time.Duration) {
	if g.pageAge += elapsed; g.Status().Phase == client.Connected {
		g.age += elapsed
	}
	for _, message := range g.Receive() {
		if err := g.hear(message); err != nil {
			g.refusals = append(g.refusals, err)
		}
	}
}

func (g *Guest) hear(message wire.Message) error {
	switch message.Kind {
	case wire.KindWelcome, client.KindGap:
		// A new connection starts with the terms and a view. After a gap, a Watch brings them.
		if message.Kind == client.KindGap || g.watching != 0 {
			g.Watch(g.watching)
		}
		g.repeated, g.recalled = true, false
		g.Send(wire.Of(Recall{}))
	case KindRecall:
		if !g.recalled {
			g.recalled = true
			g.sendFirst()
		}
	case KindTerms:
		return wire.Handle(message, func(terms Terms) error {
			g.terms = &terms
			return nil
		})
	case KindView, KindYourTurn:
		g.latest, g.view, g.age = message, nil, 0
	case KindAnswer:
		return wire.Handle(message, g.hearAnswer)
	case KindHand:
		const mostKept = 2 * MaxRecalled
		g.hands = append(g.hands[max(len(g.hands)-mostKept, 0):], message)
	case KindPage:
		return wire.Handle(message, func(page Page) error {
			g.page = page
			return nil
		})
	}
	return nil
}

// View returns the tournament as this player may see it, with the clock run on to now.
func (g *Guest) View() tourney.View {
	if g.view == nil {
		if g.view = new(tourney.View); json.Unmarshal(g.latest.Body, g.view) != nil {
			g.view, g.refusals = new(tourney.View), append(g.refusals, wire.Refuse(wire.Malformed))
		}
	}
	view := *g.view
	view.Now += tourney.Millis(g.age.Milliseconds())
	return view
}

// YourTurn reports whether the View has this player to act, without decoding it.
func (g *Guest) YourTurn() bool { return g.latest.Kind == KindYourTurn }

// Config returns the tournament's terms.
func (g *Guest) Config() tourney.Config { return g.terms.Config }

// Organises reports whether this player opened the tournament, and may start it early.
func (g *Guest) Organises() bool { return g.terms.Organiser }

// Watch chooses the table that the View shows, for someone who is not in play.
func (g *Guest) Watch(table tourney.TableID) {
	g.watching = table
	g.Send(wire.Of(Watch{table}))
}

// Standings returns some lines of the standings, once they have come. Asking again keeps them fresh.
func (g *Guest) Standings(skip, count int) []tourney.Standing {
	const fresh, soonest = 2 * time.Second, 200 * time.Millisecond
	wanted := TurnPage{skip, min(count, MaxPage)}
	if g.pageAge > fresh || wanted != g.wanted && g.pageAge > soonest {
		g.wanted, g.pageAge = wanted, 0
		g.Send(wire.Of(wanted))
	}
	from, to := max(skip-g.page.Skip, 0), min(skip+count-g.page.Skip, len(g.page.Lines))
	if skip < g.page.Skip || from >= to {
		return nil
	}
	return g.page.Lines[from:to]
}

// Hands returns, once, the hands that this player has finished, with any that ended while they were away.
func (g *Guest) Hands() (records []tourney.HandRecord) {
	for _, message := range g.hands {
		if hand, err := wire.Read[Hand](message); err == nil && hand.Table.Hand != nil && !g.handed[hand.Table.Hand.Number] {
			records, g.handed[hand.Table.Hand.Number] = append(records, hand.HandRecord), true
		}
	}
	g.hands = nil
	return records
}

// Refusals returns, once, why commands were not carried out.
func (g *Guest) Refusals() []error {
	refusals := g.refusals
	g.refusals = nil
	return refusals
}
