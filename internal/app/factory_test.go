package app

import (
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

// clockworks has the usual chain and a second recipe for its presses. One press is too far from the controller, so the last order will be late.
const clockworks = `{"format": 1, "name": "Clockworks", "size": [26, 14], "systems": ["lan", "power"], "hours": 12, "budget": 900,
	"goals": [{"orders": 3}],
	"recipes": [
	{"machine": "furnace", "inputs": {"ore": 4}, "output": "ingot", "count": 4, "minutes": 30, "draw": 600},
	{"machine": "press", "inputs": {"ingot": 1}, "output": "gear", "minutes": 15, "draw": 120, "hops": 2},
	{"machine": "press", "inputs": {"ingot": 1}, "output": "coil", "minutes": 20, "draw": 90},
	{"machine": "kiln", "inputs": {"sand": 2}, "output": "glass", "count": 2, "minutes": 40, "draw": 250, "spoils": true},
	{"machine": "assembler", "inputs": {"gear": 2, "glass": 1}, "output": "clock", "minutes": 24, "draw": 80}],
	"orders": [{"good": "glass", "count": 4, "deadline": 2, "pay": 40}, {"good": "clock", "count": 6, "deadline": 6, "pay": 150},
	{"good": "clock", "count": 19, "opens": 4, "deadline": 11, "pay": 400}],
	"rooms": [{"name": "Foundry", "from": [1, 1], "to": [10, 12]}, {"name": "Shop", "from": [12, 1], "to": [24, 12]}],
	"parts": [
	{"id": 0, "kind": "controller", "at": [13, 11]}, {"id": 1, "kind": "switch", "at": [16, 8]}, {"id": 2, "kind": "switch", "at": [7, 8]},
	{"id": 3, "kind": "furnace", "at": [4, 4], "uses": ["controller"], "hours": ["06:00", "15:00"]},
	{"id": 4, "kind": "press", "at": [14, 4], "uses": ["controller"]}, {"id": 5, "kind": "kiln", "at": [4, 11], "uses": ["controller"]},
	{"id": 6, "kind": "assembler", "at": [21, 4], "uses": ["controller"]}, {"id": 7, "kind": "assembler", "at": [22, 9], "uses": ["controller"]},
	{"id": 8, "kind": "press", "at": [9, 11], "uses": ["controller"]}, {"id": 9, "kind": "store", "at": [9, 4]},
	{"id": 10, "kind": "substation", "at": [11, 6]}, {"id": 11, "kind": "substation", "at": [19, 11]},
	{"id": 12, "kind": "generator", "at": [11, 9], "output": 2000}],
	"cables": [{"ends": [0, 1]}, {"ends": [1, 2]}, {"ends": [2, 3]}, {"ends": [1, 4]}, {"ends": [2, 5]}, {"ends": [1, 6]}, {"ends": [1, 7]}, {"ends": [2, 8]}]}`

func atTheClockworks(t *testing.T) *player {
	p := playing(t, clockworks)
	p.frameTime = time.Second / 10
	p.wait(time.Second)
	return p
}

func (p *player) skipTo(tick int64) {
	p.stepUntil(func(world *sim.World) bool { return world.Tick() >= tick })
	p.wait(time.Second)
}

func TestALateOrderIsForeseenExplainedAndSavedByItsFix(t *testing.T) {
	p := atTheClockworks(t)
	p.wantWritten("factory-briefing", "1 order will be late", "too far", "Due 12:00")
	p.scrollAndPress("factory/open")
	p.wait(time.Second)
	p.wantWritten("factory-page", "The press is the bottleneck")
	p.press("factory/close", "problem/doomed")
	p.wait(time.Second)
	p.hover(p.widget("fix/Plug it in nearer"))
	p.wait(time.Second)
	p.wantWritten("factory-why", "is 3 hops from its controller")
	p.press("fix/Plug it in nearer")
	p.wait(time.Second)
	p.press("factory/close")
	p.wantToRead(false, "will be late")
	p.finishShift()
	p.wait(3 * time.Second)
	if p.wantWritten("factory-won", "Filled"); p.world().Phase() != sim.Won {
		t.Errorf("the shift is %v", p.world().Phase())
	}
}

func TestTheResultExplainsALateOrder(t *testing.T) {
	p := atTheClockworks(t)
	p.finishShift()
	p.wait(3 * time.Second)
	p.wantWritten("factory-lost", "The order for 19 clocks is late", "is 3 hops from its controller")
}

func TestGoodsTravelAndMachinesAreHeard(t *testing.T) {
	p := atTheClockworks(t)
	p.skipTo(3 * sim.TicksPerHour)
	p.playing().Shift.Begin()
	var ingots, clocks, heard int
	for frame := range 100 {
		p.show(input.Snapshot{})
		ingots += p.paintedNear(look.GoodTint(sim.Ingot), p.between(sim.Tile{X: 5, Y: 3}, sim.Tile{X: 8, Y: 4}))
		clocks += p.paintedNear(look.GoodTint(sim.Clock), p.between(sim.Tile{X: 23, Y: 3}, sim.Tile{X: 24, Y: 4}))
		if p.frame.Sound.Strength(sound.Made) > 0 {
			heard++
		}
		if frame%25 == 8 {
			p.shoot("factory-running-" + strings.Repeat("i", 1+frame/25))
		}
	}
	if ingots == 0 || clocks == 0 || heard < 5 {
		t.Errorf("ingots were on their way to the store on %d frames, clocks off the site on %d, and %d batches were heard", ingots, clocks, heard)
	}
}

func TestAMachinesRecipeIsPickedInItsPanelAndCopiedWithIt(t *testing.T) {
	p := atTheClockworks(t)
	p.lookInto(plan.Part(8))
	p.wantWritten("factory-too-far", "Too far from a controller", "Its controller must be within 2 hops.")
	p.press("make/coil")
	p.wait(time.Second)
	p.wantWritten("factory-picked", "Waiting for ingots")
	p.key("Ctrl+C", "Ctrl+V")
	p.click(p.tile(7, 2))
	p.wait(time.Second)
	if copied, _ := p.world().PartAt(sim.Tile{X: 7, Y: 2}); copied.Makes != sim.Coil || copied.Needs() != sim.ServicesOf(sim.Control) {
		t.Errorf("the copy is %+v", copied)
	}
}

func TestTheGhostOfAMachineSaysWhatItWouldMakeAndDraw(t *testing.T) {
	p := atTheClockworks(t)
	p.hold(board.Tool{Use: board.Build, Part: sim.Press})
	p.hover(p.tile(17, 2))
	p.wait(time.Second)
	p.wantWritten("factory-ghost", "4 gears an hour, at 120 kW, within 2 hops of a controller")
	p.click(p.tile(17, 2))
	p.hold(board.Tool{Use: board.Lay})
	p.click(p.tile(17, 2))
	p.hover(p.tile(7, 8))
	p.wait(time.Second)
	p.wantWritten("factory-ghost-cable", "3 hops from its controller, which is too far")
}

func TestTheFactoryFitsEveryScreen(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p := playing(t, clockworks)
		use(p)
		p.skipTo(9*sim.TicksPerHour + 400)
		look(p, "factory-board")
		p.openSheet()
		p.scrollAndPress("factory/open")
		look(p, "factory-page")
		p.press("factory/" + p.words.Say("factory.orders"))
		look(p, "factory-orders")
		for name, id := range map[string]sim.ID{"assembler": 6, "store": 9} {
			p.lookInto(plan.Part(id))
			p.openSheet()
			look(p, "factory-"+name)
		}
	})
}

func TestANewSandboxHasTheUsualChain(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.sandboxes.newSandbox(sandboxStarts()[0].level)
	p.wait(time.Second)
	p.build(sim.Furnace, 54, 26)
	p.key("Escape")
	p.scrollAndPress("factory/open")
	p.wait(time.Second)
	if p.wantWritten("factory-sandbox", "No furnace can work"); p.world().Count(sim.Furnace) != 1 {
		t.Error("no furnace was built")
	}
}
