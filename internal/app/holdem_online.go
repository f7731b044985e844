package app

import (
	"errors"
	"slices"
	"time"

	"busbar/internal/cardroom/online"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/client"
	"busbar/internal/profile"
	"busbar/scenes/holdem"
	"busbar/scenes/lobby"
	"busbar/sim/tourney"
)

// cardLobby is the screen that lists a server's tournaments.
type cardLobby struct {
	holdem.Lobby
	app *App
	// feed is nil if there is no server to ask.
	feed *online.Lobby
}

// showHoldemLobby opens the lobby of the page's own server, or else of the last that was used.
func (a *App) showHoldemLobby() {
	a.withName(func() {
		me := a.profile.Online()
		server := client.Address(me.Server)
		if a.Served {
			server, _ = client.ParseAddress(a.Address) // with none, the lobby says so
		}
		s := a.lobbyOf(server, nil)
		if socket, err := server.Socket(a.Address); err != nil {
			s.Trouble = a.trouble(err, server)
		} else if server != "" {
			s.feed = online.Browse(client.Request{URL: socket, Name: me.Name})
		}
		a.Show(s)
	})
}

func (a *App) lobbyOf(server client.Address, feed *online.Lobby) *cardLobby {
	s := &cardLobby{app: a, feed: feed, Lobby: holdem.Lobby{
		Name: a.profile.Online().Name, Server: string(server), Results: holdem.Results(a.profile),
		Back: a.showHoldem, Retry: a.showHoldemLobby, Rejoin: a.rejoinTournament,
		Create: func() { a.showHoldemForm(holdem.Private, a.showHoldemLobby) },
		Join:   func() { a.askForInvite(online.Service) },
		Rename: func() { a.askName(a.showHoldemLobby) },
		Enter: func(listing online.Listing) {
			a.connect(venue{Invite: client.Invite{Service: online.Service, Server: server, Code: listing.Code}}, a.joinTournament)
		},
	}}
	if !a.Served {
		s.ChooseServer = func() { a.findServer(venue{Invite: client.Invite{Service: online.Service}}, a.browse) }
	}
	return s
}

func (a *App) browse(request client.Request) call {
	feed := online.Browse(request)
	return call{
		link: feed.Link,
		ready: func(elapsed time.Duration) bool {
			feed.Run(elapsed)
			return feed.Listings != nil
		},
		enter: func(v venue) { a.Show(a.lobbyOf(v.Server, feed)) },
	}
}

// Frame brings the list up to date, and draws it.
func (s *cardLobby) Frame(f *ui.Frame) {
	if s.feed != nil {
		s.feed.Run(f.Elapsed)
		s.Listings, s.Trouble = s.feed.Listings, ""
		if status := s.feed.Status(); status.Phase == client.Ended || status.Phase == client.Reconnecting {
			s.Trouble = s.app.trouble(status.Err, client.Address(s.Server))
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

func (a *App) hostTournament(form *holdem.Form) {
	a.hostRoom(online.Service, func(request client.Request) call {
		config := form.Config()
		guest := online.Open(request, online.Setup{Config: config, Public: form.Audience == holdem.Public})
		return a.callOn(guest, config.Opens == 0)
	})
}

func (a *App) joinTournament(request client.Request) call {
	return a.callOn(online.Join(request), false)
}

func (a *App) rejoinTournament(code string) {
	rooms := a.recentRooms(online.Service)
	if at := slices.IndexFunc(rooms, func(room lobby.Option) bool { return room.ID == "recent/"+code }); at >= 0 {
		rooms[at].Do()
	} else {
		a.complain(errors.New(a.words.Say("holdem.home.forgotten")))
	}
}

func (a *App) callOn(guest *online.Guest, register bool) call {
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
			a.playOnline(v, guest)
		},
	}
}

// onlineTable is the screen of a tournament on a server.
type onlineTable struct {
	*holdem.Table
	guest *online.Guest
	venue venue
	diary
}

func (a *App) playOnline(v venue, guest *online.Guest) {
	a.EndVisit() // now, or it would later clear the table from the page's address
	s := &onlineTable{guest: guest, venue: v, diary: diary{app: a}}
	s.result = profile.HoldemResult{ID: profile.NewHoldemID(a.Now()), Code: string(v.Code)}
	for _, earlier := range a.profile.HoldemResults() {
		if earlier.Code == s.result.Code {
			s.result = earlier
		}
	}
	s.Table = holdem.NewTable(holdem.Setup{
		Desk: a.desk(), Seat: guest, Leave: a.showHoldemLobby, Link: v.Link(a.Address),
		Invite:       func() { a.openInvitation(v) },
		Explain:      func(err error) string { return a.trouble(err, v.Server) },
		Reconnecting: func() bool { return guest.Status().Phase == client.Reconnecting },
	})
	a.Show(s)
	a.noteVisit(v, guest.Link, guest.Config().Name)
}

// Frame runs the table, and keeps what comes of it.
func (s *onlineTable) Frame(f *ui.Frame) {
	s.Table.Frame(f)
	s.keepHands(s.guest)
	s.noteResult(s.guest)
	if status := s.guest.Status(); status.Phase == client.Ended && s.app.Screen() == s {
		s.app.showHoldem()
		s.app.choose("holdem.news.cut-off", s.app.trouble(status.Err, s.venue.Server), lobby.Option{
			ID: "retry", Label: f.Say("holdem.lobby.retry"), Icon: look.Again, Do: func() {
				s.app.Pop()
				s.app.connect(s.venue, s.app.joinTournament)
			},
		})
	}
}

// HangUp leaves. The player keeps the seat for as long as the tournament's terms say.
func (s *onlineTable) HangUp() { s.app.hangUp(s.guest.Link) }
