package proof

import (
	"cmp"
	"slices"

	"busbar/internal/site/history"
	"busbar/sim"
)

// moves is the fewest moves that turn the level into the design.
func (d *design) moves() sim.Batch {
	batch := d.clearing()
	for n, node := range d.nodes {
		if !node.gone && node.due == 0 {
			batch = append(batch, d.building(n)...)
		}
	}
	links := slices.Clone(d.links)
	for i, l := range links { // so that each junction's cables are written together
		if mine, theirs := d.part(l.a).PortCount() > 1, d.part(l.b).PortCount() > 1; theirs && (!mine || l.b > l.a) {
			links[i].a, links[i].b = l.b, l.a
		}
	}
	slices.SortFunc(links, func(p, q link) int { return cmp.Or(p.a-q.a, p.b-q.b) })
	for _, l := range links {
		from, to := d.nodes[l.a].at, d.nodes[l.b].at
		was, isGiven := d.givenAs(l)
		if !isGiven && l.due == 0 {
			batch = append(batch, sim.Connect{From: from, To: to, Kind: l.kind})
		}
		if isGiven && was.Kind != l.kind {
			batch = append(batch, sim.Recable{From: from, To: to, Kind: l.kind})
		}
		if isGiven && was.Down && !l.down {
			batch = append(batch, sim.Repair{From: from, To: to})
		}
	}
	return batch
}

// building is the moves that put a node in place, with its settings.
func (d *design) building(n int) (batch sim.Batch) {
	node, was := d.nodes[n], d.part(n)
	if !d.isGiven(n) {
		batch = append(batch, sim.Place{Kind: node.kind, At: node.at, Uses: node.uses})
	} else if node.kind != d.level.Parts[n].Kind {
		batch = append(batch, sim.Replace{Kind: node.kind, At: node.at})
	}
	if node.split != was.Split || node.open != was.Open {
		batch = append(batch, sim.Toggle{At: node.at})
	}
	if node.hours != was.Hours || node.priority != was.Priority {
		batch = append(batch, sim.Automate{At: node.at, Hours: node.hours, Priority: node.priority})
	}
	if node.makes != was.Makes {
		batch = append(batch, sim.Make{At: node.at, Good: node.makes})
	}
	return batch
}

// clearing takes away and moves the level's own things, which frees their tiles and ports.
func (d *design) clearing() (batch sim.Batch) {
	for _, cable := range d.level.Cables {
		index := func(id sim.ID) int {
			return slices.IndexFunc(d.level.Parts, func(p sim.Part) bool { return p.ID == id })
		}
		a, b := index(cable.Ends[0]), index(cable.Ends[1])
		l := d.linkBetween(a, b)
		if kept := l != none && d.links[l].due == 0; !kept && !d.nodes[a].gone && !d.nodes[b].gone {
			batch = append(batch, sim.Disconnect{From: d.level.Parts[a].At, To: d.level.Parts[b].At})
		}
	}
	var shifts []sim.Relocate
	for n, part := range d.level.Parts {
		by := d.nodes[n].at.Sub(part.At)
		together := slices.IndexFunc(shifts, func(s sim.Relocate) bool { return s.By == by })
		switch {
		case d.nodes[n].gone:
			batch = append(batch, sim.Remove{At: part.At})
		case together != none:
			shifts[together].Tiles = append(shifts[together].Tiles, part.At)
		case by != sim.Tile{}:
			shifts = append(shifts, sim.Relocate{Tiles: []sim.Tile{part.At}, By: by})
		}
	}
	for _, shift := range shifts {
		batch = append(batch, shift)
	}
	return batch
}

// givenAs returns the level's cable that a link keeps.
func (d *design) givenAs(l link) (sim.Cable, bool) {
	if !d.isGiven(l.a) || !d.isGiven(l.b) || l.due > 0 {
		return sim.Cable{}, false
	}
	cable, ok := d.given[pair(l.a, l.b)]
	return cable, ok
}

// log is the design's moves, one to a line, and then the timed ones.
func (d *design) log() []history.Entry {
	var log []history.Entry
	for _, move := range d.moves() {
		log = append(log, history.Entry{Batch: sim.Batch{move}})
	}
	return append(log, d.timed...)
}

// price is what the design should cost. The level's own things are free, and refund nothing.
func (d *design) price() (total int64) {
	for n, node := range d.nodes {
		if node.gone || node.due > 0 {
			continue
		}
		if !d.isGiven(n) || node.kind != d.level.Parts[n].Kind {
			total += d.level.Price(node.kind)
		}
		if node.split && !d.part(n).Split {
			total += sim.SplitPrice
		}
	}
	for _, l := range d.links {
		total += d.linkPrice(l)
	}
	return total
}

func (d *design) linkPrice(l link) (total int64) {
	length := d.nodes[l.a].at.Distance(d.nodes[l.b].at)
	if was, isGiven := d.givenAs(l); isGiven {
		if was.Kind == l.kind {
			length = max(length-d.level.Parts[l.a].At.Distance(d.level.Parts[l.b].At), 0)
		}
		if was.Down && !l.down {
			total = d.level.RepairPrice.Or(sim.RepairPrice)
		}
	}
	return total + int64(length)*d.level.CablePrice(l.kind)
}

// layable reports whether a link clears the walls and is short enough.
func (d *design) layable(l link) bool {
	from, to := d.nodes[l.a].at, d.nodes[l.b].at
	if _, isGiven := d.givenAs(l); isGiven && from == d.level.Parts[l.a].At && to == d.level.Parts[l.b].At {
		return true
	}
	return spans(&d.level.Terms, from, to)
}

// inStock reports whether the level has enough of everything that the design buys.
func (d *design) inStock() bool {
	var parts [sim.KindCount]int64
	var tiles [sim.CableKindCount]int64
	for n, node := range d.nodes {
		if !node.gone && node.due == 0 {
			parts[node.kind]++
		}
		if d.isGiven(n) {
			parts[d.level.Parts[n].Kind]--
		}
	}
	for kind, bought := range parts {
		if bought > d.level.Stock[kind].Or(bought) {
			return false
		}
	}
	for _, l := range d.links {
		if !d.level.CableStock[l.kind].Set {
			continue
		}
		tiles[l.kind] += int64(d.nodes[l.a].at.Distance(d.nodes[l.b].at))
	}
	for ends, cable := range d.given {
		tiles[cable.Kind] -= int64(d.level.Parts[ends[0]].At.Distance(d.level.Parts[ends[1]].At))
	}
	for kind, laid := range tiles {
		if laid > d.level.CableStock[kind].Or(laid) {
			return false
		}
	}
	return true
}
