package i18n

import (
	"math"
	"testing"

	"busbar/sim"
)

func TestFiguresAndPhrases(t *testing.T) {
	words := English()
	for _, c := range [][2]string{
		{Number(999), "999"}, {Number(1_002_003), "1,002,003"}, {Number(-1000), "−1,000"},
		{Number(math.MinInt64), "−9,223,372,036,854,775,808"},
		{Money(1500), "$1,500"}, {Money(-5), "−$5"},
		{Tenths(-15, 10), "−1.5"}, {Tenths(-5, 10), "−0.5"}, {Tenths(-5, 100), "0.0"},
		{Tenths(math.MaxInt64, 1e9), "9,223,372,036.8"},
		{Mbit(156_699), "156.6"},
		{Percent(999), "99%"}, {Percent(1000), "100%"}, {Percent(1001), "101%"}, {Percent(1010), "101%"},
		{Power(9999), "9,999 kW"}, {Power(10_000), "10.0 MW"},
		{Energy(sim.BatteryCapacity), "5.0 MJ"}, {words.Seconds(90), "1.5 s"},
		{Clock(0), "00:00"}, {Clock(sim.TicksPerDay - 1), "23:59"},
		{Letters(0), "A"}, {Letters(25), "Z"}, {Letters(26), "AA"}, {Letters(702), "AAA"},
		{words.PowerOf(80, 900), "80 of 900 kW"}, {words.PowerOf(80, 12_000), "0.0 of 12.0 MW"},
		{words.Count("count.pc", 1), "1 PC"}, {words.Count("count.pc", 1200), "1,200 PCs"},
		{words.Count("fix.online", 1), "1 more online"},
		{words.Phrase("name.in-room", With{"Room": "R&D {{.Kind}}", "Kind": "hub"}), "R&D {{.Kind}} hub"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
