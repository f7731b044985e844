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

// bakery has a core on a UPS, a bay that sheds, and one that keeps hours. Its larger generator fails from 10:00 to 13:00.
const bakery = `{"format": 1, "size": [28, 15], "systems": ["lan", "power"], "start": "08:00", "hours": 16, "daylight": ["05:00", "19:00"],
	"parts": [
	{"id": 0, "kind": "generator", "at": [12, 3]}, {"id": 1, "kind": "pole", "at": [13, 6]}, {"id": 2, "kind": "wan", "at": [10, 11]},
	{"id": 3, "kind": "switch", "at": [13, 8], "name": "Core"}, {"id": 4, "kind": "ups", "at": [14, 8], "charge": 2.5}, {"id": 5, "kind": "machine", "at": [15, 7]},
	{"id": 6, "kind": "breaker", "at": [17, 6], "priority": 2}, {"id": 7, "kind": "pole", "at": [21, 6]}, {"id": 8, "kind": "machine", "at": [22, 8]},
	{"id": 9, "kind": "breaker", "at": [9, 6], "hours": ["07:00", "15:30"]}, {"id": 10, "kind": "pole", "at": [5, 6]}, {"id": 11, "kind": "pc", "at": [4, 8]},
	{"id": 12, "kind": "solar", "at": [13, 3]}, {"id": 13, "kind": "solar", "at": [14, 3]}, {"id": 14, "kind": "battery", "at": [11, 3]},
	{"id": 15, "kind": "pc", "at": [20, 8]}],
	"cables": [{"ends": [2, 3]}, {"ends": [3, 5]}, {"ends": [3, 8]}, {"ends": [3, 11]}, {"ends": [3, 15]}],
	"events": [{"after": 2, "what": "generator-fails", "part": 0, "hours": 5}]}`

func (p *player) settingOf(id sim.ID) sim.Automate {
	part, _ := p.world().Part(id)
	return sim.Automate{Hours: part.Hours, Priority: part.Priority}
}

func (p *player) wantSetting(id sim.ID, want sim.Automate) {
	p.t.Helper()
	if p.wait(time.Second); p.settingOf(id) != want {
		p.t.Errorf("part %d has %+v, want %+v", id, p.settingOf(id), want)
	}
}

func hoursOf(from, until float64) sim.Automate {
	return sim.Automate{Hours: sim.Hours{From: int16(from * 60), Until: int16(until * 60)}}
}

// hourOnTheDay is a place on the band of the hours control.
func (p *player) hourOnTheDay(hour float64) aim {
	return aim{"an hour of the day", func() (geom.Vec, bool) {
		area, ok := p.frame.Find("hours/day")
		return area.Inset(8, 0).At(hour/24, 0.4), ok
	}}
}

func TestHoursAndPriorityAreSetByEveryDevice(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Finger} {
		p := playing(t, bakery)
		p.device, p.frameTime = device, time.Second/10
		p.lookInto(plan.Part(6))
		p.press("priority/higher")
		p.wantSetting(6, sim.Automate{Priority: 3})
		p.press("automate/Hours")
		p.wantSetting(6, hoursOf(9, 16))
		p.drag(p.hourOnTheDay(16), p.hourOnTheDay(21))
		p.wantSetting(6, hoursOf(9, 21))
		p.key("Ctrl+Z")
		p.wantSetting(6, hoursOf(9, 16))
		p.press("hours/until", "hours/until/30")
		p.wantSetting(6, hoursOf(9, 15))
		p.press("automate/By hand")
		p.wantSetting(6, sim.Automate{})
	}
	p := playing(t, bakery)
	p.frameTime = time.Second / 10
	p.lookInto(plan.Part(9))
	p.frame.Focus("hours/day")
	p.device = input.Keyboard
	p.act(input.GoRight)
	p.wantSetting(9, hoursOf(7.5, 16))
	p.device = input.Pad
	p.act(input.GoLeft, input.GoDown, input.Confirm, input.GoDown, input.Confirm)
	p.wantSetting(9, hoursOf(7.5, 15.5))
}

