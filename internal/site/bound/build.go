package bound

import (
	"errors"
	"math"
	"slices"

	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

var (
	errCrowded = errors.New("too many of its poles, pylons and substations stand close together")
	errKnotted = errors.New("its feeders are too tangled for their flows to be worked out")
)

// Build starts a level and works out its first figures, unless that is past [Building].
// Any other error is a *sim.LevelError.
func Build(level *sim.Level, meter *work.Meter) (*sim.World, error) {
	budget := Building.On(meter)
	world, err := build(level, budget)
	// Only in a mesh, or among feeders, can the trials of a goal be long, so other levels are spared doing them twice.
	if err != nil || len(level.Cables) < 2*len(level.Parts) && world.FeederCount() == 0 {
		return world, err
	}
	defer world.SetMeter(nil)
	if world.SetMeter(meter); !budget.Covers(func() { judge(world) }) {
		return nil, budget.Refuse(errTrials)
	}
	return world, nil
}

func judge(world *sim.World) {
	for _, goal := range slices.Concat(world.Terms().Goals, world.Terms().Challenges) {
		world.Progress(goal)
	}
}

// BuildAny is Build with no limit, for a level that is the player's own or the game's.
func BuildAny(level *sim.Level, meter *work.Meter) (*sim.World, error) {
	return build(level, Limit{Most: math.MaxInt64 / 2}.On(meter))
}

func build(level *sim.Level, budget *Budget) (world *sim.World, err error) {
	crowd := level.CrowdEffort(budget.meter)
	if crowd > budget.Most {
		return nil, budget.Refuse(errCrowded)
	}
	if level.PlacingEffort() > budget.Most || !budget.Covers(func() { world, err = sim.NewWorldMetered(level, budget.meter) }) {
		return nil, budget.Refuse(usererr.Errorf("its %d cables must each be checked against %d walls", len(level.Cables), len(level.Walls)))
	}
	if err != nil {
		return nil, err
	}
	if feeders := int64(world.FeederCount()); !budget.Covers(world.Evaluate) {
		if feeders*feeders > budget.Most && crowd < budget.Most/4 { // fewer could not cost so much
			return nil, budget.Refuse(errKnotted)
		}
		return nil, budget.Refuse(errCrowded)
	}
	world.SetMeter(nil)
	return world, nil
}
