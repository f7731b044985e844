package tourney

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"busbar/sim/holdem"
	"busbar/sim/internal/codec"
)

// Version 2 counts each player's hands.
const snapshotVersion = 2

// Snapshot returns the whole state, but for the [Chance] and what [Tournament.Changes] has yet to report.
func (t *Tournament) Snapshot() []byte {
	c := new(codec.Coder)
	t.code(c, codeVersion(c, snapshotVersion))
	return binary.BigEndian.AppendUint32(c.Data, crc32.ChecksumIEEE(c.Data))
}

// Restore goes on from a snapshot, and must be given the same Chance. The error is [ErrDamaged] or [ErrVersion].
// A checksum guards against damage, but not against forgery: restore only what a host wrote.
func Restore(snapshot []byte, chance Chance) (*Tournament, error) {
	end := len(snapshot) - crc32.Size
	if end < 1 {
		return nil, ErrDamaged
	}
	c := &codec.Coder{Data: snapshot[:end], Reading: true}
	version, t := codeVersion(c, snapshotVersion), blank(chance)
	if c.Check(crc32.ChecksumIEEE(snapshot[:end]) == binary.BigEndian.Uint32(snapshot[end:])) {
		t.code(c, version)
	}
	if !c.Done() {
		return nil, c.Err
	}
	if t.derive(); version == 1 {
		t.startCounts()
	}
	return t, nil
}

// startCounts has each player's count go on from the number that their last hand was shown with, or a later one.
func (t *Tournament) startCounts() {
	for _, p := range t.players {
		p.hands = int(t.stats.Hands)
	}
	for _, tb := range t.tables {
		if d := tb.deal; d != nil {
			d.counts = slices.Repeat([]int{int(d.number)}, len(d.seats))
			for p := range tb.players() {
				if d.players[p.seat] == p {
					p.hands = int(d.number)
				}
			}
		}
	}
}

func (t *Tournament) code(c *codec.Coder, version uint8) {
	if t.config.code(c); c.Reading && !c.Check(t.config.Validate() == nil) {
		return
	}
	codec.Numbers(c, &t.now, &t.started, &t.ended, &t.phaseClock.at, &t.entryClock.at, &t.levelClock.at)
	codec.Number(c, &t.phase)
	codec.Numbers(c, &t.level, &t.wentOut, &t.stats.LongestWait)
	c.Bools(&t.onBreak)
	codec.Number(c, &t.tablesOpened)
	codec.Numbers(c, &t.stats.Issued, &t.stats.Removed)
	codec.Numbers(c, &t.stats.Hands, &t.stats.Moves, &t.stats.HandsMissed)

	players := t.players
	codec.List(c, &players, func(c *codec.Coder, p **player) {
		if !c.Reading {
			(*p).code(c, version)
			return
		}
		*p = new(player)
		(*p).code(c, version)
		t.remember(*p)
	})
	t.codePlayers(c, &t.waiting)
	codec.List(c, &t.tables, func(c *codec.Coder, tb **table) {
		if c.Reading {
			*tb = new(table)
		}
		t.codeTable(c, *tb, version)
	})
}

func (config *Config) code(c *codec.Coder) {
	c.Text(&config.Name)
	codec.Numbers(c, &config.Opens, &config.Starts, &config.LateEntry, &config.ActionClock, &config.TimeBank,
		&config.RemoveAfter, &config.KeepResults)
	codec.Numbers(c, &config.LeastPlayers, &config.MostPlayers, &config.FillTo, &config.Reentries,
		&config.LeastAtTable, &config.MostAtTable, &config.StackRatio, &config.Timeouts)
	codec.Number(c, &config.Stack)
	codec.Number(c, &config.Policy)
	c.Bools(&config.BigBlindAnte)
	codec.List(c, &config.Levels, func(c *codec.Coder, level *Level) {
		codec.Numbers(c, &level.SmallBlind, &level.BigBlind, &level.Ante)
		codec.Numbers(c, &level.Length, &level.Break)
	})
}

func (p *player) code(c *codec.Coder, version uint8) {
	c.Text(&p.account)
	c.Text(&p.name)
	c.Bools(&p.bot, &p.sittingOut, &p.disconnected)
	codec.Number(c, &p.status)
	codec.Number(c, &p.exit)
	codec.Number(c, &p.stack)
	codec.Numbers(c, &p.entries, &p.outOrder, &p.seat, &p.blindDue, &p.missed, &p.missedBefore, &p.timeouts)
	codec.Numbers(c, &p.table, &p.movedFrom)
	codec.Number(c, &p.waitingSince)
	codec.Numbers(c, &p.bank, &p.removal.at)
	if version > 1 {
		codec.Number(c, &p.hands)
	}
}

// codePlayers codes a list by id, with 0 for nil.
func (t *Tournament) codePlayers(c *codec.Coder, list *[]*player) {
	codec.List(c, list, func(c *codec.Coder, p **player) {
		var id PlayerID
		if *p != nil {
			id = (*p).id
		}
		codec.Number(c, &id)
		*p = t.player(id)
	})
}

func (t *Tournament) codeTable(c *codec.Coder, tb *table, version uint8) {
	codec.Number(c, &tb.id)
	t.codePlayers(c, &tb.seats)
	codec.Numbers(c, &tb.button, &tb.small, &tb.big)
	codec.Number(c, &tb.clock.at)
	codec.List(c, &tb.dealtPast, codec.Number)
	hasDeal := tb.deal != nil
	if c.Bools(&tb.hasDealt, &hasDeal); !hasDeal {
		return
	}
	if c.Reading {
		tb.deal = &deal{positions: tb.positions}
	}
	t.codeDeal(c, tb.deal, version)
}

// codeDeal leaves out the positions.
func (t *Tournament) codeDeal(c *codec.Coder, d *deal, version uint8) {
	var moves []holdem.Move
	if !c.Reading {
		moves = d.hand.Moves()
	}
	codec.Number(c, &d.number)
	codec.Numbers(c, &d.level, &d.turn)
	codec.Number(c, &d.turnBegan)
	t.codePlayers(c, &d.players)
	codec.List(c, &d.stacks, codec.Number)
	if version > 1 {
		codec.List(c, &d.counts, codec.Number)
	}
	codec.List(c, &moves, func(c *codec.Coder, move *holdem.Move) {
		codec.Number(c, &move.Player)
		codec.Number(c, &move.Kind)
		codec.Number(c, &move.To)
	})
	if c.Reading && c.Err == nil {
		c.Check(t.redeal(d, moves))
	}
}

// redeal plays a hand again from its shuffle, and reports whether it could.
func (t *Tournament) redeal(d *deal, moves []holdem.Move) bool {
	d.orderSeats()
	return t.shuffleAndDeal(d) == nil &&
		!slices.ContainsFunc(moves, func(move holdem.Move) bool { return d.hand.Replay(move) != nil })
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
