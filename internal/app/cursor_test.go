package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/sim"
)

func withKeyboardAndPad(t *testing.T, test func(*testing.T, input.Device)) {
	for name, device := range map[string]input.Device{"keyboard": input.Keyboard, "pad": input.Pad} {
		t.Run(name, func(t *testing.T) { test(t, device) })
	}
}

func TestFirstLevelIsWonByKeys(t *testing.T) {
	withKeyboardAndPad(t, func(t *testing.T, device input.Device) {
		p := newPlayerWith(t, device)
		p.act(input.Confirm, input.Confirm)
		p.stepToTool(thinCable)
		p.confirmAt(xy(6, 2), xy(6, 6))
		p.stepToTool(hubTool)
		p.confirmAt(xy(17, 6))
		p.stepToTool(thinCable)
		p.confirmAt(xy(17, 6), xy(6, 6), xy(17, 6), xy(17, 3), xy(17, 6), xy(21, 6), xy(17, 6))
		p.steerTo(17, 9)
		p.wait(time.Second / 2)
		p.shoot("keys-cable")
		p.act(input.Confirm)
		p.sitOut(func() { p.act(input.RunOrPause) })
		first := p.world().Terms().Name
		p.wait(3 * time.Second)
		if p.act(input.Confirm); p.world().Terms().Name == first {
			t.Error("Confirm did not lead on to the next level")
		}
	})
}

func TestAPowerLevelIsWonByKeys(t *testing.T) {
	withKeyboardAndPad(t, func(t *testing.T, device input.Device) {
		p := newPlayerWith(t, device)
		p.levels.playCampaign(dryDock)
		p.wait(time.Second / 10)
		p.stepToTool(poleTool)
		p.confirmAt(xy(3, 13), xy(3, 5), xy(6, 4), xy(6, 4), xy(3, 13), xy(15, 13))
		// A tool that is taken from its button gives the keys back to the board.
		p.pressByKeys("tool/substation")
		p.act(input.GoRight)
		p.confirmAt(xy(19, 13), xy(19, 13))
		if poles := p.world().Count(sim.Pole); poles != 6 {
			t.Errorf("there are %d poles, want 6", poles)
		}
		p.sitOut(func() { p.act(input.RunOrPause) })
	})
}

func TestKeysMoveCopyAndRemove(t *testing.T) {
	withKeyboardAndPad(t, func(t *testing.T, device input.Device) {
		p := playing(t, yard).only(device)
		view, _ := p.onBoard()
		p.confirmAt(xy(8, 2), xy(8, 2))
		p.act(input.GoRight)
		p.wait(time.Second / 2)
		p.shoot("keys-menu")
		p.act(input.Confirm)
		if p.confirmAt(xy(8, 5)); p.world().IsFree(xy(8, 5)) {
			t.Fatal("the hub did not move")
		}
		p.act(input.Cancel)
		p.steerTo(5, 3)
		p.act(input.Actions, input.GoLeft, input.Confirm)
		p.wantSite("removing a cable", 5, 1)

		p.stepToTool(board.Tool{Use: board.BoxSelect})
		p.confirmAt(xy(7, 5), xy(12, 2))
		p.act(input.Actions, input.GoRight, input.Confirm)
		p.act(input.Actions, input.Confirm, input.Cancel)
		p.confirmAt(xy(20, 10))
		p.wantSite("pasting", 8, 2)

		p.stepToTool(thinCable)
		p.confirmAt(xy(2, 2))
		p.act(input.Cancel)
		if p.confirmAt(xy(5, 5)); view.Tool() != thinCable {
			t.Error("one Cancel dropped both the cable and the tool")
		}
		p.wantSite("a cancelled cable", 8, 2)
	})
}

func TestKeysAnswerAFormThatAsksForAPlace(t *testing.T) {
	withKeyboardAndPad(t, func(t *testing.T, device input.Device) {
		p := newPlayerWith(t, device)
		p.EditNothing()
		p.wait(time.Second)
		p.pressByKeys("tab/teaching")
		p.pressByKeys("field/add-prompt")
		p.write("Look here.")
		p.act(input.Cancel)
		i := slices.IndexFunc(p.frame.Areas(), func(id string) bool { return strings.HasSuffix(id, "spot") })
		if i < 0 {
			t.Fatalf("the form has only %q", p.frame.Areas())
		}
		p.pressByKeys(p.frame.Areas()[i])
		p.confirmAt(xy(4, 5), xy(4, 5))
		if prompt := p.world().Terms().Prompts[0]; !prompt.Points || prompt.At != xy(4, 5) {
			t.Errorf("the prompt is %+v", prompt)
		}
	})
}

