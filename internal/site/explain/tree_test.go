package explain

import (
	"strings"
	"testing"

	"busbar/internal/i18n"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestStandbyGivesTheReason(t *testing.T) {
	s, wan, east, west, office := ring(sim.Switch, false)
	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(east, west)})
	north := s.put("North", sim.Switch, 25, 8, wan, office)
	world := s.site(t).World
	wantTexts(t, Standby(words, world, sim.EndsOf(west, office)),
		"Office switch is 2 hops from the outside line either way, and the way through older parts wins.",
		"It takes over, at 112%, if East switch – Office switch fails.",
		"It takes over, at 112%, if Outside line – East switch fails.")
	wantTexts(t, Standby(words, world, sim.EndsOf(east, west))[:1],
		"The tree takes the fewest hops. West switch is 1 hop from the outside line, and would be 2 hops this way.")
	wantTexts(t, Standby(words, world, sim.EndsOf(wan, north)))
}

func TestAThirdChoiceNeedsTwoFailures(t *testing.T) {
	s, wan, _, _, office := ring(sim.Switch, false)
	north := s.put("North", sim.Switch, 25, 8, wan)
	far := s.put("Far", sim.Switch, 25, 12, north, office)
	s.put("", sim.Hub, 28, 10, wan, far)
	wantTexts(t, Standby(words, s.site(t).World, sim.EndsOf(far, office))[1:],
		"It takes over, at 24%, if North switch – Far switch + Far switch – Hub fails.")
}

func TestStandbyAndAftermathComeTrue(t *testing.T) {
	var claims, worsenings int
	simtest.Seeds(t, 150, func(t *testing.T, g simtest.Gen) {
		world := simtest.World(t, g.Level())
		for _, cable := range world.Cables() {
			claims += checkStandby(t, world, cable.Ends)
			worsenings += checkAftermath(t, world, cable.Ends)
		}
	})
	if claims < 100 || worsenings < 50 {
		t.Errorf("only %d takeovers and %d worsenings were checked", claims, worsenings)
	}
}

func checkStandby(t *testing.T, world *sim.World, ends sim.Ends) (claims int) {
	for i, cause := range Standby(words, world, ends) {
		if lost, _ := cause.Target.Cable(); i > 0 && !strings.Contains(cause.Text, " + ") {
			claims++
			then, _ := withDown(t, world, lost).CableStatus(ends)
			if then.Child == sim.NoID || !strings.Contains(cause.Text, " "+i18n.Percent(then.Stress)) {
				t.Errorf("%q, but it would be %+v", cause.Text, then)
			}
		}
	}
	return claims
}

func checkAftermath(t *testing.T, world *sim.World, ends sim.Ends) (worsenings int) {
	then := withDown(t, world, ends)
	var worst int64
	for _, cable := range world.Cables() {
		was, _ := world.CableStatus(cable.Ends)
		if is, _ := then.CableStatus(cable.Ends); is.Stress > was.Stress && i18n.Percent(is.Stress) != i18n.Percent(was.Stress) {
			worst, worsenings = max(worst, is.Stress), 1
		}
	}
	want := "nothing else"
	switch lost := world.InService() - then.InService(); {
	case worst > sim.Whole:
		want = "overloads next, at " + i18n.Percent(worst)
	case lost > 0:
		want = ", " + i18n.Number(lost) + " device"
	case worst > 0:
		want = "would hold, at " + i18n.Percent(worst)
	}
	if got := Aftermath(words, world, ends).Text; !strings.Contains(got, want) {
		t.Errorf("%v: %q, want %q", ends, got, want)
	}
	return worsenings
}
