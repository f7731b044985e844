package sim

import (
	"fmt"
	"math"
	"slices"
)

// An endless site is a grid of square lots, each with one room and a corridor round it.

const (
	lotSide = 8
	// arrivalGap is the time between two devices of one room.
	arrivalGap = 10 * TicksPerMinute
)

type roomPlan struct {
	name    string
	devices []Kind
}

var roomPlans = []roomPlan{
	{"Office", []Kind{PC, PC, PC, PC}},
	{"Accounts", []Kind{PC, PC, PC, PC, PC, Printer}},
	{"Studio", []Kind{PC, PC, PC, PC, PC, PC}},
	{"Workshop", []Kind{Machine, Machine, PC, Camera}},
	{"Assembly", []Kind{Machine, Machine, Machine, PC}},
	{"Stores", []Kind{Camera, Camera, Camera, Camera, PC, Printer}},
	{"Print room", []Kind{Printer, Printer, PC, PC}},
	{"Lab", []Kind{PC, PC, PC, Machine, Camera, Printer}},
}

// desks are the places for devices, from a room's corner. A pole in the middle covers them all.
var desks = []Tile{{1, 1}, {1, 3}, {5, 1}, {5, 3}, {3, 1}, {3, 3}}

func roomOn(lot Tile) Box {
	corner := Tile{lot.X * lotSide, lot.Y*lotSide + 2}
	return Box{corner, corner.Add(Tile{6, 4})}
}

// nextPlan goes round all the plans in an order set by the seed, so that no seed is all offices.
func (d *dealer) nextPlan() *roomPlan {
	const stream = -4
	count := uint64(len(roomPlans))
	start, stride := mix(d.terms.Seed, stream, 0)%count, mix(d.terms.Seed, stream, 1)%count|1
	return &roomPlans[(start+stride*uint64(len(d.terms.Rooms)))%count]
}

// openRoom names a room on a vacant lot, and has its devices arrive from a time
// of the day on. It reports whether there was a lot.
func (d *dealer) openRoom(plan *roomPlan, after, gap int64) bool {
	box, ok := d.vacantRoom()
	if !ok {
		return false
	}
	name := plan.name
	for n := 2; slices.ContainsFunc(d.terms.Rooms, func(r Room) bool { return r.Name == name }); n++ {
		name = fmt.Sprint(plan.name, " ", n)
	}
	d.terms.Rooms = append(d.terms.Rooms, Room{name, box})
	for i, kind := range plan.devices {
		d.bring(kind, box.Min.Add(desks[i]), after+int64(i)*gap)
	}
	return true
}

// vacantRoom is on one of the lots nearest to the first room, so the site grows outwards.
func (d *dealer) vacantRoom() (room Box, ok bool) {
	const jitter = 5 // in tiles
	rooms, centre, least := d.terms.Rooms, Tile{}, int64(math.MaxInt64)
	if len(rooms) >= MaxAreas {
		return room, false
	}
	if len(rooms) > 0 {
		centre = rooms[0].Min
	}
	for y := range d.terms.Size.Y / lotSide {
		for x := range d.terms.Size.X / lotSide {
			box := roomOn(Tile{x, y})
			far := int64(centre.Distance(box.Min)) + d.roll(jitter)
			if far < least && !slices.ContainsFunc(rooms, func(r Room) bool { return r.Overlaps(box) }) {
				room, least, ok = box, far, true
			}
		}
	}
	return room, ok
}

// bringUtility has a line or a generator arrive at once, in the corridor below the newest room.
func (d *dealer) bringUtility(kind Kind) {
	var near Tile
	if rooms := d.terms.Rooms; len(rooms) > 0 {
		near = rooms[len(rooms)-1].Max.Add(Tile{-3, 1})
	}
	d.bring(kind, near, 0)
}

// bring schedules an arrival on the free tile nearest to the one wanted, so
// that building on a desk does not keep its device away.
func (d *dealer) bring(kind Kind, wanted Tile, after int64) {
	for ring := range max(d.terms.Size.X, d.terms.Size.Y) {
		for y := -ring; y <= ring; y++ {
			step := int32(1)
			if -ring < y && y < ring {
				step = 2 * ring
			}
			for x := -ring; x <= ring; x += step {
				if at := wanted.Add(Tile{x, y}); d.board.isFree(d.terms, at, d.tick) {
					d.schedule(Scheduled{What: Arrival, Tick: after, Kind: kind, At: at})
					return
				}
			}
		}
	}
}
