// Busbar is a game of wiring a site's LAN and its power grid.
//
// This package only wires the parts together, and holds the way from each scene to the next.
package main

import (
	"fmt"
	"math/rand/v2"

	"busbar/assets"
	"busbar/internal/history"
	"busbar/internal/i18n"
	"busbar/internal/levelfile"
	"busbar/internal/profile"
	"busbar/internal/sitegen"
	"busbar/internal/store"
	"busbar/internal/ui"
	"busbar/scenes"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

type game struct {
	scenes.Stack
	profile *profile.Profile
	words   *i18n.Words
	// quit is nil where a program cannot close itself.
	quit func()
}

// newGame opens at the title screen, or in a world if there is one.
func newGame(saves store.Store, world *sim.World) *game {
	g := &game{profile: profile.Open(saves), words: i18n.English()}
	if canQuit {
		g.quit = g.Close
	}
	if world == nil {
		g.showTitle()
	} else {
		g.play(world.Level(), play.Setup{Caption: g.words.Say("levels.from-file"), Exit: g.showTitle})
	}
	return g
}

func (g *game) Frame(f *ui.Frame) bool {
	f.Zoom = float64(g.profile.Settings.InterfaceSize) / 100
	return g.Stack.Frame(f)
}

// builtIn is for levels that ship with the game, which its tests have read.
func builtIn(world *sim.World, err error) *sim.World {
	if err != nil {
		panic(err)
	}
	return world
}

func open(level assets.Level) *sim.World { return builtIn(levelfile.Parse(level.Key, level.File, nil)) }

func (g *game) showTitle() {
	g.Show(menu.NewTitle(open(assets.Showcase()),
		menu.Item{Label: "menu.play", Do: g.showLevels},
		menu.Item{Label: "menu.sandbox", Do: g.chooseSandbox},
		menu.Item{Label: "menu.settings", Do: g.openSettings},
		menu.Item{Label: "menu.controls", Do: g.openControls},
		menu.Item{Label: "menu.quit", Do: g.quit},
	))
}

func (g *game) openSettings() {
	g.Push(&menu.Settings{Settings: &g.profile.Settings, Changed: g.profile.SaveSettings, Dismiss: g.Pop})
}

func (g *game) openControls() { g.Push(&menu.Controls{Dismiss: g.Pop}) }

func (g *game) showLevels() {
	screen := &menu.Levels{Back: g.showTitle}
	for i, level := range assets.Campaign() {
		screen.Levels = append(screen.Levels, menu.Level{
			Key: level.Key, Chapter: level.Chapter, World: open(level),
			Stars: g.profile.Stars(level.Key), Play: func() { g.playCampaign(i) },
		})
	}
	g.Show(screen)
}

func (g *game) playCampaign(index int) {
	campaign := assets.Campaign()
	level := campaign[index]
	setup := play.Setup{
		Caption: g.words.Phrase("levels.caption", i18n.With{
			"Chapter": g.words.Say(fmt.Sprint("chapter.", level.Chapter)), "Number": fmt.Sprint(index + 1),
		}),
		Finished: func(world *sim.World) { g.profile.Award(level.Key, world.Stars().Count(), world.Ledger().Spent) },
		Exit:     g.showLevels,
	}
	if index+1 < len(campaign) {
		setup.Next = func() { g.playCampaign(index + 1) }
	}
	g.play(open(level).Level(), setup)
}

func (g *game) chooseSandbox() {
	start := func(level *sim.Level) {
		g.play(level, play.Setup{Caption: g.words.Say("menu.sandbox"), Exit: g.showTitle})
	}
	generate := func(parts int) func() {
		return func() {
			g.Push(&menu.Busy{Text: "sandbox.building", Work: func() {
				level, err := sitegen.Generate(parts, rand.Int64N(1_000_000))
				if err != nil {
					panic(err) // the sizes on offer are all within its range
				}
				start(level)
			}})
		}
	}
	starter := open(assets.Sandbox()).Level()
	empty := &sim.Level{Terms: starter.Terms.Clone()}
	empty.Rooms, empty.Walls, empty.Brief = nil, nil, ""
	g.Push(&menu.Menu{Heading: "menu.sandbox", Text: "sandbox.choose", Dismiss: g.Pop, Items: []menu.Item{
		{Label: "sandbox.starter", Do: func() { start(starter) }},
		{Label: "sandbox.empty", Do: func() { start(empty) }},
		{Label: "sandbox.thousand", Do: generate(1000)},
		{Label: "sandbox.ten-thousand", Do: generate(10_000)},
		{Label: "sandbox.hundred-thousand", Do: generate(100_000)},
		{Label: "menu.back", Do: g.Pop},
	}})
}

func (g *game) play(level *sim.Level, setup play.Setup) {
	restart := func() {
		g.Push(&menu.Menu{Heading: "menu.restart", Text: "menu.restart-ask", Dismiss: g.Pop, Items: []menu.Item{
			{Label: "menu.restart", Do: func() { g.play(level, setup) }},
			{Label: "menu.cancel", Do: g.Pop},
		}})
	}
	setup.History, setup.Settings = history.New(builtIn(sim.NewWorld(level)), sim.Player), &g.profile.Settings
	setup.OpenMenu = func() {
		g.Push(&menu.Menu{Heading: "menu.paused", Dismiss: g.Pop, Items: []menu.Item{
			{Label: "menu.resume", Do: g.Pop},
			{Label: "menu.restart", Do: restart},
			{Label: "menu.settings", Do: g.openSettings},
			{Label: "menu.controls", Do: g.openControls},
			{Label: "menu.leave", Do: setup.Exit},
			{Label: "menu.quit-game", Do: g.quit},
		}})
	}
	g.Show(play.New(setup))
}
