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
	"busbar/scenes/board"
	"busbar/scenes/lobby"
)

// recall returns what is remembered of a room, or else a fresh entry for it.
func (rm *rooms) recall(v venue) profile.Room {
	fresh := profile.Room{Service: v.Service, Server: string(v.Server), Code: string(v.Code)}
	if v.inside != "" {
		fresh.Server = ""
	}
	if room, ok := rm.profile.Online().Room(fresh.Server, fresh.Code); ok {
		return room
	}
	return fresh
}

// noteVisit remembers a room, and puts it in the page's address so that a reload comes back.
// The first token is kept, since a second tab is given another, and must not take the place of the first.
func (rm *rooms) noteVisit(v venue, link *client.Link, title string) {
	room := rm.recall(v)
	room.Token, room.Title, room.Visited = cmp.Or(room.Token, string(link.Status().Token)), title, rm.Now()
	rm.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
	rm.setFragment(v.Fragment(rm.Address))
}

// hangUp leaves a room for good.
func (rm *rooms) hangUp(link *client.Link) {
	link.Close()
	rm.setFragment("")
}

func (rm *rooms) setFragment(fragment string) {
	if rm.SetFragment != nil {
		rm.SetFragment(fragment)
	}
}

func (rm *rooms) forgetIfGone(v venue, err error) {
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok && refusal.Reason == wire.NoRoom {
		rm.profile.ChangeOnline(func(online *profile.Online) { online.Forget(rm.recall(v)) })
	}
}

// openInvitation shows what to give out.
func (rm *rooms) openInvitation(v venue) {
	help := "online.invite-help"
	if v.inside != "" && !rm.Server.ServesPages() {
		help = "online.no-pages"
	}
	dialog := &lobby.Invitation{Help: rm.words.Say(help), Link: v.Link(rm.Address), Address: string(v.Server), Code: string(v.Code), Dismiss: rm.Pop}
	note := func(applies bool, key string) {
		if applies {
			dialog.Notes = append(dialog.Notes, rm.words.Say(key))
		}
	}
	note(v.Server.Loopback(), "online.only-here")
	note(v.inside != "", "online.while-open")
	rm.Push(dialog)
}

// finalRefusals are those that another try would meet again.
var finalRefusals = []wire.Reason{
	wire.Removed, wire.NoRoom, wire.RoomLost, wire.NoService, wire.WrongVersion, wire.BadName, wire.BadSetup, wire.TooLarge, coop.SiteFull,
	wire.TooLargeForServer, wire.OtherRules,
}

// sayFailed tells why the player is not in a room, and offers what might still get them in.
func (rm *rooms) sayFailed(v venue, err error, retry func()) {
	text := rm.trouble(err, v.Server)
	var options []lobby.Option
	refusal, refused := errors.AsType[*wire.Refusal](err)
	if !refused && v.Code != "" && rm.Navigate != nil && rm.isForeign(v.Server) { // any server admits its own page
		text = rm.unanswered("online.turned-away", v.Server)
		options = append(options, lobby.Option{
			ID: "own-page", Label: rm.words.Say("online.own-page"), Note: v.Link(""), Icon: look.Chain, Do: func() { rm.Navigate(v.Link("")) },
		})
	}
	if !refused || !slices.Contains(finalRefusals, refusal.Reason) {
		options = append(options, lobby.Option{ID: "retry", Label: rm.words.Say("online.retry"), Icon: look.Again, Do: func() {
			rm.Pop()
			retry()
		}})
	}
	rm.choose("online.failed", text, options...)
}

// isForeign reports whether the game is in a page that came from elsewhere than a server.
func (rm *rooms) isForeign(server client.Address) bool {
	return rm.Address != "" && originOf(rm.Address) != originOf(string(server))
}

// trouble words a refusal, a fault of the network or a mistake in an invitation.
func (rm *rooms) trouble(err error, server client.Address) string {
	with := i18n.With{"Server": string(server)}
	if _, refused := errors.AsType[*wire.Refusal](err); refused {
		return board.Refusal(rm.words, err)
	}
	switch {
	case errors.Is(err, client.ErrNoCode):
		return rm.words.Say("online.no-code")
	case errors.Is(err, client.ErrBadAddress):
		return rm.words.Say("online.bad-address")
	case errors.Is(err, client.ErrInsecure):
		return rm.words.Phrase("online.insecure", with)
	case rm.isForeign(server):
		return rm.unanswered("online.unreachable-from-page", server)
	default:
		return rm.words.Phrase("online.unreachable", with)
	}
}

// unanswered gives every reason why a page may not reach another server, since a browser hides which it was.
func (rm *rooms) unanswered(key string, server client.Address) string {
	with := i18n.With{"Server": string(server), "Origin": originOf(rm.Address)}
	if strings.HasPrefix(rm.Address, "https:") && strings.HasPrefix(string(server), "http:") && server.Loopback() {
		return rm.words.Phrase(key, with) + "\n" + rm.words.Phrase("online.not-in-safari", with)
	}
	return rm.words.Phrase(key, with)
}

func originOf(address string) string {
	page, err := url.Parse(address)
	if err != nil {
		return address
	}
	return page.Scheme + "://" + page.Host
}
