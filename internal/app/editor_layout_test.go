package app

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// depot has something for every form of the editor to show.
const depot = `{"format": 1, "name": "Depot", "brief": "Keep the desk online.", "size": [28, 15], "systems": ["lan", "power"],
	"hours": 4, "budget": 500, "par": 60, "goals": [{"uptime": 50}], "challenges": [{"uptime": 99}], "hints": ["Mind the storm."],
	"rooms": [{"name": "Office", "from": [11, 3], "to": [22, 11]}],
	"prompts": [{"text": "Watch this cable as the morning goes on, and mend it if it drops.", "at": [9, 7]}],
	"events": [{"what": "rush-hour", "after": 1, "hours": 1, "scale": 1.5}, {"what": "cable-cut", "after": 3, "from": [8, 2], "to": [9, 4]},
		{"what": "generator-fails", "after": 3.5, "hours": 0.1, "part": 3}, {"what": "arrival", "after": 2, "kind": "pc", "at": [20, 4]}],
	"parts": [{"id": 0, "kind": "wan", "at": [4, 7]}, {"id": 1, "kind": "pc", "at": [14, 7]},
		{"id": 2, "kind": "pole", "at": [16, 7]}, {"id": 3, "kind": "generator", "at": [19, 7]}],
	"recipes": [{"machine": "press", "inputs": {"ingot": 1}, "output": "gear", "minutes": 15, "draw": 120, "hops": 2},
		{"machine": "assembler", "inputs": {"gear": 2, "glass": 1}, "output": "clock", "minutes": 24, "draw": 80}],
	"orders": [{"good": "clock", "count": 4, "opens": 0.5, "deadline": 2.5, "pay": 100}],
	"cables": [{"ends": [0, 1]}], "solution": ["0 place pole 16,9"]}`

func editingDepot(t *testing.T, device input.Device, points image.Point, language string) *player {
	p := newPlayer(t, store.Memory{})
	p.device, p.frameTime, p.profile.Settings.Language = device, time.Second/4, language
	p.screen.Pixels = points
	p.editDepot()
	return p
}

func (p *player) editDepot() {
	p.drafts.edit(must(levelfile.Parse("depot", []byte(depot), nil)))
	p.wait(time.Second)
}

// scrollAndPress is press for widgets that may be scrolled out of view.
func (p *player) scrollAndPress(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.wait(time.Second)
		p.frame.Focus(id)
		p.press(id)
	}
}

// editorPage is a way to a page or a dialog, from an editor that has just been opened.
type editorPage struct {
	name string
	show func(*player)
}

func byPressing(ids ...string) func(*player) { return func(p *player) { p.scrollAndPress(ids...) } }

func bySelecting(choose func(*player, *board.Board)) func(*player) {
	return func(p *player) {
		view, _ := p.onBoard()
		if choose(p, view); hud.ShapeOf(p.frame).Compact() {
			p.press("sheet")
		}
	}
}

var editorForms = []editorPage{
	{"board", byPressing()},
	{"site", byPressing("tab/site")},
	{"rules", byPressing("tab/rules")},
	{"mains-prices", byPressing("tab/rules", "field/mains-prices", "field/add-mains-price")},
	{"recipe", byPressing("tab/recipes", "field/recipe/1/fold")},
	{"order", func(p *player) {
		p.scrollAndPress("tab/recipes", "field/page/"+p.frame.Say("editor.orders"), "field/order/0/fold")
	}},
	{"goals", byPressing("tab/goals")},
	{"rush-hour", byPressing("tab/events", "field/event/0/fold")},
	{"cut", byPressing("tab/events", "field/event/1/fold")},
	{"failure", byPressing("tab/events", "field/event/2/fold")},
	{"arrival", byPressing("tab/events", "field/event/3/fold")},
	{"spot", byPressing("tab/events", "field/event/3/fold", "field/event/3/spot")},
	{"prompt", byPressing("tab/teaching", "field/prompt/0/fold", "field/prompt/0/until", "field/prompt/0/until/1")},
	{"check", byPressing("tab/check")},
	{"part", bySelecting(func(_ *player, view *board.Board) { view.Selection.Set(plan.Part(1)) })},
	{"cable", bySelecting(func(_ *player, view *board.Board) { view.Selection.Set(plan.Cable(sim.Ends{0, 1})) })},
	{"room", bySelecting(func(p *player, _ *board.Board) { p.click(p.tile(12, 10)) })},
	{"group", bySelecting(func(p *player, view *board.Board) {
		view.Hold(board.Tool{Use: board.BoxSelect})
		p.drag(p.tile(12, 4), p.tile(21, 10))
	})},
}

