package render

import (
	"math"
	"slices"

	"busbar/internal/site/explain"
	"busbar/sim"
)

// stage is the parts, cables and wires in and around the view. It is gathered
// again only when the board changes or the camera leaves it, so a frame costs
// what is on the screen, whatever the size of the site.
type stage struct {
	world    *sim.World
	revision int64
	box      sim.Box

	parts  []stagedPart
	cables []stagedCable
	wires  []wire
	// bypasses and rings take searches to find, and last until the board changes.
	bypasses map[sim.ID][]sim.Part
	rings    map[sim.ID][]wire
	// gone is where parts have just been removed.
	gone []sim.Tile
	// mixed means that the kinds of traffic are told apart, and breaks that the level has parts fail.
	mixed, breaks bool
	// roamed means that a laptop has joined an access point on this frame.
	roamed bool
	flows  []sim.Flow // of one cable
	works  works
	// feeders counts those among the cables. limited has the id of each grid among the limits.
	feeders int
	limits  []limit
	limited map[sim.ID]bool
	// greatestFlow is the most watts on any feeder in view.
	greatestFlow int64

	found       []sim.Part
	foundCables []sim.Cable
	// oldParts and oldCables are those before the last refill, whose room the next one takes.
	oldParts  []stagedPart
	oldCables []stagedCable
}

type stagedPart struct {
	sim.Part
	born    float64
	status  sim.PartStatus    // of this frame
	machine sim.MachineStatus // of this frame
	link    airLink           // of a laptop
	// fed means by PoE, and feeds is the kW that it gives in that way.
	fed   bool
	feeds int64
	acting
	// yard is that of a switchyard's busbar, once it has been asked for.
	yard sim.Box
}

type stagedCable struct {
	sim.CableStatus // of this frame
	from, to        sim.Tile
	born            float64
	feeds           bool  // by PoE
	surge           surge // of a feeder
}

type wire struct {
	node     sim.ID // either end, to ask for its grid
	from, to sim.Tile
	// spare is a link outside the forest, that closes a ring.
	spare bool
}

// Of all the kinds of power part, these are how far the one that links furthest does, and the one that links least.
var longestReach, shortestReach = func() (longest, shortest int32) {
	shortest = sim.MaxSide
	for _, kind := range sim.KindsThat(sim.Kind.IsCarrier) {
		longest, shortest = max(longest, kind.Spec().Reach), min(shortest, kind.Spec().Reach)
	}
	return longest, shortest
}()

// longAgo is the birth of what was there before it came into view.
var longAgo = math.Inf(-1)

func (s *stage) gather(world *sim.World, view sim.Box, detail detail, now float64) {
	view, s.roamed, s.greatestFlow = view.Grow(1), false, 0
	width := view.Max.X - view.Min.X
	switch {
	case detail == mapped:
		*s = stage{}
	case s.world != world || s.revision != world.Revision() ||
		!s.box.Holds(view.Min) || !s.box.Holds(view.Max) || s.box.Max.X-s.box.Min.X > 2*width || s.switched():
		s.refill(world, view.Grow(width/8), now)
	}
	backups := world.CountThat(sim.Kind.BacksUp) > 0
	for i := range s.parts {
		part := &s.parts[i]
		if view.Holds(part.At) {
			part.status = world.PartStatus(part.ID)
		}
		part.acting = actingOf(world, &part.Part, backups)
		if part.Kind.Roams() && part.link.follow(world, part.ID, now) {
			s.roamed = true
		}
	}
	for i := range s.cables {
		if cable := &s.cables[i]; view.Overlaps(sim.BoxOf(cable.from, cable.to)) {
			cable.CableStatus, _ = world.CableStatus(cable.Ends)
			if cable.Kind.IsFeeder() {
				cable.surge.follow(&cable.CableStatus, now)
				s.greatestFlow = max(s.greatestFlow, cable.Load)
			}
		} else {
			cable.surge.known = false
		}
	}
	if detail > mapped {
		s.findLimits(view)
	}
}

