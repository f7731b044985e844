package tourney

import "busbar/sim/holdem"

// awayPause is how long a player who is sitting out takes over a turn.
const awayPause Millis = 600

// Turn is a decision that a table is waiting for.
type Turn struct {
	Table  TableID  `json:"table"`
	Player PlayerID `json:"player"`
	Seat   int      `json:"seat"`
	// Hand and Number name the turn in an Act.
	Hand   int64 `json:"hand"`
	Number int   `json:"number"`
	// The action clock runs from Began to ClockEnds, and the time bank from then to BankEnds.
	Began     Millis `json:"began"`
	ClockEnds Millis `json:"clock_ends"`
	BankEnds  Millis `json:"bank_ends"`
}

// Act returns the command that plays the turn at a time.
func (turn Turn) Act(at Millis, action holdem.Action) Command {
	return Command{Kind: Act, At: at, Player: turn.Player, Hand: turn.Hand, Turn: turn.Number, Action: action}
}

// Turn returns the decision that a table is waiting for, if there is one.
func (t *Tournament) Turn(id TableID) (Turn, bool) {
	if tb := t.table(id); tb != nil && tb.handInPlay() {
		return t.turnAt(tb), true
	}
	return Turn{}, false
}

// HandInto overwrites a view with the hand that a player is in, as they know it,
// and reports whether there is one. It is all that a bot needs, and seldom allocates.
func (t *Tournament) HandInto(view *holdem.View, id PlayerID) bool {
	p := t.player(id)
	if p == nil {
		return false
	}
	tb := t.tableInPlay(p)
	if tb != nil {
		tb.deal.hand.ViewInto(view, tb.deal.index(p))
	}
	return tb != nil
}

func (t *Tournament) turnAt(tb *table) Turn {
	d, p := tb.deal, tb.deal.toAct()
	clockEnds := d.turnBegan + t.config.ActionClock
	return Turn{
		Table: tb.id, Player: p.id, Seat: p.seat, Hand: d.number, Number: d.turn,
		Began: d.turnBegan, ClockEnds: clockEnds, BankEnds: clockEnds + p.bank,
	}
}

// tableInPlay returns a player's table if they were dealt into a hand there that has not ended, or else nil.
func (t *Tournament) tableInPlay(p *player) *table {
	if p.status != Seated {
		return nil
	}
	if tb := t.table(p.table); tb.handInPlay() && tb.deal.players[p.seat] == p {
		return tb
	}
	return nil
}

func (t *Tournament) act(p *player, c Command) error {
	tb := t.tableInPlay(p)
	switch {
	case tb == nil || c.Hand != tb.deal.number || c.Turn != tb.deal.turn:
		return Stale
	case tb.deal.toAct() != p:
		return OutOfTurn
	case c.Action.Kind == holdem.Resign || c.playIn(tb.deal.hand) != nil:
		return IllegalAction
	}
	p.timeouts, p.sittingOut = 0, false
	t.played(tb, p)
	return nil
}

func (c *Command) playIn(hand *holdem.Hand) error {
	if c.mayBeShort {
		return hand.Replay(holdem.Move{Player: hand.Turn(), Action: c.Action})
	}
	return hand.Act(hand.Turn(), c.Action)
}

func (t *Tournament) timeOut(tb *table) {
	p := tb.deal.toAct()
	if !p.sittingOut {
		p.timeouts++
		p.sittingOut = p.timeouts >= t.config.Timeouts
	}
	t.mustPlay(tb, p, tb.deal.hand.Legal().CheckOrFold())
}

// mustPlay acts for a player. A resignation out of turn leaves the running clock alone.
func (t *Tournament) mustPlay(tb *table, p *player, action holdem.Action) {
	hadTurn := tb.deal.toAct() == p
	must(tb.deal.hand.Act(tb.deal.index(p), action))
	if hadTurn {
		t.played(tb, p)
	}
}

// played charges the time bank for a turn that has been taken.
func (t *Tournament) played(tb *table, p *player) {
	p.bank -= max(t.now-tb.deal.turnBegan-t.config.ActionClock, 0)
	t.carryOn(tb)
}

// carryOn starts the next turn, or ends the hand.
func (t *Tournament) carryOn(tb *table) {
	t.changes.tables.add(tb.id)
	d := tb.deal
	if d.hand.Over() {
		t.settle(tb)
		return
	}
	d.turn, d.turnBegan = d.hand.EventCount(), t.now
	t.changes.turns.add(tb.id)
	t.armTurn(tb)
}

func (t *Tournament) armTurn(tb *table) {
	deadline := t.turnAt(tb).BankEnds
	if tb.deal.toAct().sittingOut {
		deadline = min(deadline, t.now+awayPause)
	}
	t.timers.set(&tb.clock, deadline)
}

func (t *Tournament) sitOut(p *player, out bool) error {
	if !t.playing(p) {
		return NotPlaying
	}
	if p.sittingOut == out {
		return nil
	}
	p.sittingOut, p.timeouts = out, 0
	t.touch(p)
	if tb := t.tableInPlay(p); tb != nil && tb.deal.toAct() == p {
		t.armTurn(tb)
	}
	return nil
}