func TestAGroupIsAutomatedTogetherAndACopyKeepsItsSetting(t *testing.T) {
	p := playing(t, bakery)
	p.frameTime = time.Second / 10
	p.selectOnly(plan.Part(6), plan.Part(7), plan.Part(9))
	p.wait(time.Second)
	p.wantWritten("mixed-settings", "They differ")
	p.press("automate/Priority")
	p.wantSetting(9, sim.Automate{Priority: 2})
	p.lookInto(plan.Part(9))
	p.key("Ctrl+C", "Ctrl+V")
	p.click(p.tile(5, 12))
	p.wantSetting(16, sim.Automate{Priority: 2})
}

func TestAUPSInHandSaysWhomItWouldCarry(t *testing.T) {
	p := playing(t, bakery)
	p.frameTime = time.Second / 10
	p.hold(board.Tool{Use: board.Build, Part: sim.UPS})
	for tile, want := range map[sim.Tile]string{
		{X: 21, Y: 8}: "would carry 2 parts for 1 h 52 min", {X: 21, Y: 4}: "nothing beside it to carry", {X: 22, Y: 9}: "no pole to charge from",
	} {
		p.hover(p.tile(tile.X, tile.Y))
		p.wait(time.Second)
		p.wantWritten("ups-ghost-"+tile.String(), want)
	}
}

func TestAutomaticPartsSuitEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p := playing(t, bakery)
		use(p)
		p.stepUntil(func(world *sim.World) bool {
			_, fromBackup := world.Supply(3)
			return fromBackup > 0
		})
		p.wait(time.Second)
		look(p, "supply-site")
		for name, id := range map[string]sim.ID{"ups": 4, "shed": 6, "hours": 9, "cut-off": 8, "carried": 3} {
			p.selectOnly(plan.Part(id))
			p.openSheet()
			look(p, "supply-"+name)
		}
	})
}

func TestDaylightIsEditedAndNewSitesHaveIt(t *testing.T) {
	levels := []*sim.Level{blankLevel(), sandboxStarts()[0].level, sandboxStarts()[1].level}
	if slices.ContainsFunc(levels, func(level *sim.Level) bool { return level.SunAt(21*sim.TicksPerHour) > 0 }) {
		t.Error("the sun shines on a new site at 21:00")
	}
	p := playing(t, bakery)
	p.drafts.edit(p.world())
	p.scrollAndFill("field/sunset", "20:15")
	if p.shoot("daylight"); p.world().Terms().Daylight != hoursOf(5, 20.25).Hours {
		t.Errorf("the daylight is %v", p.world().Terms().Daylight)
	}
	if p.scrollAndPress("field/daylight"); !p.world().Terms().Daylight.Always() {
		t.Errorf("switched off, the daylight is %v", p.world().Terms().Daylight)
	}
}

func TestAGridThatIsOffOnPurposeIsNotTheWorst(t *testing.T) {
	const shed = `{"format": 1, "size": [20, 10], "systems": ["power"], "start": "08:00", "hours": 4, "parts": [
		{"id": 0, "kind": "generator", "at": [2, 4]}, {"id": 1, "kind": "breaker", "at": [6, 4], "hours": ["09:00", "16:00"]},
		{"id": 2, "kind": "pole", "at": [10, 4]}, {"id": 3, "kind": "machine", "at": [11, 5]}]}`
	p := playing(t, shed)
	p.wait(time.Second)
	p.wantToRead(false, "0% supplied")
	p = playing(t, strings.Replace(shed, `"hours": ["09:00", "16:00"]`, `"open": true`, 1))
	p.wait(time.Second)
	p.wantToRead(true, "0% supplied")
}

func TestOnTheMainsAloneAPartIsFirstGivenTheCheapHours(t *testing.T) {
	p := playing(t, `{"format": 1, "size": [20, 10], "systems": ["power"], "hours": 4, "parts": [
		{"id": 0, "kind": "mains", "at": [2, 4]}, {"id": 1, "kind": "breaker", "at": [6, 4]}]}`)
	p.lookInto(plan.Part(1))
	p.press("automate/Hours")
	p.wantSetting(1, hoursOf(21, 7))
	p.wantWritten("cheap-hours", "The mains are cheapest")
}
