package app

import (
	"cmp"
	"errors"
	"net/url"

	"busbar/internal/i18n"
	"busbar/internal/online/client"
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
	dialog := &lobby.Invitation{Link: v.Link(a.Address), Address: string(v.Server), Code: string(v.Code), Dismiss: a.Pop}
	note := func(applies bool, key string) {
		if applies {
			dialog.Notes = append(dialog.Notes, a.words.Say(key))
		}
	}
	note(v.Server.Loopback(), "online.only-here")
	note(v.inside != "" && !a.Server.ServesPages(), "online.no-pages")
	note(v.inside != "", "online.while-open")
	a.Push(dialog)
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
	case a.Address != "" && originOf(a.Address) != originOf(string(server)): // a browser hides why it was turned away
		with["Origin"] = originOf(a.Address)
		return a.words.Phrase("online.unreachable-from-page", with)
	default:
		return a.words.Phrase("online.unreachable", with)
	}
}

func originOf(address string) string {
	page, err := url.Parse(address)
	if err != nil {
		return address
	}
	return page.Scheme + "://" + page.Host
}
