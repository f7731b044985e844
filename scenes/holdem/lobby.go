package holdem

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/tournament"
	"busbar/internal/profile"
	"busbar/sim/tourney"
)

// Lobby is the screen that leads to tournaments online.
type Lobby struct {
	// Name is the player's, and Server the one whose tournaments are listed, if any.
	Name, Server string
	// Listings is nil until the server has answered. Trouble, unless empty, is why it will not.
	Listings []tournament.Listing
	Trouble  string
	Results  []profile.HoldemResult

	Back, Create, Join, Rename, Retry func()
	// ChooseServer is nil in a page that has its own.
	ChooseServer func()
	Enter        func(tournament.Listing)
	Rejoin       func(code string)

	overlay
}

// Frame draws the screen.
func (b *Lobby) Frame(f *ui.Frame) {
	b.over(f, func(f *ui.Frame) {
		_, body := page(f, f.Say("holdem.home.online"), 1040, b.Back)
		twoParts(f, "holdem/lobby", body, b.drawWays, func(l list) {
			b.drawListings(l)
			offline := func(result profile.HoldemResult) bool { return result.Code == "" }
			b.drawResults(l, slices.DeleteFunc(slices.Clone(b.Results), offline), b.Rejoin)
		})
	})
}

func (b *Lobby) drawWays(l list) {
	way := func(key, note string, icon *look.Icon, do func()) {
		if note == "" {
			note = l.Say(key + "-note")
		}
		if do != nil && l.entry(entry{id: key, name: l.Say(key), note: note, icon: icon}) {
			do()
		}
	}
	way("holdem.lobby.create", "", look.Plus, b.Create)
	way("holdem.lobby.join", "", look.Chain, b.Join)
	way("holdem.lobby.name", b.Name, look.Pencil, b.Rename)
	way("holdem.lobby.server", b.Server, look.Meridians, b.ChooseServer)
}

func (b *Lobby) drawListings(l list) {
	l.Section("holdem.lobby.public")
	switch {
	case b.Trouble != "":
		l.Bullet(look.Warning, look.Orange, b.Trouble, ui.Body)
		if l.press("holdem.lobby.retry", ui.Button{Icon: look.Again}) {
			b.Retry()
		}
		return
	case b.Server == "":
		l.say(l.Say("holdem.lobby.no-server"))
	case b.Listings == nil:
		l.say(l.Say("holdem.lobby.asking"))
	case len(b.Listings) == 0:
		l.say(l.Say("holdem.lobby.none"))
	}
	for _, listing := range b.Listings {
		icon, note := describe(l.Words, listing)
		if l.entry(entry{id: "holdem/listing/" + string(listing.Code), name: listing.Name, note: note, icon: icon}) {
			b.Enter(listing)
		}
	}
}

func describe(w *i18n.Words, listing tournament.Listing) (*look.Icon, string) {
	icon, key, until := look.Cup, "holdem.lobby.over", listing.Now
	switch {
	case listing.Phase == tourney.Announced:
		icon, key, until = look.Clock, "holdem.lobby.announced", listing.Opens
	case listing.Phase == tourney.Registering:
		icon, key, until = look.People, "holdem.lobby.registering", listing.Starts
	case listing.LateEntryEnds != 0:
		icon, key, until = look.Play, "holdem.lobby.late", listing.LateEntryEnds
	case listing.Phase == tourney.Running:
		icon, key = look.Podium, "holdem.lobby.running"
	}
	return icon, w.Phrase(key, i18n.With{
		"Time": countdown(w, until-listing.Now), "Entered": outOf(w, listing.Entrants, listing.MostPlayers), "Left": outOf(w, listing.Left, listing.Entrants),
	})
}
