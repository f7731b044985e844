package coop_test

import (
	"testing"

	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/sim"
)

// party is a real server, and the guests of one room on it.
type party struct {
	*servertest.Party
	t      *testing.T
	server *servertest.Server
}

var emptySite, denied = servertest.EmptySite, servertest.Refused

// newParty opens a room, and returns its host.
func newParty(t *testing.T, level *sim.Level, editing bool) (p party, host *guest.Guest) {
	t.Parallel()
	p = party{t: t, server: servertest.Start(t, server.Options{})}
	p.Party, host = servertest.NewParty(t, p.server.URL(), level, editing)
	return p, host
}

// joinBy brings in a player whose connection can be made to suffer.
func (p party) joinBy(proxy *servertest.Proxy, name string) *guest.Guest {
	p.URL = proxy.URL()
	defer func() { p.URL = p.server.URL() }()
	return p.Join(name)
}

func (p party) proxy() *servertest.Proxy { return servertest.NewProxy(p.t, p.server.Address, 0, 0) }

// reconnect cuts a guest's connection, and waits for it to have been sent the site again.
func (p party) reconnect(g *guest.Guest, proxy *servertest.Proxy) {
	before := g.World()
	proxy.Cut()
	p.Until("the guest is back", func() bool { return g.World() != before && g.InStep() })
}

func as(g *guest.Guest, name string) client.Request {
	return client.Request{Name: name, Token: g.Status().Token}
}

func at(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

func placeSwitch(x, y int32) sim.Move { return sim.Place{Kind: sim.Switch, At: at(x, y)} }
