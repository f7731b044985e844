package app

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/profile"
	"busbar/scenes"
	"busbar/scenes/board/company"
	"busbar/scenes/lobby"
	"busbar/scenes/menu"
)

// visit is the player's time in a shared site. It lasts while its screen, or a playtest from it, is showing.
type visit struct {
	*guest.Guest
	coop    *coopSites
	venue   venue
	company *company.Company
	screen  scenes.Scene
	// An editor has a bench, and any other room a round.
	bench *workbench
	round *round

	// kept, unless nil, is the sandbox or draft that follows the room.
	kept      *profile.Game
	binCopies binCopies
	saving    saveJob
	saved     mark
	savedAt   float64
	// unsent is what is stored of the player's work that has had no answer, as of unsentAt.
	unsent   coop.Unsent
	unsentAt float64
	ended    bool

	losses lossWatch
	// checkedAt is when the server inside the game was last asked how it is.
	checkedAt    float64
	toldOfOutage bool
}

func (co *coopSites) beginVisit(g *guest.Guest, where venue, kept *profile.Game) {
	co.endVisit()
	v := &visit{Guest: g, coop: co, venue: where, kept: kept}
	v.unsent = co.rooms.recall(where).Unsent[string(g.Status().Token)]
	v.company = company.New(g, func() { co.rooms.openInvitation(where) })
	if g.Editing() {
		v.bench = co.drafts.newWorkbench(g, nil, v.company, v.openMenu)
		v.screen = v.bench
		v.bench.home = v.screen
	} else {
		v.beginRound()
	}
	co.Show(v.screen)
	co.visit, co.room, v.saved = v, v, v.mark()
	co.rooms.noteVisit(where, g.Link, v.title())
	if v.heedLoss(); v.keeps() {
		v.saving.start(co.agenda, v.keep())
	}
}

// endVisit saves and leaves the shared site that the player is in, if any.
func (co *coopSites) endVisit() {
	if v := co.visit; v != nil {
		v.Save()
		v.keepUnsent()
		co.rooms.noteVisit(v.venue, v.Link, v.title())
		co.rooms.forgetIfGone(v.venue, v.Status().Err)
		co.rooms.hangUp(v.Link)
		co.visit, co.room = nil, nil
	}
}

func (v *visit) title() string {
	name := cmp.Or(v.coop.words.LevelName(v.World().Terms()), v.coop.words.Say("shelf.untitled"))
	if v.Editing() {
		return v.coop.words.Phrase("coop.editing", i18n.With{"Name": name})
	}
	return name
}

// frame comes before the screen's.
func (v *visit) frame(f *ui.Frame) {
	co := v.coop
	if screen := co.Screen(); screen != v.screen {
		if v.bench == nil || screen != v.bench.detour {
			co.endVisit()
			return
		}
		v.company.Absent()
	}
	if v.bench != nil { // the play screen does so itself, to see each tick's events
		v.Run(f.Elapsed, nil)
	} else {
		v.followRounds()
	}
	v.heedLoss()
	v.heedOutage(f.Now)
	if saveDue(v.World().Terms().Endless, f.Now-v.savedAt, v.Gestures() != v.saved.gestures) && !v.saving.underWay() {
		if v.savedAt = f.Now; v.hasNews() {
			v.saving.start(f.Work, v.keep())
		}
	}
	v.followUnsent(f.Now)
	if status := v.Status(); status.Phase == client.Ended && !v.ended {
		v.ended = true
		v.sayEnded(status.Err)
	}
}

func (v *visit) openMenu() {
	co := v.coop
	var saveFile func()
	if v.Editing() {
		saveFile = func() { co.sharing.saveLevel(v.World(), true) }
	}
	note := "coop.menu-note"
	if v.venue.inside != "" {
		note = "coop.menu-hosting"
	}
	co.ask("coop.menu", note, slices.Concat([]menu.Item{{Label: "menu.resume", Do: co.Pop}}, v.levelItems(), []menu.Item{
		{Label: "online.invite", Do: func() { co.rooms.openInvitation(v.venue) }},
		{Label: "coop.keep", Do: func() {
			co.Pop()
			v.keepCopy()
		}},
		{Label: "share.file", Do: saveFile},
		{Label: "menu.guide", Do: co.openGuide},
		{Label: "menu.settings", Do: co.menus.openSettings},
		{Label: "menu.controls", Do: co.menus.openControls},
		{Label: "coop.leave", Do: v.leave},
		{Label: "menu.quit-game", Do: v.quit()},
	})...)
}

// quit asks first if it would cut anyone off.
func (v *visit) quit() func() {
	co, quit := v.coop, v.coop.menus.quit()
	if quit == nil || v.venue.inside == "" {
		return quit
	}
	return func() {
		if len(v.Roster.Players) == 1 {
			quit()
			return
		}
		co.ask("coop.quit", "coop.quit-help", menu.Item{Label: "coop.stay", Do: co.Pop}, menu.Item{Label: "notice.quit-anyway", Do: quit})
	}
}

// leave ends the visit first, so that the lobby lists the room as it was left.
func (v *visit) leave() {
	v.coop.endVisit()
	v.coop.showCoop()
}

func (v *visit) sayEnded(why error) {
	co := v.coop
	co.Push(&lobby.Choice{ID: "ended", Heading: co.words.Say("coop.ended"), Text: co.rooms.trouble(why, v.venue.Server), Options: []lobby.Option{
		{ID: "coop.keep", Label: co.words.Say("coop.keep"), Icon: look.Twin, Do: func() {
			v.keepCopy()
			v.leave()
		}},
		{ID: "coop.leave", Label: co.words.Say("coop.leave"), Icon: look.Back, Do: v.leave},
	}})
}
