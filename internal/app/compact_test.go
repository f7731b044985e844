package app

import (
	"image"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/scenes/board"
	"busbar/scenes/board/company"
	"busbar/sim"
)

func playingUpright(t *testing.T, level string) *player {
	p := playing(t, level)
	p.use(displays["upright"], "en")
	return p
}

func TestOnAPhoneAFixIsOneTapFromItsCable(t *testing.T) {
	for _, name := range []string{"upright", "sideways"} {
		p := playing(t, rush)
		p.use(displays[name], "en")
		p.stepUntil(func(world *sim.World) bool { return world.Tick() == 700 })
		p.click(p.between(sim.Tile{X: 2, Y: 5}, sim.Tile{X: 12, Y: 5}))
		p.press("sheet", "fix/Upgrade to thick")
		if kind := p.world().Cables()[0].Kind; kind != sim.Thick {
			t.Errorf("%s, the cable is %v", name, kind)
		}
	}
}

func TestSheetFollowsADragAndGivesWayToATool(t *testing.T) {
	p := playingUpright(t, rush)
	high := aim{"near the top", func() (geom.Vec, bool) { return geom.V(180, 150), true }}
	p.drag(p.widget("sheet"), high)
	p.wait(time.Second)
	if handle, _ := p.frame.Find("sheet"); !handle.Holds(geom.V(180, 150)) {
		t.Errorf("the handle came to rest at %v", handle)
	}
	p.press("tool/thin")
	p.wait(time.Second)
	if _, open := p.sees("inspector"); open {
		t.Error("the sheet stayed over the board")
	}
}

func TestToolFromTheDialogStaysAtHandAndMovesNoOther(t *testing.T) {
	p := playingUpright(t, yard)
	p.press("tool/thin", "tool/thin")
	before, _ := p.frame.Find("tool/thin")
	p.press("tools", "all-tools/battery", "tool/battery")
	view, _ := p.onBoard()
	if after, _ := p.frame.Find("tool/thin"); after != before || view.Tool() != (board.Tool{}) {
		t.Errorf("the cable went from %v to %v, and the hand holds %v", before, after, view.Tool())
	}
}

func TestTimelineRewindsByKeysAndGoesToAFailure(t *testing.T) {
	p := playing(t, rush)
	p.stepUntil(func(world *sim.World) bool { return world.Tick() == 900 })
	p.device = input.Keyboard
	p.frame.Focus("timeline")
	p.wait(p.frameTime)
	if p.key("ArrowLeft"); p.world().Tick() >= 900 || p.world().Tick() < 800 {
		t.Fatalf("one step back from 900 is tick %d", p.world().Tick())
	}
	if p.key("Enter"); p.world().Tick() != 839-sim.TicksPerSecond {
		t.Errorf("the cross leads to tick %d, want a second before the drop", p.world().Tick())
	}
}

func TestAPadFiresAFlareAtTheCursor(t *testing.T) {
	ada, _ := newParty(t).hostFirstLevel()
	ada.use(display{image.Pt(640, 360), 1, input.Pad}, "en")
	ada.key("PadLeft", "PadLeft")
	view, _ := ada.onBoard()
	tile, _ := view.TileCursor()
	for presses := 0; ada.frame.Focused() != "company.flare" && presses < 20; presses++ {
		ada.key("PadBack")
	}
	ada.key("PadA")
	if flares := seen(ada, company.Flares, ada); len(flares) != 1 || !near(flares[0].To, geom.V(float64(tile.X)+0.5, float64(tile.Y)+0.5)) {
		t.Errorf("the flares are %v, with the cursor on %v", flares, tile)
	}
}

func TestATurnOfTheScreenKeepsTheSheetAndItsSubject(t *testing.T) {
	p := playingUpright(t, rush)
	p.click(p.tile(12, 5))
	p.press("sheet")
	for _, name := range []string{"sideways", "tablet", "upright"} {
		p.use(displays[name], "en")
		p.wantToSuit(name)
		view, _ := p.onBoard()
		floor, _ := p.frame.Find("board")
		if _, open := p.sees("inspector"); !open || view.Selection.IsEmpty() || !floor.Holds(view.Camera.At(sim.Tile{X: 12, Y: 5})) {
			t.Errorf("turned to %s, the panel or the PC is out of sight", name)
		}
	}
}

func TestATapOnACrossGoesToItsFailure(t *testing.T) {
	p := playingUpright(t, rush)
	p.stepUntil(func(world *sim.World) bool { return world.Tick() == 900 })
	cross, _ := p.sees("timeline/incident/")
	if p.press(cross); p.world().Tick() != 839-sim.TicksPerSecond {
		t.Errorf("it leads to tick %d, want a second before the drop", p.world().Tick())
	}
}
