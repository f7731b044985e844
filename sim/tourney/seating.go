package tourney

import (
	"cmp"
	"slices"
)

// drawSeats shares the field out at random and evenly, over as few tables as will do.
func (t *Tournament) drawSeats() {
	field := slices.Clone(t.ladder)
	random := t.chance(seatDraw)
	for i := range field {
		j := random.IntN(i + 1)
		field[i], field[j] = field[j], field[i]
	}
	for _, group := range t.config.groups(field) {
		t.formTable(group)
	}
}

// groups cuts players, in order, into as few tables as will do, within one seat of each other.
func (c *Config) groups(players []*player) [][]*player {
	groups := make([][]*player, c.tablesFor(len(players)))
	for i := range groups {
		groups[i] = players[i*len(players)/len(groups) : (i+1)*len(players)/len(groups)]
	}
	return groups
}

func (t *Tournament) findTable(id TableID) (int, bool) {
	return slices.BinarySearchFunc(t.tables, id, func(tb *table, id TableID) int { return cmp.Compare(tb.id, id) })
}

// table returns an open table, or nil.
func (t *Tournament) table(id TableID) *table {
	if i, ok := t.findTable(id); ok {
		return t.tables[i]
	}
	return nil
}

// formTable opens a table for some players, who keep their order for the big blind.
// It deals after a pause, and so only once the rebalancing is over.
func (t *Tournament) formTable(group []*player) *table {
	t.tablesOpened++
	tb := &table{id: t.tablesOpened, seats: make([]*player, t.config.MostAtTable)}
	tb.clock = timer{alarm: tableAlarm, owner: int32(tb.id)}
	t.tables = append(t.tables, tb)
	t.tablesOfSize[0]++
	t.timers.set(&tb.clock, t.now+seatingPause)
	group = slices.Clone(group)
	slices.SortStableFunc(group, func(a, b *player) int { return cmp.Compare(a.blindDue, b.blindDue) })
	for i, p := range group {
		t.seatAt(p, tb, i*len(tb.seats)/len(group))
	}
	return tb
}

// dissolve closes a table that is between hands, and puts its players on the waiting list.
func (t *Tournament) dissolve(tb *table) {
	players := slices.Collect(tb.players())
	for _, p := range players {
		p.blindDue = tb.blindDue(p.seat)
	}
	for _, p := range players {
		t.vacate(p, tb)
		t.enlist(p)
	}
	i, _ := t.findTable(tb.id)
	t.tables = slices.Delete(t.tables, i, i+1)
	t.tablesOfSize[0]--
	t.timers.stop(&tb.clock)
	t.changes.tables.add(tb.id)
}

// transfer moves the player who is due for the big blind from a table that is between hands.
func (t *Tournament) transfer(from, to *table) {
	for p := range from.players() {
		if from.blindDue(p.seat) == 0 {
			t.vacate(p, from)
			p.blindDue = 0
			t.seat(p, to)
			return
		}
	}
}

func (t *Tournament) enlist(p *player) {
	p.status, p.waitingSince, p.missedBefore = Waiting, t.stats.Hands, p.missed
	t.waiting = append(t.waiting, p)
	t.changes.players.add(p.id)
}

// pruneWaiting drops from the waiting list those who have a seat, or are out.
func (t *Tournament) pruneWaiting() {
	t.waiting = slices.DeleteFunc(t.waiting, func(p *player) bool { return p.status != Waiting })
}

func (t *Tournament) seat(p *player, tb *table) { t.seatAt(p, tb, tb.seatFor(p)) }

func (t *Tournament) seatAt(p *player, tb *table, seat int) {
	if p.table != 0 && p.table != tb.id {
		p.movedFrom = p.table
		t.stats.Moves++
	}
	p.status, p.table, p.seat = Seated, tb.id, seat
	tb.seats[seat] = p
	t.resize(tb, 1)
}

func (t *Tournament) vacate(p *player, tb *table) {
	tb.seats[p.seat] = nil
	t.resize(tb, -1)
}

func (t *Tournament) resize(tb *table, by int) {
	t.tablesOfSize[tb.size]--
	tb.size += by
	t.tablesOfSize[tb.size]++
	t.changes.tables.add(tb.id)
}
