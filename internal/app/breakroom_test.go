package app

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/store"
	rules "busbar/sim/mines"
	"busbar/sim/tourney"
)

var showcases = []struct {
	points  image.Point
	density float64
	device  input.Device
}{
	{image.Pt(360, 640), 1.5, input.Finger}, {image.Pt(640, 360), 1.5, input.Finger}, {image.Pt(768, 1024), 1, input.Finger},
	{image.Pt(800, 450), 1, input.Pad}, {image.Pt(1280, 720), 1, input.Keyboard}, {image.Pt(3840, 2160), 1, input.Mouse},
}

// inspect checks the screen as it stands at every size and in every language, while the game's clocks all but stop.
func (p *player) inspect(name string) {
	p.t.Helper()
	screen, device, frameTime := p.screen, p.device, p.frameTime
	p.pointer = geom.V(-1, -1)
	for _, language := range i18n.Languages {
		for _, s := range showcases {
			where := fmt.Sprintf("%s-%d-%s", name, s.points.X, language.Tag)
			p.screen = ui.Screen{Pixels: s.points.Mul(int(2 * s.density)).Div(2), Density: s.density, Calm: true}
			p.profile.Settings.Language, p.device, p.frameTime = language.Tag, input.Mouse, time.Microsecond
			p.wait(p.frameTime) // which forgets the finger
			p.device = s.device
			p.wait(2 * p.frameTime)
			p.frame.Focus(p.frame.Focused()) // which scrolls to it
			p.wait(2 * p.frameTime)
			if faults := append(p.frame.Misfits(), p.frame.Shortened...); len(faults) > 0 {
				p.t.Errorf("on %s, these do not fit: %s", where, strings.Join(faults, "; "))
			}
			if s.points.X <= 1280 {
				p.shoot(where)
			}
		}
	}
	p.screen, p.device, p.profile.Settings.Language = screen, device, "en"
	p.wait(2 * p.frameTime)
	p.frameTime = frameTime
}

// choose works a widget by the keyboard, which scrolls to it, and inspects what it leads to.
func (p *player) choose(id, name string) {
	p.t.Helper()
	p.wait(2 * p.frameTime)
	p.reach(id)
	p.key("Enter")
	p.inspect(name)
}

func TestEveryScreenOfMinesFitsEveryDevice(t *testing.T) {
	t.Parallel()
	p := inMinesLobby(t, store.Memory{})
	p.inspect("mines-lobby")
	p.choose("mines/preset/beginner", "mines-ready")
	p.enterBoard(3000, 3, 3, 3, 3, 3, 3, 3, 3)
	p.inspect("mines-8d")
	p.choose("mines/pause", "mines-pause")
	p.key("Escape")
	p.choose("mines/help", "mines-help")

	p.enterBoard(12, 4, 4, 4, 4)
	p.key("I")
	p.inspect("mines-hint")
	p.enterBoard(79, 9, 9)
	p.key("L", "Space")
	p.inspect("mines-lost")

	p.breakRoom.showMines()
	p.inspect("mines-in-hand")
	p.key("Tab", "Enter")
	p.inspect("mines-discard")
	p.key("Escape")
	p.choose("mines.code", "mines-code")
	p.key("Escape", "Escape")
	p.choose("mines.custom.title", "mines-custom")
	p.key(strings.Fields(strings.Repeat("Equal ", 5))...)
	p.fill("mines/custom/mines", "999999")
	p.inspect("mines-custom-8d")
	p.key(strings.Fields(strings.Repeat("Minus ", 6))...)
	p.fill("mines/custom/mines", "0")
	p.press("menu.play")
	p.key("Space")
	p.inspect("mines-won")
	p.key("B")
	p.inspect("mines-times")

	p.breakRoom.showMines()
	p.press("mines.no-guess")
	p.choose("mines.custom.title", "mines-custom-2d")
	p.fill("mines/custom/mines", "34")
	p.press("menu.play")
	p.key("Space")
	p.inspect("mines-no-board")
}

