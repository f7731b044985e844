package servertest

import (
	"errors"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// Party is the guests of one shared site, all run by the test's goroutine.
type Party struct {
	t testing.TB
	// URL is where new guests connect.
	URL string
	// Guests are those that are run. One that is left out is as a hidden tab.
	Guests []*guest.Guest
	code   wire.Code
}

// EmptySite is a level with nothing on it, and no budget.
func EmptySite() *sim.Level {
	return &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 64, Y: 64}, LAN: true}}
}

// NewParty opens a room, and returns its host.
func NewParty(t testing.TB, url string, level *sim.Level, editing bool) (*Party, *guest.Guest) {
	t.Helper()
	p := &Party{t: t, URL: url}
	host := p.Welcome(guest.Open(client.Request{URL: url, Name: "Host"}, simtest.World(t, level), editing))
	p.code = host.Status().Code
	return p, host
}

// Knock starts to join the room, and may be refused.
func (p *Party) Knock(request client.Request) *guest.Guest {
	request.URL, request.Code = p.URL, p.code
	g := guest.Join(request)
	p.t.Cleanup(g.Close)
	return g
}

// Join brings a new player in.
func (p *Party) Join(name string) *guest.Guest {
	p.t.Helper()
	return p.Welcome(p.Knock(client.Request{Name: name}))
}

// Welcome waits for a guest to be in, and runs it from now on.
func (p *Party) Welcome(g *guest.Guest) *guest.Guest {
	p.t.Helper()
	p.t.Cleanup(g.Close)
	p.Guests = append(p.Guests, g)
	if p.Until("a guest is in", func() bool { return g.InStep() || g.Status().Phase == client.Ended }); g.Status().Phase == client.Ended {
		p.t.Fatalf("a guest was not let in: %v", g.Status().Err)
	}
	return g
}

// Until runs every guest, frame by frame, until something is so.
func (p *Party) Until(what string, so func() bool) {
	p.t.Helper()
	Until(p.t, what, func() bool {
		if so() {
			return true
		}
		for _, g := range p.Guests {
			g.Run(frame, nil)
		}
		return false
	})
}

// Pass runs every guest for a while.
func (p *Party) Pass(span time.Duration) {
	end := time.Now().Add(span)
	p.Until("time passed", func() bool { return time.Now().After(end) })
}

// Outcome waits for the verdicts on all of a guest's gestures, and returns the last.
func (p *Party) Outcome(g *guest.Guest) history.Outcome {
	p.t.Helper()
	p.Until("the gestures are judged", func() bool { return len(g.Pending()) == 0 })
	outcomes := g.Outcomes()
	return outcomes[len(outcomes)-1]
}

// Do makes a gesture that must not be refused.
func (p *Party) Do(g *guest.Guest, moves ...sim.Move) {
	p.t.Helper()
	g.Submit(moves)
	if err := p.Outcome(g).Err; err != nil {
		p.t.Fatalf("%+v: %v", moves, err)
	}
}

// Agree waits for every guest that is still in the room to have the same world.
func (p *Party) Agree() {
	p.t.Helper()
	p.Until("all have the same world", func() bool {
		hashes := map[string]bool{}
		for _, g := range p.Guests {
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

// WantEnded waits for a guest to be sent away for a reason.
func (p *Party) WantEnded(g *guest.Guest, reason wire.Reason) {
	p.t.Helper()
	if p.Until("a link has ended", func() bool { return g.Status().Phase == client.Ended }); !Refused(g.Status().Err, reason) {
		p.t.Errorf("the link ended with %v, want %s", g.Status().Err, reason)
	}
}

// Refused reports whether an error is a server's refusal for a reason.
func Refused(err error, reason wire.Reason) bool {
	refusal, ok := errors.AsType[*wire.Refusal](err)
	return ok && refusal.Reason == reason
}
