package app

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/input"
	"busbar/internal/levelfile"
	"busbar/internal/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

var editorShots = flag.String("editor-shots", "", "draw every page of the editor at every size into this `folder`")

// depot has something for every form of the editor to show.
const depot = `{"format": 1, "name": "Depot", "brief": "Keep the desk online.", "size": [28, 15], "systems": ["lan", "power"],
	"hours": 4, "budget": 500, "par": 60, "goals": [{"uptime": 50}], "challenges": [{"uptime": 99}], "hints": ["Mind the storm."],
	"rooms": [{"name": "Office", "from": [11, 3], "to": [22, 11]}],
	"prompts": [{"text": "Watch this cable as the morning goes on, and mend it if it drops.", "at": [9, 7]}],
	"events": [{"what": "rush-hour", "after": 1, "hours": 1, "scale": 1.5}, {"what": "cable-cut", "after": 3, "from": [8, 2], "to": [9, 4]},
		{"what": "generator-fails", "after": 3.5, "hours": 0.1, "part": 3}, {"what": "arrival", "after": 2, "kind": "pc", "at": [20, 4]}],
	"parts": [{"id": 0, "kind": "wan", "at": [4, 7]}, {"id": 1, "kind": "pc", "at": [14, 7]},
		{"id": 2, "kind": "pole", "at": [16, 7]}, {"id": 3, "kind": "generator", "at": [19, 7]}],
	"cables": [{"ends": [0, 1]}], "solution": ["0 place pole 16,9"]}`

func editingDepot(t *testing.T, device input.Device, points image.Point, language string) *player {
	p := newPlayer(t, store.Memory{})
	p.device, p.frameTime, p.profile.Settings.Language = device, time.Second/4, language
	p.screen.Pixels = points
	p.Edit(must(levelfile.Parse("depot", []byte(depot), nil)))
	p.wait(time.Second)
	return p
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
		if choose(p, view); board.ShapeOf(p.frame).Compact() {
			p.press("sheet")
		}
	}
}

var editorPages = []editorPage{
	{"board", byPressing()},
	{"site", byPressing("tab/site")},
	{"rules", byPressing("tab/rules")},
	{"goals", byPressing("tab/goals")},
	{"goal-kinds", byPressing("tab/goals", "field/add-goals")},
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
	{"doubt", byPressing("tab/site", "field/power")},
	{"menu", byPressing("menu")},
	{"share", byPressing("share")},
	{"playtest", byPressing("playtest")},
	{"replay", byPressing("tab/check", "field/watch")},
	{"new", func(p *player) {
		p.showMyLevels()
		p.press("editor.new")
	}},
}

func TestEveryPageOfTheEditorSuitsAFinger(t *testing.T) {
	for _, points := range []image.Point{{360, 640}, {640, 360}, {568, 340}, {768, 1024}, {1024, 768}, {3840, 2160}} {
		for _, language := range []string{"en", "ja"} {
			t.Run(fmt.Sprint(language, points), func(t *testing.T) {
				t.Parallel()
				p := editingDepot(t, input.Finger, points, language)
				for _, page := range editorPages {
					p.Edit(must(levelfile.Parse("depot", []byte(depot), nil)))
					page.show(p)
					p.wait(time.Second)
					if p.wantAllToFit(page.name); len(p.frame.Misfits()) > 0 {
						t.Errorf("on %s, %s", page.name, strings.Join(p.frame.Misfits(), "; "))
					}
					if points.X == 360 {
						p.wantLegible(page.name)
					}
					if *editorShots != "" {
						savePicture(*editorShots, fmt.Sprintf("%d-%s-%s", points.X, language, page.name), p.picture())
					}
				}
			})
		}
	}
}

// The d-pad goes by where things are, so unlike Tab it can miss a widget.
func TestADPadReachesEveryFieldOfTheEditor(t *testing.T) {
	for _, points := range []image.Point{{360, 640}, {640, 360}, {1280, 720}} {
		for _, page := range editorPages[:slices.IndexFunc(editorPages, func(page editorPage) bool { return page.name == "doubt" })] {
			p := editingDepot(t, input.Mouse, points, "en")
			page.show(p)
			p.device = input.Pad
			if p.wait(time.Second); p.shows("popup") {
				continue
			}
			wanted, reached := p.frame.Areas(), []string{"share"}
			for i := 0; i < len(reached); i++ {
				for _, way := range []string{"PadUp", "PadDown", "PadLeft", "PadRight"} {
					p.frame.Focus(reached[i])
					p.wait(2 * p.frameTime)
					if p.key(way); !slices.Contains(reached, p.frame.Focused()) {
						reached = append(reached, p.frame.Focused())
					}
				}
			}
			for _, id := range wanted {
				if kind, _, _ := strings.Cut(id, "/"); slices.Contains([]string{"field", "tab", "playtest", "rotate", "mirror"}, kind) && !slices.Contains(reached, id) {
					t.Errorf("on %s at %v, the d-pad does not reach %s", page.name, points, id)
				}
			}
		}
	}
}

func TestTheSheetMakesWayForTheBoardAndComesBack(t *testing.T) {
	p := editingDepot(t, input.Finger, image.Pt(360, 640), "en")
	p.scrollAndPress("tab/events", "field/event/3/fold", "field/event/3/spot")
	if p.wait(time.Second); p.shows("inspector") {
		t.Error("the sheet covers the board that is to be pointed at")
	}
	p.click(p.tile(6, 10))
	if p.wait(time.Second); p.world().Terms().Events[3].At != (sim.Tile{X: 6, Y: 10}) || !p.shows("field/event/3/spot") {
		t.Errorf("the arrival is at %v, and the screen has %q", p.world().Terms().Events[3].At, p.frame.Areas())
	}
	p.press("tools", "all-tools/room")
	p.drag(p.tile(2, 2), p.tile(7, 5))
	p.wait(time.Second)
	p.write("Yard")
	if p.key("Enter"); len(p.world().Terms().Rooms) != 2 || p.world().Terms().Rooms[1].Name != "Yard" {
		t.Errorf("the rooms are %v", p.world().Terms().Rooms)
	}
}
