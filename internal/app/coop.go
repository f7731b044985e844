package app

import (
	"cmp"
	"time"

	"busbar/internal/kit/look"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/scenes/lobby"
	"busbar/sim"
)

func (a *App) showCoop() {
	a.Show(&lobby.Lobby{
		Name: a.profile.Online().Name, Rename: func() { a.askName(a.showCoop) }, Back: a.showTitle,
		Ways: []lobby.Option{
			a.option("coop.host", look.Crown, a.chooseWhatToHost),
			a.option("coop.join", look.Chain, func() { a.askForInvite(coop.Service) }),
		},
		Recent: a.recentRooms(coop.Service),
	})
}

func (a *App) chooseWhatToHost() {
	options := []lobby.Option{
		a.option("coop.campaign", look.Star, a.chooseLevelToHost),
		a.option("coop.sandbox", look.Bricks, a.chooseSandboxToHost),
		a.option("coop.editor", look.Pencil, func() {
			blank := must(sim.NewWorld(blankLevel()))
			fresh := lobby.Option{ID: "editor.new", Label: a.words.Say("editor.new"), Icon: look.Plus, Do: func() {
				a.hostSite(blank, true, &profile.Game{Mode: profile.Draft})
			}}
			a.choose("coop.editor", "", append([]lobby.Option{fresh}, a.draftsToHost(true)...)...)
		}),
	}
	if len(a.profile.Games(profile.Draft)) > 0 {
		options = append(options, a.option("coop.own", look.Page, func() { a.choose("coop.own", "", a.draftsToHost(false)...) }))
	}
	a.choose("coop.what", "", options...)
}

func (a *App) chooseLevelToHost() {
	a.chooseLevel(func(world *sim.World) { a.hostSite(world, false, nil) })
}

func (a *App) chooseSandboxToHost() {
	var options []lobby.Option
	for _, start := range sandboxStarts() {
		options = append(options, lobby.Option{ID: start.label, Label: a.words.Say(start.label), Icon: look.Plus, Do: func() {
			a.hostSite(must(sim.NewWorld(start.level)), false, a.freshSandbox())
		}})
	}
	for _, game := range a.profile.Games(profile.Sandbox) {
		options = append(options, a.savedToHost(game, thumbnailOf(game.Save.Board), func() error {
			world, err := sim.Restore(game.Save.Board)
			if err == nil {
				a.hostSite(world, false, game)
			}
			return err
		}))
	}
	a.choose("coop.sandbox", "", options...)
}

func (a *App) draftsToHost(editing bool) (options []lobby.Option) {
	for _, draft := range a.profile.Games(profile.Draft) {
		options = append(options, a.savedToHost(draft, draftThumbnail(draft), func() error {
			world, err := openDraft(draft)
			if err == nil && editing {
				a.hostSite(world, true, draft)
			} else if err == nil {
				a.hostSite(world, false, nil)
			}
			return err
		}))
	}
	return options
}

func (a *App) savedToHost(game *profile.Game, thumbnail *sim.World, host func() error) lobby.Option {
	return lobby.Option{
		ID: "saved/" + game.ID, Label: cmp.Or(game.Name, a.words.Say("shelf.untitled")), Note: a.words.Moment(game.Saved), World: thumbnail, Icon: look.Page,
		Do: func() {
			if err := host(); err != nil {
				a.complain(err)
			}
		},
	}
}

// inviter hosts a game in hand. It is nil for a playtest or a replay, which have no game.
func (a *App) inviter(game *profile.Game, log *history.History) func() {
	if game == nil {
		return nil
	}
	return func() {
		a.Save()
		world, kept := log.World(), game
		switch {
		case game.Mode == profile.Sandbox && log.Now() != log.End(): // the room replaces the save, so it opens on the latest work
			world = must(sim.Restore(game.Save.Board))
		case world.Phase().Over(): // a room cannot rewind to before it was opened
			again := must(history.Open(log.Save()))
			again.Rewind(again.At(0))
			world = again.World()
		}
		if game.Mode != profile.Sandbox && game.Mode != profile.Draft {
			kept = nil
		}
		a.hostSite(world, game.Mode == profile.Draft, kept)
	}
}

// hostSite opens a room on a copy of a world. The room's work is saved to kept, unless that is nil.
func (a *App) hostSite(world *sim.World, editing bool, kept *profile.Game) {
	a.hostRoom(coop.Service, func(request client.Request) call {
		g := guest.Open(request, world, editing)
		return callOf(g, func(v venue) {
			a.beginVisit(g, v, kept)
			a.openInvitation(v)
		})
	})
}

func (a *App) joinSite(request client.Request) call {
	g := guest.Rejoin(request, a.profile.Online().Unsent(string(request.Token)))
	return callOf(g, func(v venue) { a.beginVisit(g, v, a.keptFrom(a.recall(v), g.Editing())) })
}

func callOf(g *guest.Guest, enter func(venue)) call {
	return call{link: g.Link, enter: enter, ready: func(elapsed time.Duration) bool {
		g.Run(elapsed, nil)
		_, listed := g.Player(g.Me)
		return g.Ready() && listed
	}}
}
