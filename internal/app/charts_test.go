package app

import (
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/site/plan"
	"busbar/internal/site/shift"
	"busbar/sim"
)

// foundry is a factory on the sun, the mains, a generator and batteries, with a camera on an island of its own.
const foundry = `{"format": 1, "size": [30, 16], "systems": ["power"], "daylight": ["05:00", "19:00"],
	"recipes": [
	{"machine": "furnace", "inputs": {"ore": 4}, "output": "ingot", "count": 4, "minutes": 30, "draw": 600},
	{"machine": "press", "inputs": {"ingot": 1}, "output": "gear", "minutes": 15, "draw": 120},
	{"machine": "kiln", "inputs": {"sand": 2}, "output": "glass", "count": 2, "minutes": 40, "draw": 250},
	{"machine": "assembler", "inputs": {"gear": 2, "glass": 1}, "output": "clock", "minutes": 24, "draw": 80}],
	"parts": [
	{"id": 0, "kind": "substation", "at": [9, 8]}, {"id": 1, "kind": "solar", "at": [8, 5], "output": 700}, {"id": 2, "kind": "mains", "at": [9, 5], "output": 250},
	{"id": 3, "kind": "generator", "at": [10, 5], "output": 200}, {"id": 4, "kind": "battery", "at": [11, 6]}, {"id": 5, "kind": "battery", "at": [7, 6]},
	{"id": 6, "kind": "furnace", "at": [4, 11], "hours": ["09:00", "16:00"]}, {"id": 7, "kind": "press", "at": [7, 11]}, {"id": 8, "kind": "kiln", "at": [10, 11]},
	{"id": 9, "kind": "assembler", "at": [13, 11]}, {"id": 10, "kind": "store", "at": [7, 14]}, {"id": 11, "kind": "ups", "at": [11, 12]},
	{"id": 12, "kind": "pole", "at": [25, 4]}, {"id": 13, "kind": "solar", "at": [26, 2]}, {"id": 14, "kind": "camera", "at": [24, 5]}],
	"events": [{"after": 8, "what": "part-fails", "part": 2, "hours": 3}]}`

// runFast runs the shift by its own buttons, which record the charts, and pauses on or after an hour of it.
func (p *player) runFast(hours int64) {
	p.frameTime = time.Second / 5
	for p.world().Tick() < hours*sim.TicksPerHour {
		if !p.running() {
			p.playing().Shift.Begin()
			p.wait(p.frameTime)
		}
		p.playing().Shift.SetPace(shift.Pace{Running: true, Speed: len(shift.Speeds) - 1})
		p.wait(p.frameTime)
	}
	p.playing().Shift.SetPace(shift.Pace{})
	p.wait(time.Second)
}

func TestChartsShowAnIslandAndProductionAndFollowARewind(t *testing.T) {
	p := playing(t, foundry)
	p.press("charts")
	p.wait(time.Second)
	p.wantWritten("charts-empty", "The charts fill as the shift runs")
	p.key("Escape")
	p.runFast(18)

	p.key("F2")
	p.wait(time.Second)
	p.wantWritten("charts", "The whole site", "Sun", "Mains", "Generators", "Batteries", "Furnaces", "UPSes", "12:00")
	p.hover(aim{"noon", func() (geom.Vec, bool) {
		area, ok := p.frame.Find("charts/plot/0")
		return area.At(0.248, 0.5), ok
	}})
	p.wait(time.Second)
	p.wantWritten("charts-pointed", "at 12:00")
	p.press("charts/page/Production")
	p.wait(time.Second)
	p.wantWritten("charts-production", "Ingots", "Clocks", "IN STOCK")
	p.key("F2")

	p.lookInto(plan.Part(14))
	p.press("charts")
	p.wait(time.Second)
	p.wantWritten("charts-island", "Cameras")
	p.wantToRead(false, "Furnaces", "Mains")
	p.press("charts/island", "charts/island/0", "charts/close")

	p.selectOnly(plan.Target{})
	p.playing().RewindTo(2 * sim.TicksPerHour)
	p.wait(time.Second)
	p.device = input.Pad
	p.pressByKeys("charts")
	p.wait(time.Second)
	p.frame.Focus("charts/plot/0")
	p.act(input.GoLeft)
	p.wait(time.Second)
	p.wantWritten("charts-rewound", "at 07:30")
}

func TestChartsSuitEveryDisplay(t *testing.T) {
	p := playing(t, foundry)
	p.runFast(14)
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p.t = t
		use(p)
		look(p, "charts-button")
		for name, selected := range map[string]sim.ID{"power": 0, "production": 6} {
			p.selectOnly(plan.Part(selected))
			p.wait(time.Second)
			p.press("charts")
			look(p, "charts-"+name)
			p.press("charts/close")
		}
	})
}
