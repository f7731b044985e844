package app

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

var nearSwitch, farSwitch = sim.Tile{X: 8, Y: 7}, sim.Tile{X: 16, Y: 7}

// classroom has two switches, and a row of twelve PCs over them. A wall hides the one at 7,3 from the near switch.
func classroom(locked bool) *sim.Level {
	level := &sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: 22, Y: 13}, LAN: true, Budget: sim.Some(2000), Walls: []sim.Box{sim.BoxOf(sim.Tile{X: 7, Y: 4}, sim.Tile{X: 7, Y: 4})}},
		Parts: []sim.Part{{ID: 0, Kind: sim.Switch, At: nearSwitch, Name: "Core"}, {ID: 1, Kind: sim.Switch, At: farSwitch}},
	}
	for i := range int32(12) {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(2 + i), Kind: sim.PC, At: sim.Tile{X: 7 + i, Y: 3}, Locked: locked, Name: fmt.Sprint("Desk ", i+1)})
	}
	return level
}

func inClassroom(t *testing.T, saves store.Store, locked bool) (*player, *board.Board) {
	p := newPlayer(t, saves)
	p.PlayCustom(simtest.World(t, classroom(locked)))
	view, _ := p.onBoard()
	return p, view
}

func selectDesks(view *board.Board) {
	for id := range sim.ID(12) {
		view.Selection.Add(2 + id)
	}
}

func TestASelectionIsCabledToASwitchInOneGesture(t *testing.T) {
	handle, hub := sim.Tile{X: 12, Y: 3}, nearSwitch
	drag := func(p *player) { p.drag(p.tile(handle.X, handle.Y), p.tile(hub.X, hub.Y)) }
	for name, way := range map[string]struct {
		locked bool
		gather func(*player)
	}{
		"dragged":        {false, drag},
		"locked":         {true, drag},
		"from the panel": {true, func(p *player) { p.press("inspect/gather"); p.click(p.tile(hub.X, hub.Y)) }},
		"by finger": {true, func(p *player) {
			p.only(input.Finger).longPress(p.tile(handle.X, handle.Y))
			p.press("act/gather")
			p.click(p.tile(hub.X, hub.Y).missedBy(9, 9))
		}},
		"by pad": {true, func(p *player) {
			p.only(input.Pad).confirmAt(handle)
			p.act(input.GoRight, input.GoRight, input.Confirm)
			p.confirmAt(hub)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p, view := inClassroom(t, store.Memory{}, way.locked)
			selectDesks(view)
			way.gather(p)
			if p.wantSite("the gesture", 14, 8); view.Selection.Len() != 4 || !view.Selection.Has(plan.Part(2)) {
				t.Errorf("%v are still selected", view.Selection.Parts(p.world()))
			}
			p.wait(time.Second)
			p.wantToRead(true, "no port left for 3", "1 behind a wall")
			_, log := p.onBoard()
			log.Undo()
			p.wantSite("one undo", 14, 0)
		})
	}
}

func TestASelectionThatCannotBePaidForStaysSelected(t *testing.T) {
	level := classroom(true)
	level.Budget = sim.Some(10)
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(simtest.World(t, level))
	view, _ := p.onBoard()
	selectDesks(view)
	p.drag(p.tile(12, 3), p.tile(nearSwitch.X, nearSwitch.Y))
	if p.wantSite("the refusal", 14, 0); view.Selection.Len() != 12 {
		t.Errorf("%d parts are selected", view.Selection.Len())
	}
}

func TestAPartIsNamedInItsPanelAndFoundByThatName(t *testing.T) {
	p, view := inClassroom(t, store.Memory{}, true)
	p.click(p.tile(farSwitch.X, farSwitch.Y))
	p.fill("name/1", " 職員室のスイッチ ")
	p.key("Escape", "Ctrl+F")
	p.hover(p.widget("finder/text"))
	p.write("すいっち")
	if p.key("Enter"); !view.Selection.Has(plan.Part(1)) || view.DialogOpen() {
		t.Errorf("%v is selected", view.Selection.Parts(p.world()))
	}
	if p.key("Ctrl+Z"); slices.ContainsFunc(p.world().Parts(), func(part sim.Part) bool { return part.ID == 1 && part.Name != "" }) {
		t.Error("undo left the name")
	}
}

func TestAPadFindsAPartFromTheList(t *testing.T) {
	p, view := inClassroom(t, store.Memory{}, true)
	p.only(input.Pad).steerTo(3, 10)
	p.act(input.Actions, input.GoRight, input.Confirm)
	p.wait(time.Second)
	p.pressByKeys("found/2")
	if at, _ := view.TileCursor(); !view.Selection.Has(plan.Part(3)) || at != (sim.Tile{X: 8, Y: 3}) {
		t.Errorf("the cursor is at %v, and %v is selected", at, view.Selection.Parts(p.world()))
	}
}

func TestAFingerFindsAPartWhileOnlyWatching(t *testing.T) {
	p, view := inClassroom(t, store.Memory{}, true)
	view.Company = board.Audience{}
	p.only(input.Finger).longPress(p.tile(3, 11))
	if p.press("act/find", "found/0"); !view.Selection.Has(plan.Part(0)) {
		t.Errorf("%v is selected", view.Selection.Parts(p.world()))
	}
}