var editorDetours = []editorPage{
	{"goal-kinds", byPressing("tab/goals", "field/add-goals")},
	{"doubt", byPressing("tab/site", "field/power")},
	{"menu", byPressing("menu")},
	{"share", byPressing("share")},
	{"playtest", byPressing("playtest")},
	{"replay", byPressing("tab/check", "field/watch")},
	{"tools", func(p *player) {
		if _, tray := p.sees("tools"); tray {
			p.press("tools")
		}
	}},
	{"blank", (*player).EditNothing},
	{"no-factory", func(p *player) {
		p.EditNothing()
		p.press("tab/recipes")
	}},
	{"problems", func(p *player) {
		p.EditNothing()
		p.press("tab/check")
	}},
	{"new", func(p *player) {
		p.drafts.showMyLevels()
		p.press("editor.new")
	}},
}

func TestEveryPageOfTheEditorSuitsAFinger(t *testing.T) {
	for _, points := range []image.Point{{360, 640}, {640, 360}, {568, 340}, {768, 1024}, {1024, 768}, {3840, 2160}} {
		for _, language := range []string{"en", "ja"} {
			t.Run(fmt.Sprint(language, points), func(t *testing.T) {
				t.Parallel()
				p := editingDepot(t, input.Finger, points, language)
				for _, page := range slices.Concat(editorForms, editorDetours) {
					p.editDepot()
					page.show(p)
					p.wantToSuit(page.name)
					if points.X == 360 {
						p.wantLegible(page.name)
					}
					p.shoot(fmt.Sprintf("%d-%s-%s", points.X, language, page.name))
				}
			})
		}
	}
}

// walkDPad strikes off the widgets that the d-pad leads to from the top bar, and returns the rest.
func (p *player) walkDPad(wanted []string) (missed []string) {
	for reached, i := []string{"share"}, 0; i < len(reached) && len(wanted) > 0; i++ {
		for _, way := range []string{"PadUp", "PadDown", "PadLeft", "PadRight"} {
			p.frame.Focus(reached[i])
			p.wait(2 * p.frameTime)
			// The first presses may only scroll, through text that has no widget.
			for presses := 0; presses == 0 || way == "PadDown" && presses < 4 && p.frame.Focused() == reached[i]; presses++ {
				p.key(way)
			}
			if !slices.Contains(reached, p.frame.Focused()) {
				reached = append(reached, p.frame.Focused())
			}
		}
		wanted = slices.DeleteFunc(wanted, func(id string) bool { return slices.Contains(reached, id) })
	}
	return wanted
}

// The d-pad goes by where things are, so unlike Tab it can miss a widget.
func TestADPadReachesEveryFieldOfTheEditor(t *testing.T) {
	for _, points := range []image.Point{{360, 640}, {640, 360}, {1280, 720}} {
		t.Run(fmt.Sprint(points), func(t *testing.T) {
			t.Parallel()
			p := editingDepot(t, input.Mouse, points, "en")
			for _, page := range editorForms {
				p.device = input.Mouse
				p.editDepot()
				page.show(p)
				p.device = input.Pad
				p.wait(time.Second)
				own := slices.DeleteFunc(p.frame.Areas(), func(id string) bool {
					kind, _, _ := strings.Cut(id, "/")
					return !slices.Contains([]string{"field", "tab", "playtest", "rotate", "mirror"}, kind)
				})
				if missed := p.walkDPad(own); len(missed) > 0 {
					t.Errorf("on %s, the d-pad does not reach %q", page.name, missed)
				}
			}
		})
	}
}

