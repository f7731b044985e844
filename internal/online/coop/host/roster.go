package host

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"busbar/internal/online/coop"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

const (
	// grace is how long after their last word a player's place is kept.
	grace = wire.MissedBeats * heartbeat
	// hostGrace is how long after that a host is only stood in for. A page may take far longer than the grace to reload.
	hostGrace = 2 * time.Minute
	// mostRemembered bounds the players who may come back as themselves.
	mostRemembered = 2000
)

// seat is what is stored of a player.
type seat struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Token is a digest.
	Token     string `json:"token"`
	Spectator bool   `json:"spectator,omitempty"`
	Removed   bool   `json:"removed,omitempty"`
	Heard     int64  `json:"heard,omitempty"`
	// Verdicts are those that the player may not have had.
	Verdicts []coop.Verdict `json:"verdicts,omitempty"`
}

type member struct {
	seat
	// peer is nil while the player is away, since lastWord.
	peer     room.Peer
	lastWord time.Time

	moves    *rate.Limiter
	wantsAll bool
	caughtUp time.Time
}

// rules is what is stored of the roster besides its seats.
type rules struct {
	Host   int  `json:"host"`
	Locked bool `json:"locked,omitempty"`
	// Dropped is a host who went without a goodbye, and for whom Host is standing in.
	Dropped int `json:"dropped,omitempty"`
	// Present is the players who are here or just away, the longest connected first.
	Present []int `json:"present,omitempty"`
}

type roster struct {
	rules
	// known is in order of ID, and present in that of Present.
	known, present []*member
	gone           []coop.Player
	byPeer         map[room.Peer]*member
	changed        bool
	droppedAt      time.Time
}

func (r *roster) find(id int) *member {
	if at, ok := slices.BinarySearchFunc(r.known, id, func(m *member, id int) int { return m.ID - id }); ok {
		return r.known[at]
	}
	return nil
}

func (r *roster) isPresent(id int) bool {
	return slices.ContainsFunc(r.present, func(m *member) bool { return m.ID == id })
}

// remember adds or updates a seat. To make room it forgets the oldest, just as it will when the records are replayed.
func (r *roster) remember(s seat) *member {
	m := r.find(s.ID)
	if m == nil {
		if len(r.known) >= mostRemembered {
			oldest := slices.IndexFunc(r.known, func(m *member) bool { return !slices.Contains(r.Present, m.ID) })
			r.known = slices.Delete(r.known, oldest, oldest+1)
		}
		m = &member{moves: rate.NewLimiter(movesPerSecond, moveBurst)}
		r.known = append(r.known, m)
	}
	m.seat = s
	return m
}

func (r *roster) letter() coop.Roster {
	letter := coop.Roster{Host: r.Host, Locked: r.Locked, Gone: r.gone}
	for _, m := range r.present {
		letter.Players = append(letter.Players, coop.Player{ID: m.ID, Name: m.Name, Spectator: m.Spectator, Away: m.peer == nil})
	}
	return letter
}

func (r *roster) pings() (body []byte) {
	for _, m := range r.present {
		if m.peer != nil {
			body = binary.AppendUvarint(binary.AppendUvarint(body, uint64(m.ID)), uint64(m.peer.Ping().Milliseconds()))
		}
	}
	return body
}

func (s *session) admit(peer room.Peer, hello wire.Hello) (*member, error) {
	r, token := &s.roster, hello.Token.Digest()
	joiner := seat{ID: 1, Token: token}
	at := slices.IndexFunc(r.known, func(m *member) bool { return m.Token == token })
	if at >= 0 {
		joiner = r.known[at].seat
	} else if len(r.known) > 0 {
		joiner.ID = r.known[len(r.known)-1].ID + 1
	}
	switch {
	case joiner.Removed:
		return nil, wire.Refuse(wire.Removed)
	case at < 0 && r.Locked:
		return nil, wire.Refuse(wire.Locked)
	case !r.isPresent(joiner.ID) && len(r.present) >= coop.MaxPlayers:
		return nil, wire.Limit(wire.RoomFull, coop.MaxPlayers)
	case at >= 0 && r.known[at].peer != nil && !hello.Resume:
		return nil, wire.Refuse(wire.TokenInUse)
	}

	joiner.Name = hello.Name
	m := r.remember(joiner)
	s.recordSeat(m)
	s.dismiss(m, wire.Replaced)
	if m.peer, r.byPeer[peer] = peer, m; !r.isPresent(m.ID) {
		r.present = append(r.present, m)
	}
	return m, nil
}

