package app

import (
	"fmt"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/online/coop/guest"
	"busbar/internal/site/campaign"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

// round is one site of a room that may go on to others.
type round struct {
	*guest.Guest
	number int64
	// level is its place in the campaign, or -1.
	level int
	// last is whether that level ends the campaign.
	last  bool
	world *sim.World
	scene *play.Scene
	// playing is whether the shift has been seen unfinished, so that arriving after a win earns nothing.
	playing bool
}

func (r *round) over() bool { return r.Progress().Round != r.number }

// World stays as it was once the room has gone on, since the screen has a frame to finish.
func (r *round) World() *sim.World {
	if !r.over() {
		r.world = r.Guest.World()
	}
	return r.world
}

func (v *visit) beginRound() {
	r := &round{Guest: v.Guest, number: v.Progress().Round, level: campaign.Behind(v.World()), world: v.World()}
	r.last = r.level == len(assets.Campaign())-1
	caption := i18n.Key("coop.caption")
	if r.level >= 0 {
		caption = func(w *i18n.Words) string {
			return w.Phrase("coop.level-caption", i18n.With{"Number": fmt.Sprint(r.level + 1)})
		}
	}
	r.scene = play.New(play.Setup{
		Shift: r, Company: v.company, Settings: &v.coop.profile.Settings, Caption: caption,
		OpenMenu: v.openMenu, Exit: v.leave, ExitLabel: "coop.leave",
	})
	v.coop.lendBlueprints(r.scene.Board())
	v.round, v.screen = r, r.scene
}

// followRounds gives the stars of a win, and goes with the room to its next site.
func (v *visit) followRounds() {
	r, progress := v.round, v.Progress()
	if r.over() {
		if progress.Round == r.number+1 && progress.Stars > 0 {
			v.award(progress.Stars, progress.Spent)
		}
		v.beginRound()
		v.company.Arrive()
		v.coop.Show(v.screen)
		v.coop.rooms.noteVisit(v.venue, v.Link, v.title())
		return
	}
	world := r.World()
	if world.Phase() == sim.Won {
		v.award(world.Stars().Count(), world.Ledger().MostSpent())
	}
	r.playing = !world.Phase().Over()
	next := v.nextLevel()
	r.scene.Next, r.scene.Skip = next, next
	if r.last {
		r.scene.Next, r.scene.NextLabel = func() { v.coop.levels.showEnding(world) }, "result.finish"
	}
}

func (v *visit) award(stars int, spent int64) {
	if r := v.round; r.playing && r.level >= 0 {
		v.coop.profile.Award(assets.Campaign()[r.level].Key, stars, spent)
	}
}

// leadsCampaign reports whether this player chooses the room's levels.
func (v *visit) leadsCampaign() bool { return v.round != nil && v.round.level >= 0 && v.Hosts() }

// nextLevel takes the room on. It is nil if there is no next level, or that is not for this player to do.
func (v *visit) nextLevel() func() {
	if !v.leadsCampaign() || v.round.last {
		return nil
	}
	return func() { v.MoveOn(open(assets.Campaign()[v.round.level+1])) }
}

// levelItems are the menu's ways to another level.
func (v *visit) levelItems() []menu.Item {
	if !v.leadsCampaign() {
		return nil
	}
	items := []menu.Item{{Label: "coop.other-level", Do: func() { v.coop.levels.chooseLevel(v.MoveOn) }}}
	if v.World().Phase() == sim.Won {
		items = append([]menu.Item{{Label: "result.next", Do: v.nextLevel()}}, items...)
	}
	return items
}
