package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/sim"
)

// academy has every kind of traffic, Wi-Fi round a wall, PoE, a congested workshop, and three hubs that are one cable short of a loop.
const academy = `{"format": 1, "size": [34, 19], "systems": ["lan", "power"], "loops": "storm", "overload": "slow", "hours": 4,
	"walls": [{"from": [8, 13], "to": [8, 15]}],
	"parts": [
	{"id": 0, "kind": "wan", "at": [1, 8]}, {"id": 1, "kind": "switch", "at": [8, 8], "name": "Core"},
	{"id": 2, "kind": "server", "at": [5, 3], "name": "Homework"}, {"id": 3, "kind": "recorder", "at": [9, 2]},
	{"id": 4, "kind": "switch", "at": [17, 5], "name": "Office"},
	{"id": 5, "kind": "pc", "at": [14, 1], "uses": ["wan", "server"], "name": "Reception"},
	{"id": 6, "kind": "pc", "at": [18, 1], "uses": ["wan", "server", "recorder", "controller"]},
	{"id": 7, "kind": "poeswitch", "at": [11, 11]}, {"id": 8, "kind": "ap", "at": [5, 13], "name": "Library"}, {"id": 9, "kind": "ap", "at": [13, 16]},
	{"id": 10, "kind": "laptop", "at": [2, 15], "uses": ["wan", "server"]}, {"id": 11, "kind": "laptop", "at": [7, 17], "demand": 50},
	{"id": 12, "kind": "laptop", "at": [16, 17]}, {"id": 13, "kind": "camera", "at": [15, 12], "uses": ["recorder"]},
	{"id": 14, "kind": "switch", "at": [22, 10], "split": true}, {"id": 15, "kind": "hub", "at": [26, 12]},
	{"id": 16, "kind": "hub", "at": [31, 12]}, {"id": 17, "kind": "hub", "at": [28, 17]}, {"id": 18, "kind": "pc", "at": [32, 16]},
	{"id": 19, "kind": "miniswitch", "at": [25, 4]}, {"id": 20, "kind": "machine", "at": [29, 2], "uses": ["controller"], "demand": 30},
	{"id": 21, "kind": "controller", "at": [30, 6]}, {"id": 22, "kind": "printer", "at": [21, 14], "uses": ["server"]},
	{"id": 23, "kind": "generator", "at": [11, 5]}, {"id": 24, "kind": "substation", "at": [13, 5]}, {"id": 25, "kind": "substation", "at": [26, 9]}],
	"cables": [{"ends": [0, 1], "kind": "thick"}, {"ends": [1, 2]}, {"ends": [1, 3]}, {"ends": [1, 4], "kind": "thick"}, {"ends": [4, 5]}, {"ends": [4, 6]},
	{"ends": [1, 7]}, {"ends": [7, 8]}, {"ends": [7, 9]}, {"ends": [7, 13]}, {"ends": [4, 14]}, {"ends": [14, 15]}, {"ends": [15, 16]}, {"ends": [16, 17]},
	{"ends": [16, 18]}, {"ends": [4, 19]}, {"ends": [19, 20], "capacity": 30}, {"ends": [19, 21]}],
	"events": [{"after": 0.5, "what": "part-fails", "part": 8, "hours": 0.5}]}`

func atTheAcademy(t *testing.T) *player {
	p := playing(t, academy)
	p.frameTime = time.Second / 10
	p.wait(time.Second)
	return p
}

func (p *player) wantWritten(where string, texts ...string) {
	p.t.Helper()
	p.shoot("glance-" + where)
	p.wantToRead(true, texts...)
}

// paintedNear counts the shapes of a colour whose centres are near a point between two tiles.
func (p *player) paintedNear(colour look.Colour, target aim) (count int) {
	at, _ := target.find()
	for _, run := range p.frame.Runs() {
		for _, shape := range run.Shapes {
			if shape.Colour == colour && shape.Centre.Mul(p.pointsToAPixel()).Sub(at).Len() < 22 {
				count++
			}
		}
	}
	return count
}

