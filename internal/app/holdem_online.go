package app

import (
	"errors"
	"slices"
	"time"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/client"
	"busbar/internal/online/tournament"
	"busbar/internal/profile"
	"busbar/scenes/holdem"
	"busbar/scenes/lobby"
	"busbar/sim/tourney"
)

// cardLobby is the screen that lists a server's tournaments.
type cardLobby struct {
	holdem.Lobby
	tournaments *tournaments
	// feed is nil if there is no server to ask.
	feed *tournament.Lobby
}

// showHoldemLobby opens the lobby of the page's own server, or else of the last that was used.
func (tn *tournaments) showHoldemLobby() {
	tn.rooms.withName(func() {
		me := tn.profile.Online()
		server := client.Address(me.Server)
		if tn.Served {
			server, _ = client.ParseAddress(tn.Address) // with none, the lobby says so
		}
		s := tn.lobbyOf(server, nil)
		if socket, err := server.Socket(tn.Address); err != nil {
			s.Trouble = tn.rooms.trouble(err, server)
		} else if server != "" {
			s.feed = tournament.Browse(client.Request{URL: socket, Name: me.Name})
		}
		tn.Show(s)
	})
}

func (tn *tournaments) lobbyOf(server client.Address, feed *tournament.Lobby) *cardLobby {
	s := &cardLobby{tournaments: tn, feed: feed, Lobby: holdem.Lobby{
		Name: tn.profile.Online().Name, Server: string(server), Results: holdem.Results(tn.profile),
		Back: tn.showHoldem, Retry: tn.showHoldemLobby, Rejoin: tn.rejoinTournament,
		Create: func() { tn.showHoldemForm(holdem.Private, tn.showHoldemLobby) },
		Join:   func() { tn.rooms.askForInvite(tournament.Service) },
		Rename: func() { tn.rooms.askName(tn.showHoldemLobby) },
		Enter: func(listing tournament.Listing) {
			tn.rooms.connect(venue{Invite: client.Invite{Service: tournament.Service, Server: server, Code: listing.Code}}, tn.joinTournament)
		},
	}}
	if !tn.Served {
		s.ChooseServer = func() { tn.rooms.findServer(venue{Invite: client.Invite{Service: tournament.Service}}, tn.browse) }
	}
	return s
}

func (tn *tournaments) browse(request client.Request) call {
	feed := tournament.Browse(request)
	return call{
		link: feed.Link,
		ready: func(elapsed time.Duration) bool {
			feed.Run(elapsed)
			return feed.Listings != nil
		},
		enter: func(v venue) { tn.Show(tn.lobbyOf(v.Server, feed)) },
	}
}

// Frame brings the list up to date, and draws it.
func (s *cardLobby) Frame(f *ui.Frame) {
	if s.feed != nil {
		s.feed.Run(f.Elapsed)
		s.Listings, s.Trouble = s.feed.Listings, ""
		if status := s.feed.Status(); status.Phase == client.Ended || status.Phase == client.Reconnecting {
			s.Trouble = s.tournaments.rooms.trouble(status.Err, client.Address(s.Server))
		}
	}
	s.Lobby.Frame(f)
}

// HangUp stops listening.
func (s *cardLobby) HangUp() {
	if s.feed != nil {
		s.feed.Close()
	}
}

func (tn *tournaments) hostTournament(form *holdem.Form) {
	tn.rooms.hostRoom(tournament.Service, func(request client.Request) call {
		config := form.Config()
		guest := tournament.Open(request, tournament.Setup{Config: config, Public: form.Audience == holdem.Public})
		return tn.callOn(guest, config.Opens == 0)
	})
}

func (tn *tournaments) joinTournament(request client.Request) call {
	return tn.callOn(tournament.Join(request), false)
}

func (tn *tournaments) rejoinTournament(code string) {
	rooms := tn.rooms.recentRooms(tournament.Service)
	if at := slices.IndexFunc(rooms, func(room lobby.Option) bool { return room.ID == "recent/"+code }); at >= 0 {
		rooms[at].Do()
	} else {
		tn.complain(errors.New(tn.words.Say("holdem.home.forgotten")))
	}
}

func (tn *tournaments) callOn(guest *tournament.Guest, register bool) call {
	return call{
		link: guest.Link,
		ready: func(elapsed time.Duration) bool {
			guest.Run(elapsed)
			return guest.Ready()
		},
		enter: func(v venue) {
			if register {
				guest.Do(tourney.Command{Kind: tourney.Register})
			}
			tn.playOnline(v, guest)
		},
	}
}

// onlineTable is the screen of a tournament on a server.
type onlineTable struct {
	*holdem.Table
	guest  *tournament.Guest
	venue  venue
	losses lossWatch
	diary
}

func (tn *tournaments) playOnline(v venue, guest *tournament.Guest) {
	tn.endVisit() // now, or it would later clear the table from the page's address
	s := &onlineTable{guest: guest, venue: v, diary: diary{tournaments: tn}}
	s.result = profile.HoldemResult{ID: profile.NewHoldemID(tn.Now()), Code: string(v.Code)}
	for _, earlier := range tn.profile.HoldemResults() {
		if earlier.Code == s.result.Code {
			s.result = earlier
		}
	}
	s.Table = holdem.NewTable(holdem.Setup{
		Desk: tn.desk(), Seat: guest, Leave: tn.showHoldemLobby, Link: v.Link(tn.Address),
		Invite:       func() { tn.rooms.openInvitation(v) },
		Explain:      func(err error) string { return tn.rooms.trouble(err, v.Server) },
		Reconnecting: func() bool { return guest.Status().Phase == client.Reconnecting },
	})
	tn.Show(s)
	tn.rooms.noteVisit(v, guest.Link, guest.Config().Name)
}

// Frame runs the table, and keeps what comes of it.
func (s *onlineTable) Frame(f *ui.Frame) {
	s.Table.Frame(f)
	s.keepHands(s.guest)
	s.noteResult(s.guest)
	s.losses.tell(s.tournaments.rooms, s.venue, s.guest.Link, "damage.lost-holdem")
	if status := s.guest.Status(); status.Phase == client.Ended && s.tournaments.Screen() == s {
		s.tournaments.showHoldem()
		s.tournaments.choose("holdem.news.cut-off", s.tournaments.rooms.trouble(status.Err, s.venue.Server), lobby.Option{
			ID: "retry", Label: f.Say("holdem.lobby.retry"), Icon: look.Again, Do: func() {
				s.tournaments.Pop()
				s.tournaments.rooms.connect(s.venue, s.tournaments.joinTournament)
			},
		})
	}
}

// HangUp leaves. The player keeps the seat for as long as the tournament's terms say.
func (s *onlineTable) HangUp() { s.tournaments.rooms.hangUp(s.guest.Link) }
