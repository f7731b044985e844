package app

import (
	"busbar/internal/online/client"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/internal/work"
	"busbar/scenes/menu"
	"busbar/sim"
)

// links opens whatever a link holds: a level, a replay or an invitation.
type links struct {
	*shell
	drafts *drafts
	games  *games
	rooms  *rooms
}

func (ln *links) askForLink() {
	ln.Push(&menu.OpenLink{Dismiss: ln.Pop, Open: func(text string, refuse func(error)) { ln.openLink(text, ln.drafts.offerLevel, refuse) }})
}

func (ln *links) follow(text string) { ln.openLink(text, ln.games.playCustom, ln.complain) }

// shared is what a code holds: a level, or else a replay.
type shared struct {
	world  *sim.World
	replay *history.History
	// of is the level that the replay is of.
	of *sim.Level
}

func (ln *links) openLink(text string, use func(*sim.World), refuse func(error)) {
	if client.IsInviteLink(text) {
		if err := ln.rooms.followInvite(text, ""); err != nil {
			refuse(err)
		}
		return
	}
	await(ln.shell, "share.opening", func(meter *work.Meter) (shared, error) { return openCode(text, meter) }, func(found shared, err error) {
		switch {
		case err != nil:
			refuse(err)
		case found.replay != nil:
			ln.games.watchShared(found.replay, found.of)
		default:
			use(found.world)
		}
	})
}

func openCode(text string, meter *work.Meter) (shared, error) {
	content, err := share.DecodeMetered(text, meter)
	if err != nil {
		return shared{}, err
	}
	world, err := levelfile.Parse("the shared level", content.Level, meter)
	if err != nil || len(content.Moves) == 0 {
		return shared{world: world}, err
	}
	start := world.Freeze()
	replay, err := rehearse(start.Snapshot(meter), content.Moves, meter)
	return shared{replay: replay, of: start.Level(meter)}, err
}
