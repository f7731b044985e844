package proof_test

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

func at(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

func lines(text string) []string { return strings.Split(text, "|") }

func with(moves []string, more string) []string { return slices.Concat(moves, lines(more)) }

// site makes a level of locked parts that must all be in service, with no cable dropped for the third star.
func site(parts ...sim.Part) *sim.Level {
	level := &sim.Level{Terms: sim.Terms{
		Name: "Test", Size: at(32, 16), Ticks: 2 * sim.TicksPerHour, Budget: sim.Some(2000),
		Challenges: []sim.Goal{{Kind: sim.Drops}},
	}}
	var devices int64
	for id, part := range parts {
		part.ID, part.Locked = sim.ID(id), true
		level.Parts = append(level.Parts, part)
		level.LAN, level.Power = level.LAN || part.Kind == sim.Wan, level.Power || part.Kind.IsSource()
		if part.Kind.IsDevice() {
			devices++
		}
	}
	level.Goals = []sim.Goal{{Kind: sim.Online, Target: devices}, {Kind: sim.Uptime, Target: 900}}
	for _, kind := range []sim.Kind{sim.PC, sim.Printer, sim.Camera, sim.Machine, sim.Wan, sim.Generator, sim.Solar, sim.Battery} {
		level.Tools.SetPart(kind, false)
	}
	return level
}

// office has three PCs far from a line with one port.
func office(mbits int32) *sim.Level {
	pc := func(x, y int32) sim.Part {
		return sim.Part{Kind: sim.PC, At: at(x, y), Demand: sim.Some(mbits * sim.Mbit)}
	}
	return site(sim.Part{Kind: sim.Wan, At: at(2, 8), Ports: sim.Some(1)}, pc(12, 7), pc(12, 9), pc(13, 8))
}

// star wires the office through one junction.
func star(junction, uplink string) []string {
	return lines("0 place " + junction + " 12,8|0 connect 2,8 12,8 " + uplink + "|0 connect 12,8 12,7|0 connect 12,8 12,9|0 connect 12,8 13,8")
}

// The costs of the best plans for a quiet office, and for one too busy for a hub or thin cable.
const (
	quietCost = 15 + 13*3
	busyCost  = 60 + 10*9 + 3*3
)

// yard has one machine that three poles reach.
func yard() *sim.Level {
	return site(sim.Part{Kind: sim.Generator, At: at(2, 8)}, sim.Part{Kind: sim.Machine, At: at(16, 8)})
}

var yardPoles = lines("0 place pole 6,8|0 place pole 10,8|0 place pole 14,8")

func play(t *testing.T, level *sim.Level, moves []string) proof.Outcome {
	t.Helper()
	outcome, err := proof.Play(level, moves)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// checkReplays fails unless an outcome's moves lead to that outcome.
func checkReplays(t *testing.T, level *sim.Level, claimed proof.Outcome) {
	t.Helper()
	if got := play(t, level, claimed.Moves); got.Won != claimed.Won || got.Stars != claimed.Stars || got.Cost != claimed.Cost {
		t.Errorf("claimed %+v, but its moves give %+v", claimed, got)
	}
}