func TestAPartOfALargeSiteIsFoundOverManyFrames(t *testing.T) {
	level := must(sitegen.Generate(5000, 1))
	needle := &level.Parts[len(level.Parts)-1]
	needle.Name = "Needle"
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(simtest.World(t, level))
	view, _ := p.onBoard()
	p.key("Ctrl+F")
	p.hover(p.widget("finder/text"))
	p.haveNoTime()
	p.write("need")
	if p.key("Enter"); !view.DialogOpen() {
		t.Fatal("one frame looked through the whole site")
	}
	p.frame.Work.Spare = nil
	p.wait(3 * time.Second)
	if floor, _ := p.frame.Find("board"); !view.Selection.Has(plan.Part(needle.ID)) || !floor.Holds(view.Camera.At(needle.At)) {
		t.Errorf("%v is selected", view.Selection.Parts(p.world()))
	}
}

// keepBlueprint keeps a switch and the desk that is cabled to it, and returns the id of its card.
func (p *player) keepBlueprint(name string) (card string) {
	p.connect(sim.Thick, nearSwitch, sim.Tile{X: 9, Y: 3})
	p.key("Escape")
	view, _ := p.onBoard()
	view.Selection.Add(0)
	view.Selection.Add(4)
	p.press("inspect/keep")
	card = "saved/" + p.profile.Games(profile.Blueprint)[0].ID
	p.hover(p.widget(card + "/name"))
	p.write(name)
	p.key("Enter")
	return card
}

func TestABlueprintTravelsInAnExportAndIsPlacedAsAPasteIs(t *testing.T) {
	p, _ := inClassroom(t, store.Memory{}, true)
	card := p.keepBlueprint("Desk and switch")

	other := playing(t, openFloor)
	must(other.profile.Import(p.profile.Export()))
	other.press("errand/blueprints")
	other.hover(other.widget(card))
	other.wantToRead(true, "Desk and switch")
	other.press(card)
	other.click(other.tile(10, 8))
	want := []sim.Part{{ID: 0, Kind: sim.Switch, At: sim.Tile{X: 10, Y: 10}, Name: "Core"}, {ID: 1, Kind: sim.PC, At: sim.Tile{X: 11, Y: 6}, Name: "Desk 3"}}
	if got := other.world().Level(); !slices.Equal(got.Parts, want) || len(got.Cables) != 1 || got.Cables[0].Kind != sim.Thick {
		t.Errorf("it built %+v and %+v", got.Parts, got.Cables)
	}
	other.key("Ctrl+Z")
	other.wantSite("one undo", 0, 0)
}

func TestABlueprintLeavesOutWhatALevelDoesNotOffer(t *testing.T) {
	p, _ := inClassroom(t, store.Memory{}, true)
	card := p.keepBlueprint("Pair")
	p.runs.startRun(1)
	p.key("Ctrl+B")
	p.press(card)
	p.wait(time.Second)
	p.wantToRead(true, "1 part of it cannot be built here")
	if view, _ := p.onBoard(); view.Tool().Use != board.Paste {
		t.Error("the rest of it is not in hand")
	}
}

func TestADeletedBlueprintComesBackFromTheBin(t *testing.T) {
	p, _ := inClassroom(t, store.Memory{}, true)
	p.press(p.keepBlueprint("Pair") + "/delete")
	if len(p.profile.Games(profile.Blueprint)) != 0 {
		t.Fatal("it was not deleted")
	}
	p.takeBack(profile.Deleted)
	if kept := p.profile.Games(profile.Blueprint); len(kept) != 1 || kept[0].Name != "Pair" {
		t.Errorf("the blueprints are %v", kept)
	}
}

func TestASandboxOpensFromItsLinkAndInTheEditor(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.press("menu.sandbox", "sandbox.starter")
	p.build(sim.Server, 44, 26)
	want := p.world().Level()
	want.Name = "Sandbox 1"

	p.press("menu", "sandbox.share", "share/copy", "done")
	friend := newPlayer(t, store.Memory{})
	if friend.FollowLink(p.copied); !reflect.DeepEqual(friend.world().Level(), want) {
		t.Errorf("the link opens %+v", friend.world().Level())
	}
	p.press("sandbox.edit")
	if _, editing := p.Screen().(*drafting); !editing || !reflect.DeepEqual(p.world().Level(), want) {
		t.Errorf("the screen is a %T, with %+v", p.Screen(), p.world().Level())
	}
	if !p.hasSaved(profile.Sandbox, len(want.Parts)) {
		t.Error("the sandbox was not kept")
	}
}

func TestTheComfortsSuitEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p, view := inClassroom(t, store.Memory{}, true)
		use(p)
		selectDesks(view)
		p.land(p.tile(12, 3))
		p.hover(p.tile(12, 9))
		look(p, "43-leading")
		p.hover(p.tile(nearSwitch.X, nearSwitch.Y))
		look(p, "44-gathering")
		p.lift()
		p.openSheet()
		look(p, "45-left-out")
		view.Library.Keep(plan.Excerpt(p.world(), p.world().Parts()))
		p.Pop()
		view.Library.Keep(plan.Excerpt(p.world(), p.world().Parts()[:4]))
		look(p, "46-blueprints")
		p.Pop()
		p.wait(time.Second)
		p.key("Ctrl+F")
		look(p, "47-find")
		p.press("found/0")
		look(p, "48-name")
	})
}