func (p *player) lookInto(target plan.Target) {
	p.selectOnly(target)
	p.wait(time.Second)
}

func TestPartsShowTheirServicesAndNames(t *testing.T) {
	p := atTheAcademy(t)
	p.wantWritten("site", "Core", "Homework", "Reception", "Library", "Outside Files Video Control", "SPEED")
	for service := range sim.ServiceCount {
		if p.paintedNear(look.MarkOf(service).Colour, p.tile(18, 1)) == 0 {
			t.Errorf("a PC that uses %v lacks its mark", service)
		}
	}
	if printer := p.tile(21, 14); p.paintedNear(look.Red, printer) != 1 || p.paintedNear(look.MarkOf(sim.Files).Colour, printer) != 0 {
		t.Error("a printer with no route to a server does not show it")
	}
	p = playing(t, strings.Replace(academy, "[34, 19]", "[340, 190]", 1))
	p.frameTime = time.Second / 5
	for _, tile := range []float64{12, 7} {
		p.zoomTo(tile)
		if p.wantWritten(fmt.Sprint("zoom-", tile), "Homework"); strings.Contains(p.letters(), "Reception") {
			t.Errorf("a device has its name at %v points", tile)
		}
	}
}

func TestASiteWithNothingNewHasNoMarks(t *testing.T) {
	p := playing(t, rush)
	p.lookInto(plan.Part(1))
	if text := p.letters(); strings.Contains(text, "ROUTES") || strings.Contains(text, "Files") {
		t.Errorf("the screen says %s", text)
	}
}

func TestASelectionLightsItsRoutes(t *testing.T) {
	p := atTheAcademy(t)
	files, trunk, workshop := look.MarkOf(sim.Files).Colour, p.between(sim.Tile{X: 8, Y: 8}, sim.Tile{X: 17, Y: 5}), p.tile(21, 4)
	p.lookInto(plan.Part(5))
	p.wantWritten("device", "3 hops Outside", "3 hops Files", "Office → Core → Homework")
	if p.paintedNear(files, trunk) == 0 || p.paintedNear(look.Teal, workshop) > 0 {
		t.Error("a PC's routes are not lit, and the rest dimmed")
	}
	p.lookInto(plan.Part(2))
	p.wantWritten("host", "3 devices Files", "2 PC", "1 Laptop")
	if p.paintedNear(files, p.between(sim.Tile{X: 2, Y: 15}, sim.Tile{X: 5, Y: 13})) != 2 {
		t.Error("a server does not light the link of a laptop that it serves")
	}
}

func TestRoutesAndStormsShowFromAfar(t *testing.T) {
	p := playing(t, strings.NewReplacer("[34, 19]", "[340, 190]", `{"ends": [16, 18]}`, `{"ends": [15, 17]}`).Replace(academy))
	p.frameTime = time.Second / 5
	p.zoomTo(5)
	p.lookInto(plan.Part(2))
	p.shoot("glance-afar")
	if p.paintedNear(look.MarkOf(sim.Files).Colour, p.tile(12, 6)) == 0 || p.paintedNear(look.Red.Fade(0.8), p.tile(28, 14)) != 3 {
		t.Error("a server's routes, or the cables of a loop, are not drawn")
	}
}

