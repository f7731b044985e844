package compat

import (
	"fmt"
	"slices"
	"testing"

	"busbar/internal/cardroom"
	"busbar/internal/cardroom/phh"
	"busbar/internal/online/client"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// The first release took less than a full raise, if it put every opponent all in. Each of these tournaments
// stops just after one. Those on the server are public, and their two players share an address and a name.
const shortRaises = "testdata/1.0.0/short-raises"

func TestSavesWithShortRaisesOpenWholeAndPlayOn(t *testing.T) {
	saves := openSaves(t, shortRaises)
	found := contents{}
	found.addHoldem(saves)
	for entry, err := range phh.Read("hands.phhs", read(shortRaises, "hands.phhs")) {
		found["exported "+entry.Name] = must(entry, err).View
	}

	host, ok := saves.HoldemHost(&saves.HoldemGames()[0])
	if !ok {
		t.Fatalf("the player is told %v", saves.Notices())
	}
	host = must(cardroom.Restore(host.Snapshot()))
	for host.View(cardroom.SoloPlayer).Table.Turn != nil {
		host.Advance(host.Now() + tourney.Second)
	}
	found["played on"] = host.Changes().Hands
	wantAsBefore(t, shortRaises, "saves", found)
}

func TestRoomsWithShortRaisesGoOn(t *testing.T) {
	rooms, me, found := serveRooms(t, shortRaises), openSaves(t, shortRaises).Online(), contents{}
	for pair := range slices.Chunk(me.Rooms, 2) {
		var guests []*tournament.Guest
		for i, room := range pair {
			g := tournament.Join(client.Request{URL: rooms.URL(), Code: wire.Code(room.Code), Token: wire.Token(room.Token), Name: me.Name})
			t.Cleanup(g.Close)
			until(t, g.Link, func() { g.Run(0) }, "a view came", g.Ready)
			found[fmt.Sprint(room.Title, " ", i)], guests = seat(g.View()), append(guests, g)
		}
		caller, table := guests[0], guests[0].View().Table
		caller.Do(table.Turn.Act(0, table.Hand.View.Legal.CheckOrCall()))
		until(t, caller.Link, func() { caller.Run(0) }, "the hand ended", func() bool {
			hands := caller.Hands()
			at := slices.IndexFunc(hands, func(hand tourney.HandRecord) bool { return hand.Table.Hand.Number == table.Hand.Number })
			if at >= 0 {
				found[pair[0].Title+" called"] = hands[at].Table
			}
			return at >= 0
		})
	}
	wantAsBefore(t, shortRaises, "server", found)
}