func TestTheCursorAndTheCameraKeepTogether(t *testing.T) {
	p := playing(t, yard).only(input.Pad)
	view, _ := p.onBoard()
	floor, _ := p.frame.Find("board")
	wantInView := func(after string) sim.Tile {
		t.Helper()
		p.hardware.pads = input.Pads{}
		p.wait(time.Second)
		at, shown := view.TileCursor()
		if !shown || !floor.Holds(view.Camera.At(at)) {
			t.Fatalf("after %s the cursor on %v is out of view", after, at)
		}
		return at
	}
	for range 7 {
		p.act(input.ZoomIn)
	}
	p.hardware.pads.LeftStick = geom.V(1, 0)
	p.wait(5 * time.Second)
	if at := wantInView("the left stick"); at.X != 39 {
		t.Errorf("the stick took the cursor to %v, and not to the edge", at)
	}
	p.shoot("keys-far")
	p.hardware.pads.RightStick = geom.V(-1, 0)
	p.wait(2 * time.Second)
	if at := wantInView("the right stick"); at.X > 30 {
		t.Errorf("the camera left the cursor on %v", at)
	}
	view.Visit(p.world(), plan.Part(0))
	if at := wantInView("a visit"); at != xy(2, 2) {
		t.Errorf("a visit left the cursor on %v", at)
	}
}

func TestShiftJumpsTheCursorFromPartToPart(t *testing.T) {
	p := playing(t, yard).only(input.Keyboard)
	view, _ := p.onBoard()
	p.steerTo(2, 10)
	p.shift = true
	p.act(input.GoUp, input.Confirm, input.GoRight, input.Confirm)
	if at, _ := view.TileCursor(); at != xy(8, 2) || view.Selection.Len() != 2 {
		t.Errorf("the cursor is on %v, with %d parts selected", at, view.Selection.Len())
	}
}

func TestAShortcutDoesNotTakeTheBoardFromTheMouse(t *testing.T) {
	p := playing(t, yard)
	view, _ := p.onBoard()
	p.hover(p.tile(8, 2))
	p.device = input.Keyboard
	if p.key("Q"); view.Tool() != hubTool {
		t.Errorf("the hand holds %s", view.Tool().Key())
	}
	if _, shown := view.TileCursor(); shown {
		t.Error("a shortcut brought up the cursor")
	}
	p.key("ArrowDown", "ArrowDown")
	if at, shown := view.TileCursor(); !shown || at != xy(8, 3) {
		t.Errorf("the cursor did not start under the mouse: it is on %v", at)
	}
}

func TestTheWheelZoomsByAFifthAndReducedMotionAtOnce(t *testing.T) {
	for _, calm := range []bool{false, true} {
		p := playing(t, yard)
		p.screen.Calm = calm
		view, _ := p.onBoard()
		p.hover(p.tile(12, 2))
		before := view.Camera.Zoom()
		reached := func() bool { return geom.V(view.Camera.Zoom()/before-1.2, 0).Len() < 1e-9 }
		for range 4 { // as a trackpad gives it
			p.show(input.Snapshot{Wheel: 0.25})
		}
		if p.wait(p.frameTime); reached() != calm {
			t.Errorf("with reduced motion %v, the next frame is zoomed by %.3f", calm, view.Camera.Zoom()/before)
		}
		if p.wait(time.Second); !reached() {
			t.Errorf("a notch zooms by %.3f", view.Camera.Zoom()/before)
		}
	}
}

const crowded = `{"format": 1, "size": [20, 10], "systems": ["lan"], "parts": [
	{"id": 0, "kind": "wan", "at": [4, 4]}, {"id": 1, "kind": "hub", "at": [5, 4]}, {"id": 2, "kind": "pc", "at": [5, 5]}],
	"cables": [{"ends": [0, 1]}, {"ends": [1, 2]}]}`

func TestTheCursorStopsOnACableBetweenNeighbours(t *testing.T) {
	withKeyboardAndPad(t, func(t *testing.T, device input.Device) {
		p := playing(t, crowded).only(device)
		view, _ := p.onBoard()
		p.steerTo(4, 4)
		for i, step := range []struct {
			way  input.Action
			want plan.Target
		}{
			{input.GoRight, plan.Cable(sim.Ends{0, 1})}, {input.GoRight, plan.Part(1)},
			{input.GoDown, plan.Cable(sim.Ends{1, 2})}, {input.GoUp, plan.Part(1)}, {input.GoLeft, plan.Cable(sim.Ends{0, 1})},
		} {
			if p.act(step.way, input.Confirm); !view.Selection.Has(step.want) {
				t.Fatalf("step %d did not lead to %s", i, step.want.Key())
			}
		}
		p.wait(time.Second / 2)
		p.shoot("keys-between")
		p.act(input.Actions, input.GoLeft, input.Confirm)
		p.wantSite("removing the cable", 3, 1)
		if p.act(input.Confirm); !view.Selection.Has(plan.Part(1)) {
			t.Error("with its cable gone, the cursor is not back on the hub")
		}
	})
}

func TestTheKeyForActionsLeavesADragAlone(t *testing.T) {
	p := playing(t, yard)
	p.press("shelf/power")
	p.hold(poleTool)
	p.land(p.tile(4, 14))
	p.hover(p.tile(24, 14))
	p.key("Z", "Z")
	if p.lift(); p.world().Count(sim.Pole) < 3 || int(p.world().Count(sim.Pole)) != p.world().PartCount()-4 {
		t.Errorf("the line left %d poles among %d parts", p.world().Count(sim.Pole), p.world().PartCount())
	}
}
