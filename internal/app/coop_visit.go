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
	app     *App
	venue   venue
	company *company.Company
	screen  scenes.Scene
	// An editor has a bench, and any other room a round.
	bench *workbench
	round *round

	// kept, unless nil, is the sandbox or draft that follows the room.
	kept    *profile.Game
	backups backups
	saved   mark
	savedAt float64
	// unsent is what is stored of the player's work that has had no answer, as of unsentAt.
	unsent   coop.Unsent
	unsentAt float64
	ended    bool
}

func (a *App) beginVisit(g *guest.Guest, where venue, kept *profile.Game) {
	a.EndVisit()
	v := &visit{Guest: g, app: a, venue: where, kept: kept}
	v.unsent = a.recall(where).Unsent[string(g.Status().Token)]
	v.company = company.New(g, func() { a.openInvitation(where) })
	if g.Editing() {
		v.bench = a.newWorkbench(g, v.company, v.openMenu)
		v.screen = v.bench
		v.bench.home = v.screen
	} else {
		v.beginRound()
	}
	a.Show(v.screen)
	a.visit, v.saved = v, v.mark()
	if a.noteVisit(where, g.Link, v.title()); v.keeps() {
		v.keep()
	}
}

// EndVisit saves and leaves the shared site that the player is in, if any.
func (a *App) EndVisit() {
	if v := a.visit; v != nil {
		v.save()
		v.keepUnsent()
		a.noteVisit(v.venue, v.Link, v.title())
		a.forgetIfGone(v.venue, v.Status().Err)
		a.hangUp(v.Link)
		a.visit = nil
	}
}

// Shut is for when the game closes. A room that is inside it closes too, so the player keeps their place in that.
func (a *App) Shut() {
	if v := a.visit; v != nil && v.venue.inside != "" {
		v.Suspend()
	}
	a.EndVisit()
}

func (v *visit) title() string {
	name := cmp.Or(v.app.words.LevelName(v.World().Terms()), v.app.words.Say("shelf.untitled"))
	if v.Editing() {
		return v.app.words.Phrase("coop.editing", i18n.With{"Name": name})
	}
	return name
}

// frame comes before the screen's.
func (v *visit) frame(f *ui.Frame) {
	a := v.app
	if screen := a.Screen(); screen != v.screen {
		if v.bench == nil || screen != v.bench.detour {
			a.EndVisit()
			return
		}
		v.company.Absent()
	}
	if v.bench != nil { // the play screen does so itself, to see each tick's events
		v.Run(f.Elapsed, nil)
	} else {
		v.followRounds()
	}
	if saveDue(v.World(), f.Now-v.savedAt, v.Gestures() != v.saved.gestures) {
		v.savedAt = f.Now
		v.save()
	}
	v.followUnsent(f.Now)
	if status := v.Status(); status.Phase == client.Ended && !v.ended {
		v.ended = true
		v.sayEnded(status.Err)
	}
}

func (v *visit) openMenu() {
	a := v.app
	var saveFile func()
	if v.Editing() {
		saveFile = func() { a.saveLevel(v.World(), true) }
	}
	note := "coop.menu-note"
	if v.venue.inside != "" {
		note = "coop.menu-hosting"
	}
	a.ask("coop.menu", note, slices.Concat([]menu.Item{{Label: "menu.resume", Do: a.Pop}}, v.levelItems(), []menu.Item{
		{Label: "online.invite", Do: func() { a.openInvitation(v.venue) }},
		{Label: "coop.keep", Do: func() {
			a.Pop()
			v.keepCopy()
		}},
		{Label: "share.file", Do: saveFile},
		{Label: "menu.guide", Do: a.openGuide},
		{Label: "menu.settings", Do: a.openSettings},
		{Label: "menu.controls", Do: a.openControls},
		{Label: "coop.leave", Do: v.leave},
		{Label: "menu.quit-game", Do: v.quit()},
	})...)
}

// quit asks first if it would cut anyone off.
func (v *visit) quit() func() {
	a, quit := v.app, v.app.quit()
	if quit == nil || v.venue.inside == "" {
		return quit
	}
	return func() {
		if len(v.Roster.Players) == 1 {
			quit()
			return
		}
		a.ask("coop.quit", "coop.quit-help", menu.Item{Label: "coop.stay", Do: a.Pop}, menu.Item{Label: "notice.quit-anyway", Do: quit})
	}
}

// leave ends the visit first, so that the lobby lists the room as it was left.
func (v *visit) leave() {
	v.app.EndVisit()
	v.app.showCoop()
}

func (v *visit) sayEnded(why error) {
	a := v.app
	a.Push(&lobby.Choice{ID: "ended", Heading: a.words.Say("coop.ended"), Text: a.trouble(why, v.venue.Server), Options: []lobby.Option{
		{ID: "coop.keep", Label: a.words.Say("coop.keep"), Icon: look.Twin, Do: func() {
			v.keepCopy()
			v.leave()
		}},
		{ID: "coop.leave", Label: a.words.Say("coop.leave"), Icon: look.Back, Do: v.leave},
	}})
}
