package tourney

import (
	"iter"
	"slices"
)

// Changes says who needs to be told of what has happened.
type Changes struct {
	// Everyone is set when the phase or the level has changed, a break has begun, or late entry has closed.
	Everyone bool
	// Tables are those that have changed, opened or closed, for a host to tell whoever is watching them.
	Tables []TableID
	// Players are the people, and not the bots, whose own part has changed or who
	// sit at one of Tables. The standings change too often to be counted: each View brings them up to date.
	Players []PlayerID
	// Hands has a record of each finished hand for each person who was dealt in.
	Hands []HandRecord
}

// Changes returns what has happened since it was last called. Finished hands are kept until then.
func (t *Tournament) Changes() Changes {
	log := &t.changes
	changes := Changes{Everyone: log.everyone, Tables: append([]TableID(nil), log.tables.take()...)}
	for _, id := range changes.Tables {
		if tb := t.table(id); tb != nil {
			for p := range tb.players() {
				log.players.add(p.id)
			}
		}
	}
	for _, id := range log.players.take() {
		if !t.player(id).bot {
			changes.Players = append(changes.Players, id)
		}
	}
	for _, finished := range log.hands {
		changes.Hands = t.appendRecords(changes.Hands, finished)
	}
	log.everyone, log.hands = false, nil
	return changes
}

// NewTurns yields the open turns that have begun since it was last called, or
// all of them after [Restore]. The loop must run to its end, and not change the tournament.
func (t *Tournament) NewTurns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		for _, id := range t.changes.turns.take() {
			if turn, ok := t.Turn(id); ok && !yield(turn) {
				return
			}
		}
	}
}

type changeLog struct {
	everyone      bool
	tables, turns marks[TableID]
	players       marks[PlayerID]
	hands         []finishedHand
}

func (log *changeLog) finish(table TableID, d *deal, now Millis) {
	if slices.ContainsFunc(d.players, isPerson) {
		log.hands = append(log.hands, finishedHand{table, d, now})
	}
}

func isPerson(p *player) bool { return p != nil && !p.bot }

// touch notes a change to a player that the others at the table can see.
func (t *Tournament) touch(p *player) {
	t.changes.players.add(p.id)
	if p.status == Seated {
		t.changes.tables.add(p.table)
	}
}

// marks is a set of small ids, in the order in which they were added.
type marks[ID ~int32] struct {
	list   []ID
	marked []bool
}

func (m *marks[ID]) add(id ID) {
	for len(m.marked) <= int(id) {
		m.marked = append(m.marked, false)
	}
	if !m.marked[id] {
		m.marked[id] = true
		m.list = append(m.list, id)
	}
}

// take empties the set. The list is good until the next add.
func (m *marks[ID]) take() []ID {
	list := m.list
	for _, id := range list {
		m.marked[id] = false
	}
	m.list = list[:0]
	return list
}
