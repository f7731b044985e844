package app

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/play"
	"busbar/sim"
)

// display is a screen, and what is used on it.
type display struct {
	pixels  image.Point
	density float64
	device  input.Device
}

var displays = map[string]display{
	"upright":  {image.Pt(540, 960), 1.5, input.Finger},
	"sideways": {image.Pt(960, 540), 1.5, input.Finger},
	"tablet":   {image.Pt(1280, 960), 1.25, input.Finger},
	"laptop":   {image.Pt(1280, 720), 1, input.Mouse},
	"4k":       {image.Pt(3840, 2160), 1, input.Mouse},
}

func (p *player) use(d display, language string) {
	p.screen, p.device, p.frameTime = ui.Screen{Pixels: d.pixels, Density: d.density}, d.device, time.Second/5
	p.profile.Settings.Language = language
	p.wait(2 * p.frameTime)
}

// onEveryDisplay runs a tour, which calls look at each of its stops.
func onEveryDisplay(t *testing.T, tour func(t *testing.T, use func(*player), look func(*player, string))) {
	for name, d := range displays {
		for _, language := range []string{"en", "ja"} {
			t.Run(name+"-"+language, func(t *testing.T) {
				tour(t, func(p *player) { p.use(d, language) }, func(p *player, state string) {
					t.Helper()
					p.wantToSuit(state)
					p.shoot(fmt.Sprintf("%s-%s-%s", name, language, state))
				})
			})
		}
	}
}

func (p *player) wantToSuit(where string) {
	p.t.Helper()
	p.wait(time.Second)
	if p.wantAllToFit(where); len(p.frame.Misfits()) > 0 {
		p.t.Errorf("on %s, %s", where, strings.Join(p.frame.Misfits(), "; "))
	}
}

// pressIfThere is for a widget that only some shapes of screen have.
func (p *player) pressIfThere(id string) {
	p.t.Helper()
	if p.show(input.Snapshot{}); slices.Contains(p.frame.Areas(), id) {
		p.press(id)
	}
}

func (p *player) openSheet() {
	p.t.Helper()
	if p.wait(time.Second); !slices.Contains(p.frame.Areas(), "inspector") {
		p.press("sheet")
	}
}

func (p *player) shutSheet() {
	p.t.Helper()
	if p.wait(time.Second); slices.Contains(p.frame.Areas(), "inspector") {
		p.pressIfThere("sheet")
	}
}

// stepUntil runs the shift without the screen.
func (p *player) stepUntil(done func(*sim.World) bool) {
	_, log := p.onBoard()
	if log.World().Phase() == sim.Planning {
		log.Submit(sim.Batch{sim.Start{}})
	}
	for log.World().Phase() == sim.Running && !done(log.World()) {
		log.Step()
	}
}

func never(*sim.World) bool { return false }

func levelNamed(key string) int {
	return slices.IndexFunc(assets.Campaign(), func(level assets.Level) bool { return strings.HasSuffix(level.Key, key) })
}

func TestEveryStateOfPlaySuitsEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		t.Parallel()
		p := newPlayer(t, store.Memory{})
		use(p)
		p.levels.playCampaign(0)
		look(p, "01-prompt")
		p.levels.playCampaign(levelNamed("monday-morning"))
		p.openSheet()
		look(p, "02-briefing")
		p.hold(board.Tool{Use: board.Lay, Cable: sim.Thin})
		look(p, "03-tool")
		p.pressIfThere("tools")
		look(p, "04-all-tools")
		p.pressIfThere("all-tools/close")
		p.stepUntil(never)
		look(p, "05-lost")

		p.PlayCustom(must(levelfile.Parse("level", []byte(rush), nil)))
		p.stepUntil(func(world *sim.World) bool { return world.Tick() == 700 })
		view, _ := p.onBoard()
		view.Selection.Set(plan.Cable(p.world().Cables()[0].Ends))
		look(p, "06-overload")
		p.openSheet()
		look(p, "07-why")

		won := open(assets.Campaign()[levelNamed("the-port")])
		p.FollowLink(solutionLink(won.Level()))
		p.shutSheet()
		p.press("run")
		look(p, "08-replay")

		second := history.New(open(assets.Campaign()[1]), sim.Player)
		must(0, second.Play(must(history.ParseScript("solution", []byte(strings.Join(second.World().Terms().Solution, "\n")))), sim.TicksPerDay, nil))
		p.games.play(nil, second, play.Setup{Exit: p.showTitle, Next: p.showTitle, Share: p.showTitle}, nil)
		look(p, "09-won")

		p.runs.startRun(1)
		look(p, "10-endless")
		p.stepUntil(never)
		look(p, "11-run-over")
		lenient := sim.Endless(1)
		lenient.Floor = sim.Some(0)
		p.PlayCustom(must(sim.NewWorld(lenient)))
		p.stepUntil(never)
		p.hover(p.widget("offer/" + p.world().Offers()[0].String()))
		look(p, "12-upgrades")

		p.sandboxes.newSandbox(sandboxStarts()[0].level)
		p.shutSheet()
		p.press("gauge/0")
		look(p, "13-sandbox")
		p.press("menu")
		look(p, "14-menu")
		p.levels.playCampaign(levelNamed("dominoes"))
		look(p, "15-dominoes")
	})
}

func TestEveryStateOfCoopSuitsEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		y := newParty(t)
		ada := y.page(store.Memory{}, "")
		use(ada)
		ada.coop.showCoop()
		look(ada, "20-lobby")
		ada.press("coop.host")
		look(ada, "21-host")
		ada.Pop()
		ada.coop.hostSite(open(assets.Campaign()[levelNamed("monday-morning")]), false, nil)
		look(ada, "22-name")
		ada.answer("name", "Ada")
		y.awaitWidget(ada, "invitation/copy")
		look(ada, "23-invitation")
		ada.key("Escape")
		bo := y.page(store.Memory{}, ada.coop.visit.venue.Fragment(""))
		use(bo)
		bo.answer("name", "Bo")
		y.until("a guest", func() bool { return bo.coop.visit != nil && len(ada.coop.visit.Roster.Players) == 2 })
		ada.shutSheet()
		look(ada, "24-room")

		ada.press("company.flare")
		look(ada, "25-aim")
		ada.click(ada.tile(5, 5))
		ada.press("company.speak")
		ada.hover(ada.widget("speech/text"))
		ada.write("Over here")
		look(ada, "26-speech")
		ada.key("Enter")
		if _, floats := ada.sees("company.note"); !floats {
			ada.press("roster")
		}
		ada.press("company.note")
		ada.click(ada.tile(8, 8))
		ada.hover(ada.widget("note/text"))
		ada.write("Keep this clear")
		look(ada, "27-writing")
		ada.key("Enter")
		look(ada, "28-note")

		ada.press("roster")
		ada.scrollTo(fmt.Sprint("player/", bo.coop.visit.Me))
		ada.press(fmt.Sprint("player/", bo.coop.visit.Me))
		ada.scrollTo("company.spectate")
		look(ada, "29-roster")
		ada.press("company.spectate")
		y.awaitWidget(bo, "spectating")
		bo.shutSheet()
		y.proxy.Aim("")
		y.proxy.Cut()
		y.awaitWidget(bo, "reconnecting")
		look(bo, "30-spectator")
	})
}

// scrollTo turns the wheel over the roster until all of a widget is in view.
func (p *player) scrollTo(id string) {
	p.t.Helper()
	p.hover(p.widget("roster/panel"))
	for range 10 {
		if area, _ := p.frame.Find(id); area.H >= p.frame.Reach(30) {
			return
		}
		p.show(input.Snapshot{Wheel: -1})
		p.wait(time.Second)
	}
	p.t.Fatalf("%q cannot be scrolled to", id)
}

// The top bar has to hold any level's name and goals, and the tray its tools, down to the smallest screen of each shape.
func TestEveryLevelSuitsEveryInterfaceScale(t *testing.T) {
	t.Parallel()
	sizes := []int{85, 100, 115, 130}
	for _, d := range []display{
		{image.Pt(360, 560), 1, input.Finger}, {image.Pt(560, 340), 1, input.Finger}, {image.Pt(1000, 560), 1, input.Finger},
		{image.Pt(1081, 2401), 2.625, input.Finger}, {image.Pt(1280, 720), 1, input.Mouse},
	} {
		for _, language := range []string{"en", "ja"} {
			p := newPlayer(t, store.Memory{})
			p.use(d, language)
			for index, level := range assets.Campaign() {
				p.profile.Settings.InterfaceSize = sizes[index%len(sizes)]
				p.levels.playCampaign(index)
				p.wantToSuit(fmt.Sprint(level.Key, " at ", d.pixels, " and ", p.profile.Settings.InterfaceSize, " in ", language))
			}
		}
	}
}
