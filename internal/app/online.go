package app

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"busbar/internal/cardroom/online"
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/profile"
	"busbar/internal/site/share"
	"busbar/scenes/lobby"
	"busbar/scenes/menu"
)

// Server is the one inside the desktop game. Its methods are those of hosting.Server.
type Server interface {
	Start(network bool) (own, shared client.Address, err error)
	ServesPages() bool
	Check() error
}

// venue is a room of any service, and how this game reaches it.
type venue struct {
	client.Invite
	// inside is this game's own address for a room on the server inside it.
	inside client.Address
}

// dialler starts connecting to a room of one service.
type dialler func(client.Request) call

// call is a connection on its way.
type call struct {
	link *client.Link
	// ready takes what has arrived, and reports whether that is enough to show.
	ready func(elapsed time.Duration) bool
	// enter shows the room. It should call noteVisit.
	enter func(venue)
}

// joiner returns the way into an existing room of a service, or nil.
func (a *App) joiner(service string) dialler {
	return map[string]dialler{coop.Service: a.joinSite, online.Service: a.joinTournament}[service]
}

// hostRoom finds a name and a server, and opens a new room there.
func (a *App) hostRoom(service string, dial dialler) {
	a.withName(func() {
		v := venue{Invite: client.Invite{Service: service}}
		if a.Server != nil {
			a.askWhereToHost(v, dial)
		} else {
			a.findServer(v, dial)
		}
	})
}

// askForInvite joins what is pasted. A bare code is taken to be for a service.
func (a *App) askForInvite(service string) {
	a.Push(&lobby.Question{
		ID: "join", Heading: a.words.Say("online.join"), Text: a.words.Say("online.join-help"), Placeholder: a.words.Say("online.join-example"),
		Button: a.words.Say("online.do-join"), Limit: 2000, Dismiss: a.Pop,
		Accept: func(text string) error { return a.followInvite(text, service) },
	})
}

// followInvite joins a room, or says what is wrong with the text.
func (a *App) followInvite(text, service string) error {
	invite, err := client.ParseInvite(text)
	invite.Service = cmp.Or(invite.Service, service)
	dial := a.joiner(invite.Service)
	if err == nil && dial == nil {
		err = wire.Refuse(wire.NoService)
	}
	if _, notLevel := share.Decode(text); err != nil && notLevel == nil {
		return errors.New(a.words.Phrase("online.level-link", i18n.With{"Button": a.words.Say("share.open-link")}))
	}
	if err != nil {
		return errors.New(a.trouble(err, invite.Server))
	}
	a.withName(func() { a.findServer(venue{Invite: invite}, dial) })
	return nil
}

// recentRooms lists the rooms of a service that the player can go back to.
func (a *App) recentRooms(service string) (options []lobby.Option) {
	for _, room := range a.profile.Online().Rooms {
		if room.Service != service || room.Server == "" && a.Server == nil {
			continue
		}
		_, where, _ := strings.Cut(room.Server, "://")
		v := venue{Invite: client.Invite{Service: service, Server: client.Address(room.Server), Code: wire.Code(room.Code)}}
		options = append(options, lobby.Option{
			ID: "recent/" + room.Code, Icon: look.People, Label: room.Title,
			Note: a.words.Phrase("online.visited", i18n.With{
				"Server": cmp.Or(where, a.words.Say("online.this-computer")), "When": a.words.Recently(room.Visited),
			}),
			Do: func() {
				if room.Server == "" {
					a.askWhereToHost(v, a.joiner(service))
				} else {
					a.connect(v, a.joiner(service))
				}
			},
		})
	}
	return options
}

func (a *App) withName(then func()) {
	if a.profile.Online().Name == "" {
		a.askName(then)
	} else {
		then()
	}
}

func (a *App) askName(then func()) {
	a.Push(&lobby.Question{
		ID: "name", Heading: a.words.Say("online.name"), Text: a.words.Say("online.name-help"), Button: a.words.Say("online.go-on"),
		Answer: a.profile.Online().Name, Limit: wire.MaxName, Dismiss: a.Pop,
		Accept: func(name string) error {
			if name = wire.CleanName(name); name == "" {
				return errors.New(a.words.Say("online.no-name"))
			}
			a.profile.ChangeOnline(func(online *profile.Online) { online.Name = name })
			a.Pop()
			then()
			return nil
		},
	})
}

