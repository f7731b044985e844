package app

import (
	"slices"
	"testing"

	"busbar/internal/kit/input"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

// openFloor is a level with no list of tools, and nothing on it.
const openFloor = `{"format": 1, "size": [24, 14], "systems": ["lan", "power"]}`

func TestEveryPartHasAShelfAndADigit(t *testing.T) {
	p := playing(t, clockworks) // which has a recipe for every machine
	view, _ := p.onBoard()
	missing := sim.Kinds()
	for range 5 {
		for _, digit := range "1234567890" {
			p.key("Digit" + string(digit))
			missing = slices.DeleteFunc(missing, func(kind sim.Kind) bool { return view.Tool() == board.Tool{Use: board.Build, Part: kind} })
		}
		p.key("Tab")
	}
	if len(missing) > 0 {
		t.Errorf("no key picks up %v", missing)
	}
}

func TestAPadStepsToTheShelfThatItHasTurnedTo(t *testing.T) {
	p := playing(t, openFloor).only(input.Pad)
	p.act(input.NextShelf, input.NextShelf, input.NextTool)
	if view, _ := p.onBoard(); view.Tool().Part != sim.Pole {
		t.Errorf("the hand holds %v", view.Tool().Key())
	}
}

func TestADeviceIsPlacedWithTheUsesThatWereChosen(t *testing.T) {
	pc, want := board.Tool{Use: board.Build, Part: sim.PC}, sim.ServicesOf(sim.Files)
	for device, choose := range map[input.Device]func(*player){
		input.Mouse: func(p *player) {
			p.hold(pc)
			p.press("uses/use-wan", "uses/use-server", "uses/use-wan") // the last cannot be taken away
			p.click(p.tile(5, 5))
		},
		input.Finger: func(p *player) {
			p.use(displays["upright"], "en")
			p.hold(pc)
			p.press("act/use-server", "act/use-wan")
			p.click(p.tile(5, 5))
		},
		input.Pad: func(p *player) {
			p.only(input.Pad).stepToTool(pc)
			p.act(input.Actions, input.GoRight, input.Confirm, input.GoLeft, input.Confirm, input.Cancel)
			p.confirmAt(sim.Tile{X: 5, Y: 5})
		},
	} {
		p := playing(t, openFloor)
		choose(p)
		if part, _ := p.world().PartAt(sim.Tile{X: 5, Y: 5}); part.Uses != want {
			t.Errorf("with device %v, the PC is %+v", device, part)
		}
	}
}

func TestNewSandboxesAndLevelsStorm(t *testing.T) {
	for _, route := range [][]string{
		{"menu.sandbox", "sandbox.starter"}, {"menu.sandbox", "sandbox.empty"},
		{"menu.editor", "editor.new", "editor.from-nothing"}, {"menu.editor", "editor.new", "editor.from-generated"},
	} {
		p := newPlayer(t, store.Memory{})
		if p.press(route...); p.world().Terms().Loops != sim.LoopsStorm {
			t.Errorf("after %v, loops are safe", route)
		}
	}
}

func TestTheShelvesSuitEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p := newPlayer(t, store.Memory{})
		use(p)
		p.sandboxes.newSandbox(sandboxStarts()[0].level)
		p.shutSheet()
		p.hold(board.Tool{Use: board.Build, Part: sim.PC})
		look(p, "40-device")
		p.pressIfThere("tools")
		look(p, "41-shelves")
		p.EditNothing()
		look(p, "42-editor")
	})
}