func TestEachNewThingHasAPanel(t *testing.T) {
	panels := []struct {
		name   string
		target plan.Target
		texts  []string
	}{
		{"cable", plan.Cable(sim.EndsOf(1, 4)), []string{"Outside → Core", "Files → Core", "Video → Core", "Broadcast"}},
		{"point", plan.Part(8), []string{"of 150 Mbit/s of air", "2 Laptops joined", "Fed through its cable"}},
		{"laptop", plan.Part(10), []string{"Joined to Library"}},
		{"poe", plan.Part(7), []string{"PoE budget left", "10 of 25 kW"}},
		{"machine", plan.Part(20), []string{"In service, but congested"}},
		{"printer", plan.Part(22), []string{"no route"}},
	}
	p := atTheAcademy(t)
	for _, panel := range panels {
		p.lookInto(panel.target)
		p.wantWritten(panel.name, panel.texts...)
	}
	for _, on := range []string{"laptop", "upright"} {
		p.use(displays[on], "ja")
		for _, panel := range panels {
			if p.lookInto(panel.target); !slices.Contains(p.frame.Areas(), "inspector") {
				p.shoot("glance-ja-" + on)
				p.press("sheet")
				p.wait(time.Second)
			}
			if p.shoot("glance-ja-" + on + "-" + panel.name); len(p.frame.Shortened) > 0 {
				t.Errorf("on the panel of a %s, %q is cut short", panel.name, p.frame.Shortened)
			}
		}
	}
}

func TestAGhostWarnsOfAStormWhichThenRacesRoundItsLoop(t *testing.T) {
	p := atTheAcademy(t)
	e := p.listen()
	p.hold(board.Tool{Use: board.Lay})
	p.hover(p.tile(26, 12))
	p.down = true
	p.show(input.Snapshot{Primary: input.Button{Pressed: true}})
	p.hover(p.tile(28, 17))
	p.wait(time.Second)
	p.wantWritten("loop-ghost", "closes a loop, which will storm", "cuts off 1 device")
	e.want("a ghost")
	p.down = false
	p.show(input.Snapshot{Primary: input.Button{Released: true}})
	p.key("Escape")
	p.wait(time.Second)
	p.wantWritten("storm", "Storm")
	view, _ := p.onBoard()
	if len(view.Loops) != 1 || len(view.Loops[0]) != 3 {
		t.Errorf("the loops that race are %v", view.Loops)
	}
	e.want("closing a loop", sound.Cable, sound.Storm)
	p.key("Ctrl+Z")
	if p.wait(time.Second); view.Loops != nil {
		t.Error("the storm outlasts its loop")
	}
}

func TestAGhostSaysWhatItWouldReach(t *testing.T) {
	p := playing(t, strings.Replace(academy, `"hours": 4,`, `"hours": 4, "tools": ["ap", "server", "laptop"],`, 1))
	p.frameTime = time.Second / 10
	view, _ := p.onBoard()
	for kind, want := range map[sim.Kind]string{sim.AccessPoint: "reaches 1 laptop", sim.Server: "1 device is waiting for one", sim.Laptop: "brings 1 device online"} {
		view.Hold(board.Tool{Use: board.Build, Part: kind})
		p.hover(p.tile(10, 14))
		p.wait(time.Second)
		p.wantWritten("hand-"+kind.String(), want)
	}
}

func TestAFailureIsSeenAndHeardAndLaptopsMove(t *testing.T) {
	p := atTheAcademy(t)
	e := p.listen()
	p.press("run")
	for p.world().PartStatus(8).Condition != sim.Failed {
		p.wait(p.frameTime)
	}
	p.wait(2 * p.frameTime)
	p.wantWritten("failed", "BACK")
	e.want("an access point failing", sound.Start, sound.Break, sound.Join)
	p.lookInto(plan.Part(8))
	p.wantWritten("failed-panel", "Mended in")
	p.wait(7 * time.Second)
	e.want("its mending", sound.Mend, sound.Join)
}

func TestTheFieldGuideListsEveryTopicAtOnce(t *testing.T) {
	p := atTheAcademy(t)
	for _, language := range []string{"en", "ja"} {
		p.use(displays["laptop"], language)
		everyMenu(p)["guide"]()
		p.press("guide/poe", "guide/wifi")
		if p.shoot("glance-guide-" + language); len(p.frame.Shortened) > 0 {
			t.Errorf("%q is cut short", p.frame.Shortened)
		}
		p.key("Escape")
	}
}
