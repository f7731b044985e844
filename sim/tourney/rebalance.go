package tourney

import "slices"

// patience is how many hands of one table a player waits for a seat. The button
// may then have to pass them, which makes three.
const patience = 2

// rebalance runs whenever a table is between hands, and takes players from that table alone.
// It reports whether the table may deal.
func (t *Tournament) rebalance(tb *table) bool {
	dissolved := t.mustDissolve(tb)
	if dissolved {
		t.dissolve(tb)
	}
	t.seatWaiting()
	if dissolved {
		return false
	}
	if t.fitsOneTable() {
		return tb.size == t.left && t.left > 1
	}
	if t.overdueAt(tb) {
		t.seatOverdue(tb)
	}
	if t.config.Policy == Balanced {
		t.evenOut(tb)
	}
	return true
}

func (t *Tournament) fitsOneTable() bool { return t.left <= t.config.MostAtTable }

func (t *Tournament) mustDissolve(tb *table) bool {
	switch {
	case t.fitsOneTable():
		return tb != t.finalTable()
	case tb.size < t.config.viable():
		return true
	case tb.size < t.config.LeastAtTable,
		t.config.Policy == Balanced && len(t.tables) > t.config.tablesFor(t.left):
		return t.roomAwayFrom(tb) >= tb.size+len(t.waiting)
	}
	return false
}

func (t *Tournament) roomAwayFrom(tb *table) (room int) {
	for _, other := range t.tables {
		if other != tb && other.size > 0 {
			room += other.room()
		}
	}
	return room
}

// finalTable is where the field gathers once it fits: the fullest table, so that the fewest move.
func (t *Tournament) finalTable() *table {
	return slices.MaxFunc(t.tables, func(a, b *table) int { return a.size - b.size })
}

// seatWaiting forms new tables from the waiting list, and then fills empty seats from it.
func (t *Tournament) seatWaiting() {
	if len(t.waiting) == 0 {
		return
	}
	slices.SortFunc(t.waiting, byStanding)
	if t.config.Policy == ByStack && !t.fitsOneTable() {
		t.formLikeStacks()
	}
	if len(t.tables) == 0 { // no hand will be dealt, so no one would ever be overdue
		t.formAll()
	}
	for _, p := range slices.Backward(t.waiting) {
		tb := t.tableFor(p)
		if tb == nil {
			break
		}
		t.seat(p, tb)
	}
	t.pruneWaiting()
}

// formLikeStacks opens a table for each run of enough waiting players whose stacks lie within the ratio, largest first.
func (t *Tournament) formLikeStacks() {
	for rest := t.waiting; len(rest) >= t.config.LeastAtTable; {
		n := 1
		for n < min(len(rest), t.config.MostAtTable) && t.config.alike(rest[0].stack, rest[n].stack) {
			n++
		}
		if n < t.config.LeastAtTable {
			rest = rest[1:]
			continue
		}
		t.formTable(rest[:n])
		rest = rest[n:]
	}
	t.pruneWaiting()
}

// formAll opens tables for all who are waiting, whatever their stacks, and returns the last.
func (t *Tournament) formAll() (last *table) {
	for _, group := range t.config.groups(t.waiting) {
		last = t.formTable(group)
	}
	t.pruneWaiting()
	return last
}

// tableFor chooses among the tables with a free seat, or returns nil.
func (t *Tournament) tableFor(p *player) *table {
	switch {
	case t.fitsOneTable():
		if final := t.finalTable(); final.room() > 0 {
			return final
		}
		return nil
	case t.config.Policy == Balanced:
		return t.smallestTable()
	case p.stack < t.averageStack():
		return t.cheapestTable(func(tb *table) int64 { return int64(tb.largestStack()) })
	}
	return t.cheapestTable(func(tb *table) int64 { return -int64(tb.largestStack()) })
}

func (t *Tournament) smallestTable() *table {
	return t.cheapestTable(func(tb *table) int64 { return int64(tb.size) })
}

func (t *Tournament) cheapestTable(cost func(*table) int64) (best *table) {
	var least int64
	for _, tb := range t.tables {
		// An empty table is only showing its last hand, and is about to close.
		if tb.size == 0 || tb.size == len(tb.seats) {
			continue
		}
		if c := cost(tb); (best == nil || c < least) && tb.room() > 0 {
			best, least = tb, c
		}
	}
	return best
}

// overdueAt reports whether someone has waited too long for a table to deal again without them.
func (t *Tournament) overdueAt(tb *table) bool {
	tableShort := t.config.Policy == Balanced && len(t.tables) < t.config.tablesFor(t.left)
	return slices.ContainsFunc(t.waiting, func(p *player) bool {
		return tableShort || p.missedBefore+tb.dealtWithout(p) >= patience
	})
}

// seatOverdue opens a table for those who found every seat taken, and makes up its numbers from a full one.
func (t *Tournament) seatOverdue(full *table) {
	for opened := t.formAll(); opened.size < t.config.viable(); {
		t.transfer(full, opened)
	}
}

// evenOut sends players from a table until it is within one seat of the smallest, or can spare no more.
func (t *Tournament) evenOut(tb *table) {
	for tb.size > t.config.viable() && slices.ContainsFunc(t.tablesOfSize[1:tb.size-1], func(count int) bool { return count > 0 }) {
		smallest := t.smallestTable()
		if smallest == nil || smallest.size >= tb.size-1 {
			return
		}
		t.transfer(tb, smallest)
	}
}

// dealtWithout counts the hands that a table has begun while a player has been waiting.
func (tb *table) dealtWithout(p *player) int {
	before, _ := slices.BinarySearch(tb.dealtPast, p.waitingSince+1)
	return len(tb.dealtPast) - before
}

// countWaits charges the hand that a table has just dealt to all who have no seat.
func (t *Tournament) countWaits(tb *table) {
	if len(t.waiting) == 0 {
		tb.dealtPast = nil
		return
	}
	tb.dealtPast = append(tb.dealtPast, t.stats.Hands)
	longest := 0
	for _, p := range t.waiting {
		hands := tb.dealtWithout(p)
		if p.missedBefore+hands > p.missed {
			t.miss(p)
		}
		longest = max(longest, hands)
	}
	tb.dealtPast = tb.dealtPast[len(tb.dealtPast)-longest:]
}

func (t *Tournament) miss(p *player) {
	p.missed++
	t.stats.HandsMissed++
	t.stats.LongestWait = max(t.stats.LongestWait, p.missed)
}
