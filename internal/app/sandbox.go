package app

import (
	"fmt"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// sandboxes is the shelf of sites that have no goal.
type sandboxes struct {
	*shell
	games   *games
	drafts  *drafts
	sharing *sharing
	binItem func(back func()) menu.Item
}

func (sb *sandboxes) showSandboxes() {
	sb.Show(&menu.Shelf{
		Heading: "menu.sandbox", Empty: "sandbox.none", Back: sb.showTitle,
		Actions: []menu.Item{{Label: "sandbox.new", Do: sb.chooseSandbox}, sb.binItem(sb.showSandboxes)},
		List: func() (list []menu.Saved) {
			for _, game := range sb.profile.Games(profile.Sandbox) {
				list = append(list, sb.card(game, thumbnailOf(game.Save.Board), sb.resumeSandbox))
			}
			return list
		},
	})
	if len(sb.profile.Games(profile.Sandbox)) == 0 {
		sb.chooseSandbox()
	}
}

type sandboxStart struct {
	label string
	level *sim.Level
}

func sandboxStarts() [2]sandboxStart {
	starter := open(assets.Sandbox()).Level()
	starter.Loops, starter.Daylight = sim.LoopsStorm, sim.UsualDaylight
	starter.Recipes, starter.Orders = sim.UsualRecipes(), sim.UsualOrders()
	empty := &sim.Level{Terms: starter.Clone()}
	empty.Rooms, empty.Walls, empty.Brief = nil, nil, ""
	return [...]sandboxStart{{"sandbox.starter", starter}, {"sandbox.empty", empty}}
}

func (sb *sandboxes) chooseSandbox() {
	var items []menu.Item
	for _, start := range sandboxStarts() {
		items = append(items, menu.Item{Label: start.label, Do: func() { sb.newSandbox(start.level) }})
	}
	sb.ask("sandbox.new", "sandbox.choose", append(items,
		sb.generated("sandbox.thousand", 1000, sb.newSandboxOn),
		sb.generated("sandbox.ten-thousand", 10_000, sb.newSandboxOn),
		sb.generated("sandbox.hundred-thousand", 100_000, sb.newSandboxOn),
		menu.Item{Label: "menu.cancel", Do: sb.Pop})...)
}

func (sb *sandboxes) freshSandbox() *profile.Game {
	name := sb.words.Phrase("sandbox.numbered", i18n.With{"N": fmt.Sprint(len(sb.profile.Games(profile.Sandbox)) + 1)})
	return &profile.Game{Mode: profile.Sandbox, Name: name}
}

func (sb *sandboxes) newSandbox(level *sim.Level) { sb.beginSandbox(sb.freshSandbox(), builder(level)) }

func (sb *sandboxes) newSandboxOn(world *sim.World) {
	sb.beginSandbox(sb.freshSandbox(), func(*work.Meter) *sim.World { return world })
}

func (sb *sandboxes) beginSandbox(game *profile.Game, build func(*work.Meter) *sim.World) {
	sb.begin(build, sim.Player, func(log *history.History) { sb.playSandbox(game, log).saveFirst(sb.agenda) })
}

func (sb *sandboxes) resumeSandbox(game *profile.Game) {
	sb.resume(game, func(log *history.History) { sb.playSandbox(game, log) }, sb.showSandboxes)
}

func (sb *sandboxes) playSandbox(game *profile.Game, log *history.History) *playScreen {
	var restart func()
	if log.Origin().Tick == 0 { // a long one is saved without its beginning
		restart = func() {
			sb.profile.Forget(game, profile.Restarted)
			sb.beginSandbox(&profile.Game{Mode: profile.Sandbox, Name: game.Name}, thawer(log.FrozenStart()))
		}
	}
	s := sb.games.play(game, log, play.Setup{Name: i18n.Verbatim(game.Name), Caption: i18n.Key("menu.sandbox"), Exit: sb.showSandboxes}, restart)
	s.share = func() {
		sb.asLevel(s, game.Name, func(world *sim.World) { sb.sharing.shareLevel(world, "sandbox.share") })
	}
	s.edit = func() { sb.asLevel(s, game.Name, sb.drafts.edit) }
	return s
}

// asLevel makes a level that starts from a sandbox as it stands, and leaves the sandbox as it is.
func (sb *sandboxes) asLevel(s *playScreen, name string, use func(*sim.World)) {
	s.Understudy.Finish()
	world := s.log.World()
	board, terms := world.Freeze(), sb.words.Translated(world.Terms())
	terms.Name = fmt.Sprintf("%.*s", sim.MaxName, name)
	await(sb.shell, "sandbox.building", func(meter *work.Meter) (*sim.World, error) {
		level := board.Level(meter)
		level.Terms = terms
		return bound.BuildAny(level, meter)
	}, orComplain(sb.shell, use))
}
