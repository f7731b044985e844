package proof

import (
	"slices"

	"busbar/internal/site/history"
	"busbar/sim"
)

// none stands where there is no node, link or grid to name.
const none = -1

// design is a board as a shift starts with it, in a form that is cheap to copy and change.
type design struct {
	*baseline
	// nodes begin with the level's parts, in the level's order.
	nodes []node
	links []link
}

// baseline is what all designs for one level and solution share.
type baseline struct {
	level *sim.Level
	// bare is the level before any move.
	bare *sim.World
	// given finds a level's cable by the nodes at its ends.
	given map[[2]int]sim.Cable
	// rated is whether any of those has a capacity of its own.
	rated bool
	// amenities is the hosts, access points and PoE switches that are on offer, and that some part has a use for.
	amenities []sim.Kind
	// timed is the solution's moves after tick 0.
	timed []history.Entry
}

type node struct {
	at          sim.Tile
	kind        sim.Kind
	uses        sim.Services
	split, open bool
	settings
	gone bool
	// pinned means that it must stay where it is: it is locked, or a timed move names it.
	pinned bool
	// vital means that a shift has failed without it, for a reason that the estimate does not see.
	vital bool
	// due is the tick on which an arrival or a timed move brings it.
	due int64
}

// settings are what a player can set on a part for nothing.
type settings struct {
	hours    sim.Hours
	priority uint8
	makes    sim.Good
}

func settingsOf(part sim.Part) settings { return settings{part.Hours, part.Priority, part.Makes} }

func (n *node) needs() sim.Services { return sim.Part{Kind: n.kind, Uses: n.uses}.Needs() }

type link struct {
	a, b                int
	kind                sim.CableKind
	down, pinned, vital bool
	due                 int64
}

