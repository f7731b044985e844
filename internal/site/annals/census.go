package annals

import "busbar/sim"

// census adds up the demand of each kind, for each island and under NoID for the whole site.
type census struct {
	// last is the count that was last finished, and going the one that has come as far as a place.
	last, going map[sim.ID]*tally
	place       int
}

type tally struct {
	kilowatts [sim.KindCount]int64
	backup    int64 // the charge of its UPSes
}

// follow counts a small site at once when a sample is due, and a large one a little on every tick.
func (c *census) follow(world *sim.World) {
	if c.place == 0 && world.Bulk().Parts <= partsPerTick && world.Tick()%Step != 0 {
		return
	}
	site := c.tallyOf(sim.NoID)
	c.place = world.Draws(c.place, partsPerTick, func(draw sim.Draw) {
		for _, t := range [...]*tally{site, c.tallyOf(draw.Island)} {
			t.kilowatts[draw.Kind] += draw.Kilowatts
			t.backup += draw.Charge
		}
	})
	if c.place != 0 {
		return
	}
	c.last, c.going = c.going, c.last
	for id, t := range c.going {
		if *t = (tally{}); c.last[id] == nil {
			delete(c.going, id)
		}
	}
}

func (c *census) tallyOf(island sim.ID) *tally {
	if c.going == nil {
		c.going = map[sim.ID]*tally{}
	}
	t := c.going[island]
	if t == nil {
		t = new(tally)
		c.going[island] = t
	}
	return t
}
