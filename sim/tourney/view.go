package tourney

import "busbar/sim/holdem"

// leaders is how many of the best placed a View lists.
const leaders = 5

// View is a tournament as one player may see it.
type View struct {
	Summary
	You     You        `json:"you"`
	Leaders []Standing `json:"leaders,omitempty"`
	// Table is nil before the start, and for a player who is waiting for a seat.
	Table *TableView `json:"table,omitempty"`
}

// You is the reader's own part in a View.
type You struct {
	ID     PlayerID `json:"id"`
	Status Status   `json:"status"`
	// Seat is at the View's table, or -1.
	Seat int `json:"seat"`
	// Stack is as it was when the last hand ended, and Rank goes by that. For a
	// player who is out, Rank is the place, which a later entry lowers.
	Stack holdem.Chips `json:"stack"`
	Rank  int          `json:"rank"`
	// Exit is set too for a player who is to go out when the hand ends.
	Exit       Exit `json:"exit,omitempty"`
	SittingOut bool `json:"sitting_out,omitempty"`
	// TimeBank does not allow for the turn that is running.
	TimeBank      Millis `json:"time_bank"`
	ReentriesLeft int    `json:"reentries_left,omitempty"`
	MayReenter    bool   `json:"may_reenter,omitempty"`
	// MovedFrom is the table that the player was moved from, until the first hand at the new one is cleared away.
	MovedFrom TableID `json:"moved_from,omitempty"`
}

// TableView is one table.
type TableView struct {
	ID TableID `json:"id"`
	// Seats go clockwise.
	Seats []Seat `json:"seats"`
	// Button is a seat, which may be empty, or -1 before the first hand.
	Button int `json:"button"`
	// Hand is in play, or finished and still on show. Between hands it is nil.
	Hand *HandView `json:"hand,omitempty"`
	// Turn is nil unless the hand is in play.
	Turn *Turn `json:"turn,omitempty"`
	// Resumes is when a table with no Turn moves on: a finished hand is cleared then, and the next is dealt if it can be.
	Resumes Millis `json:"resumes,omitempty"`
}

// Seat is one place at a table. It is empty if Player is 0.
type Seat struct {
	Player PlayerID `json:"player,omitempty"`
	Name   string   `json:"name,omitempty"`
	Bot    bool     `json:"bot,omitempty"`
	// Stack is what the player has behind, now.
	Stack        holdem.Chips `json:"stack,omitempty"`
	SittingOut   bool         `json:"sitting_out,omitempty"`
	Disconnected bool         `json:"disconnected,omitempty"`
	// Out marks a player who has gone out, and is shown until the hand is cleared.
	Out bool `json:"out,omitempty"`
}

// HandView is a hand with its place in the tournament.
type HandView struct {
	// Number counts the hands of all tables together, and Own only the reader's. It is 0 for a reader who was not dealt in.
	Number int64         `json:"number"`
	Own    int           `json:"own,omitempty"`
	Level  int           `json:"level"`
	Stakes holdem.Stakes `json:"stakes"`
	// Seats gives the seat of each of View.Players. A newcomer may have a seat and not be among them.
	Seats []int        `json:"seats"`
	View  *holdem.View `json:"view"`
}

// View returns what a player may see. One who is out goes on seeing their last
// table, and then the leader's. So does a spectator, whose id is 0.
func (t *Tournament) View(id PlayerID) View { return t.Watch(id, 0) }

// Watch is View, but shows a chosen table, if it is open, to someone who is not in play.
func (t *Tournament) Watch(id PlayerID, table TableID) View {
	view := View{Summary: t.Summary(), You: You{Seat: -1}, Leaders: t.Standings(0, leaders)}
	p := t.player(id)
	if t.phase == Expired {
		return view
	}
	if p != nil && p.status != Absent {
		view.You = t.you(p)
	}
	if tb := t.tableSeenBy(p, table); tb != nil {
		view.Table = t.tableView(tb, p)
		for seat, s := range view.Table.Seats {
			if p != nil && s.Player == p.id && (!s.Out || p.status == Out) {
				view.You.Seat = seat
			}
		}
	}
	return view
}

func (t *Tournament) you(p *player) You {
	return You{
		ID: p.id, Status: p.status, Seat: -1, Stack: p.stack, Rank: t.ladder.rank(p), Exit: p.exit,
		SittingOut: p.sittingOut, TimeBank: p.bank, MovedFrom: p.movedFrom,
		ReentriesLeft: t.config.Reentries - max(p.entries-1, 0), MayReenter: t.mayReenter(p),
	}
}

func (t *Tournament) tableSeenBy(p *player, chosen TableID) *table {
	var last TableID
	switch {
	case len(t.tables) == 0, p != nil && p.status == Waiting:
		return nil
	case p != nil && p.status == Seated:
		return t.table(p.table)
	case p != nil:
		last = p.table
	}
	for _, id := range [...]TableID{chosen, last, t.ladder[0].table} {
		if tb := t.table(id); tb != nil {
			return tb
		}
	}
	return t.tables[0]
}

func (t *Tournament) tableView(tb *table, reader *player) *TableView {
	view := &TableView{ID: tb.id, Seats: make([]Seat, len(tb.seats)), Button: -1}
	if tb.deal != nil {
		*view = t.dealView(tb.id, tb.deal, reader)
	} else if tb.hasDealt {
		view.Button = tb.button
	}
	for seat, p := range tb.seats {
		shown := &view.Seats[seat]
		if p == nil {
			shown.Out = shown.Player != 0
			continue
		}
		if shown.Player == 0 {
			*shown = Seat{Player: p.id, Name: p.name, Bot: p.bot, Stack: p.stack}
		}
		shown.SittingOut, shown.Disconnected = p.sittingOut, p.disconnected
	}
	if tb.handInPlay() {
		view.Turn = new(t.turnAt(tb))
	} else {
		view.Resumes = tb.clock.at
	}
	return view
}

func (t *Tournament) dealView(table TableID, d *deal, reader *player) TableView {
	view := TableView{ID: table, Seats: make([]Seat, len(d.players)), Button: d.button, Hand: &HandView{
		Number: d.number, Level: d.level, Stakes: t.config.Stakes(d.level),
		Seats: append([]int(nil), d.seats...), View: d.hand.View(d.index(reader)),
	}}
	for i, seat := range d.seats {
		p := d.players[seat]
		view.Seats[seat] = Seat{Player: p.id, Name: p.name, Bot: p.bot, Stack: d.hand.Stack(i)}
		if p == reader {
			view.Hand.Own = d.counts[i]
		}
	}
	return view
}
