package tourney

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"busbar/sim/holdem"
)

const snapshotVersion = 1

// Snapshot returns the whole state, but for the [Chance] and what [Tournament.Changes] has yet to report.
func (t *Tournament) Snapshot() []byte {
	c := new(coder)
	c.version(snapshotVersion)
	t.code(c)
	return binary.BigEndian.AppendUint32(c.data, crc32.ChecksumIEEE(c.data))
}

// Restore goes on from a snapshot, and must be given the same Chance. The error is [ErrDamaged] or [ErrVersion].
// A checksum guards against damage, but not against forgery: restore only what a host wrote.
func Restore(snapshot []byte, chance Chance) (*Tournament, error) {
	end := len(snapshot) - crc32.Size
	if end < 1 {
		return nil, ErrDamaged
	}
	c := &coder{data: snapshot[:end], reading: true}
	c.version(snapshotVersion)
	t := blank(chance)
	if c.check(crc32.ChecksumIEEE(snapshot[:end]) == binary.BigEndian.Uint32(snapshot[end:])) {
		t.code(c)
	}
	if !c.check(len(c.data) == 0) {
		return nil, c.err
	}
	t.derive()
	return t, nil
}

func (t *Tournament) code(c *coder) {
	if t.config.code(c); c.reading && !c.check(t.config.Validate() == nil) {
		return
	}
	wholes(c, &t.now, &t.started, &t.ended, &t.phaseClock.at, &t.entryClock.at, &t.levelClock.at)
	wholes(c, &t.phase)
	wholes(c, &t.level, &t.wentOut, &t.stats.LongestWait)
	c.bools(&t.onBreak)
	wholes(c, &t.tablesOpened)
	wholes(c, &t.stats.Issued, &t.stats.Removed)
	wholes(c, &t.stats.Hands, &t.stats.Moves, &t.stats.HandsMissed)

	players := t.players
	each(c, &players, func(p **player) {
		if !c.reading {
			(*p).code(c)
			return
		}
		*p = new(player)
		(*p).code(c)
		t.remember(*p)
	})
	t.codePlayers(c, &t.waiting)
	each(c, &t.tables, func(tb **table) {
		if c.reading {
			*tb = new(table)
		}
		t.codeTable(c, *tb)
	})
}

func (config *Config) code(c *coder) {
	c.strings(&config.Name)
	wholes(c, &config.Opens, &config.Starts, &config.LateEntry, &config.ActionClock, &config.TimeBank,
		&config.RemoveAfter, &config.KeepResults)
	wholes(c, &config.LeastPlayers, &config.MostPlayers, &config.FillTo, &config.Reentries,
		&config.LeastAtTable, &config.MostAtTable, &config.StackRatio, &config.Timeouts)
	wholes(c, &config.Stack)
	wholes(c, &config.Policy)
	c.bools(&config.BigBlindAnte)
	each(c, &config.Levels, func(level *Level) {
		wholes(c, &level.SmallBlind, &level.BigBlind, &level.Ante)
		wholes(c, &level.Length, &level.Break)
	})
}

func (p *player) code(c *coder) {
	c.strings(&p.account, &p.name)
	c.bools(&p.bot, &p.sittingOut, &p.disconnected)
	wholes(c, &p.status)
	wholes(c, &p.exit)
	wholes(c, &p.stack)
	wholes(c, &p.entries, &p.outOrder, &p.seat, &p.blindDue, &p.missed, &p.missedBefore, &p.timeouts)
	wholes(c, &p.table, &p.movedFrom)
	wholes(c, &p.waitingSince)
	wholes(c, &p.bank, &p.removal.at)
}

// codePlayers codes a list by id, with 0 for nil.
func (t *Tournament) codePlayers(c *coder, list *[]*player) {
	each(c, list, func(p **player) {
		var id PlayerID
		if *p != nil {
			id = (*p).id
		}
		wholes(c, &id)
		*p = t.player(id)
	})
}

func (t *Tournament) codeTable(c *coder, tb *table) {
	wholes(c, &tb.id)
	t.codePlayers(c, &tb.seats)
	wholes(c, &tb.button, &tb.small, &tb.big)
	wholes(c, &tb.clock.at)
	each(c, &tb.dealtPast, func(number *int64) { wholes(c, number) })
	hasDeal := tb.deal != nil
	if c.bools(&tb.hasDealt, &hasDeal); !hasDeal {
		return
	}
	var moves []holdem.Move
	if c.reading {
		tb.deal = &deal{positions: tb.positions}
	} else {
		moves = tb.deal.hand.Record().Moves
	}
	d := tb.deal
	wholes(c, &d.number)
	wholes(c, &d.level, &d.turn)
	wholes(c, &d.turnBegan)
	t.codePlayers(c, &d.players)
	each(c, &d.stacks, func(stack *holdem.Chips) { wholes(c, stack) })
	each(c, &moves, func(move *holdem.Move) {
		wholes(c, &move.Player)
		wholes(c, &move.Kind)
		wholes(c, &move.To)
	})
	if c.reading && c.err == nil {
		c.check(t.redeal(d, moves))
	}
}

// redeal plays a hand again from its shuffle, and reports whether it could.
func (t *Tournament) redeal(d *deal, moves []holdem.Move) bool {
	d.orderSeats()
	return t.shuffleAndDeal(d) == nil &&
		!slices.ContainsFunc(moves, func(move holdem.Move) bool { return d.hand.Act(move.Player, move.Action) != nil })
}

// derive rebuilds all that a snapshot leaves out.
func (t *Tournament) derive() {
	clocks := []*timer{&t.phaseClock, &t.entryClock, &t.levelClock}
	for _, p := range t.players {
		clocks = append(clocks, &p.removal)
		if p.status != Absent {
			t.ladder = append(t.ladder, p)
		}
		if p.inPlay() {
			t.left++
		}
	}
	slices.SortFunc(t.ladder, byStanding)
	for _, tb := range t.tables {
		tb.clock.alarm, tb.clock.owner = tableAlarm, int32(tb.id)
		clocks = append(clocks, &tb.clock)
		for range tb.players() {
			tb.size++
		}
		t.tablesOfSize[tb.size]++
		t.changes.turns.add(tb.id)
	}
	for _, clock := range clocks {
		at := clock.at
		clock.at = 0
		t.timers.set(clock, at)
	}
}
