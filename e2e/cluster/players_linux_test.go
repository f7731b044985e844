package cluster

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"busbar/internal/online/tournament"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// player never sends an action twice, and does nothing about a lost connection or a change of table.
type player struct {
	*tournament.Guest
	random *rand.Rand
	// table is the last that it was shown, and hand the last that it was dealt into.
	table *tourney.TableView
	hand  *tourney.HandView
	// played is its own actions in that hand, and answered the turn of the last.
	played   []holdem.Action
	answered tourney.Turn
	due      time.Time
	// actions counts them in all hands, and moves the times that it has acted at a new table.
	actions, moves int
}

func (p *player) run(c *crowd) {
	p.Run(0)
	for _, err := range p.Refusals() {
		if !errors.Is(err, tourney.NotPlaying) { // which is how someone who is out is answered at a roll call
			c.accuse(refused, "%v", err)
		}
	}
	for _, record := range p.Hands() {
		p.witness(c, record.Table.Hand)
	}
	if !p.Ready() {
		return
	}
	if table := p.View().Table; table != p.table {
		if p.table = table; table != nil && table.Hand != nil && table.Hand.View.Reader != holdem.Nobody {
			p.witness(c, table.Hand)
		}
		p.due = time.Now().Add(time.Duration(p.random.Int64N(int64(2 * c.thinking))))
	}
	if p.YourTurn() && !p.askedAgain() && !c.resting && time.Now().After(p.due) {
		p.act()
	}
}

func (p *player) askedAgain() bool {
	return p.YourTurn() && p.table.Turn.Hand == p.answered.Hand && p.table.Turn.Number <= p.answered.Number
}

// act goes all in now and then, so that players go out and others are moved.
func (p *player) act() {
	turn, legal := *p.table.Turn, p.table.Hand.View.Legal
	action := legal.CheckOrFold()
	switch roll := p.random.IntN(40); {
	case roll < 2:
		action = legal.RaiseTo(legal.MaxRaiseTo)
	case roll < 5:
		action = legal.RaiseTo(0)
	case roll < 17:
		action = legal.CheckOrCall()
	}
	if p.actions++; p.answered.Table != 0 && p.answered.Table != turn.Table {
		p.moves++
	}
	p.Do(turn.Act(0, action))
	p.played, p.answered = append(p.played, action), turn
}

var actionOf = map[holdem.EventKind]holdem.ActionKind{
	holdem.Folded: holdem.Fold, holdem.Checked: holdem.Check, holdem.Called: holdem.Call, holdem.Bet: holdem.Raise, holdem.Raised: holdem.Raise,
}

// witness holds the server to its word. A hand's events, which have the hole cards and
// every chip that moved, only ever grow, and this player's part in them is what it sent.
func (p *player) witness(c *crowd, hand *tourney.HandView) {
	events := hand.View.Events
	switch {
	case p.hand == nil || hand.Number > p.hand.Number:
		p.played = nil
	case hand.Number < p.hand.Number || len(events) < len(p.hand.View.Events):
		c.accuse(lostAction, "hand %d at event %d came after hand %d at %d", hand.Number, len(events), p.hand.Number, len(p.hand.View.Events))
	case !slices.Equal(events[:len(p.hand.View.Events)], p.hand.View.Events):
		c.accuse(rewritten, "hand %d was %v, and is %v", hand.Number, p.hand.View.Events, events)
	}
	p.hand = hand
	var made []holdem.Action
	for _, event := range events {
		if kind, ok := actionOf[event.Kind]; ok && event.Player == hand.View.Reader {
			if made = append(made, holdem.Action{Kind: kind}); kind == holdem.Raise {
				made[len(made)-1].To = event.To
			}
		}
	}
	switch {
	case len(made) > len(p.played) || !slices.Equal(made, p.played[:len(made)]):
		c.accuse(doubled, "in hand %d a player sent %v, and is shown %v", hand.Number, p.played, made)
	case hand.View.Over && len(made) < len(p.played):
		c.accuse(lostAction, "in hand %d a player sent %v, and is shown %v", hand.Number, p.played, made)
	}
}

// auditTournament wants every player at rest, and answered.
func (c *crowd) auditTournament() {
	// Hands that are all in finish by themselves, so the pages are read until they hold still.
	var standings []tourney.Standing
	for before := []tourney.Standing{{}}; !slices.Equal(before, standings); {
		before, standings = standings, c.standings()
	}
	var chips holdem.Chips
	for _, line := range standings {
		chips += line.Stack
	}
	if issued := c.players[0].Config().Stack * holdem.Chips(len(c.players)); chips != issued {
		c.accuse(miscounted, "%d were given out, and there are %d", issued, chips)
	}
	for _, p := range c.players {
		if p.askedAgain() {
			c.accuse(lostAction, "turn %d of hand %d is open again", p.table.Turn.Number, p.table.Turn.Hand)
		}
	}
}

// look joins the tournament as a newcomer, who has nothing old to hand back, until it has seen enough.
func (c *crowd) look(what string, enough func(*tournament.Guest) bool) {
	c.t.Helper()
	reader := tournament.Join(c.request(c.players[0].Status().Code, "Auditor", 0))
	defer reader.Close()
	c.until(what, func() bool {
		c.wantLinked(reader.Link)
		reader.Run(0)
		return reader.Ready() && enough(reader)
	})
}

func (c *crowd) standings() (lines []tourney.Standing) {
	c.look("the standings have come", func(reader *tournament.Guest) bool {
		reader.Run(frame)
		lines = append(lines, reader.Standings(len(lines), tournament.MaxPage)...)
		return len(lines) == len(c.players)
	})
	return lines
}

func (c *crowd) clock() (now time.Duration) {
	c.look("a view has come", func(reader *tournament.Guest) bool {
		now = time.Duration(reader.View().Now) * time.Millisecond
		return true
	})
	return now
}
