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

// coopSites hosts and joins shared sites.
type coopSites struct {
	*shell
	drafts    *drafts
	levels    *levels
	menus     *menus
	rooms     *rooms
	sandboxes *sandboxes
	sharing   *sharing

	// visit is nil unless the player is in one.
	visit *visit
}

func (co *coopSites) showCoop() {
	co.Show(&lobby.Lobby{
		Name: co.profile.Online().Name, Rename: func() { co.rooms.askName(co.showCoop) }, Back: co.showTitle,
		Ways: []lobby.Option{
			co.option("coop.host", look.Crown, co.chooseWhatToHost),
			co.option("coop.join", look.Chain, func() { co.rooms.askForInvite(coop.Service) }),
		},
		Recent: co.rooms.recentRooms(coop.Service),
	})
}

func (co *coopSites) chooseWhatToHost() {
	options := []lobby.Option{
		co.option("coop.campaign", look.Star, co.chooseLevelToHost),
		co.option("coop.sandbox", look.Bricks, co.chooseSandboxToHost),
		co.option("coop.editor", look.Pencil, func() {
			blank := must(sim.NewWorld(blankLevel()))
			fresh := lobby.Option{ID: "editor.new", Label: co.words.Say("editor.new"), Icon: look.Plus, Do: func() {
				co.hostSite(blank, true, &profile.Game{Mode: profile.Draft})
			}}
			co.choose("coop.editor", "", append([]lobby.Option{fresh}, co.draftsToHost(true)...)...)
		}),
	}
	if len(co.profile.Games(profile.Draft)) > 0 {
		options = append(options, co.option("coop.own", look.Page, func() { co.choose("coop.own", "", co.draftsToHost(false)...) }))
	}
	co.choose("coop.what", "", options...)
}

func (co *coopSites) chooseLevelToHost() {
	co.levels.chooseLevel(func(world *sim.World) { co.hostSite(world, false, nil) })
}

func (co *coopSites) chooseSandboxToHost() {
	var options []lobby.Option
	for _, start := range sandboxStarts() {
		options = append(options, lobby.Option{ID: start.label, Label: co.words.Say(start.label), Icon: look.Plus, Do: func() {
			co.hostSite(must(sim.NewWorld(start.level)), false, co.sandboxes.freshSandbox())
		}})
	}
	for _, game := range co.profile.Games(profile.Sandbox) {
		options = append(options, co.savedToHost(game, thumbnailOf(game.Save.Board), func() error {
			world, err := sim.Restore(game.Save.Board)
			if err == nil {
				co.hostSite(world, false, game)
			}
			return err
		}))
	}
	co.choose("coop.sandbox", "", options...)
}

func (co *coopSites) draftsToHost(editing bool) (options []lobby.Option) {
	for _, draft := range co.profile.Games(profile.Draft) {
		options = append(options, co.savedToHost(draft, draftThumbnail(draft), func() error {
			co.drafts.withDraft(draft, func(world *sim.World) {
				if editing {
					co.hostSite(world, true, draft)
				} else {
					co.hostSite(world, false, nil)
				}
			})
			return nil
		}))
	}
	return options
}

func (co *coopSites) savedToHost(game *profile.Game, thumbnail *sim.World, host func() error) lobby.Option {
	return lobby.Option{
		ID: "saved/" + game.ID, Label: cmp.Or(game.Name, co.words.Say("shelf.untitled")), Note: co.words.Moment(game.Saved), World: thumbnail, Icon: look.Page,
		Do: func() {
			if err := host(); err != nil {
				co.complain(err)
			}
		},
	}
}

// inviter hosts a game in hand. It is nil for a playtest or a replay, which have no game.
func (co *coopSites) inviter(game *profile.Game, log *history.History) func() {
	if game == nil {
		return nil
	}
	return func() {
		co.Save()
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
		co.hostSite(world, game.Mode == profile.Draft, kept)
	}
}

// hostSite opens a room on a copy of a world. The room's work is saved to kept, unless that is nil.
func (co *coopSites) hostSite(world *sim.World, editing bool, kept *profile.Game) {
	co.rooms.hostRoom(coop.Service, func(request client.Request) call {
		g := guest.Open(request, world, editing)
		return co.callOf(g, func(v venue) {
			co.beginVisit(g, v, kept)
			co.rooms.openInvitation(v)
		})
	})
}

func (co *coopSites) joinSite(request client.Request) call {
	g := guest.Rejoin(request, co.profile.Online().Unsent(string(request.Token)))
	return co.callOf(g, func(v venue) { co.beginVisit(g, v, co.keptFrom(co.rooms.recall(v), g.Editing())) })
}

func (co *coopSites) callOf(g *guest.Guest, enter func(venue)) call {
	g.Work = co.agenda
	return call{link: g.Link, enter: enter, ready: func(elapsed time.Duration) bool {
		g.Run(elapsed, nil)
		_, listed := g.Player(g.Me)
		return g.Ready() && listed
	}}
}
