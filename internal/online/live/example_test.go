package live_test

import (
	"fmt"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/online/live"
)

// A new kind of synced object is a type and one line.
type Balloon struct {
	At     geom.Vec
	Slogan string
}

var balloons = live.Define[Balloon]("balloon", live.Fleeting)

func Example() {
	// In the game these three are on different machines, and a guest and a host carry the batches.
	var mine, theirs live.Space
	var server live.Store
	_, _ = mine.Reset(1, nil), theirs.Reset(2, nil)
	interval := func() {
		_, _ = server.Hear(1, mine.Changes())
		batch, _ := server.Flush()
		_, _ = mine.Hear(batch), theirs.Hear(batch)
	}
	look := func() {
		for object, balloon := range balloons.All(&theirs) {
			fmt.Printf("player %d's %q is at %v\n", object.Owner, balloon.Slogan, balloon.At)
		}
	}

	balloon := balloons.Create(&mine, Balloon{geom.V(4, 9), "Up"})
	interval()
	look()

	balloons.Set(balloon, Balloon{geom.V(4, 7), "Up"})
	interval()
	for range 2 {
		theirs.Advance(50 * time.Millisecond)
		look()
	}

	balloon.Destroy()
	interval()
	look()
	// Output:
	// player 1's "Up" is at {4 9}
	// player 1's "Up" is at {4 8}
	// player 1's "Up" is at {4 7}
}
