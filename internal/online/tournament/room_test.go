package tournament_test

import (
	"fmt"
	"slices"
	"testing"

	"busbar/internal/cardroom"
	"busbar/internal/online/client"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/tournament"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// cardRoom is a tournament on a real server. Its organiser's connection is direct, and Ann's can be broken.
type cardRoom struct {
	t         *testing.T
	server    *servertest.Server
	line      *servertest.Proxy
	organiser *tournament.Guest
	ann       *tournament.Guest
	// running is the guests that are run. One that is left out is as a hidden tab.
	running []*tournament.Guest
	played  map[tourney.Turn]bool
}

// unhurried has no clock that a test could run out.
func unhurried() tourney.Config {
	config := cardroom.Default("Friday")
	config.Starts, config.ActionClock, config.Reentries = tourney.Hour, 10*tourney.Minute, 2
	return config
}

func openRoom(t *testing.T, config tourney.Config) *cardRoom {
	t.Helper()
	t.Parallel()
	r := &cardRoom{t: t, played: map[tourney.Turn]bool{}, server: servertest.Start(t, server.Options{})}
	r.line = servertest.NewProxy(t, r.server.Address, 0, 0)
	r.organiser = r.admit(tournament.Open(client.Request{URL: r.server.URL(), Name: "Organiser"}, tournament.Setup{Config: config}))
	r.ann = r.join(r.line.URL(), "Ann")
	return r
}

// startPlay has the organiser, Ann and some others dealt in.
func startPlay(t *testing.T, config tourney.Config, others int) *cardRoom {
	t.Helper()
	r := openRoom(t, config)
	for i := range others {
		r.join(r.server.URL(), fmt.Sprint("Player ", i))
	}
	for _, g := range r.running {
		r.must(g, tourney.Register)
	}
	r.must(r.organiser, tourney.StartNow)
	r.until("all have cards", func() bool {
		return !slices.ContainsFunc(r.running, func(g *tournament.Guest) bool { return g.View().Table == nil || g.View().Table.Turn == nil })
	})
	return r
}

func (r *cardRoom) join(url, name string) *tournament.Guest {
	r.t.Helper()
	return r.admit(tournament.Join(client.Request{URL: url, Code: r.organiser.Status().Code, Name: name}))
}

func (r *cardRoom) admit(g *tournament.Guest) *tournament.Guest {
	r.t.Helper()
	r.t.Cleanup(g.Close)
	r.running = append(r.running, g)
	r.until("a guest is in", g.Ready)
	return g
}

func (r *cardRoom) until(what string, so func() bool) {
	r.t.Helper()
	servertest.Until(r.t, what, func() bool {
		for _, g := range r.running {
			g.Run(0)
		}
		return so()
	})
}

// hide stops running a guest, until the function that it returns is called.
func (r *cardRoom) hide(g *tournament.Guest) (show func()) {
	r.running = slices.DeleteFunc(r.running, func(other *tournament.Guest) bool { return other == g })
	return func() { r.running = append(r.running, g) }
}

// answered waits for all that a guest has asked, and wants just these refusals.
func (r *cardRoom) answered(g *tournament.Guest, want ...error) {
	r.t.Helper()
	r.until("the commands are answered", func() bool { return g.Pending() == 0 })
	if got := g.Refusals(); fmt.Sprint(got) != fmt.Sprint(want) {
		r.t.Fatalf("the refusals are %v, want %v", got, want)
	}
}

func (r *cardRoom) must(g *tournament.Guest, kind tourney.Kind) {
	r.t.Helper()
	g.Do(tourney.Command{Kind: kind})
	r.answered(g)
}

// playUntil has everyone but Ann take their turns in one way, until something is so.
func (r *cardRoom) playUntil(what string, choose func(holdem.Legal) holdem.Action, so func() bool) {
	r.t.Helper()
	r.until(what, func() bool {
		for _, g := range r.running {
			if table := g.View().Table; g != r.ann && g.YourTurn() && !r.played[*table.Turn] {
				r.played[*table.Turn] = true
				g.Do(table.Turn.Act(0, choose(table.Hand.View.Legal)))
			}
		}
		return so()
	})
}

func (r *cardRoom) awaitPhase(g *tournament.Guest, phase client.Phase) {
	r.t.Helper()
	r.until(fmt.Sprint("a link is in phase ", phase), func() bool { return g.Status().Phase == phase })
}

// cutOff keeps Ann away until the function that it returns is called.
func (r *cardRoom) cutOff() (mend func()) {
	r.t.Helper()
	r.line.Aim("")
	r.line.Cut()
	r.awaitPhase(r.ann, client.Reconnecting)
	return func() {
		r.line.Aim(r.server.Address)
		r.awaitPhase(r.ann, client.Connected)
	}
}