func TestTheSheetMakesWayForTheBoardAndComesBack(t *testing.T) {
	p := editingDepot(t, input.Finger, image.Pt(360, 640), "en")
	p.scrollAndPress("tab/events", "field/event/3/fold")
	p.press("field/event/3/time") // which unfolding has scrolled into view
	p.key("Enter")
	p.scrollAndPress("field/event/3/spot")
	if p.wait(time.Second); p.shows("inspector") {
		t.Error("the sheet covers the board that is to be pointed at")
	}
	p.click(p.tile(6, 10))
	if p.wait(time.Second); p.world().Terms().Events[3].At != (sim.Tile{X: 6, Y: 10}) || !p.shows("field/event/3/spot") {
		t.Errorf("the arrival is at %v, and the screen has %q", p.world().Terms().Events[3].At, p.frame.Areas())
	}
	p.press("tools")
	p.scrollAndPress("all-tools/room")
	p.drag(p.tile(2, 2), p.tile(7, 5))
	p.wait(time.Second)
	p.write("Yard")
	if p.key("Enter"); len(p.world().Terms().Rooms) != 2 || p.world().Terms().Rooms[1].Name != "Yard" {
		t.Errorf("the rooms are %v", p.world().Terms().Rooms)
	}
}

func TestAFingerDragsAnEventAndPlaytestsAndComesBack(t *testing.T) {
	p := editingDepot(t, input.Finger, image.Pt(640, 360), "en")
	handle, _ := p.frame.Find("timeline/handle/0")
	p.drag(p.widget("timeline/handle/0"), aim{"earlier", func() (geom.Vec, bool) { return handle.Centre().Sub(geom.V(30, 0)), true }})
	if p.wait(time.Second); p.world().Terms().Events[0].Tick >= sim.TicksPerHour || !p.shows("field/event/0/time") {
		t.Errorf("the event is on tick %d, and the screen has %q", p.world().Terms().Events[0].Tick, p.frame.Areas())
	}
	editor := p.Screen()
	if p.scrollAndPress("playtest", "menu", "editor.back"); p.Screen() != editor {
		t.Errorf("the screen is a %T", p.Screen())
	}
}

func TestAnEventGoesWithItsPart(t *testing.T) {
	for name, remove := range map[string]func(*player){
		"the tool": func(p *player) {
			p.hold(board.Tool{Use: board.Remove})
			p.click(p.tile(19, 7))
		},
		"the panel": func(p *player) {
			p.click(p.tile(19, 7))
			p.scrollAndPress("inspect/remove")
		},
		"a wall": func(p *player) {
			p.press("shelf/site")
			p.hold(board.Tool{Use: board.Mark, Area: board.Wall})
			p.drag(p.tile(19, 6), p.tile(19, 8))
			p.press("doubt/yes")
		},
	} {
		p := editingDepot(t, input.Mouse, image.Pt(1280, 720), "en")
		fails := func() bool {
			return slices.ContainsFunc(p.world().Terms().Events, func(event sim.Scheduled) bool { return event.What == sim.SourceFails })
		}
		if remove(p); p.world().Count(sim.Generator) > 0 || fails() || len(p.world().Terms().Events) != 3 {
			t.Errorf("%s leaves %d generators, and the events %v", name, p.world().Count(sim.Generator), p.world().Terms().Events)
		}
		if p.key("Ctrl+Z"); p.world().Count(sim.Generator) == 0 || !fails() {
			t.Errorf("after %s, one undo does not bring both back", name)
		}
	}
}

func TestASharedEditorSuitsAFinger(t *testing.T) {
	y := newParty(t)
	p := y.page(store.Memory{}, "")
	p.editDepot()
	p.press("menu", "online.invite")
	y.invite(p)
	for _, points := range []image.Point{{360, 640}, {640, 360}} {
		p.device, p.screen.Pixels = input.Finger, points
		for _, tab := range []string{"rules", "events"} {
			p.press("tab/" + tab)
			if p.wait(time.Second); !p.shows("inspector") || len(p.frame.Misfits()) > 0 {
				t.Errorf("at %v the screen has %q, with the faults %q", points, p.frame.Areas(), p.frame.Misfits())
			}
		}
		p.shoot(fmt.Sprint(points.X, "-shared"))
	}
}
