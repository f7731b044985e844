package proof

import (
	"math/rand/v2"
	"slices"
	"strings"

	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/sim"
)

// Search looks for a cheaper plan near a solution. It drops, downgrades, moves
// and rewires what stands when the shift starts. Timed moves are kept, and the
// parts that they name stay where they are. effort is the number of changes to
// try, and with none it only tidies the moves.
//
// It returns the cheapest plan that won and met the challenges when played. That
// has three stars unless it is still over par, so a level can be searched before
// its par is settled. A solution that falls short of this comes back as it is.
func Search(level *sim.Level, solution []string, effort int, seed int64) Outcome {
	game, err := replay(level, solution, new(work.Meter))
	if err != nil {
		return Outcome{}
	}
	given := outcomeOf(game.World(), solution)
	if !game.World().Stars().Challenged {
		return given
	}
	start := designOf(level, game)
	s := searcher{
		random: rand.New(rand.NewPCG(uint64(seed), 0)), estimator: newEstimator(), moments: momentsOf(&start),
		played: map[string]Outcome{}, current: start, cost: given.Cost, best: given, stepsLeft: effort,
	}
	s.try(&start, 0)
	s.sweep()
	for swept := s.best.Cost; s.stepsLeft > 0; {
		s.wander()
		// Sweeping plays a shift for each part, so it waits for a real gain.
		if s.cost == s.best.Cost && s.cost*100 < swept*97 {
			s.sweep()
			swept = s.best.Cost
		}
	}
	return s.best
}

type searcher struct {
	random    *rand.Rand
	estimator *estimator
	moments   []moment
	// played holds each plan's outcome, which is a loss if it missed a challenge.
	played map[string]Outcome
	// current has been played, at this cost. It may be a little dearer than the best.
	current   design
	cost      int64
	best      Outcome
	stepsLeft int
}

// try plays a design, and moves on to it if it passes and costs at most slack more than the current one.
func (s *searcher) try(d *design, slack int64) bool {
	log := d.log()
	lines := linesOf(log)
	key := strings.Join(lines, "\n")
	outcome, known := s.played[key]
	if !known {
		outcome = rehearse(d.level, log)
		s.played[key] = outcome
	}
	if !outcome.Won || outcome.Cost > s.cost+slack {
		return false
	}
	s.current, s.cost = d.clone(), outcome.Cost
	// Of two plans at one price the first is kept, but the solution gives way to its tidied self.
	if outcome.Cost < s.best.Cost || len(s.played) == 1 && outcome.Cost == s.best.Cost {
		outcome.Moves = lines
		s.best = outcome
	}
	return true
}

// rehearse is Play without a history, and gives up as soon as a challenge is out of reach.
func rehearse(level *sim.Level, log []history.Entry) Outcome {
	world, err := sim.NewWorld(level)
	if err != nil {
		return Outcome{}
	}
	for !world.Phase().Over() {
		for ; len(log) > 0 && log[0].Tick <= world.Tick(); log = log[1:] {
			if _, err := world.Apply(log[0].Batch, sim.Player); err != nil || log[0].Action != history.Do {
				return Outcome{}
			}
		}
		if world.Phase() == sim.Planning {
			if _, err := world.Apply(sim.Batch{sim.Start{}}, sim.Player); err != nil {
				return Outcome{}
			}
		}
		if world.Step(); world.Tick()%sim.TicksPerSecond == 0 && slices.ContainsFunc(level.Challenges, world.Hopeless) {
			return Outcome{}
		}
	}
	if !world.Stars().Challenged {
		return Outcome{}
	}
	return outcomeOf(world, nil)
}

// standard is what a design's readings must come up to, at each moment, to be worth playing.
type standard []reading

// standard is that of the current design, with stress free to rise to what the level allows.
func (s *searcher) standard() standard {
	level := s.current.level
	ceiling, needsStandby := int64(sim.Whole), false
	if level.Overload == sim.OverloadSlows { // what that costs shows in who is served, and in their work
		ceiling = sim.ChokingStress
	}
	for _, goal := range slices.Concat(level.Goals, level.Challenges) {
		if spec := goal.Kind.Spec(); spec.Counts == sim.ShareOfCapacity && spec.Ceiling {
			ceiling = min(ceiling, goal.Target)
		}
		needsStandby = needsStandby || goal.Kind.Spec().Survives == sim.AnyCable
	}
	readings := make(standard, len(s.moments))
	for i := range s.moments {
		r := s.estimator.read(&s.current, &s.moments[i])
		if r.stress = max(r.stress, ceiling); !needsStandby {
			r.standby = 0
		}
		readings[i] = r
	}
	return readings
}

func (s *searcher) meets(d *design, wanted standard) bool {
	for i, want := range wanted {
		r := s.estimator.read(d, &s.moments[i])
		if r.served < want.served || r.work < want.work || r.stress > want.stress || r.standby < want.standby {
			return false
		}
	}
	return true
}
