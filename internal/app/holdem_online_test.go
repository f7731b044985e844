package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/kit/input"
	"busbar/internal/online/client"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/tournament"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim/tourney"
)

// cardPlayers is several games, each in a page that came from one server.
type cardPlayers []*player

func atCardServer(t *testing.T, s *servertest.Server, name string, saves store.Store) *player {
	p := newPlayer(t, saves)
	p.Address, p.Served, p.frameTime = "http://"+s.Address+"/", true, time.Second/20
	p.profile.ChangeOnline(func(me *profile.Online) { me.Name = name })
	t.Cleanup(p.Close)
	return p
}

// until runs every game until something is so.
func (all cardPlayers) until(what string, done func() bool) {
	all[0].t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		for _, p := range all {
			p.show(input.Snapshot{})
		}
		if done() {
			return
		}
		if time.Now().After(deadline) {
			all[0].t.Fatalf("waiting for %s, the first screen has %q", what, all[0].frame.Areas())
		}
	}
}

func (all cardPlayers) await(p *player, id string) {
	p.t.Helper()
	all.until(id, func() bool { _, ok := p.sees(id); return ok })
}

// meetInWaitingRoom has the first open a private tournament with no bots, and the second follow its link.
func (all cardPlayers) meetInWaitingRoom() {
	organiser, guest := all[0], all[1]
	organiser.t.Helper()
	organiser.press("breakroom.title", "holdem.title", "holdem.home.online", "holdem.lobby.create")
	organiser.fill("holdem/term/fill_to", "0")
	organiser.press("holdem.form.open")
	all.await(organiser, "holdem.room.withdraw")
	organiser.press("holdem.room.copy")
	guest.FollowLink(organiser.copied)
	all.await(guest, "holdem.room.register")
}

func TestTwoPeoplePlayATournamentOnline(t *testing.T) {
	t.Parallel() // it waits on the server's clock
	s, bobsSaves := servertest.Start(t, server.Options{}), store.Memory{}
	ann, bob := atCardServer(t, s, "Ann", store.Memory{}), atCardServer(t, s, "Bob", bobsSaves)
	both := cardPlayers{ann, bob}

	if both.meetInWaitingRoom(); !strings.Contains(ann.copied, "#table=") {
		t.Fatalf("the link is %q", ann.copied)
	}
	if bob.press("holdem.room.register"); bob.shows("holdem.room.start") {
		t.Error("a guest is offered the start")
	}
	both.until("two entrants", func() bool { return ann.cardSeat().View().Entrants == 2 })
	ann.press("holdem.room.start")
	both.until("a turn", func() bool { return ann.shows("holdem/call") || bob.shows("holdem/call") })

	// Bob's page is reloaded in the middle of the hand, and then the server restarts.
	cards := func(p *player) string {
		hand := p.cardSeat().View().Table.Hand.View
		return hand.Players[hand.Reader].Cards[0].String() + hand.Players[1-hand.Reader].Cards[0].String()
	}
	dealt := cards(bob)
	bob.Close()
	bob = atCardServer(t, s, "Bob", bobsSaves)
	both[1] = bob
	bob.FollowLink(ann.copied)
	both.await(bob, "holdem/dock")
	s.Stop()
	both.await(ann, "holdem/banner")
	s.Restart(t)
	both.until("the way back", func() bool { return !ann.shows("holdem/banner") && !bob.shows("holdem/banner") })
	if cards(bob) != dealt || !strings.HasSuffix(dealt, "??") {
		t.Fatalf("Bob was dealt %s, and now sees %s", dealt, cards(bob))
	}

	// The big blind chooses ahead to fold, which the other's raise brings about.
	first, second := ann, bob
	if both.until("a turn", func() bool { return ann.shows("holdem/call") || bob.shows("holdem/call") }); bob.shows("holdem/call") {
		first, second = bob, ann
	}
	second.press("holdem/ahead/fold")
	if first.key("R"); first.shows("holdem/raise") {
		t.Error("the buttons stay after the turn has been played")
	}
	both.until("the hand's history", func() bool { return len(ann.profile.HoldemHands())+len(bob.profile.HoldemHands()) == 2 })
	if hand := first.profile.HoldemHands()[0].View; hand.Players[hand.Reader].Stack != 10_100 {
		t.Fatalf("the raiser's hand ended as %+v", hand.Players)
	}

	second.press("holdem/menu", "holdem.menu.resign", "holdem.menu.resign")
	both.until("the rankings", func() bool {
		return len(ann.profile.HoldemResults()[0].Rankings) == 2 && len(bob.profile.HoldemResults()[0].Rankings) == 2
	})
	if won, lost := first.profile.HoldemResults(), second.profile.HoldemResults(); len(won)+len(lost) != 2 ||
		won[0].Place != 1 || lost[0].Place != 2 || lost[0].Rankings[1].Exit != tourney.Resigned {
		t.Errorf("the results are %+v and %+v", won, lost)
	}
}

