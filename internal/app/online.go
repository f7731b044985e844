package app

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/client"
	"busbar/internal/online/wire"
	"busbar/internal/profile"
	"busbar/internal/site/share"
	"busbar/internal/work"
	"busbar/scenes/lobby"
)

// rooms finds a name, a server and a room, for any service.
type rooms struct {
	*shell
	// joiners has the way into an existing room of each service.
	joiners map[string]dialler
}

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

// hostRoom finds a name and a server, and opens a new room there.
func (rm *rooms) hostRoom(service string, dial dialler) {
	rm.withName(func() {
		v := venue{Invite: client.Invite{Service: service}}
		if rm.Server != nil {
			rm.askWhereToHost(v, dial)
		} else {
			rm.findServer(v, dial)
		}
	})
}

// askForInvite joins what is pasted. A bare code is taken to be for a service.
func (rm *rooms) askForInvite(service string) {
	rm.Push(&lobby.Question{
		ID: "join", Heading: rm.words.Say("online.join"), Text: rm.words.Say("online.join-help"), Placeholder: rm.words.Say("online.join-example"),
		Button: rm.words.Say("online.do-join"), Limit: 2000, Dismiss: rm.Pop,
		Accept: func(text string) error { return rm.followInvite(text, service) },
	})
}

// followInvite joins a room, or says what is wrong with the text.
func (rm *rooms) followInvite(text, service string) error {
	invite, err := client.ParseInvite(text)
	invite.Service = cmp.Or(invite.Service, service)
	dial := rm.joiners[invite.Service]
	if err == nil && dial == nil {
		err = wire.Refuse(wire.NoService)
	}
	if err != nil && share.Holds(text) {
		return errors.New(rm.words.Phrase("online.level-link", i18n.With{"Button": rm.words.Say("share.open-link")}))
	}
	if err != nil {
		return errors.New(rm.trouble(err, invite.Server))
	}
	rm.withName(func() { rm.findServer(venue{Invite: invite}, dial) })
	return nil
}

// recentRooms lists the rooms of a service that the player can go back to.
func (rm *rooms) recentRooms(service string) (options []lobby.Option) {
	for _, room := range rm.profile.Online().Rooms {
		if room.Service != service || room.Server == "" && rm.Server == nil {
			continue
		}
		_, where, _ := strings.Cut(room.Server, "://")
		v := venue{Invite: client.Invite{Service: service, Server: client.Address(room.Server), Code: wire.Code(room.Code)}}
		options = append(options, lobby.Option{
			ID: "recent/" + room.Code, Icon: look.People, Label: room.Title,
			Note: rm.words.Phrase("online.visited", i18n.With{
				"Server": cmp.Or(where, rm.words.Say("online.this-computer")), "When": rm.words.Recently(room.Visited),
			}),
			Do: func() {
				if room.Server == "" {
					rm.askWhereToHost(v, rm.joiners[service])
				} else {
					rm.connect(v, rm.joiners[service])
				}
			},
		})
	}
	return options
}

func (rm *rooms) withName(then func()) {
	if rm.profile.Online().Name == "" {
		rm.askName(then)
	} else {
		then()
	}
}

func (rm *rooms) askName(then func()) {
	rm.Push(&lobby.Question{
		ID: "name", Heading: rm.words.Say("online.name"), Text: rm.words.Say("online.name-help"), Button: rm.words.Say("online.go-on"),
		Answer: rm.profile.Online().Name, Limit: wire.MaxName, Dismiss: rm.Pop,
		Accept: func(name string) error {
			if name = wire.CleanName(name); name == "" {
				return errors.New(rm.words.Say("online.no-name"))
			}
			rm.profile.ChangeOnline(func(online *profile.Online) { online.Name = name })
			rm.Pop()
			then()
			return nil
		},
	})
}

// findServer connects to the venue's server, or the page's own, or else one that it asks for.
func (rm *rooms) findServer(v venue, dial dialler) {
	if v.Server == "" && rm.Served {
		v.Server, _ = client.ParseAddress(rm.Address) // if it is of no use, the player is asked
	}
	if v.Server != "" {
		rm.connect(v, dial)
		return
	}
	help := "online.server-help"
	if rm.Address != "" {
		help = "online.server-help-page"
	}
	rm.Push(&lobby.Question{
		ID: "server", Heading: rm.words.Say("online.server"), Text: rm.words.Say(help), Placeholder: rm.words.Say("online.server-example"),
		Button: rm.words.Say("online.connect"), Answer: rm.profile.Online().Server, Limit: 500, Dismiss: rm.Pop,
		Accept: func(text string) (err error) {
			if v.Server, err = client.ParseAddress(text); err == nil {
				_, err = v.Server.Socket(rm.Address)
			}
			if err != nil {
				return errors.New(rm.trouble(err, v.Server))
			}
			rm.profile.ChangeOnline(func(online *profile.Online) { online.Server = string(v.Server) })
			rm.connect(v, dial)
			return nil
		},
	})
}

// askWhereToHost is the only way to the server inside the game, so that it never listens on a network unasked.
func (rm *rooms) askWhereToHost(v venue, dial dialler) {
	inside := func(network bool) func() {
		return func() {
			await(rm.shell, "online.starting", func(meter *work.Meter) (started venue, err error) {
				started = v
				meter.Beside(func() { started.inside, started.Server, err = rm.Server.Start(network) })
				return started, err
			}, func(started venue, err error) {
				if err != nil {
					rm.complain(errors.New(rm.words.Phrase("online.no-start", i18n.With{"Reason": rm.words.Trouble(err)})))
				} else if err := rm.Server.Check(); err != nil {
					rm.sayNotStoring(err)
				} else {
					rm.connect(started, dial)
				}
			})
		}
	}
	options := []lobby.Option{
		rm.option("online.on-computer", look.Lock, inside(false)),
		rm.option("online.on-network", look.People, inside(true)),
	}
	if v.Code == "" {
		options = append(options, rm.option("online.on-server", look.Chain, func() { rm.findServer(venue{Invite: client.Invite{Service: v.Service}}, dial) }))
	}
	rm.choose("online.where", rm.words.Say("online.where-help"), options...)
}

// connect waits for a room, as the player that this game was there before, if any.
func (rm *rooms) connect(v venue, dial dialler) {
	socket, err := cmp.Or(v.inside, v.Server).Socket(rm.Address)
	if err != nil {
		rm.complain(errors.New(rm.trouble(err, v.Server)))
		return
	}
	c := dial(client.Request{URL: socket, Service: v.Service, Code: v.Code, Token: wire.Token(rm.recall(v).NextToken()), Name: rm.profile.Online().Name})
	rm.Push(&lobby.Waiting{
		Heading: rm.words.Say("online.connecting"), Text: string(v.Server),
		Cancel: func() {
			c.link.Close()
			rm.Pop()
		},
		Poll: func(f *ui.Frame) {
			if ready, status := c.ready(f.Elapsed), c.link.Status(); status.Phase == client.Ended {
				rm.Pop()
				rm.forgetIfGone(v, status.Err)
				rm.sayFailed(v, status.Err, func() { rm.connect(v, dial) })
			} else if ready {
				rm.Pop()
				v.Code = status.Code
				c.enter(v)
			}
		},
	})
}
