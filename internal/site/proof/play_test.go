package proof_test

import (
	"strings"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

func TestPlayRatesTheShift(t *testing.T) {
	level := office(10)
	level.Par = sim.Some(quietCost)
	if got := play(t, level, star("hub", "thin")); !got.Won || got.Stars != 3 || got.Cost != quietCost {
		t.Errorf("at par: %+v", got)
	}
	if got := play(t, level, star("switch", "thin")); !got.Won || got.Stars != 2 {
		t.Errorf("over par: %+v", got)
	}
	if got := play(t, level, lines("1100 place hub 1,1")); got.Won {
		t.Errorf("with nothing wired: %+v", got)
	}
}

func TestPlayNamesTheLineAtFault(t *testing.T) {
	for _, bad := range []string{"0 remove 2,8", "0 juggle", "5000 place hub 1,1"} {
		_, err := proof.Play(office(10), with(star("hub", "thin"), "# a comment|"+bad))
		if err == nil || !strings.Contains(err.Error(), "solution:7:") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestAShiftWithNoEndIsNotPlayed(t *testing.T) {
	level := &sim.Level{Terms: sim.Terms{Size: at(8, 8), LAN: true}}
	if report := proof.Verify(level, lines("0 place hub 1,1"), nil, 10); !strings.Contains(report.Error, "never ends") {
		t.Errorf("%+v", report)
	}
}

func TestDifferSeesStructureAndNotTiles(t *testing.T) {
	hub := star("hub", "thin")
	tests := []struct {
		name  string
		level *sim.Level
		a, b  []string
		want  bool
	}{
		{"shifted", office(10), hub, with(hub, "0 move 12,8 by -3,0"), false},
		{"thicker", office(10), hub, star("hub", "thick"), false},
		{"a spare hub", office(10), hub, with(hub, "0 place hub 1,1"), false},
		{"illegal", office(10), hub, lines("0 remove 2,8"), false},
		{"a switch", office(10), hub, star("switch", "thin"), true},
		{"a split", office(10), star("switch", "thin"), with(star("switch", "thin"), "0 toggle 12,8"), true},
		{"one more pole", yard(), yardPoles, with(yardPoles, "0 place pole 8,9"), false},
		{"pylons", yard(), yardPoles, lines("0 place pylon 3,8|0 place pylon 15,8"), true},
	}
	for _, test := range tests {
		if got := proof.Differ(test.level, test.a, test.b); got != test.want {
			t.Errorf("%s: Differ is %v", test.name, got)
		}
	}
}
