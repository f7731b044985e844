package sim

import (
	"cmp"
	"slices"
)

// How a run gets harder.
const (
	// Demand grows each day by a factor, in thousandths, that itself grows. It is why every run ends.
	demandGrowth, growthPerDay = 1030, 6
	// payDecline compounds each day, so that a large site does not make money meaningless.
	payDecline = 880
	// A new outside line comes every so many days, for as long as the site has room to grow.
	daysPerLine = 2
	// Two rooms open on each day from this one, and one on each before it.
	firstDoubleDay = 3

	firstRushDay, firstStormDay, firstCutDay, firstFailureDay = 2, 3, 4, 5
)

// dealer writes one day of an endless run into its terms. It only reads the board.
type dealer struct {
	terms *Terms
	run   *run
	board *board
	tick  int64
	dated bool // see Dated
	rolls int64
}

// roll returns a number below count that depends on the seed, the day and the rolls before it.
func (d *dealer) roll(count int) int64 {
	const stream = -3
	d.rolls++
	return int64(mix(d.terms.Seed, stream, d.run.day()<<32|d.rolls) % uint64(count))
}

// dealDay forgets the events that are over, grows the site, and grants the upgrade that was chosen.
func (d *dealer) dealDay(chosen Upgrade) {
	t, day := d.terms, d.run.day()
	t.Events = slices.DeleteFunc(t.Events, func(s Scheduled) bool {
		return s.Tick < d.tick && (!s.Lasts() || !s.ActiveOn(d.tick))
	})
	t.DemandScale = upTo(MaxScale, t.DemandScale.Or(Whole)*(demandGrowth+growthPerDay*day)/Whole)
	t.ServicePay = t.ServicePay * payDecline / Whole
	grew := d.openRoom(d.nextPlan(), TicksPerHour, arrivalGap)
	if grew && day%daysPerLine == 1 {
		d.bringUtility(Wan)
	}
	if day >= firstDoubleDay {
		d.openRoom(d.nextPlan(), 6*TicksPerHour, arrivalGap)
	}
	d.dealTrouble()
	upgrades[chosen].grant(d)
	slices.SortStableFunc(t.Events, func(a, b Scheduled) int { return cmp.Compare(a.Tick, b.Tick) })
}

// dealTrouble brings each kind on its first day, and on about half of the days after.
func (d *dealer) dealTrouble() {
	day := d.run.day()
	deal := func(firstDay int64, event Scheduled, earliestHour, hours int) {
		comes := d.roll(2) == 0 && day > firstDay || day == firstDay
		event.Tick = int64(earliestHour)*TicksPerHour + d.roll(2*hours)*TicksPerHour/2
		if comes {
			d.schedule(event)
		}
	}
	deal(firstRushDay, Scheduled{What: RushHour, Ticks: 3 * TicksPerHour / 2, Scale: upTo(1600, 1200+20*day)}, 3, 8)
	deal(firstStormDay, Scheduled{What: Storm, Ticks: TicksPerHour, Scale: upTo(8*Whole, (5+day)*Whole/2)}, 2, 14)

	// The dice are rolled whatever the player has built, so that a seed's weather is the same for all.
	room, generator := d.roll(MaxAreas), d.roll(MaxParts)
	generators := slices.DeleteFunc(d.board.Parts(), func(p Part) bool { return !p.Kind.BurnsFuel() })
	cutDay, failureDay := int64(firstCutDay), int64(firstFailureDay)
	cut, failure := Scheduled{What: CableCut}, Scheduled{What: SourceFails, Ticks: 3 * TicksPerHour / 2}
	if rooms := d.terms.Rooms; len(rooms) == 0 || slices.Contains(d.run.taken, Conduits) {
		cutDay = lastDay + 1
	} else {
		cut.Area = d.trenchBeside(rooms[room%int64(len(rooms))].Box)
	}
	if len(generators) == 0 {
		failureDay = lastDay + 1
	} else {
		failure.Part = generators[generator%int64(len(generators))].ID
	}
	deal(cutDay, cut, 2, 16)
	deal(failureDay, failure, 2, 18)
}

// trenchBeside runs down the side of a room that faces the middle of the board.
func (d *dealer) trenchBeside(room Box) Box {
	x := max(room.Min.X-1, 0)
	if room.Max.X < d.terms.Size.X/2 {
		x = min(room.Max.X+1, d.terms.Size.X-1)
	}
	return Box{Tile{x, room.Min.Y}, Tile{x, room.Max.Y}}
}

// schedule adds an event, whose tick counts from the start of the day.
func (d *dealer) schedule(event Scheduled) {
	if event.Tick += d.tick; len(d.terms.Events) < MaxAreas {
		d.terms.Events = append(d.terms.Events, event)
	}
}
