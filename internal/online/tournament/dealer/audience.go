package dealer

import (
	"net/netip"
	"time"

	"busbar/internal/online/room"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// visitor is a connection, of a player or of someone who is only watching.
type visitor struct {
	peer          room.Peer
	account, name string
	from          netip.Prefix
	player        tourney.PlayerID
	// chosen is the table that they asked to watch, and shown the one in their last view.
	chosen, shown tourney.TableID
	// place is in audience.all, and is -1 once they have gone.
	place int

	owed bool
	// hands go with the next view, and so does the answer to a Recall if they are recalling.
	hands     wire.Frame
	recalling bool
	// summary is that of the last view, but for the time, which was sent at told.
	summary tourney.Summary
	told    time.Time
}

// audience finds who must be told of a change without looking at everyone.
type audience struct {
	all       []*visitor
	byPeer    map[room.Peer]*visitor
	byAccount map[string]*visitor
	byPlayer  map[tourney.PlayerID]*visitor
	byTable   map[tourney.TableID]map[*visitor]struct{}
	// queue is those who are owed a view, and swept is how far along all the sweep has come.
	queue []*visitor
	swept int
}

func newAudience() audience {
	return audience{
		byPeer: map[room.Peer]*visitor{}, byAccount: map[string]*visitor{},
		byPlayer: map[tourney.PlayerID]*visitor{}, byTable: map[tourney.TableID]map[*visitor]struct{}{},
	}
}

func (a *audience) add(v *visitor, player tourney.PlayerID) {
	v.place, a.all = len(a.all), append(a.all, v)
	a.byPeer[v.peer], a.byAccount[v.account] = v, v
	a.identify(v, player)
}

func (a *audience) identify(v *visitor, player tourney.PlayerID) {
	delete(a.byPlayer, v.player)
	if v.player = player; player != 0 {
		a.byPlayer[player] = v
	}
}

func (a *audience) remove(v *visitor) {
	last := a.all[len(a.all)-1]
	a.all[v.place], last.place = last, v.place
	a.all, v.place = a.all[:len(a.all)-1], -1
	delete(a.byPeer, v.peer)
	delete(a.byAccount, v.account)
	delete(a.byPlayer, v.player)
	a.show(v, 0)
}

func (a *audience) show(v *visitor, table tourney.TableID) {
	if v.shown == table {
		return
	}
	if delete(a.byTable[v.shown], v); len(a.byTable[v.shown]) == 0 {
		delete(a.byTable, v.shown)
	}
	if v.shown = table; table == 0 {
		return
	}
	if a.byTable[table] == nil {
		a.byTable[table] = map[*visitor]struct{}{}
	}
	a.byTable[table][v] = struct{}{}
}

// owe queues a view for a visitor, if there is one. However much changes before it is sent, it is one view.
func (a *audience) owe(v *visitor) {
	if v != nil && !v.owed {
		v.owed, a.queue = true, append(a.queue, v)
	}
}

// sweep brings the standings up to date for those whose tables are quiet, a few in each beat.
func (a *audience) sweep(now time.Time, summary tourney.Summary) {
	const perBeat = 40
	// A large field has news for everyone all the time, so it waits for the views that play brings anyway.
	gap := min(time.Duration(1+len(a.all)/20)*100*time.Millisecond, 5*time.Second)
	summary.Now = 0
	for range min(len(a.all), perBeat) {
		a.swept = (a.swept + 1) % len(a.all)
		if v := a.all[a.swept]; v.summary != summary && now.Sub(v.told) > gap {
			a.owe(v)
		}
	}
}

// sendViews stops after a share of the beat, so that a crowd of views never holds up an action for long.
func (d *dealer) sendViews(now time.Time) {
	for began := time.Now(); len(d.queue) > 0 && time.Since(began) < room.Interval/2; {
		v := d.queue[0]
		if d.queue, v.owed = d.queue[1:], false; v.place < 0 {
			continue
		}
		view := d.host.Watch(v.player, v.chosen)
		var table tourney.TableID
		if view.Table != nil {
			table = view.Table.ID
		}
		if d.show(v, table); v.recalling {
			v.hands, v.recalling = d.recall(v.hands, v.player), false
		}
		d.out.Tell(v.peer, v.hands.Put(tournament.View{View: view}))
		v.hands, v.summary, v.told = nil, view.Summary, now
		v.summary.Now = 0
	}
}