func TestASecondEntryFromOneAddressIsToldWhyNotAndWhatToDo(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, server.Options{})
	ann, bob := atCardServer(t, s, "Ann", store.Memory{}), atCardServer(t, s, "Bob", store.Memory{})
	both := cardPlayers{ann, bob}
	ann.press("breakroom.title", "holdem.title", "holdem.home.online", "holdem.lobby.create", "holdem/audience/Public")
	ann.inspect("holdem-form-public")
	ann.press("holdem.form.open")
	both.await(ann, "holdem.room.withdraw")

	bob.breakRoom.tournaments.showHoldemLobby()
	both.await(bob, "holdem/listing/")
	listing, _ := bob.sees("holdem/listing/")
	bob.press(listing)
	both.await(bob, "holdem.room.register")
	bob.press("holdem.room.register")
	both.until("the refusal", func() bool { return strings.Contains(bob.letters(), "privatetournament") })
	if bob.inspect("holdem-address-taken"); ann.cardSeat().View().Entrants != 1 {
		t.Error("he was entered")
	}
}

func TestAHandThatEndsAfterItsPlayerHasLeftIsInTheirHandsOnceTheyLookIn(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, server.Options{})
	stayer, leaver := atCardServer(t, s, "Al", store.Memory{}), atCardServer(t, s, "Al", store.Memory{})
	both := cardPlayers{stayer, leaver}
	both.meetInWaitingRoom()
	leaver.press("holdem.room.register")
	both.until("two entrants", func() bool { return stayer.cardSeat().View().Entrants == 2 })
	stayer.press("holdem.room.start")
	if both.until("a turn", func() bool { return stayer.shows("holdem/call") || leaver.shows("holdem/call") }); leaver.shows("holdem/call") {
		stayer, leaver = leaver, stayer
	}
	stayer.inspect("holdem-two-als")

	leaver.press("holdem/menu", "holdem.menu.leave")
	stayer.press("holdem/menu", "holdem.menu.resign", "holdem.menu.resign")
	both.until("the end", func() bool { return stayer.cardSeat().View().Phase == tourney.Finished })
	leaver.inspect("holdem-rejoin")
	leaver.press("holdem/result/0")
	both.until("the missed hand", func() bool { return len(leaver.profile.HoldemHands()) == 1 })
	if names := leaver.profile.HoldemHands()[0].Players; !slices.Equal(slices.Sorted(slices.Values(names)), []string{"Al", "Al 2"}) {
		t.Errorf("the players are %q", names)
	}
}

func TestATournamentThatIsCancelledOrGoneOffersNoWayBackIn(t *testing.T) {
	t.Parallel()
	p := atCardServer(t, servertest.Start(t, server.Options{}), "Ann", store.Memory{})
	config := cardroom.Default("Lonely")
	config.Starts = tourney.Second
	p.rooms.hostRoom(tournament.Service, func(request client.Request) call {
		return p.breakRoom.tournaments.callOn(tournament.Open(request, tournament.Setup{Config: config}), true)
	})
	cardPlayers{p}.await(p, "holdem.menu.leave")
	p.profile.NoteHoldemResult(profile.HoldemResult{ID: "0", Name: "Gone", Code: "AAAA-BBBB-CCCC", Played: p.Now()})
	p.press("holdem.menu.leave")
	p.breakRoom.tournaments.showHoldem()
	p.wantToRead(true, "Cancelled", p.words.Say("holdem.home.unseen"))
	p.wantToRead(false, p.words.Say("holdem.home.rejoin"))
	p.inspect("holdem-cancelled")
	p.choose("holdem/result/0", "holdem-cancelled-why")
	p.wantToRead(true, "Too few players")
	p.press("holdem/close")
	p.choose("holdem/result/1", "holdem-gone")
}

func TestAPageThatGoesFromASiteToATableReloadsAtTheTable(t *testing.T) {
	y := newParty(t)
	link := atCardServer(t, y.server, "Ann", store.Memory{}).openTournament()
	ada, _ := y.hostFirstLevel()
	var fragment string
	ada.SetFragment = func(to string) { fragment = to }
	t.Cleanup(ada.Close)
	ada.FollowLink(link)
	y.awaitWidget(ada, "holdem.room.register")
	if ada.wait(time.Second); !strings.Contains(fragment, "table=") {
		t.Errorf("the page's address ends in %q", fragment)
	}
}

func TestAnImportLeavesThePlayerInTheRoom(t *testing.T) {
	y := newParty(t)
	ada, _ := y.hostFirstLevel()
	ann := atCardServer(t, y.server, "Ann", store.Memory{})
	ann.openTournament()
	for _, p := range []*player{ada, ann} {
		screen := p.Screen()
		if p.show(input.Snapshot{Files: []input.File{{Name: "progress" + progressExtension, Data: p.profile.Export()}}}); p.Top() != screen {
			t.Errorf("a %T gave way to a %T", screen, p.Top())
		}
	}
}

func (p *player) openTournament() (link string) {
	p.t.Helper()
	p.press("breakroom.title", "holdem.title", "holdem.home.online", "holdem.lobby.create", "holdem.form.open")
	cardPlayers{p}.await(p, "holdem.room.copy")
	p.press("holdem.room.copy")
	return p.copied
}