func TestSlowWorkOnAMinefieldShowsItselfAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := inMinesLobby(t, store.Memory{})
	p.frame.Work.Spare = func() time.Duration { return 0 }
	table := p.enterBoard(5000, 1400, 1400)
	finish := func() {
		for !p.frame.Work.Idle() {
			p.frame.Work.Run()
		}
		p.wait(2 * p.frameTime)
	}
	if _, early := p.sees("mines/cancel"); early || table.State() != rules.Laying {
		t.Fatalf("the game is %v, and offers Cancel at once: %t", table.State(), early)
	}
	p.wait(time.Second / 2)
	p.inspect("mines-laying")
	if p.press("mines/cancel"); table.State() != rules.Ready {
		t.Fatalf("after Cancel the game is %v", table.State())
	}
	p.key("Space")
	finish()

	p.key("I")
	p.wait(time.Second / 2)
	if p.key("Escape"); table.Waiting() {
		t.Fatal("Escape did not stop the solver")
	}
	if _, paused := p.sees("menu.resume"); paused {
		t.Fatal("Escape also paused the game")
	}

	p.press("back")
	p.wait(time.Second / 2)
	p.inspect("mines-saving")
	finish()
	finish() // for the lobby's list
	p.key("Enter")
	p.wait(time.Second / 2)
	p.inspect("mines-resuming")
	if finish(); p.minesTable() == table || p.minesTable().Cleared() != table.Cleared() {
		t.Errorf("the game came back with %v cleared, want %v", p.minesTable().Cleared(), table.Cleared())
	}

	p.key("I")
	if p.openTitle(); p.frame.Work.Idle() {
		t.Fatal("the solver was not at work")
	}
	if p.frame.Work.Run(); !p.frame.Work.Idle() {
		t.Error("the solver outlives the table")
	}
}

func TestEveryScreenOfHoldemFitsEveryDevice(t *testing.T) {
	t.Parallel()
	p := inCardRoom(t, store.Memory{})
	p.inspect("holdem-home")
	p.choose("holdem.rules.title", "holdem-rules")
	p.choose("holdem/rules/Hands", "holdem-rankings")
	p.choose("holdem/rules/Keys", "holdem-keys")
	p.key("Escape")
	p.choose("holdem.form.title", "holdem-form")
	p.fill("holdem/term/stack", "lots")
	p.choose("holdem/audience/Public", "holdem-form-fault")
	p.reach("holdem/level/1/ante")
	p.inspect("holdem-levels")

	config := cardroom.QuickGame("Quick")
	config.LeastAtTable, config.Stack = 2, 1500
	for _, seats := range []int{2, 3, 4, 5, 7, 8, 9, 10} {
		config.MostAtTable, config.FillTo = max(seats, 3), seats
		p.sitDown(config, 1)
		p.waitFor("holdem/call")
		p.inspect(fmt.Sprint("holdem-seats-", seats))
	}
	p.key("Digit4", "R")
	for p.cardSeat().View().Table.Turn != nil {
		p.wait(p.frameTime)
	}
	p.wait(2 * time.Second)
	p.inspect("holdem-all-in")
	p.waitFor("holdem/skip", "holdem.out.skip")
	p.inspect("holdem-showdown")

	config = cardroom.QuickGame("Quick")
	config.FillTo, config.MostPlayers, config.Reentries, config.LateEntry, config.Stack = 14, 14, 1, tourney.Hour, 600
	p.sitDown(config, unraisedSeed)
	for p.waitFor("holdem/ahead/any", "holdem/call") == "holdem/call" {
		p.key("C")
	}
	p.key("A")
	p.inspect("holdem-ahead")
	p.key("O")
	p.waitFor("holdem.dock.sit-in")
	p.inspect("holdem-playScreen-out")
	p.key("O", "Escape")
	p.inspect("holdem-menu")
	p.choose("holdem.menu.resign", "holdem-resign")
	p.key("Escape", "Escape")
	p.frameTime = 400 * time.Millisecond
	for p.waitFor("holdem/call", "holdem/close", "holdem/skip"); !p.shows("holdem.out.watch"); p.waitFor("holdem/call", "holdem/close", "holdem/skip") {
		if p.key("Digit4", "R", "C"); p.shows("menu.resume") {
			p.key("Escape")
		}
	}
	p.inspect("holdem-out")
	p.key("Escape")
	p.wait(time.Second)
	p.inspect("holdem-watching")
	p.key("S")
	p.inspect("holdem-standings")
	p.key("S")
	p.playOut()
	p.inspect("holdem-end")
	p.choose("holdem.hands.title", "holdem-hands")
	p.choose("holdem/hand/0", "holdem-replay")
	p.key(strings.Fields(strings.Repeat("ArrowRight ", 40))...)
	p.wait(time.Second)
	p.inspect("holdem-replayed")
	p.breakRoom.tournaments.showHoldem()
	p.inspect("holdem-home-later")
	p.choose("holdem/result/0", "holdem-result")
}

func TestEveryOnlineScreenOfHoldemFitsEveryDevice(t *testing.T) {
	t.Parallel()
	p := atCardServer(t, servertest.Start(t, server.Options{}), "Ann", store.Memory{})
	p.press("breakroom.title", "holdem.title", "holdem.home.online", "holdem.lobby.create", "holdem/audience/Public", "holdem.form.open")
	cardPlayers{p}.await(p, "holdem.room.withdraw")
	p.inspect("holdem-room")
	p.breakRoom.tournaments.showHoldemLobby()
	cardPlayers{p}.await(p, "holdem/listing/")
	p.inspect("holdem-lobby")
}
