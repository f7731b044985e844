package proof_test

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

func TestFaults(t *testing.T) {
	hub := star("hub", "thin")
	priced := func(level *sim.Level, par int32) *sim.Level {
		level.Par = sim.Some(par)
		return level
	}
	goalless := priced(office(10), 58)
	goalless.Goals = nil
	tests := []struct {
		fault            string
		level            *sim.Level
		solution, second []string
		ownLevelFails    bool
	}{
		{"", priced(office(10), 57), hub, nil, false},
		{"", priced(office(10), 59), hub, nil, false},
		{"no solution", office(10), nil, nil, true},
		{"solution:1:", office(10), lines("0 remove 2,8"), nil, true},
		{"the solution does not win", office(90), hub, nil, true},
		{"2 of 3 stars", priced(office(10), 50), hub, nil, false},
		{"there is no par", office(10), hub, nil, false},
		{"should be $57 to $59", priced(office(10), 56), hub, nil, false},
		{"should be $57 to $59", priced(office(10), 60), hub, nil, false},
		{"doing nothing wins", goalless, hub, nil, false},
		{"the second solution:1:", priced(office(10), 58), hub, lines("0 juggle"), false},
		{"second solution does not win", priced(office(10), 58), hub, hub[:2], false},
		{"over the par", priced(office(10), 58), hub, star("switch", "thin"), false},
		{"structure of the first", priced(office(10), 58), hub, hub, false},
		{"repairing a failing design", priced(office(90), 900), star("switch", "thick"), nil, false},
		{"the search found a plan for $54", priced(office(10), 105), star("switch", "thin"), nil, false},
	}
	for _, test := range tests {
		report := proof.Verify(test.level, test.solution, test.second, 500)
		if faults := strings.Join(report.Faults(true), "\n"); !strings.Contains(faults, test.fault) || test.fault == "" && faults != "" {
			t.Errorf("want the fault %q, got %q", test.fault, faults)
		}
		if own := report.Faults(false); len(own) > 0 != test.ownLevelFails {
			t.Errorf("%q: as a player's level it has the faults %q", test.fault, own)
		}
	}
}

func TestReportSaysWhatIsUsedAndWhetherGreedyIsBeaten(t *testing.T) {
	level := office(90)
	solution := with(star("switch", "thick"), "0 toggle 12,8")
	greedy := int32(proof.Greedy(level).Cost)
	for par, beaten := range map[int32]bool{greedy * 8 / 10: true, greedy * 9 / 10: false} {
		level.Par = sim.Some(par)
		report := proof.Verify(level, solution, nil, 0)
		if report.GreedyBeaten != beaten || report.Search != nil || !slices.Equal(report.Uses, []string{"split", "switch", "thick", "thin"}) {
			t.Errorf("with a par of %d: %+v", par, report)
		}
	}
}
