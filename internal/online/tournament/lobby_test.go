package tournament_test

import (
	"slices"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/tournament"
	"busbar/sim/tourney"
)

func TestTheLobbyListsWhatIsPublicThroughACutAndARestart(t *testing.T) {
	r := openRoom(t, unhurried()) // which is private
	open := func(name string, opens tourney.Millis) *tournament.Guest {
		config := unhurried()
		config.Name, config.Opens = name, opens
		return r.admit(tournament.Open(client.Request{URL: r.server.URL(), Name: "Organiser"}, tournament.Setup{Config: config, Public: true}))
	}
	lobby := tournament.Browse(client.Request{URL: r.line.URL(), Name: "Visitor"})
	defer lobby.Close()
	awaitNames := func(names ...string) {
		t.Helper()
		r.until("the lobby is up to date", func() bool {
			lobby.Run(0)
			return lobby.Listings != nil && slices.EqualFunc(lobby.Listings, names, func(l tournament.Listing, name string) bool { return l.Name == name })
		})
	}
	awaitNames()

	r.line.Cut()
	open("Later", 30*tourney.Minute)
	now := open("Now", 0)
	awaitNames("Now", "Later")
	if lobby.Listings[0].Code != now.Status().Code {
		t.Errorf("it lists %+v", lobby.Listings[0])
	}

	r.server.Restart(t)
	open("Also later", 30*tourney.Minute)
	r.until("all three are listed", func() bool {
		lobby.Run(0)
		return len(lobby.Listings) == 3
	})
	if lobby.Run(time.Hour); lobby.Listings[0].Name != "Now" || lobby.Listings[0].Now < tourney.Hour {
		t.Errorf("an hour on, the first is %+v", lobby.Listings[0])
	}
}
