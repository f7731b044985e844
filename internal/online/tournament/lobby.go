package tournament

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// Lobby follows a server's public tournaments. It is for one goroutine.
type Lobby struct {
	*client.Link
	// Listings has those that can still be entered first, and is nil until the server has answered.
	Listings []Listing
	ages     map[wire.Code]age
}

// age runs a listing's clock on, since a server posts it again only when something else has changed.
type age struct {
	posted tourney.Millis
	since  time.Duration
}

// Browse starts connecting to a lobby, and returns at once.
func Browse(request client.Request) *Lobby {
	request.Service, request.Code = Service, wire.Lobby
	return &Lobby{Link: client.Dial(request)}
}

// Run takes what the server has sent, and moves the listings' clocks on.
func (l *Lobby) Run(elapsed time.Duration) {
	for _, message := range l.Receive() {
		if notices, err := wire.Read[wire.Notices](message); err == nil {
			l.hear(notices)
		}
	}
	for i, listing := range l.Listings {
		a := l.ages[listing.Code]
		a.since += elapsed
		l.ages[listing.Code], l.Listings[i].Now = a, a.posted+tourney.Millis(a.since.Milliseconds())
	}
}

func (l *Lobby) hear(notices wire.Notices) {
	before := l.ages
	l.Listings, l.ages = []Listing{}, map[wire.Code]age{}
	for _, notice := range notices {
		var listing Listing
		if json.Unmarshal(notice, &listing) != nil {
			continue
		}
		l.Listings, l.ages[listing.Code] = append(l.Listings, listing), age{posted: listing.Now}
		if a := before[listing.Code]; a.posted == listing.Now {
			l.ages[listing.Code] = a
		}
	}
	slices.SortStableFunc(l.Listings, func(a, b Listing) int { return cmp.Compare(a.order(), b.order()) })
}

func (l *Listing) order() int {
	switch {
	case l.Phase == tourney.Registering:
		return 0
	case l.LateEntryEnds != 0:
		return 1
	case l.Phase == tourney.Announced:
		return 2
	default:
		return 3
	}
}
