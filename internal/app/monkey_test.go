package app

import (
	"image"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes/lobby"
	"busbar/sim"
)

var monkeyKeys = []input.Key{
	"Escape", "Enter", "Space", "Tab", "Delete", "Backspace", "Period", "Digit1", "Digit3", "Digit5", "ArrowLeft", "ArrowUp", "Home",
	"Z", "Y", "C", "V", "X", "A", "B", "E", "M", "P", "Q", "R", "T", "F", "Minus", "F3",
}

// monkeySeeds runs a test for each seed. Every id, board and shuffle in the game comes from the
// system's cryptographic source in the end, so seeding that makes a failure repeat.
func monkeySeeds(t *testing.T, count uint64, test func(*testing.T, simtest.Gen)) {
	simtest.Seeds(t, count, func(t *testing.T, g simtest.Gen) {
		cryptotest.SetGlobalRandom(t, g.Uint64())
		test(t, g)
	})
}

// stayOffline closes any question whose answer would be dialled.
func (p *player) stayOffline() {
	if question, ok := p.Top().(*lobby.Question); ok && question.ID != "name" {
		p.Pop()
	}
}

// monkey does one random thing.
func (p *player) monkey(g simtest.Gen) {
	p.stayOffline()
	ids := p.frame.Areas()
	switch choice := g.IntN(10); {
	case choice < 3 && len(ids) > 0:
		// The large sites are too slow for a quick test.
		if id := ids[g.IntN(len(ids))]; !strings.Contains(id, "thousand") {
			area, _ := p.frame.Find(id)
			p.jab(area.Centre(), area.Centre())
		}
	case choice < 7:
		p.jab(p.anywhere(g), p.anywhere(g))
	case choice < 9:
		p.shift = g.OneIn(6)
		p.show(input.Snapshot{Pressed: []input.Key{monkeyKeys[g.IntN(len(monkeyKeys))]}, Command: g.OneIn(3)})
	default:
		p.show(input.Snapshot{Typed: []string{"", "7", "0", "北 x"}[g.IntN(4)], Wheel: float64(g.IntN(5) - 2)})
	}
}

// anywhere favours parts and cables, and often gives the same place twice running, which is a click.
func (p *player) anywhere(g simtest.Gen) geom.Vec {
	switch p.Screen().(type) {
	case *playScreen, *drafting:
		view, _ := p.onBoard()
		if parts := p.world().Parts(); len(parts) > 0 && !g.OneIn(3) {
			if g.OneIn(2) {
				return p.pointer
			}
			p.pointer = view.Camera.At(parts[g.IntN(len(parts))].At)
			if cables := p.world().Cables(); len(cables) > 0 && g.OneIn(3) {
				from, to := p.world().Span(cables[g.IntN(len(cables))].Ends)
				p.pointer = view.Camera.At(from).Lerp(view.Camera.At(to), 0.5)
			}
			return p.pointer
		}
	}
	return geom.V(g.Float64()*900, 60+g.Float64()*500)
}

func (p *player) jab(from, to geom.Vec) {
	p.pointer, p.down = from, true
	p.show(input.Snapshot{Primary: input.Button{Pressed: true}})
	p.pointer, p.down = to, false
	p.show(input.Snapshot{Primary: input.Button{Released: true}})
	p.show(input.Snapshot{})
}

// A missing string, a stale id or a bad index panics, and a bad save is set aside with a notice.
func TestMonkeyBreaksNothing(t *testing.T) {
	monkeySeeds(t, 24, func(t *testing.T, g simtest.Gen) {
		saves := store.Memory{}
		p := newPlayer(t, saves)
		p.frameTime = time.Second / 5
		campaign := assets.Campaign()
		starts := []func(){
			func() { p.levels.playCampaign(g.IntN(len(campaign))) },
			func() { p.drafts.edit(open(campaign[g.IntN(len(campaign))])) },
			func() { p.PlayCustom(must(sim.NewWorld(g.Level()))) },
			func() { p.drafts.edit(must(sim.NewWorld(g.Level()))) },
			func() { p.runs.startRun(g.Int64N(100)) },
		}
		start := starts[g.IntN(len(starts))]
		for i := range 400 {
			if i%100 == 0 {
				start()
			}
			if g.OneIn(24) { // slow work is then left half done under all sorts of input
				p.haveNoTime()
			} else if g.OneIn(24) {
				p.frame.Work.Spare = nil
			}
			p.monkey(g)
		}
		p.Close()
		reopened := profile.Open(saves)
		for _, mode := range []profile.Mode{profile.Campaign, profile.Custom, profile.Endless, profile.Sandbox} {
			for _, game := range reopened.Games(mode) {
				if _, err := history.Open(game.Save); err != nil {
					t.Errorf("a saved %s game does not open: %v", mode, err)
				}
			}
		}
		for _, draft := range reopened.Games(profile.Draft) {
			if _, err := levelfile.Parse("draft", []byte(draft.File), nil); err != nil {
				t.Errorf("a draft does not open: %v", err)
			}
		}
	})
}

func TestEveryMenuFitsFromSmallWindowsToLarge(t *testing.T) {
	t.Parallel()
	routes := [][]string{
		{"menu.settings"}, {"menu.controls"}, {"menu.endless"}, {"menu.endless", "endless/daily"}, {"menu.endless", "endless/daily", "menu"},
		{"menu.sandbox"}, {"menu.sandbox", "sandbox.starter"}, {"menu.sandbox", "sandbox.starter", "shelf/power"},
		{"share.open-link"}, {"menu.play", "guide"}, {"menu.editor"},
	}
	for _, tab := range []string{"site", "rules", "goals", "events", "teaching", "check"} {
		routes = append(routes, []string{"menu.editor", "editor.new", "editor.from-nothing", "tab/" + tab})
	}
	for _, pixels := range []image.Point{{1120, 620}, {1280, 720}, {3840, 2160}} {
		canvas := paint.NewCanvas()
		for _, route := range routes {
			p := newPlayerOn(t, store.Memory{}, canvas)
			p.screen.Pixels, p.frameTime = pixels, time.Second/10
			p.press(route...)
			p.wantAllToFit(pixels.String() + " " + strings.Join(route, " → "))
		}
	}
}
