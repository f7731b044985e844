package app

import (
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim"
)

// clickAgain is the second half of a slow double click.
func (p *player) clickAgain() {
	p.wait(time.Second / 2)
	p.down = true
	p.show(input.Snapshot{Primary: input.Button{Pressed: true}})
	p.lift()
}

func TestSlowDoubleClickOnABinDeletesOneThingAndOpensNothing(t *testing.T) {
	shelves := []struct {
		mode        profile.Mode
		begin, show func(*player)
	}{
		{profile.Sandbox, func(p *player) { p.sandboxes.newSandbox(sandboxStarts()[0].level) }, func(p *player) { p.sandboxes.showSandboxes() }},
		{profile.Draft, (*player).EditNothing, func(p *player) { p.drafts.showMyLevels() }},
	}
	for _, device := range []input.Device{input.Mouse, input.Finger} {
		for _, shelf := range shelves {
			p := newPlayer(t, store.Memory{})
			for i := range int32(3) {
				shelf.begin(p)
				p.buildAt(sim.Hub, i)
			}
			if shelf.show(p); device == input.Finger {
				p.only(device)
			}
			screen := p.Screen()
			card, _ := p.sees("saved/")
			p.press(card + "/delete")
			if p.clickAgain(); p.Top() != screen || len(p.profile.Games(shelf.mode)) != 2 {
				t.Errorf("device %d left a %T, and %d of 3 of the mode %s", device, p.Top(), len(p.profile.Games(shelf.mode)), shelf.mode)
			}
		}
	}
}

func TestSlowDoubleClickOnRegisterDoesNotWithdraw(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, server.Options{})
	ann, bob := atCardServer(t, s, "Ann", store.Memory{}), atCardServer(t, s, "Bob", store.Memory{})
	both := cardPlayers{ann, bob}
	both.meetInWaitingRoom()
	bob.press("holdem.room.register")
	bob.frameTime = time.Microsecond // so that the server's answer takes none of the game's time
	both.await(bob, "holdem.room.withdraw")
	bob.frameTime = time.Second / 20
	bob.clickAgain()
	both.until("two entrants", func() bool { return ann.cardSeat().View().Entrants == 2 })
	ann.press("holdem.room.start")
	both.until("a hand between them", func() bool { return ann.shows("holdem/call") || bob.shows("holdem/call") })
}
