package profile

import (
	"slices"
	"time"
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
