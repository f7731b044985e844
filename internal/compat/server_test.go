package compat

import (
	"archive/zip"
	"bytes"
	"os"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/scenes/board/company"
	"busbar/sim"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// serveRooms starts a server on a copy of a release's data folder, which is zipped because git keeps no empty folder.
func serveRooms(t *testing.T, folder string) *servertest.Server {
	const forEver = 250 * 365 * 24 * time.Hour
	zipped, data := read(folder, "server.zip"), t.TempDir()
	err := os.CopyFS(data, must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))))
	return servertest.Start(t, server.Options{Data: must(data, err), Limits: server.Limits{Keep: forEver}})
}

// The player of the release's saves comes back to each room, with the code and the token that they hold.
func TestRoomsOfEveryReleaseGoOn(t *testing.T) {
	for _, folder := range releases(t) {
		rooms, me, found := serveRooms(t, folder), openSaves(t, folder).Online(), contents{}
		for _, room := range me.Rooms {
			revisit, request := revisitSite, client.Request{URL: rooms.URL(), Code: wire.Code(room.Code), Token: wire.Token(room.Token), Name: me.Name}
			if room.Service == tournament.Service {
				revisit = revisitTournament
			}
			found[room.Service+" "+room.Code] = revisit(t, request)
		}
		wantAsBefore(t, folder, "server", found)
	}
}

func revisitSite(t *testing.T, request client.Request) contents {
	g := guest.Join(request)
	defer g.Close()
	run := func() { g.Run(0, nil) }
	var notes []company.Note
	until(t, g.Link, run, "the notes came", func() bool {
		for _, note := range company.Notes.All(&g.Objects) {
			notes = append(notes, note)
		}
		return notes != nil && g.InStep()
	})
	found := contents{"site": site(g.World()), "notes": notes, "me": g.Me, "gestures": g.Gestures(), "may undo": g.CanUndo()}
	parts := g.World().PartCount()
	g.Submit(sim.Batch{sim.Place{Kind: sim.Hub}})
	until(t, g.Link, run, "a new move was made", func() bool { return g.World().PartCount() > parts })
	return found
}

func revisitTournament(t *testing.T, request client.Request) contents {
	g := tournament.Join(request)
	defer g.Close()
	run := func() { g.Run(0) }
	until(t, g.Link, run, "the turn came", g.YourTurn)
	view := g.View()
	hand := view.Table.Hand
	g.Do(tourney.Command{Kind: tourney.Act, Hand: hand.Number, Turn: view.Table.Turn.Number, Action: holdem.Action{Kind: holdem.Fold}})
	until(t, g.Link, run, "the fold was taken", func() bool { return !g.YourTurn() })
	return contents{"terms": g.Config(), "organises": g.Organises(), "seat": seat(view)}
}

func until(t *testing.T, link *client.Link, run func(), what string, so func() bool) {
	t.Helper()
	servertest.Until(t, what, func() bool {
		if run(); link.Status().Phase == client.Ended {
			t.Fatalf("the link ended before %s: %v", what, link.Status().Err)
		}
		return so()
	})
}
