package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

var desk = sim.Tile{X: 13, Y: 4}

// delivery has a switch at nearSwitch, and a PC that arrives on desk after a second.
func delivery() *sim.Level {
	return &sim.Level{
		Terms: sim.Terms{
			Size: sim.Tile{X: 22, Y: 13}, LAN: true, Budget: sim.Some(500), Ticks: sim.TicksPerHour,
			Events: []sim.Scheduled{{What: sim.Arrival, Tick: sim.TicksPerSecond, Kind: sim.PC, At: desk}},
		},
		Parts:  []sim.Part{{ID: 0, Kind: sim.Wan, At: sim.Tile{X: 3, Y: 7}}, {ID: 1, Kind: sim.Switch, At: nearSwitch}},
		Cables: []sim.Cable{{Ends: sim.Ends{0, 1}}},
	}
}

func (p *player) wantWaiting(after string, count int) {
	p.t.Helper()
	if got := slices.Collect(p.world().WaitingCables()); len(got) != count {
		p.t.Fatalf("after %s, the cables that wait are %v", after, got)
	}
}

func TestAnArrivalIsCabledAndUncabledWithEveryDevice(t *testing.T) {
	remove := board.Tool{Use: board.Remove}
	for device, way := range map[input.Device]struct{ lay, lift func(*player) }{
		input.Mouse: {
			func(p *player) { p.drag(p.tile(desk.X, desk.Y), p.tile(nearSwitch.X, nearSwitch.Y)) },
			func(p *player) { p.hold(remove); p.click(p.between(desk, nearSwitch)) },
		},
		input.Finger: {
			func(p *player) { p.drag(p.tile(nearSwitch.X, nearSwitch.Y), p.tile(desk.X, desk.Y).missedBy(12, 12)) },
			func(p *player) { p.longPress(p.tile(desk.X, desk.Y)); p.press("act/unwire") },
		},
		input.Pad: {
			func(p *player) { p.stepToTool(board.Tool{Use: board.Lay}); p.confirmAt(desk, nearSwitch) },
			func(p *player) { p.stepToTool(remove); p.confirmAt(desk) },
		},
	} {
		p := newPlayer(t, store.Memory{})
		if p.PlayCustom(simtest.World(t, delivery())); device != input.Mouse {
			p.only(device)
		}
		way.lay(p)
		p.wantWaiting("laying", 1)
		way.lift(p)
		p.wantWaiting("lifting", 0)
	}
}

func TestPlayPausesOnlyForAnArrivalWithNoCable(t *testing.T) {
	for _, cabled := range []bool{false, true} {
		p := newPlayer(t, store.Memory{})
		if p.PlayCustom(simtest.World(t, delivery())); cabled {
			p.connect(sim.Thick, nearSwitch, desk)
		}
		p.press("run")
		if p.wait(2 * time.Second); p.running() != cabled || (p.world().InService() == 1) != cabled {
			t.Errorf("cabled %v, it runs %v with %d in service", cabled, p.running(), p.world().InService())
		}
	}
}

func TestAWaitingCableIsInTheMovesFileAndTheSave(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.PlayCustom(simtest.World(t, delivery()))
	p.connect(sim.Thin, nearSwitch, desk)
	_, log := p.onBoard()
	if moves := string(history.FormatScript(log.Log())); !strings.Contains(moves, "0 connect 8,7 13,4 thin") {
		t.Errorf("the moves are %q", moves)
	}
	p.hide()
	again := newPlayer(t, saves)
	again.PlayCustom(must(levelfile.Parse("level", levelfile.Format(delivery()), nil)))
	again.wantWaiting("reopening", 1)
	again.key("Ctrl+Z")
	again.wantWaiting("an undo", 0)
}

func TestAFriendSeesAWaitingCable(t *testing.T) {
	y := newParty(t)
	ada := y.page(store.Memory{}, "")
	ada.coop.hostSite(simtest.World(t, delivery()), false, nil)
	ada.answer("name", "Ada")
	y.awaitWidget(ada, "invitation/copy")
	ada.key("Escape")
	ada.connect(sim.Thin, nearSwitch, desk)
	bo := y.page(store.Memory{}, ada.coop.visit.venue.Fragment(""))
	bo.answer("name", "Bo")
	y.until("the cable", func() bool { return bo.coop.visit != nil && slices.Collect(bo.world().WaitingCables()) != nil })
	ada.key("Ctrl+Z")
	y.until("the undo", func() bool { return slices.Collect(bo.world().WaitingCables()) == nil })
}

func TestAWaitingCableSuitsEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p := newPlayer(t, store.Memory{})
		use(p)
		p.PlayCustom(simtest.World(t, delivery()))
		p.land(p.tile(nearSwitch.X, nearSwitch.Y))
		p.hover(p.tile(desk.X, desk.Y))
		look(p, "49-ahead")
		p.lift()
		p.wantWaiting("the drag", 1)
		look(p, "50-waiting")
	})
}
