package render

import (
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// The rules keep one stock, and no good is anywhere. The picture makes journeys up from what the machines in view are seen to do.

// works is the factory that is on the stage.
type works struct {
	// places are the machines and stores among the stage's parts.
	places  []int
	shelves []shelf
	parcels []parcel
	// tick and delivered are those of the last frame.
	tick      int64
	delivered sim.Amounts
	// finished and started are the machines that have done so on this frame.
	finished, started []handover
}

type shelf struct {
	good  sim.Good
	share float64
}

type handover struct {
	at     sim.Tile
	recipe *sim.Recipe
}

// parcel is a good on its way. Its places are in tiles, and its times are on the view's clock of flow.
type parcel struct {
	good          sim.Good
	from, to      geom.Vec
	left, arrives float64
	// shipped means that it leaves the site, and raw that it comes from nowhere.
	shipped, raw bool
}

const (
	mostParcels = 240
	// mostOfABatch is how many of its goods set off, one behind another.
	mostOfABatch = 4
	// longestLook is the most ticks between two frames that still count as watching, and not as a jump in time.
	longestLook = sim.TicksPerHour / 2
)

// findWorks follows a refill of the stage.
func (s *stage) findWorks() {
	s.works.places = s.works.places[:0]
	for i := range s.parts {
		if s.parts[i].Kind.IsFactory() {
			s.works.places = append(s.works.places, i)
		}
	}
}

// watchWorks reads the machines of this frame, and notes those that have finished or started a batch since the last.
func (s *stage) watchWorks(world *sim.World) (watching bool) {
	w := &s.works
	watching = w.tick <= world.Tick() && world.Tick() <= w.tick+longestLook
	w.tick, w.finished, w.started, w.shelves = world.Tick(), w.finished[:0], w.started[:0], w.shelves[:0]
	for _, i := range w.places {
		part := &s.parts[i]
		if !part.Kind.FollowsRecipes() {
			continue
		}
		was, now := part.machine, world.MachineStatus(part.ID)
		if now.Activity == sim.NoInput && world.Tick() == 0 { // nothing has been made yet, which is no fault of the plan
			now.Activity = sim.Ready
		}
		if part.machine = now; !watching || was.Recipe == nil {
			continue
		}
		anew := now.Done < was.Done && now.Activity != sim.Spoilt
		if was.Pace > 0 && (anew || !now.Holds) {
			w.finished = append(w.finished, handover{part.At, was.Recipe})
		}
		if now.Holds && (anew || !was.Holds) {
			w.started = append(w.started, handover{part.At, now.Recipe})
		}
	}
	for good := range sim.Goods() {
		if stock := world.StockOf(good); stock.Stored > 0 {
			w.shelves = append(w.shelves, shelf{good, float64(stock.Stored) / sim.Whole})
		}
	}
	return watching
}

// FinishedABatch reports whether a machine in view did on this frame.
func (v *View) FinishedABatch() bool { return len(v.stage.works.finished) > 0 }

// followWorks sends the parcels of this frame on their way.
func (v *View) followWorks(world *sim.World, view sim.Box, calm bool) {
	w := &v.stage.works
	if len(w.places) == 0 {
		*w = works{}
		return
	}
	watching, before := v.stage.watchWorks(world), w.delivered
	w.delivered = sim.Amounts{}
	for i, order := range world.Terms().Orders {
		w.delivered[order.Good] += world.OrderStatus(i).Delivered
	}
	w.parcels = slices.DeleteFunc(w.parcels, func(p parcel) bool { return p.arrives < v.flowed || !watching })
	if calm || !watching || len(w.finished)+len(w.started) == 0 && w.delivered == before {
		return
	}
	d := dispatcher{stage: &v.stage, now: v.flowed, gate: float64(min(view.Max.X, world.Terms().Size.X-1)) + 1.5}
	for good := range sim.Goods() {
		d.ordered[good] = w.delivered[good] - before[good]
	}
	d.dispatch(world.Terms())
}

// dispatcher makes up the journeys of one frame.
type dispatcher struct {
	*stage
	now float64
	// gate is how far to the right a good goes to leave the site.
	gate float64
	// ordered is what orders have taken, and has not been sent yet.
	ordered sim.Amounts
}

func (d *dispatcher) dispatch(terms *sim.Terms) {
	for _, maker := range d.works.finished {
		if len(d.works.parcels) < mostParcels {
			d.sendOn(maker)
		}
	}
	for _, taker := range d.works.started {
		to, fetched := Middle(taker.at), 0.0
		for good, count := range taker.recipe.Inputs.All() {
			if terms.IsRaw(good) {
				d.send(parcel{good: good, from: to.Add(geom.V(-1.7, fetched-0.6)), to: to, raw: true}, count)
				fetched += 0.7
			} else if store, ok := d.storeOf(good, taker.at); ok && !d.justMade(good) {
				d.send(parcel{good: good, from: Middle(store), to: to}, count)
			}
		}
	}
	// What is left was in stock when its order opened.
	for good, count := range d.ordered.All() {
		store, ok := d.nearest(d.box.Max, func(p *stagedPart) bool { return p.Kind.HoldsGoods() })
		if !ok {
			store, ok = d.nearest(d.box.Max, func(p *stagedPart) bool { return p.machine.Recipe != nil && p.machine.Recipe.Output == good })
		}
		if ok && !d.justMade(good) {
			d.ship(good, store, count)
		}
	}
}

// sendOn takes a batch to an order, or to a machine that has just started on it. What is left goes to a store, or else waits at the next machine.
func (d *dispatcher) sendOn(maker handover) {
	good, left, from := maker.recipe.Output, maker.recipe.Count, Middle(maker.at)
	if taken := min(left, d.ordered[good]); taken > 0 {
		d.ordered[good], left = d.ordered[good]-taken, left-taken
		d.ship(good, maker.at, taken)
	}
	const nextDoor = 14 // tiles: a machine further off is taken to have had its goods from nearer
	for _, taker := range d.works.started {
		if taken := min(left, taker.recipe.Inputs[good]); taken > 0 && maker.at.Distance(taker.at) <= nextDoor {
			left -= taken
			d.send(parcel{good: good, from: from, to: Middle(taker.at)}, taken)
		}
	}
	if left == 0 {
		return
	}
	to, ok := d.storeOf(good, maker.at)
	if !ok {
		to, ok = d.nearest(maker.at, func(p *stagedPart) bool { return p.machine.Recipe != nil && p.machine.Recipe.Inputs[good] > 0 })
	}
	if ok {
		d.send(parcel{good: good, from: from, to: Middle(to)}, left)
	} else {
		d.send(parcel{good: good, from: from, to: from.Sub(geom.V(0, 1.2)), shipped: true}, 1)
	}
}

func (d *dispatcher) ship(good sim.Good, from sim.Tile, count int64) {
	d.send(parcel{good: good, from: Middle(from), to: geom.V(d.gate, Middle(from).Y), shipped: true}, count)
}

// send has a few parcels follow one another. A long way is gone faster, so that none is far behind the rules.
func (d *dispatcher) send(p parcel, count int64) {
	const speed, shortest, longest, apart = 4.5, 0.6, 2.4, 0.16 // tiles a second, and seconds
	takes := geom.Clamp(p.to.Sub(p.from).Len()/speed, shortest, longest)
	for i := range min(count, mostOfABatch) {
		if p.left = d.now + float64(i)*apart; len(d.works.parcels) < mostParcels {
			p.arrives = p.left + takes
			d.works.parcels = append(d.works.parcels, p)
		}
	}
}

func (d *dispatcher) justMade(good sim.Good) bool {
	return slices.ContainsFunc(d.works.finished, func(maker handover) bool { return maker.recipe.Output == good })
}

// storeOf is the nearest store, if the stores hold any of a good.
func (d *dispatcher) storeOf(good sim.Good, near sim.Tile) (sim.Tile, bool) {
	if !slices.ContainsFunc(d.works.shelves, func(s shelf) bool { return s.good == good }) {
		return sim.Tile{}, false
	}
	return d.nearest(near, func(p *stagedPart) bool { return p.Kind.HoldsGoods() })
}

// nearest finds nothing once no more parcels fit, which bounds the searches of a frame.
func (d *dispatcher) nearest(to sim.Tile, suits func(*stagedPart) bool) (found sim.Tile, ok bool) {
	if len(d.works.parcels) >= mostParcels {
		return found, false
	}
	least := int32(math.MaxInt32)
	for _, i := range d.works.places {
		part := &d.parts[i]
		if by := part.At.Sub(to); by.X*by.X+by.Y*by.Y < least && suits(part) {
			found, least, ok = part.At, by.X*by.X+by.Y*by.Y, true
		}
	}
	return found, ok
}

// drawParcels lobs each along a shallow arc, so that it is not taken for traffic on a cable. They go under the parts.
func (p partPainter) drawParcels() {
	size := geom.Round(geom.Clamp(p.tile*0.46, 8, 20))
	for i := range p.stage.works.parcels {
		parcel := &p.stage.works.parcels[i]
		gone := (p.flowed - parcel.left) / (parcel.arrives - parcel.left)
		if gone <= 0 {
			continue
		}
		opacity := 1.0
		if parcel.shipped {
			opacity = geom.Min(4*(1-gone), 1)
		} else if parcel.raw {
			opacity = geom.Min(3*gone, 1)
		}
		tint := look.GoodTint(parcel.good).Fade(opacity)
		step := 0.3 / geom.Max(parcel.to.Sub(parcel.from).Len(), 1)
		for behind := 2.0; behind <= 4 && gone > behind*step && !parcel.raw; behind++ {
			p.Disc(p.Camera.ToScreen(parcel.placeAt(gone-behind*step*0.7)), size*0.1, tint.Fade(1.1-behind*0.22))
		}
		at := p.Camera.ToScreen(parcel.placeAt(gone))
		p.Disc(at, size*0.68, look.Night.Fade(0.9*opacity))
		p.Icon(look.GoodIcon(parcel.good), at, size, tint)
	}
}

func (p *parcel) placeAt(gone float64) geom.Vec {
	height := geom.Min(math.Abs(p.to.X-p.from.X)*0.14, 1)
	return p.from.Lerp(p.to, gone).Sub(geom.V(0, 4*height*gone*(1-gone)))
}