func pair(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

func (l link) touches(n int) bool { return l.a == n || l.b == n }

func (l link) far(n int) int { return l.a + l.b - n }

// designOf reads a design from a game. It leaves the game rewound to planning.
func designOf(level *sim.Level, game *history.History) design {
	bare, _ := sim.NewWorld(level) // the game was made from it
	d := design{baseline: &baseline{level: level, bare: bare, given: map[[2]int]sim.Cable{}}}
	for _, entry := range game.Log() {
		if entry.Tick > 0 {
			d.timed = append(d.timed, entry)
		}
	}
	game.Rewind(game.At(0))
	world := game.World()

	index := map[sim.ID]int{}
	for i, part := range level.Parts {
		index[part.ID] = i
		d.nodes = append(d.nodes, node{at: part.At, kind: part.Kind, gone: true})
	}
	for _, part := range world.Parts() {
		if _, isGiven := index[part.ID]; !isGiven {
			index[part.ID] = d.add(part.Kind, part.At)
		}
		d.nodes[index[part.ID]] = node{
			at: part.At, kind: part.Kind, uses: part.Uses, split: part.Split, open: part.Open, settings: settingsOf(part), pinned: part.Locked,
		}
	}
	for _, cable := range level.Cables {
		d.given[pair(index[cable.Ends[0]], index[cable.Ends[1]])] = cable
		d.rated = d.rated || cable.Capacity != 0
	}
	for _, cable := range world.Cables() {
		a, b := index[cable.Ends[0]], index[cable.Ends[1]]
		d.links = append(d.links, link{a: a, b: b, kind: cable.Kind, down: cable.Down, pinned: cable.Locked})
	}
	d.foresee(world, index)
	d.amenities = offered(&level.Terms, sim.KindsThat(d.hasUseFor))
	return d
}

// foresee adds what the shift will bring and the cables that wait for it, and pins all that timed moves name. index finds a part's node.
func (d *design) foresee(planned *sim.World, index map[sim.ID]int) {
	expect := func(kind sim.Kind, uses sim.Services, at sim.Tile, tick int64) {
		if d.nodeAt(at) == none {
			d.nodes = append(d.nodes, node{at: at, kind: kind, uses: uses, pinned: true, due: max(tick, 1)})
		}
	}
	for _, event := range d.level.Events {
		if event.What.Does(sim.BringsPart) {
			expect(event.Kind, event.Uses, event.At, event.Tick)
		}
	}
	for cable := range planned.WaitingCables() {
		d.links = append(d.links, link{a: index[cable.From], b: d.nodeAt(cable.To), kind: cable.Kind})
	}
	for _, entry := range d.timed {
		for _, move := range entry.Batch {
			switch m := move.(type) {
			case sim.Place:
				expect(m.Kind, m.Uses, m.At, entry.Tick)
			case sim.Connect:
				if a, b := d.nodeAt(m.From), d.nodeAt(m.To); a != none && b != none && d.linkBetween(a, b) == none {
					d.links = append(d.links, link{a: a, b: b, kind: m.Kind, due: entry.Tick})
				}
			}
			d.pin(tilesOf(move))
		}
	}
}

func (d *design) pin(tiles []sim.Tile) {
	for _, at := range tiles {
		if n := d.nodeAt(at); n != none {
			d.nodes[n].pinned = true
		}
	}
	if len(tiles) == 2 {
		if l := d.linkBetween(d.nodeAt(tiles[0]), d.nodeAt(tiles[1])); l != none {
			d.links[l].pinned = true
		}
	}
}

// tilesOf lists the tiles of the parts that a move needs.
func tilesOf(move sim.Move) []sim.Tile {
	switch m := move.(type) {
	case sim.Remove:
		return []sim.Tile{m.At}
	case sim.Replace:
		return []sim.Tile{m.At}
	case sim.Toggle:
		return []sim.Tile{m.At}
	case sim.Use:
		return []sim.Tile{m.At}
	case sim.Automate:
		return []sim.Tile{m.At}
	case sim.Make:
		return []sim.Tile{m.At}
	case sim.Rename:
		return []sim.Tile{m.At}
	case sim.Relocate:
		return m.Tiles
	case sim.Connect:
		return []sim.Tile{m.From, m.To}
	case sim.Disconnect:
		return []sim.Tile{m.From, m.To}
	case sim.Recable:
		return []sim.Tile{m.From, m.To}
	case sim.Repair:
		return []sim.Tile{m.From, m.To}
	}
	return nil
}

func (d *design) clone() design {
	return design{d.baseline, slices.Clone(d.nodes), slices.Clone(d.links)}
}

func (d *design) copyFrom(other *design) {
	d.baseline, d.nodes, d.links = other.baseline, append(d.nodes[:0], other.nodes...), append(d.links[:0], other.links...)
}

func (d *design) isGiven(n int) bool { return n < len(d.level.Parts) }

// part is the part that a node stands for, with the level's overrides if it still has them.
func (d *design) part(n int) sim.Part {
	if d.isGiven(n) && d.level.Parts[n].Kind == d.nodes[n].kind {
		return d.level.Parts[n]
	}
	return sim.Part{Kind: d.nodes[n].kind}
}

func (d *design) nodeAt(at sim.Tile) int {
	return slices.IndexFunc(d.nodes, func(n node) bool { return n.at == at && !n.gone })
}

func (d *design) linkBetween(a, b int) int {
	return slices.IndexFunc(d.links, func(l link) bool { return l.a == a && l.b == b || l.a == b && l.b == a })
}

func (d *design) linksOf(n int) (found []int) {
	for i, l := range d.links {
		if l.touches(n) {
			found = append(found, i)
		}
	}
	return found
}

func (d *design) freePorts(n int) int {
	free := int(d.part(n).PortCount())
	for _, l := range d.links {
		if l.touches(n) {
			free--
		}
	}
	return free
}

// loose reports whether a node may be moved or taken away.
func (d *design) loose(n int) bool {
	return !d.nodes[n].gone && !d.nodes[n].pinned &&
		!slices.ContainsFunc(d.links, func(l link) bool { return l.pinned && l.touches(n) })
}

func (d *design) isFree(at sim.Tile) bool {
	_, vacated := d.bare.PartAt(at)
	return (vacated || d.bare.IsFree(at)) && d.nodeAt(at) == none
}

func (d *design) add(kind sim.Kind, at sim.Tile) int {
	for n := len(d.level.Parts); n < len(d.nodes); n++ {
		if d.nodes[n].gone {
			d.nodes[n] = node{kind: kind, at: at}
			return n
		}
	}
	d.nodes = append(d.nodes, node{kind: kind, at: at})
	return len(d.nodes) - 1
}

func (d *design) remove(n int) {
	d.nodes[n].gone = true
	d.links = slices.DeleteFunc(d.links, func(l link) bool { return l.touches(n) })
}

// refit changes a node's kind, if the rules and its cables allow.
func (d *design) refit(n int, kind sim.Kind) bool {
	old := d.nodes[n]
	restores := d.isGiven(n) && d.level.Parts[n].Kind == kind
	if old.gone || old.pinned || !kind.Replaces(old.kind) || !restores && !d.level.Offers(kind) {
		return false
	}
	d.nodes[n] = node{at: old.at, kind: kind}
	if d.freePorts(n) < 0 {
		d.nodes[n] = old
		return false
	}
	return true
}