func (s *stage) refill(world *sim.World, box sim.Box, now float64) {
	// Only an edit makes things new. What a pan or a rewind brings into view was there already.
	edited := s.world == world && s.revision != world.Revision()
	oldBox := s.box
	if s.world != world || edited || s.switched() {
		s.bypasses, s.rings = map[sim.ID][]sim.Part{}, map[sim.ID][]wire{}
	}
	s.world, s.revision, s.box = world, world.Revision(), box
	s.parts, s.oldParts = s.oldParts[:0], s.parts
	s.cables, s.oldCables, s.wires = s.oldCables[:0], s.cables, s.wires[:0]

	s.found = world.PartsIn(s.found[:0], box.Grow(longestReach))
	for i := range s.found {
		part := &s.found[i]
		if box.Holds(part.At) {
			s.parts = append(s.parts, stagedPart{Part: *part, born: longAgo})
		}
		s.addWires(part)
	}
	const mostForRings = 300 // wires: among more, a ring is not what a player is looking for
	if explain.Small(world) && len(s.wires) <= mostForRings {
		s.addRings()
	}
	s.foundCables, s.feeders = world.CablesNear(s.foundCables[:0], box), 0
	for _, cable := range s.foundCables {
		if cable.Kind.IsFeeder() {
			s.feeders++
		}
		from, to := world.Span(cable.Ends)
		s.cables = append(s.cables, stagedCable{CableStatus: sim.CableStatus{Cable: cable}, from: from, to: to, born: longAgo})
	}
	s.mixed, s.breaks = explain.Mixed(world), slices.ContainsFunc(world.Terms().Events, func(e sim.Scheduled) bool { return e.What.Does(sim.BreaksPart) })
	s.keepLinks()
	s.findPoE()
	s.findWorks()
	if edited {
		s.markBirths(oldBox, now)
	}
}

func (s *stage) addWires(part *sim.Part) {
	if part.Kind.IsLAN() || !s.box.Grow(part.Kind.Spec().Reach).Holds(part.At) {
		return
	}
	for _, other := range s.world.Wires(part.ID) {
		if part.ID < other.ID && s.box.Overlaps(sim.BoxOf(part.At, other.At)) {
			s.wires = append(s.wires, wire{node: part.ID, from: part.At, to: other.At})
		}
	}
}

func (s *stage) addRings() {
	for i := range s.parts {
		part := &s.parts[i].Part
		if part.Kind.IsLAN() {
			continue
		}
		rings, ok := s.rings[part.ID]
		if !ok {
			rings = s.ringsOf(part)
			s.rings[part.ID] = rings
		}
		s.wires = append(s.wires, rings...)
	}
}

// ringsOf returns a part's links that the forest leaves out, unless a nearer part already joins their ends.
func (s *stage) ringsOf(part *sim.Part) (rings []wire) {
	if _, onGrid := s.world.GridOf(part.ID); !onGrid {
		return nil
	}
	links, wires := s.world.Links(part.Kind, part.At), s.world.Wires(part.ID)
	for _, far := range links {
		span := part.At.Distance(far.At)
		stoppedAt := func(via sim.Part) bool {
			reach := min(via.Kind.Spec().Reach, far.Kind.Spec().Reach, span)
			linked := !via.Kind.IsSource() || !far.Kind.IsSource()
			return via.ID != far.ID && linked && part.At.Distance(via.At) <= span && via.At.Distance(far.At) <= reach
		}
		isWire := slices.ContainsFunc(wires, func(wire sim.Part) bool { return wire.ID == far.ID })
		if part.ID < far.ID && !isWire && !slices.ContainsFunc(links, stoppedAt) {
			rings = append(rings, wire{part.ID, part.At, far.At, true})
		}
	}
	return rings
}

func (s *stage) markBirths(oldBox sim.Box, now float64) {
	parts := make(map[sim.Part]float64, len(s.oldParts))
	for _, old := range s.oldParts {
		old.Charge = 0
		parts[old.Part] = old.born
		if _, stands := s.world.PartAt(old.At); !stands {
			s.gone = append(s.gone, old.At)
		}
	}
	for i, part := range s.parts {
		part.Charge = 0
		if born, ok := parts[part.Part]; ok {
			s.parts[i].born = born
		} else if oldBox.Holds(part.At) {
			s.parts[i].born = now
		}
	}
	cables := make(map[sim.Ends]float64, len(s.oldCables))
	for _, old := range s.oldCables {
		cables[old.Ends] = old.born
	}
	for i, cable := range s.cables {
		if born, ok := cables[cable.Ends]; ok {
			s.cables[i].born = born
		} else if oldBox.Holds(cable.from) {
			s.cables[i].born = now
		}
	}
}

// bypass is the way round an open breaker, which takes a search to find.
func (s *stage) bypass(breaker sim.ID) []sim.Part {
	route, ok := s.bypasses[breaker]
	if !ok {
		route = s.world.Bypass(breaker)
		s.bypasses[breaker] = route
	}
	return route
}
