package profile

import (
	"maps"
	"slices"
	"time"

	"busbar/internal/online/coop"
)

// onlineName is a record that no export has, since its tokens would let the reader be this player.
const onlineName = "online"

// Online is who the player is to others, and where they have been.
type Online struct {
	Name string `json:"name"`
	// Server is the last address that was typed.
	Server string `json:"server"`
	// Rooms has the latest first.
	Rooms []Room `json:"rooms"`
	// Typed is the text that was in some fields, by their ids, when the game ended. An invitation may be among it.
	Typed map[string]string `json:"typed,omitempty"`
}

// Room is one that the player has been in.
type Room struct {
	Service string `json:"service"`
	// Server is empty for the one inside this game, whose address may change.
	Server  string    `json:"server"`
	Code    string    `json:"code"`
	Token   string    `json:"token"`
	Title   string    `json:"title"`
	Visited time.Time `json:"visited"`
	// Copy, if the room's work is saved as a game of this player's, is a digest of what was last saved.
	Copy string `json:"copy,omitempty"`
	// Lost is the date of the room's last loss to damage that the player has been told of.
	Lost time.Time `json:"lost,omitzero"`
	// Unsent is what the room has yet to answer, by the token of the player who did it. Each tab is a player.
	Unsent map[string]coop.Unsent `json:"unsent,omitempty"`
	// Last is the token that Leave was last given. After a reload, it is that tab's.
	Last string `json:"last,omitempty"`
}

// Leave notes what a player has left unsent, which may now be nothing.
func (r *Room) Leave(token string, unsent coop.Unsent) {
	r.Last = token
	if delete(r.Unsent, token); unsent.IsEmpty() {
		return
	}
	if r.Unsent == nil {
		r.Unsent = map[string]coop.Unsent{}
	}
	r.Unsent[token] = unsent
}

// NextToken is the one to go back with: the first, unless the last has something to send.
func (r Room) NextToken() string {
	if _, waits := r.Unsent[r.Last]; waits {
		return r.Last
	}
	return r.Token
}

// Online reads what is stored.
func (p *Profile) Online() Online {
	online, _ := read(&p.shelf, onlineName, decode[Online])
	return online
}

// ChangeOnline changes what is stored now, which another open copy may have added to.
func (p *Profile) ChangeOnline(change func(*Online)) {
	online := p.Online()
	change(&online)
	write(&p.shelf, onlineName, online)
}

// Room finds a room. A token is never offered to another server than the one that it was made for.
func (o Online) Room(server, code string) (Room, bool) {
	for _, room := range o.Rooms {
		if room.Server == server && room.Code == code {
			return room, true
		}
	}
	return Room{}, false
}

// Forget drops a room.
func (o *Online) Forget(room Room) {
	o.Rooms = slices.DeleteFunc(o.Rooms, func(r Room) bool { return r.Server == room.Server && r.Code == room.Code })
}

// Remember puts a room first.
func (o *Online) Remember(room Room) {
	const mostRooms = 30
	o.Forget(room)
	o.Rooms = slices.Insert(o.Rooms[:min(len(o.Rooms), mostRooms-1)], 0, room)
}

// Unsent is what a token's player has left to send.
func (o Online) Unsent(token string) coop.Unsent {
	for _, room := range o.Rooms {
		if unsent, ok := room.Unsent[token]; ok {
			return unsent
		}
	}
	return coop.Unsent{}
}

// Retype replaces one open copy's share of Typed.
func (o *Online) Retype(was, now map[string]string) {
	typed := map[string]string{}
	maps.Copy(typed, o.Typed)
	maps.DeleteFunc(typed, func(id, text string) bool { return was[id] == text })
	maps.Copy(typed, now)
	o.Typed = typed
}
