package coop_test

import (
	"testing"
	"time"

	"busbar/internal/client"
	"busbar/internal/coop/guest"
	"busbar/internal/history"
	"busbar/internal/server"
	"busbar/internal/servertest"
	"busbar/internal/simtest"
	"busbar/sim"
)

// party is a real server, and the guests of one room on it.
type party struct {
	t      *testing.T
	server *servertest.Server
	url    string
	guests []*guest.Guest
}

func emptySite() *sim.Level {
	return &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 16, Y: 16}, LAN: true}}
}

// newParty opens a room, and returns its host.
func newParty(t *testing.T, level *sim.Level, editing bool) (*party, *guest.Guest) {
	t.Parallel()
	p := &party{t: t, server: servertest.Start(t, server.Options{})}
	p.url = p.server.URL()
	return p, p.welcome(guest.Open(client.Request{URL: p.url, Name: "Host"}, simtest.World(t, level), editing))
}

func (p *party) knock(request client.Request) *guest.Guest {
	request.URL, request.Code = p.url, p.guests[0].Status().Code
	return guest.Join(request)
}

func (p *party) join(name string) *guest.Guest { return p.welcome(p.knock(client.Request{Name: name})) }

func (p *party) welcome(g *guest.Guest) *guest.Guest {
	p.t.Helper()
	p.t.Cleanup(g.Close)
	p.guests = append(p.guests, g)
	p.until("a guest is in", g.InStep)
	return g
}

// until runs every guest, frame by frame, until something is so.
func (p *party) until(what string, so func() bool) {
	p.t.Helper()
	const frame, patience = 5 * time.Millisecond, 30 * time.Second
	for began := time.Now(); !so(); time.Sleep(frame) {
		if time.Since(began) > patience {
			p.t.Fatalf("it never came about that %s", what)
		}
		for _, g := range p.guests {
			g.Run(frame, nil)
		}
	}
}

// outcome waits for the verdicts on all of a guest's gestures, and returns the last.
func (p *party) outcome(g *guest.Guest) history.Outcome {
	p.t.Helper()
	p.until("the gestures are judged", func() bool { return len(g.Pending()) == 0 })
	outcomes := g.Outcomes()
	return outcomes[len(outcomes)-1]
}

func (p *party) do(g *guest.Guest, moves ...sim.Move) {
	p.t.Helper()
	if g.Submit(moves); p.outcome(g).Err != nil {
		p.t.Fatalf("%+v was refused", moves)
	}
}

// agree waits for every guest that is still in the room to have the same world.
func (p *party) agree() {
	p.t.Helper()
	p.until("all have the same world", func() bool {
		hashes := map[string]bool{}
		for _, g := range p.guests {
			if g.Status().Phase == client.Ended {
				continue
			}
			if hashes[g.World().Hash()] = true; !g.InStep() || len(g.Pending()) > 0 {
				return false
			}
		}
		return len(hashes) == 1
	})
}

func at(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

func placeSwitch(x, y int32) sim.Move { return sim.Place{Kind: sim.Switch, At: at(x, y)} }
