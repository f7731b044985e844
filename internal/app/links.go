package app

import (
	"busbar/internal/online/client"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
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
	ln.Push(&menu.OpenLink{Dismiss: ln.Pop, Open: func(text string) error { return ln.openLink(text, ln.drafts.offerLevel) }})
}

func (ln *links) follow(text string) {
	if err := ln.openLink(text, ln.games.playCustom); err != nil {
		ln.complain(err)
	}
}

func (ln *links) openLink(text string, use func(*sim.World)) error {
	if client.IsInviteLink(text) {
		return ln.rooms.followInvite(text, "")
	}
	content, err := share.Decode(text)
	if err != nil {
		return err
	}
	world, err := levelfile.Parse("the shared level", content.Level, nil)
	switch {
	case err != nil:
		return err
	case len(content.Moves) > 0:
		return ln.games.watchShared(world, content.Moves)
	default:
		use(world)
		return nil
	}
}
