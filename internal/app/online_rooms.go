package app

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/profile"
	"busbar/internal/site/explain"
	"busbar/scenes/lobby"
)

// recall returns what is remembered of a room, or else a fresh entry for it.
func (a *App) recall(v venue) profile.Room {
	fresh := profile.Room{Service: v.Service, Server: string(v.Server), Code: string(v.Code)}
	if v.inside != "" {
		fresh.Server = ""
	}
	if room, ok := a.profile.Online().Room(fresh.Server, fresh.Code); ok {
		return room
	}
	return fresh
}

// noteVisit remembers a room, and puts it in the page's address so that a reload comes back.
// The first token is kept, since a second tab is given another, and must not take the place of the first.
func (a *App) noteVisit(v venue, link *client.Link, title string) {
	room := a.recall(v)
	room.Token, room.Title, room.Visited = cmp.Or(room.Token, string(link.Status().Token)), title, a.Now()
	a.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
	a.setFragment(v.Fragment(a.Address))
}

// hangUp leaves a room for good.
func (a *App) hangUp(link *client.Link) {
	link.Close()
	a.setFragment("")
}

func (a *App) setFragment(fragment string) {
	if a.SetFragment != nil {
		a.SetFragment(fragment)
	}
}

func (a *App) forgetIfGone(v venue, err error) {
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok && refusal.Reason == wire.NoRoom {
		a.profile.ChangeOnline(func(online *profile.Online) { online.Forget(a.recall(v)) })
	}
}

// openInvitation shows what to give out.
func (a *App) openInvitation(v venue) {
	help := "online.invite-help"
	if v.inside != "" && !a.Server.ServesPages() {
		help = "online.no-pages"
	}
	dialog := &lobby.Invitation{Help: a.words.Say(help), Link: v.Link(a.Address), Address: string(v.Server), Code: string(v.Code), Dismiss: a.Pop}
	note := func(applies bool, key string) {
		if applies {
			dialog.Notes = append(dialog.Notes, a.words.Say(key))
		}
	}
	note(v.Server.Loopback(), "online.only-here")
	note(v.inside != "", "online.while-open")
	a.Push(dialog)
}

// finalRefusals are those that another try would meet again.
var finalRefusals = []wire.Reason{
	wire.Removed, wire.NoRoom, wire.RoomLost, wire.NoService, wire.WrongVersion, wire.BadName, wire.BadSetup, wire.TooLarge, coop.SiteFull,
	wire.TooLargeForServer, wire.OtherRules,
}

// sayFailed tells why the player is not in a room, and offers what might still get them in.
func (a *App) sayFailed(v venue, err error, retry func()) {
	text := a.trouble(err, v.Server)
	var options []lobby.Option
	refusal, refused := errors.AsType[*wire.Refusal](err)
	if !refused && v.Code != "" && a.Navigate != nil && a.isForeign(v.Server) { // any server admits its own page
		text = a.unanswered("online.turned-away", v.Server)
		options = append(options, lobby.Option{
			ID: "own-page", Label: a.words.Say("online.own-page"), Note: v.Link(""), Icon: look.Chain, Do: func() { a.Navigate(v.Link("")) },
		})
	}
	if !refused || !slices.Contains(finalRefusals, refusal.Reason) {
		options = append(options, lobby.Option{ID: "retry", Label: a.words.Say("online.retry"), Icon: look.Again, Do: func() {
			a.Pop()
			retry()
		}})
	}
	a.choose("online.failed", text, options...)
}

// isForeign reports whether the game is in a page that came from elsewhere than a server.
func (a *App) isForeign(server client.Address) bool {
	return a.Address != "" && originOf(a.Address) != originOf(string(server))
}

// trouble words a refusal, a fault of the network or a mistake in an invitation.
func (a *App) trouble(err error, server client.Address) string {
	with := i18n.With{"Server": string(server)}
	if _, refused := errors.AsType[*wire.Refusal](err); refused {
		return explain.Refusal(a.words, err)
	}
	switch {
	case errors.Is(err, client.ErrNoCode):
		return a.words.Say("online.no-code")
	case errors.Is(err, client.ErrBadAddress):
		return a.words.Say("online.bad-address")
	case errors.Is(err, client.ErrInsecure):
		return a.words.Phrase("online.insecure", with)
	case a.isForeign(server):
		return a.unanswered("online.unreachable-from-page", server)
	default:
		return a.words.Phrase("online.unreachable", with)
	}
}

// unanswered gives every reason why a page may not reach another server, since a browser hides which it was.
func (a *App) unanswered(key string, server client.Address) string {
	with := i18n.With{"Server": string(server), "Origin": originOf(a.Address)}
	if strings.HasPrefix(a.Address, "https:") && strings.HasPrefix(string(server), "http:") && server.Loopback() {
		return a.words.Phrase(key, with) + "\n" + a.words.Phrase("online.not-in-safari", with)
	}
	return a.words.Phrase(key, with)
}

func originOf(address string) string {
	page, err := url.Parse(address)
	if err != nil {
		return address
	}
	return page.Scheme + "://" + page.Host
}