// findServer connects to the venue's server, or the page's own, or else one that it asks for.
func (a *App) findServer(v venue, dial dialler) {
	if v.Server == "" && a.Served {
		v.Server, _ = client.ParseAddress(a.Address) // if it is of no use, the player is asked
	}
	if v.Server != "" {
		a.connect(v, dial)
		return
	}
	help := "online.server-help"
	if a.Address != "" {
		help = "online.server-help-page"
	}
	a.Push(&lobby.Question{
		ID: "server", Heading: a.words.Say("online.server"), Text: a.words.Say(help), Placeholder: a.words.Say("online.server-example"),
		Button: a.words.Say("online.connect"), Answer: a.profile.Online().Server, Limit: 500, Dismiss: a.Pop,
		Accept: func(text string) (err error) {
			if v.Server, err = client.ParseAddress(text); err == nil {
				_, err = v.Server.Socket(a.Address)
			}
			if err != nil {
				return errors.New(a.trouble(err, v.Server))
			}
			a.profile.ChangeOnline(func(online *profile.Online) { online.Server = string(v.Server) })
			a.connect(v, dial)
			return nil
		},
	})
}

// askWhereToHost is the only way to the server inside the game, so that it never listens on a network unasked.
func (a *App) askWhereToHost(v venue, dial dialler) {
	inside := func(network bool) func() {
		return func() {
			a.Push(&menu.Busy{Text: "online.starting", Work: func() {
				a.Pop()
				var err error
				if v.inside, v.Server, err = a.Server.Start(network); err != nil {
					a.complain(errors.New(a.words.Phrase("online.no-start", i18n.With{"Reason": a.words.Trouble(err)})))
				} else if err := a.Server.Check(); err != nil {
					a.sayNotStoring(err)
				} else {
					a.connect(v, dial)
				}
			}})
		}
	}
	options := []lobby.Option{
		a.option("online.on-computer", look.Lock, inside(false)),
		a.option("online.on-network", look.People, inside(true)),
	}
	if v.Code == "" {
		options = append(options, a.option("online.on-server", look.Chain, func() { a.findServer(venue{Invite: client.Invite{Service: v.Service}}, dial) }))
	}
	a.choose("online.where", a.words.Say("online.where-help"), options...)
}

// option is a card whose words are at a key of the catalogue, and at that key with "-note".
func (a *App) option(key string, icon *look.Icon, do func()) lobby.Option {
	return lobby.Option{ID: key, Label: a.words.Say(key), Note: a.words.Say(key + "-note"), Icon: icon, Do: do}
}

func (a *App) choose(heading, text string, options ...lobby.Option) {
	a.Push(&lobby.Choice{ID: heading, Heading: a.words.Say(heading), Text: text, Options: options, Dismiss: a.Pop})
}

// connect waits for a room, as the player that this game was there before, if any.
func (a *App) connect(v venue, dial dialler) {
	socket, err := cmp.Or(v.inside, v.Server).Socket(a.Address)
	if err != nil {
		a.complain(errors.New(a.trouble(err, v.Server)))
		return
	}
	c := dial(client.Request{URL: socket, Service: v.Service, Code: v.Code, Token: wire.Token(a.recall(v).NextToken()), Name: a.profile.Online().Name})
	a.Push(&lobby.Waiting{
		Heading: a.words.Say("online.connecting"), Text: string(v.Server),
		Cancel: func() {
			c.link.Close()
			a.Pop()
		},
		Poll: func(f *ui.Frame) {
			if ready, status := c.ready(f.Elapsed), c.link.Status(); status.Phase == client.Ended {
				a.Pop()
				a.forgetIfGone(v, status.Err)
				a.sayFailed(v, status.Err, func() { a.connect(v, dial) })
			} else if ready {
				a.Pop()
				v.Code = status.Code
				c.enter(v)
			}
		},
	})
}
