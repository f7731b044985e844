package explain

import (
	"slices"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func TestEveryFixDoesWhatItSays(t *testing.T) {
	var checked int
	check := func(t *testing.T, s *site) {
		hash := s.Hash()
		for _, target := range s.failures() {
			for _, fix := range s.fixes(target) {
				checked++
				checkFix(t, s.World, fix)
			}
		}
		if s.Hash() != hash {
			t.Fatal("the hash changed")
		}
	}
	acrossCampaign(t, check)
	acrossRandomBoards(t, 30, check)
	if checked < 1000 {
		t.Errorf("only %d fixes were checked", checked)
	}
}

func checkFix(t *testing.T, world *sim.World, fix Fix) {
	then, err := after(t, world, fix.Batch, sim.Player)
	if cost := then.Ledger().Spent - world.Ledger().Spent; err != nil || cost != fix.Cost {
		t.Fatalf("%s, at %d, cost %d: %v", fix.Label, fix.Cost, cost, err)
	}
	var served int64
	world.Suppose(sim.Finished, func() { served = world.InService() })
	then.Suppose(sim.Finished, func() {
		result, well := outcome(then, fix, then.InService()-served)
		if result != fix.Result || fix.Cures && !well || then.InService() < served {
			t.Fatalf("%+v gave %q, cured %v", fix, result, well)
		}
	})
}

// outcome reads the result of a fix off the board, as a player would.
func outcome(world *sim.World, fix Fix, gained int64) (result string, well bool) {
	id := fix.cause.sufferer
	switch fix.cause.Fault {
	case Strained:
		var stress int64
		var down bool
		for _, ends := range cablesAtStake(world, fix.cause.Target, fix.Batch) {
			cable, _ := world.CableStatus(ends)
			stress, down = max(stress, cable.Stress), down || cable.Down
		}
		if ends, _ := fix.cause.Target.Cable(); joinsBusbars(world, ends) {
			stress = max(stress, worstOverload(world, ends[:]...))
		}
		return i18n.Percent(stress), stress <= sim.Whole && !down
	case Distant:
		status := world.MachineStatus(id)
		return Rate(HourlyRate(status.Recipe)*float64(world.Pace(id))/sim.Whole) + " an hour", status.Activity != sim.TooFar
	case Unmade:
		var rate float64
		for id, status := range world.MachineStatuses() {
			if status.Recipe != nil && status.Recipe.Output == fix.cause.good && status.Activity > sim.TooFar {
				rate += HourlyRate(status.Recipe) * float64(world.Pace(id)) / sim.Whole
			}
		}
		return Rate(rate) + " an hour", rate > 0
	case Unwired, Unhosted, Unjoined, Looped, Broken:
		status := world.PartStatus(id)
		if status.Storms && fix.cause.Fault == Looped {
			status.Condition = min(status.Condition, sim.Storming)
		}
		if well = status.Condition == sim.Fine; gained > 0 {
			return i18n.Number(gained) + " more online", well
		}
		if well && fix.Result == words.Say("fix.out-of-storm") {
			return fix.Result, !status.Storms
		}
		if lacks := slices.Collect(status.Missing.All()); status.Condition == sim.Offline && strings.HasSuffix(fix.Result, "lacking") {
			return words.Count("fix.still-lacks", int64(len(lacks))), well
		}
		return ConditionName(words, status.Condition), well
	default:
	}
	if stress := worstOverload(world, id); stress > 0 {
		return "a feeder at " + i18n.Percent(stress), false
	}
	grid, ok := world.GridOf(id)
	if well = ok && grid.Offer >= grid.Demand; well && fix.cause.Fault == Uncovered {
		return "powered", well
	}
	return i18n.Percent(grid.Satisfaction) + " supply", well
}

// withMeans returns the site with every tool on offer, and a budget and stock that no fix could use up.
func withMeans(t *testing.T, s *site) *site {
	terms := s.Terms().Clone()
	terms.Budget, terms.Stock, terms.CableStock = sim.Some(1_000_000), [sim.KindCount]sim.Optional{}, [sim.CableKindCount]sim.Optional{}
	terms.Tools = sim.Tools{}
	rich, err := after(t, s.World, sim.Batch{sim.Amend{Terms: terms}}, sim.Editor)
	if err != nil {
		t.Fatal(err)
	}
	return &site{rich, s.past}
}

func TestEveryFailureOfTheCampaignHasAFix(t *testing.T) {
	acrossCampaign(t, func(t *testing.T, s *site) {
		if s.Phase().Over() {
			return
		}
		s = withMeans(t, s)
		for _, problem := range Problems(s.World) {
			for _, place := range problem.Places {
				chain := s.chain(place)
				passing := !slices.ContainsFunc(chain, func(cause Cause) bool { return cause.Fault != NoFault })
				// With the whole LAN asleep there is nothing to cable to, and the power is what to mend first.
				blocked := problem.Trouble == Offline && s.InService() == 0 && s.Terms().Power
				if !passing && !blocked && len(s.fixes(place)) == 0 {
					t.Errorf("tick %d: no fix for %v", s.Tick(), chain)
				}
			}
		}
	})
}

// firstFix is the best fix for the first problem that has one.
func firstFix(s *site) (Fix, bool) {
	for _, problem := range Problems(s.World) {
		for _, place := range problem.Places {
			if fixes := s.fixes(place); len(fixes) > 0 {
				return fixes[0], true
			}
		}
	}
	return Fix{}, false
}

func TestTakingFixAfterFixPutsEachLevelInService(t *testing.T) {
	const mostFixes = 200
	for _, level := range assets.Campaign() {
		s, _ := campaignSite(t, level, "untouched")
		s = withMeans(t, s)
		for range mostFixes {
			fix, ok := firstFix(s)
			if !ok {
				break
			}
			if _, err := s.Apply(fix.Batch, sim.Player); err != nil {
				t.Fatal(err)
			}
		}
		if s.InService() < s.Devices() {
			t.Errorf("%s is left with %v", level.Key, Problems(s.World))
		}
	}
}

func TestAShortGridCanTradeASwitchForAHub(t *testing.T) {
	s, machine, feed := workshop(sim.Generator)
	s.Parts[feed].Output = sim.Some(8)
	s.Tools, s.Budget = sim.ToolsThat(func(kind sim.Kind) bool { return !kind.Generates() }), sim.Some(15)
	fixes := s.site(t).fixes(plan.Part(machine))
	if len(fixes) != 1 || !fixes[0].Cures || !slices.Equal(fixes[0].Batch, sim.Batch{sim.Replace{Kind: sim.Hub, At: s.Parts[1].At}}) {
		t.Errorf("the fixes are %+v", fixes)
	}
}

func TestMovingAnOverloadedCableIsNoCure(t *testing.T) {
	s := newSketch(true, false)
	s.Tools.SetCable(sim.Thick, false)
	wan := s.put("", sim.Wan, 0, 0)
	s.put("", sim.Wan, 9, 0)
	desk := s.desk(250, 5, 5, wan)
	if fixes := s.site(t).fixes(cableOf(wan, desk)); len(fixes) > 0 {
		t.Errorf("the fixes are %+v", fixes)
	}
}

func TestAStrandedPartIsWiredIn(t *testing.T) {
	wall := func(x, top, bottom int32) sim.Box {
		return sim.BoxOf(sim.Tile{X: x, Y: top}, sim.Tile{X: x, Y: bottom})
	}
	for name, change := range map[string]func(*sketch){
		"round two walls": func(s *sketch) { s.Walls = []sim.Box{wall(10, 0, 30), wall(20, 8, 39)} },
		"by short cables": func(s *sketch) { s.LongestCable = sim.Some(8) },
		"with no wan":     func(s *sketch) { s.Parts[0].Kind = sim.Hub },
		"to a full wan": func(s *sketch) {
			for y := range int32(4) {
				s.desk(1, 3, y, 0)
			}
		},
		"by a hub that needs poles": func(s *sketch) {
			s.Power, s.Walls = true, []sim.Box{wall(15, 0, 30)}
			s.put("", sim.Pole, 31, 20)
			s.put("", sim.Generator, 32, 20)
		},
	} {
		s := newSketch(true, false)
		s.put("", sim.Wan, 0, 20)
		desk := s.put("", sim.PC, 30, 20)
		change(s)
		if fixes := s.site(t).fixes(plan.Part(desk)); len(fixes) == 0 || !fixes[0].Cures {
			t.Errorf("%s: the fixes are %+v", name, fixes)
		}
	}
}
