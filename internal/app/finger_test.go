package app

import (
	"image"
	"math"
	"regexp"
	"slices"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/sim"
)

func xy(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

// dryDock is the first level of the chapter on power.
const dryDock = 12

var (
	thinCable = board.Tool{Use: board.Lay, Cable: sim.Thin}
	hubTool   = board.Tool{Use: board.Build, Part: sim.Hub}
	poleTool  = board.Tool{Use: board.Build, Part: sim.Pole}
)

func (p *player) wantSite(after string, parts, cables int) {
	p.t.Helper()
	if got := [2]int{p.world().PartCount(), len(p.world().Cables())}; got != [2]int{parts, cables} {
		p.t.Fatalf("after %s there are %v parts and cables, want %d and %d", after, got, parts, cables)
	}
}

func TestFirstLevelIsWonByFinger(t *testing.T) {
	p := newPlayerWith(t, input.Finger)
	p.press("menu.play", "level/first-light")
	p.hold(thinCable)
	p.drag(p.tile(6, 2).missedBy(14, -8), p.tile(6, 6).missedBy(13, 9))
	p.build(sim.Hub, 17, 6)
	p.connect(sim.Thin, xy(17, 6), xy(6, 6))
	for _, device := range []sim.Tile{xy(17, 3), xy(21, 6), xy(17, 9)} {
		p.click(p.tile(17, 6))
		p.click(p.tile(device.X, device.Y))
	}
	p.press("speed", "speed")
	p.sitOut(func() { p.press("run") })
	record(t, p.steps)
}

func TestAFingerInAPromptsRingBuildsOnItsTile(t *testing.T) {
	p := newPlayerWith(t, input.Finger)
	p.levels.playCampaign(dryDock)
	p.hold(poleTool)
	p.click(p.tile(3, 9).missedBy(18, -18))
	if part, ok := p.world().PartAt(xy(3, 9)); !ok || part.Kind != sim.Pole {
		t.Errorf("the ringed tile has %+v", part)
	}
}

func TestNoButtonMovesUnderAFingerWhenTheShiftStarts(t *testing.T) {
	p := newPlayerWith(t, input.Finger)
	p.press("menu.play", "level/first-light")
	p.hover(p.widget("speed"))
	before := p.pointer
	p.press("run")
	if p.hover(p.widget("speed")); p.world().Tick() == 0 || p.pointer != before {
		t.Errorf("by tick %d the speed button went from %v to %v", p.world().Tick(), before, p.pointer)
	}
}

func TestALevelIsBuiltAndSharedByFinger(t *testing.T) {
	p := newPlayerWith(t, input.Finger)
	p.press("menu.editor", "editor.new", "editor.from-nothing")
	p.build(sim.Wan, labWan.X, labWan.Y)
	p.build(sim.PC, labPC.X, labPC.Y)
	p.press("tools", "all-tools/wall")
	p.drag(p.tile(9, 2), p.tile(9, 5))
	p.press("tab/site")
	p.fill("field/name", "理科室 lab")
	p.press("share", "share/copy")
	record(t, p.steps)

	pupil := newPlayerWith(t, input.Finger)
	pupil.FollowLink(p.copied)
	if terms := pupil.world().Terms(); terms.Name != "理科室 lab" || !slices.Equal(terms.Walls, []sim.Box{sim.BoxOf(xy(9, 2), xy(9, 5))}) {
		t.Errorf("the link holds the terms %+v", terms)
	}
	pupil.connect(sim.Thin, labWan, labPC)
	pupil.sitOut(func() { pupil.press("run") })
}

func TestAPowerLevelIsWonByFinger(t *testing.T) {
	p := newPlayerWith(t, input.Finger)
	p.levels.playCampaign(dryDock)
	p.hold(poleTool)
	p.drag(p.tile(3, 13), p.tile(3, 5))
	p.drag(p.tile(3, 13), p.tile(15, 13))
	// A finger that rests first slides one pole into place, and draws no line.
	p.land(p.tile(9, 6))
	p.wait(time.Second)
	p.hover(p.tile(6, 4))
	p.shoot("finger-pole")
	p.lift()
	p.build(sim.Substation, 19, 13)
	if poles := p.world().Count(sim.Pole); poles != 6 {
		t.Errorf("there are %d poles, want 6", poles)
	}
	p.sitOut(func() { p.press("run") })
}

// Each way of cutting a drag short is tried with each kind of drag.
func TestADragThatIsCutShortDoesNothing(t *testing.T) {
	cuts := map[string]func(*player){
		"a pinch": func(p *player) {
			p.secondFinger(input.Landed, p.pointer.Add(geom.V(0, 40)))
			p.secondFinger(input.Moved, p.pointer.Add(geom.V(0, 44)))
			p.secondFinger(input.Lifted, p.pointer.Add(geom.V(0, 44)))
		},
		"the system": func(p *player) { p.hardware.contacts = []input.Contact{{Phase: input.Lost}} },
		"a turn":     func(p *player) { p.screen.Pixels = image.Pt(960, 540) },
		"a resize":   func(p *player) { p.screen.Pixels.Y -= 30 },
		"the focus":  func(p *player) { p.show(input.Snapshot{Away: true}) },
	}
	for _, tool := range []board.Tool{{}, thinCable, hubTool, poleTool, {Use: board.Remove}, {Use: board.BoxSelect}} {
		for name, cut := range cuts {
			p := playing(t, yard).only(input.Finger)
			view, log := p.onBoard()
			view.Hold(tool)
			p.land(p.tile(2, 2))
			p.hover(p.tile(12, 2))
			cut(p)
			p.wait(time.Second / 10)
			p.lift()
			if _, wiring := view.Wiring(); log.CanUndo() || wiring || view.Busy() || !view.Selection.IsEmpty() || view.Tool() != tool {
				t.Errorf("with %s in hand, %s left the moves %v, or something half done", tool.Key(), name, log.Log())
			}
			view.Hold(hubTool)
			p.click(p.tile(20, 10))
			p.wantSite(name+" and then a tap", 6, 2)
		}
	}
}

func TestAPinchKeepsTheBoardUnderBothFingers(t *testing.T) {
	p := playing(t, yard).only(input.Finger)
	view, log := p.onBoard()
	view.Hold(hubTool)
	p.land(p.tile(16, 10))
	second := view.Camera.At(xy(24, 10))
	p.secondFinger(input.Landed, second)
	for range 6 {
		p.pointer, second = p.pointer.Add(geom.V(-5, 3)), second.Add(geom.V(9, 3))
		p.secondFinger(input.Moved, second)
	}
	if miss := max(view.Camera.At(xy(16, 10)).Sub(p.pointer).Len(), view.Camera.At(xy(24, 10)).Sub(second).Len()); miss > 1.5 {
		t.Errorf("a tile has slipped %.1f points from under its finger", miss)
	}
	p.secondFinger(input.Lifted, second)
	if p.lift(); log.CanUndo() {
		t.Errorf("the pinch made the moves %v", log.Log())
	}
}

func TestOneFingerPansOnTheFloorAndDragsPastTheEdge(t *testing.T) {
	p := playing(t, yard).only(input.Finger)
	view, _ := p.onBoard()
	view.Camera.ZoomAt(view.Camera.At(xy(2, 10)), 4)
	p.land(p.tile(4, 12))
	p.pointer = p.pointer.Add(geom.V(30, -20))
	if p.lift(); view.Camera.At(xy(4, 12)).Sub(p.pointer).Len() > 1.5 {
		t.Error("the floor did not follow the finger")
	}
	view.Hold(poleTool)
	p.land(p.tile(2, 10))
	floor, _ := p.frame.Find("board")
	p.pointer.X = floor.Max().X - 4
	edge := view.Camera.ToBoard(p.pointer).X
	p.wait(time.Second)
	p.lift()
	if parts := p.world().Parts(); float64(parts[len(parts)-1].At.X) < edge+3 {
		t.Errorf("the line ends at %v, and the screen ended at %.0f", parts[len(parts)-1].At, edge)
	}
}

func TestAFingerHitsWhatIsNearest(t *testing.T) {
	p := playing(t, yard).only(input.Finger)
	view, _ := p.onBoard()
	for angle := 0.0; angle < 2*math.Pi; angle += math.Pi / 4 {
		miss := geom.Polar(angle, 20)
		view.Selection.Set(plan.Target{})
		if p.click(p.tile(2, 10).missedBy(miss.X, miss.Y)); !view.Selection.Has(plan.Part(3)) {
			t.Errorf("a tap %.0f from the generator missed it", miss)
		}
	}
	for _, miss := range []float64{0, -12, 20} {
		view.Selection.Set(plan.Target{})
		if p.click(p.between(xy(2, 2), xy(8, 2)).missedBy(0, miss)); !view.Selection.Has(plan.Cable(sim.EndsOf(0, 1))) {
			t.Errorf("a tap %.0f from the cable missed it", miss)
		}
	}
}

func TestALongPressDoesWhatKeysDoForAMouse(t *testing.T) {
	p := playing(t, yard).only(input.Finger)
	view, _ := p.onBoard()
	p.longPress(p.tile(8, 2))
	p.wait(time.Second / 2)
	p.shoot("finger-menu")
	p.press("act/move")
	p.shoot("finger-move")
	if p.click(p.tile(8, 5)); p.world().IsFree(xy(8, 5)) {
		t.Fatal("the hub did not move")
	}
	p.longPress(p.between(xy(2, 2), xy(8, 5)))
	p.press("act/remove")
	p.wantSite("removing a cable", 5, 1)

	p.land(p.tile(16, 8))
	p.wait(time.Second)
	p.hover(p.tile(7, 1))
	p.shoot("finger-box")
	if p.lift(); view.Selection.Len() != 3 {
		t.Fatalf("the box took %d parts, want 3", view.Selection.Len())
	}
	p.longPress(p.tile(10, 3))
	p.press("act/leave-out")
	p.longPress(p.tile(8, 5))
	p.press("act/copy", "act/rotate", "act/mirror")
	p.land(p.tile(20, 10))
	p.wait(time.Second / 2)
	p.shoot("finger-paste")
	p.lift()
	p.wantSite("pasting", 7, 2)
	if from, to := p.world().Span(p.world().Cables()[1].Ends); sim.BoxOf(from, to).Max.Sub(sim.BoxOf(from, to).Min) != xy(3, 4) {
		t.Errorf("the copy runs from %v to %v, and so was not turned", from, to)
	}
	p.press("act/put-down")
	p.longPress(p.tile(10, 3))
	if p.press("act/pick"); view.Tool() != poleTool {
		t.Errorf("the hand holds %s", view.Tool().Key())
	}
}

func TestGroundIsMarkedAndRemovedByEveryDevice(t *testing.T) {
	for _, device := range []input.Device{input.Finger, input.Keyboard, input.Pad} {
		p := newPlayerWith(t, device)
		p.EditNothing()
		p.wait(time.Second)
		view, _ := p.onBoard()
		use := func(tool board.Tool, from, to sim.Tile) {
			if device == input.Finger {
				view.Hold(tool)
				p.drag(p.tile(from.X, from.Y), p.tile(to.X, to.Y))
			} else {
				p.stepToTool(tool)
				p.confirmAt(from, to)
			}
		}
		use(board.Tool{Use: board.Mark, Area: board.Wall}, xy(3, 3), xy(3, 8))
		use(board.Tool{Use: board.Mark, Area: board.KeepClear}, xy(12, 9), xy(8, 5))
		terms := p.world().Terms()
		if len(terms.Walls) != 1 || terms.Walls[0] != sim.BoxOf(xy(3, 3), xy(3, 8)) || len(terms.KeepClear) != 1 || terms.KeepClear[0] != sim.BoxOf(xy(8, 5), xy(12, 9)) {
			t.Fatalf("device %d marked %v and %v", device, terms.Walls, terms.KeepClear)
		}
		if use(board.Tool{Use: board.Remove}, xy(3, 5), xy(3, 5)); len(p.world().Terms().Walls) != 0 {
			t.Errorf("device %d did not remove the wall", device)
		}
		rooms := len(terms.Rooms)
		if use(board.Tool{Use: board.Mark, Area: board.Room}, xy(1, 1), xy(5, 4)); len(p.world().Terms().Rooms) != rooms+1 {
			t.Errorf("device %d did not mark the room", device)
		}
	}
}

func TestNoLevelSpeaksOfOneDevice(t *testing.T) {
	device := regexp.MustCompile(`(?i)\b(click|drag|tap|hover|ctrl|press (space|enter))|クリック|ドラッグ|タップ|Space[をで]`)
	for _, level := range append(assets.Campaign(), assets.Sandbox()) {
		for _, language := range i18n.Languages {
			terms := i18n.In(language.Tag).Translated(open(level).Terms())
			texts := append([]string{terms.Brief}, terms.Hints...)
			for _, prompt := range terms.Prompts {
				texts = append(texts, prompt.Text)
			}
			if i := slices.IndexFunc(texts, device.MatchString); i >= 0 {
				t.Errorf("%s says %q", level.Key, texts[i])
			}
		}
	}
}
