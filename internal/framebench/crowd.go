package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/scenes/board"
	"busbar/scenes/board/company"
	"busbar/sim"
)

// A crowd is so many players, each with five drones, a cursor, two flares and two notes.
const crowdPlayers, objectsEach = 200, 10

// crowd is a room in which every object moves in every interval. The server's batches
// are made beforehand, so that a frame pays only for what a player's would: hearing and drawing.
type crowd struct {
	board.Alone
	company.Crowd
	batches [][]byte
	frames  int
	err     error
}

func newCrowd(size sim.Tile, frames int) *crowd {
	c := &crowd{Crowd: company.Crowd{Space: new(live.Space), Roster: new(coop.Roster)}}
	c.err = c.Space.Reset(crowdPlayers+1, nil)
	var server live.Store
	spaces, random := make([]live.Space, crowdPlayers), rand.New(rand.NewPCG(1, 1))
	var movers []func(turn float64)
	for i := range spaces {
		c.Roster.Players = append(c.Roster.Players, coop.Player{ID: i + 1, Name: fmt.Sprint("Player ", i+1)})
		c.err = errors.Join(c.err, spaces[i].Reset(i+1, nil))
		for object := range objectsEach {
			home := geom.V(random.Float64()*float64(size.X), random.Float64()*float64(size.Y))
			movers = append(movers, mover(&spaces[i], object, home))
		}
	}
	for interval := range frames/2 + 1 {
		for i, move := range movers {
			move(float64(interval)/10 + float64(i))
		}
		for i := range spaces {
			_, err := server.Hear(i+1, spaces[i].Changes())
			c.err = errors.Join(c.err, err)
		}
		batch, _ := server.Flush()
		c.batches = append(c.batches, batch)
		for i := 0; interval == 0 && i < len(spaces); i++ { // which gives each owner the ids of its objects
			c.err = errors.Join(c.err, spaces[i].Hear(batch))
		}
	}
	return c
}

// mover makes one of a player's objects, and returns the way to take it round a circle.
func mover(space *live.Space, index int, home geom.Vec) func(turn float64) {
	switch index {
	case 0:
		return circling(space, company.Cursors, home, func(at geom.Vec, _ float64) company.Cursor {
			return company.Cursor{At: at, OnBoard: true, Tool: board.Tool{Use: board.Lay}}
		})
	case 1, 2:
		return circling(space, company.Flares, home, func(at geom.Vec, _ float64) company.Flare { return company.Flare{To: at, From: home} })
	case 3, 4:
		return circling(space, company.Notes, home, func(at geom.Vec, _ float64) company.Note { return company.Note{At: at, Text: "Leave room here"} })
	default:
		return circling(space, company.Drones, home, func(at geom.Vec, turn float64) company.Drone { return company.Drone{At: at, Heading: turn} })
	}
}

func circling[T any](space *live.Space, kind live.Kind[T], home geom.Vec, value func(at geom.Vec, turn float64) T) func(float64) {
	object := kind.Create(space, value(home, 0))
	return func(turn float64) { kind.Set(object, value(home.Add(geom.Polar(turn, 1)), turn)) }
}

// Frame implements board.Company.
func (c *crowd) Frame(f *ui.Frame, b *board.Board, l *layout) {
	if c.Space.Advance(f.Elapsed); c.frames%2 == 0 {
		c.err = errors.Join(c.err, c.Space.Hear(c.batches[c.frames/2]))
	}
	c.frames++
	c.Draw(f, b, l)
}

// verify keeps a smaller crowd from passing for this one.
func (c *crowd) verify() error {
	if objects := count(c.Space, company.Drones) + count(c.Space, company.Cursors) + count(c.Space, company.Flares) + count(c.Space, company.Notes); objects != crowdPlayers*objectsEach {
		return fmt.Errorf("the crowd has %d objects", objects)
	}
	return c.err
}

func count[T any](space *live.Space, kind live.Kind[T]) (objects int) {
	for range kind.All(space) {
		objects++
	}
	return objects
}
