package cluster

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/internal/site/simtest"
	"busbar/sim"
	"busbar/sim/tourney"
)

const frame = 20 * time.Millisecond

// offence is something that no server may be seen to do.
type offence string

const (
	lostMove   offence = "an acknowledged move was lost"
	lostAction offence = "an acknowledged action was lost"
	doubled    offence = "something was done twice, or unasked"
	rewritten  offence = "cards or bets changed"
	miscounted offence = "chips were not conserved"
	diverged   offence = "a site diverged"
	refused    offence = "a legal command was refused"
)

// crowd is one shared site and one tournament, with the game's own clients. The test's goroutine runs them all.
type crowd struct {
	t        testing.TB
	url      string
	builders []*builder
	players  []*player
	// thinking is a player's mean time to act. While resting, nobody does anything new.
	thinking time.Duration
	resting  bool
	// offences has the first case of each.
	offences map[offence]string
	// beside, if set, runs other clients in each frame.
	beside func()
}

// request makes the balancer spread a room over the servers, by putting a route of its own before the client's.
// A url that has a route already keeps it.
func (c *crowd) request(code wire.Code, name string, number int) client.Request {
	return client.Request{URL: fmt.Sprintf("%s?room=%d&unused=", c.url, number), Code: code, Name: fmt.Sprint(name, " ", number)}
}

func gather(t testing.TB, url string, players int, thinking time.Duration) *crowd {
	t.Helper()
	c := &crowd{t: t, url: url, thinking: thinking, offences: map[offence]string{}}
	site := simtest.World(t, &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: siteSide, Y: siteSide}, LAN: true}})
	c.addBuilder(guest.Open(c.request("", "Builder", 0), site, false))

	config := cardroom.Default("Faults")
	// With no clock to run out, every action is one that a player sent.
	config.Starts, config.ActionClock, config.Policy, config.MostAtTable = tourney.Hour, 10*tourney.Minute, tourney.Balanced, min(9, players/3)
	c.addPlayer(tournament.Open(c.request("", "Player", 0), tournament.Setup{Config: config}))
	c.until("the rooms are open", c.settledIn)
	for len(c.builders) < builders {
		c.addBuilder(guest.Join(c.request(c.builders[0].Status().Code, "Builder", len(c.builders))))
	}
	for len(c.players) < players {
		if c.addPlayer(tournament.Join(c.request(c.players[0].Status().Code, "Player", len(c.players)))); len(c.players)%100 == 0 {
			c.until("a hundred more are in", c.settledIn)
		}
	}
	c.until("all are in", c.settledIn)
	c.players[0].Do(tourney.Command{Kind: tourney.StartNow})
	c.until("all have cards", func() bool { return all(c.players, func(p *player) bool { return p.hand != nil }) })
	return c
}

func (c *crowd) addBuilder(g *guest.Guest) {
	c.t.Cleanup(g.Close)
	c.builders = append(c.builders, &builder{Guest: g, band: len(c.builders)})
}

func (c *crowd) addPlayer(g *tournament.Guest) {
	c.t.Cleanup(g.Close)
	g.Do(tourney.Command{Kind: tourney.Register})
	c.players = append(c.players, &player{Guest: g, random: rand.New(rand.NewPCG(1, uint64(len(c.players))))})
}

func (c *crowd) settledIn() bool {
	return all(c.builders, (*builder).InStep) && all(c.players, func(p *player) bool { return p.Ready() && p.Pending() == 0 })
}

func all[T any](items []T, so func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !so(item) })
}

func (c *crowd) accuse(what offence, format string, args ...any) {
	if c.offences[what] == "" {
		c.offences[what] = fmt.Sprintf(format, args...)
	}
}

// until plays on until something is so. Nobody may be sent away for good meanwhile.
func (c *crowd) until(what string, so func() bool) {
	c.t.Helper()
	for began := time.Now(); !so(); time.Sleep(frame) {
		if time.Since(began) > patience {
			c.t.Fatalf("it never came about that %s. Offences so far: %v", what, c.offences)
		}
		for _, b := range c.builders {
			b.run(c)
			c.wantLinked(b.Link)
		}
		for _, p := range c.players {
			p.run(c)
			c.wantLinked(p.Link)
		}
		if c.beside != nil {
			c.beside()
		}
	}
}

func (c *crowd) wantLinked(link *client.Link) {
	if status := link.Status(); status.Phase == client.Ended {
		c.t.Fatalf("a link has ended: %v", status.Err)
	}
}

func (c *crowd) playFor(span time.Duration) {
	end := time.Now().Add(span)
	c.until("time passed", func() bool { return time.Now().After(end) })
}

// while plays on during something slow.
func (c *crowd) while(what string, do func() error) {
	c.t.Helper()
	done := make(chan error, 1)
	go func() { done <- do() }()
	c.until(what, func() bool { return len(done) > 0 })
	check(c.t, <-done)
}

// rollCall has everyone send something new, and returns how long it is until the last in each room has been acknowledged.
func (c *crowd) rollCall() (site, tournament time.Duration) {
	c.t.Helper()
	began := time.Now()
	for _, b := range c.builders {
		b.called = b.asked
	}
	for _, p := range c.players {
		p.Do(tourney.Command{Kind: tourney.SitIn})
	}
	awaited := slices.Clone(c.players)
	c.until("everyone has been answered", func() bool {
		if site == 0 && all(c.builders, func(b *builder) bool {
			return b.acknowledged > b.called || c.resting && b.acknowledged == b.asked && b.InStep()
		}) {
			site = time.Since(began)
		}
		if awaited = slices.DeleteFunc(awaited, func(p *player) bool { return p.Pending() == 0 }); tournament == 0 && len(awaited) == 0 {
			tournament = time.Since(began)
		}
		return site > 0 && tournament > 0
	})
	return site, tournament
}

// rest stops play, once all that was asked has been answered.
func (c *crowd) rest() {
	c.t.Helper()
	c.resting = true
	c.rollCall()
	c.until("every gesture is answered", func() bool { return all(c.builders, func(b *builder) bool { return b.acknowledged == b.asked }) })
}

// audit rests, and returns every offence so far.
func (c *crowd) audit() map[offence]string {
	c.t.Helper()
	c.rest()
	c.auditSite()
	c.auditTournament()
	return c.offences
}

func (c *crowd) wantNoOffence() {
	c.t.Helper()
	for what, detail := range c.audit() {
		c.t.Errorf("%s: %s", what, detail)
	}
	c.resting = false
}

func (c *crowd) totals() (gestures, actions, moves int) {
	for _, b := range c.builders {
		gestures += b.acknowledged
	}
	for _, p := range c.players {
		actions, moves = actions+p.actions, moves+p.moves
	}
	return gestures, actions, moves
}
