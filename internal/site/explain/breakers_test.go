package explain

import (
	"slices"
	"testing"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// annex has a generator of 200 kW (0) and a machine (2), and behind a breaker (3) another (5) with a UPS (6).
func annex(change func(parts []sim.Part)) *sketch {
	s := newSketch(false, true)
	s.put("Yard", sim.Generator, 1, 5)
	s.put("Hall", sim.Pole, 5, 5)
	s.put("Hall", sim.Machine, 5, 6)
	s.put("Gate", sim.Breaker, 9, 5)
	s.put("Annex", sim.Pole, 13, 5)
	s.put("Annex", sim.Machine, 14, 6)
	s.put("Annex", sim.UPS, 15, 6)
	s.Parts[0].Output = sim.Some(200)
	change(s.Parts)
	return s
}

func wantCures(t *testing.T, fixes []Fix, want ...string) {
	t.Helper()
	for _, label := range want {
		if !slices.ContainsFunc(fixes, func(fix Fix) bool { return fix.Label == label && fix.Cures }) {
			t.Errorf("%q is not a cure among %+v", label, fixes)
		}
	}
}

func TestAChainLeadsFromAUPSThatRanOutToTheBreakerThatShedIt(t *testing.T) {
	s := annex(func(parts []sim.Part) { parts[3].Priority, parts[6].Charge = 4, sim.Megajoule }).site(t)
	rest := []string{"Annex grid is at 0%", "Gate breaker has shed it, at priority 4", "Closing it would ask 350 kW of sources that give 200 kW"}
	wantTexts(t, s.chain(plan.Part(5)), append([]string{"Annex machine is running on a UPS"}, rest...)...)
	s.run(sim.TicksPerHour)
	wantTexts(t, s.chain(plan.Part(5)), append([]string{"Annex machine has stopped", "Its UPS ran out"}, rest...)...)
	wantCures(t, s.fixes(plan.Part(5)), "Add a generator")
}

func TestAChainEndsAtABreakersHours(t *testing.T) {
	s := annex(func(parts []sim.Part) {
		parts[0].Output, parts[3].Hours = sim.Optional{}, sim.Hours{From: 540, Until: 960}
	}).site(t)
	wantTexts(t, s.chain(plan.Part(5)),
		"Annex machine has stopped", "Its UPS is empty", "Annex grid is at 0%", "Gate breaker is open, as it is closed only 09:00–16:00")
	wantCures(t, s.fixes(plan.Part(5)), "Close it all day")
}

func TestAShortGridIsOfferedABreakerThatSheds(t *testing.T) {
	s := annex(func(parts []sim.Part) { parts[0].Output = sim.Some(150) })
	s.Tools = sim.Tools{Listed: true}
	wantCures(t, s.site(t).fixes(plan.Part(2)), "Have a breaker shed load")
}

func TestNoticesTellOfWhatActsByItselfAndOfWhatCannot(t *testing.T) {
	notices := func(s *sketch) (troubles []Trouble) {
		for _, notice := range AutomaticsOf(s.site(t).World).Notices {
			troubles = append(troubles, notice.Trouble)
		}
		return troubles
	}
	s := annex(func(parts []sim.Part) { parts[3].Priority, parts[6].Charge = 1, sim.Megajoule })
	if got := notices(s); !slices.Equal(got, []Trouble{Carrying, Shedding}) {
		t.Errorf("while short: %v", got)
	}
	s.Parts[0].Output, s.Parts[6].At = sim.Optional{}, sim.Tile{X: 12, Y: 4}
	s.put("Gate", sim.Substation, 9, 6)
	s.put("Hall", sim.Substation, 5, 4)
	s.put("Annex", sim.Substation, 13, 4)
	if got := notices(s); !slices.Equal(got, []Trouble{NoWards, PassedBy}) {
		t.Errorf("with substations round the breaker, and the UPS alone: %v", got)
	}
}

func TestAMorningSunIsNotCalledNightfall(t *testing.T) {
	s := annex(func(parts []sim.Part) { parts[0].Kind, parts[0].Output = sim.Solar, sim.Some(400) })
	s.Start, s.Daylight = 3*sim.TicksPerHour, sim.Hours{From: 7 * 60, Until: 19 * 60}
	wantTexts(t, s.site(t).chain(plan.Part(2)), "Hall machine runs at 57%", "Yard grid is at 57%", "The sun is at 50% of its full strength")
}
