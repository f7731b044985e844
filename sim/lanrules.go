package sim

import (
	"slices"

	"busbar/sim/internal/lan"
	"busbar/sim/internal/spatial"
)

// LoopRule is what a loop of unmanaged parts does.
type LoopRule uint8

// The rules for loops. They are saved by these numbers.
const (
	// LoopsAreSafe leaves a cable of each loop on standby.
	LoopsAreSafe LoopRule = iota
	// LoopsStorm has each domain that such a loop touches storm.
	LoopsStorm
	LoopRuleCount
)

func (r LoopRule) String() string { return [...]string{"safe", "storm"}[r] }

// OverloadRule is what stress above 100% does.
type OverloadRule uint8

// The rules for overloads. They are saved by these numbers.
const (
	// OverloadDrops has the cable gather loss until it drops.
	OverloadDrops OverloadRule = iota
	// OverloadSlows has the devices behind it slow down, and above ChokingStress go out of service.
	OverloadSlows
	OverloadRuleCount
)

func (r OverloadRule) String() string { return [...]string{"drop", "slow"}[r] }

// lanRules is all of the terms that the LAN keeps for as long as it stands.
func (t *Terms) lanRules() lan.Rules {
	walls, leastEffort := slices.Clone(t.Walls), t.wallEffort(boxesPerEffort)
	return lan.Rules{
		Storms: t.Loops == LoopsStorm, Slows: t.Overload == OverloadSlows,
		Walled: func(from, to spatial.Point) (blocked bool, effort int) {
			blocked, near := anyBlocks(walls, Tile(from), Tile(to))
			return blocked, leastEffort + near/linesPerEffort
		},
	}
}