func (s *session) recordSeat(m *member) { s.record(record{Seat: &m.seat}) }

func (s *session) dismiss(m *member, why wire.Reason) {
	if m.peer != nil {
		s.out.Dismiss(m.peer, wire.Refuse(why))
		delete(s.roster.byPeer, m.peer)
		m.peer = nil
	}
}

// Part implements room.Rules.
func (s *session) Part(heard time.Time, peer room.Peer) {
	if m := s.roster.byPeer[peer]; m != nil {
		delete(s.roster.byPeer, peer)
		m.peer, m.lastWord, s.roster.changed = nil, heard, true
	}
}

func (s *session) giveUpOnAway(now time.Time) {
	for _, m := range s.roster.present {
		if m.peer == nil && now.Sub(m.lastWord) > grace {
			if r := &s.roster; m.ID == r.Host && r.Dropped == 0 {
				r.Dropped, r.droppedAt = m.ID, now
			}
			s.depart(m)
		}
	}
	if r := &s.roster; r.Dropped != 0 && now.Sub(r.droppedAt) > hostGrace {
		r.Dropped = 0
		s.settle()
	}
}

// reinstate gives the room back to a host who was only stood in for.
func (s *session) reinstate(m *member) {
	if s.roster.Dropped == m.ID {
		s.roster.Dropped = 0
		s.promote(m)
	}
}

func (s *session) depart(m *member) {
	delete(s.roster.byPeer, m.peer)
	m.peer = nil
	s.roster.present = slices.DeleteFunc(slices.Clone(s.roster.present), func(other *member) bool { return other == m }) // a caller may be ranging over it
	s.objects.Clear(m.ID)
	s.settle()
}

// settle follows any change of the roster. It finds a host, and an owner for every note whose maker is not here, if there is anyone.
func (s *session) settle() {
	r := &s.roster
	r.Present, r.changed = nil, true
	for _, m := range r.present {
		r.Present = append(r.Present, m.ID)
	}
	if heir := r.eldest(func(*member) bool { return true }); heir != nil {
		s.objects.Bequeath(heir.ID, r.isPresent)
		if !r.isPresent(r.Host) {
			s.promote(cmp.Or(r.eldest(func(m *member) bool { return !m.Spectator }), heir))
		}
	}
	r.gone = s.leavers()
	s.record(record{Rules: &r.rules})
}

// leavers lists those who must still be named: on their notes, or for the host to undo their moves.
func (s *session) leavers() (gone []coop.Player) {
	const mostToUndo = 20 // the latest to have joined
	makers, listed := s.objects.Makers(), 0
	present := make(map[int]bool, len(s.roster.present))
	for _, id := range s.roster.Present {
		present[id] = true
	}
	for _, m := range slices.Backward(s.roster.known) {
		if present[m.ID] {
			continue
		}
		if standing := s.standing(m); (standing.CanUndo || standing.CanRedo) && listed < mostToUndo {
			listed++
		} else if !makers[m.ID] {
			continue
		}
		gone = append(gone, coop.Player{ID: m.ID, Name: m.Name})
	}
	return gone
}

// eldest is the longest-connected player who suits.
func (r *roster) eldest(suits func(*member) bool) *member {
	for _, m := range r.present {
		if m.peer != nil && suits(m) {
			return m
		}
	}
	return nil
}

func (s *session) promote(m *member) {
	s.roster.Host, m.Spectator = m.ID, false
	s.recordSeat(m)
}
