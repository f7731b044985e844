// Package campaign knows the campaign's levels when they come back in a link or a room,
// so that a copy made easier in the editor cannot pass for one.
package campaign

import (
	"bytes"
	"slices"
	"sync"

	"busbar/assets"
	"busbar/internal/site/levelfile"
	"busbar/sim"
)

var levels = sync.OnceValue(func() (levels []*sim.Level) {
	for _, level := range assets.Campaign() {
		world, err := levelfile.Parse(level.Key, level.File, nil)
		if err != nil {
			panic("campaign: " + err.Error())
		}
		levels = append(levels, world.Level())
	}
	return levels
})

var rules = sync.OnceValue(func() (rules [][]byte) {
	for _, level := range levels() {
		rules = append(rules, rulesOf(level.Terms))
	}
	return rules
})

// Index is the place in the campaign of a level that has its board and its rules, whatever its words. With none it is -1.
func Index(level *sim.Level) int {
	index := withRules(&level.Terms)
	if index < 0 || !slices.Equal(levels()[index].Parts, level.Parts) || !slices.Equal(levels()[index].Cables, level.Cables) {
		return -1
	}
	return index
}

// Behind is Index for a world that may have been played since, and whose first board is not known.
// All that the level locked must still stand, and the rest must be within its limits and have been paid for.
func Behind(world *sim.World) int {
	index := withRules(world.Terms())
	if index < 0 || !keepsLimits(levels()[index], world) {
		return -1
	}
	if cost, possible := leastCost(levels()[index], world); !possible || cost > world.Ledger().Spent {
		return -1
	}
	return index
}

// Names reports whether a level of the campaign has a name.
func Names(name string) bool {
	return slices.ContainsFunc(levels(), func(level *sim.Level) bool { return level.Name == name })
}

func withRules(terms *sim.Terms) int {
	wanted := rulesOf(*terms)
	return slices.IndexFunc(rules(), func(its []byte) bool { return bytes.Equal(its, wanted) })
}

// rulesOf leaves out what no rule reads, since a link has no solution and a release may reword a level.
func rulesOf(terms sim.Terms) []byte {
	terms.Name, terms.Brief, terms.Rooms, terms.Prompts, terms.Hints = "", "", nil, nil, nil
	terms.Solution, terms.SecondSolution = nil, nil
	return levelfile.Format(&sim.Level{Terms: terms})
}
