package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/plan"
	"busbar/sim"
)

// Fix is moves that the rules accept and that make a failure better, with their price and result.
type Fix struct {
	Label string
	Batch sim.Batch
	Cost  int64
	// Result is the outcome in a few words, once any work and booting are done.
	Result string
	// Cures is whether the failure would be gone, and not only eased.
	Cures bool
}

// candidate is an idea for a fix, that the rules have not seen yet.
type candidate struct {
	label string
	batch sim.Batch
}

// health is how the subject of a fix is doing. Greater is better, in field order.
type health struct {
	condition sim.Condition
	// supply is its grid's satisfaction.
	supply int64
	// ease is minus the worst stress of its cables. A cable that is down has the least.
	ease   int64
	served int64
}

const downStress = 1 << 40

func (h health) cured() bool {
	return h.condition == sim.Fine && h.supply == sim.Whole && -h.ease <= sim.Whole
}

func (h health) compare(o health) int {
	return cmp.Or(cmp.Compare(h.condition, o.condition), cmp.Compare(h.supply, o.supply), cmp.Compare(h.ease, o.ease))
}

// Fixes proposes moves for the faults in a chain of causes, tries each with the
// real rules, and returns the few that help most, cures first and then the cheapest.
func Fixes(words *i18n.Words, world *sim.World, chain []Cause, rights sim.Rights) []Fix {
	const most = 3
	var fixes []Fix
	for _, cause := range chain {
		for _, idea := range candidates(words, world, cause) {
			tried := slices.ContainsFunc(fixes, func(f Fix) bool { return f.Label == idea.label })
			if tried || len(idea.batch) == 0 {
				continue
			}
			if fix, ok := try(words, world, cause, idea, rights); ok {
				fixes = append(fixes, fix)
			}
		}
	}
	rank := map[bool]int{false: 1}
	slices.SortStableFunc(fixes, func(a, b Fix) int { return cmp.Or(rank[a.Cures]-rank[b.Cures], cmp.Compare(a.Cost, b.Cost)) })
	return fixes[:min(len(fixes), most)]
}

func try(words *i18n.Words, world *sim.World, cause Cause, idea candidate, rights sim.Rights) (Fix, bool) {
	var before, after health
	world.Suppose(sim.Finished, func() { before = healthOf(world, cause) })
	cost, err := world.Preview(idea.batch, rights, func() {
		world.Suppose(sim.Finished, func() { after = healthOf(world, cause) })
	})
	if err != nil || after.compare(before) <= 0 || after.served < before.served {
		return Fix{}, false
	}
	var result string
	switch cause.Fault {
	case Strained:
		result = i18n.Percent(-after.ease)
	case ShortGrid:
		result = words.Phrase("fix.supplied", i18n.With{"Share": i18n.Percent(after.supply)})
	case Uncovered:
		if after.condition <= sim.Starved {
			return Fix{}, false
		}
		result = words.Say("fix.powered")
	default:
		result = words.Count("fix.online", after.served-before.served)
	}
	return Fix{idea.label, idea.batch, cost, result, after.cured() || cause.Fault == Uncovered}, true
}

// healthOf measures only what the cause's fault is about, and takes the rest as perfect.
func healthOf(world *sim.World, cause Cause) health {
	h := health{condition: sim.Fine, supply: sim.Whole, served: world.InService()}
	id, isPart := cause.Target.Part()
	switch cause.Fault {
	case ShortGrid:
		grid, _ := world.GridOf(id)
		h.supply = grid.Satisfaction
	case Strained:
		ends, _ := cause.Target.Cable()
		cables := []sim.Cable{{Ends: ends}}
		if isPart {
			cables = world.CablesOf(id)
		}
		for _, cable := range cables {
			status, _ := world.CableStatus(cable.Ends)
			if h.ease = min(h.ease, -status.Stress); status.Down {
				h.ease = -downStress
			}
		}
	default:
		h.condition = world.PartStatus(id).Condition
	}
	return h
}

func candidates(words *i18n.Words, world *sim.World, cause Cause) []candidate {
	p := proposer{words: words, world: world}
	part, isPart := cause.Target.PartIn(world)
	switch cause.Fault {
	case Unwired:
		p.wireIn(part)
	case Uncovered:
		p.cover(part)
	case ShortGrid:
		p.supply(part)
	case Strained:
		if cable, ok := cause.Target.CableIn(world); ok {
			p.relieveCable(cable)
		} else if isPart {
			p.relieveBus(part)
		}
	case NoFault:
	}
	return p.ideas
}

// proposer comes up with candidates. Of those with one label, the first that works is kept.
type proposer struct {
	words *i18n.Words
	world *sim.World
	ideas []candidate
}

func (p *proposer) propose(key string, batches ...sim.Batch) {
	p.ideas = append(p.ideas, candidate{p.words.Say(key), slices.Concat(batches...)})
}

// mostTries bounds the places that one sort of fix is tried at.
const mostTries = 5

// nearest returns the first few parts around a tile that pass a test.
func (p *proposer) nearest(at sim.Tile, wanted func(sim.Part) bool) []sim.Part {
	var found []sim.Part
	for _, part := range partsNear(p.world, at) {
		if len(found) < mostTries && wanted(part) {
			found = append(found, part)
		}
	}
	return found
}

// freeAround returns the nearest free tiles within a square.
func (p *proposer) freeAround(at sim.Tile, radius int32) []sim.Tile {
	var tiles []sim.Tile
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if tile := at.Add(sim.Tile{X: x, Y: y}); p.world.IsFree(tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	slices.SortStableFunc(tiles, func(a, b sim.Tile) int { return int(at.Distance(a) - at.Distance(b)) })
	return tiles
}

func repairsAround(world *sim.World, ids ...sim.ID) sim.Batch {
	var batch sim.Batch
	for _, id := range ids {
		for _, move := range plan.Repairs(world, plan.Part(id)) {
			if !slices.Contains(batch, move) {
				batch = append(batch, move)
			}
		}
	}
	return batch
}
