package cluster

import (
	"fmt"
	"time"

	"busbar/internal/online/coop/guest"
	"busbar/internal/site/history"
	"busbar/sim"
)

// Each builder has a band of the site to itself, and makes ten gestures a second.
const (
	siteSide, bandHeight = 256, 40
	builders             = siteSide / bandHeight
	gestureGap           = 100 * time.Millisecond
)

// builder places switches along its band, and takes back every fourth gesture. A switch
// that is placed twice is refused, and an undo that is made twice leaves a hole.
type builder struct {
	*guest.Guest
	band int
	due  time.Time
	// asked and acknowledged count gestures. standing is the tiles that those acknowledged have left a switch on.
	asked, acknowledged int
	standing            []sim.Tile
	// called is the first gesture that was asked for after the last roll call.
	called int
}

func isUndo(gesture int) bool { return gesture%4 == 3 }

func (b *builder) tile(gesture int) sim.Tile {
	return sim.Tile{X: int32(gesture % siteSide), Y: int32(b.band*bandHeight + gesture/siteSide)}
}

func (b *builder) run(c *crowd) {
	b.Run(frame, nil)
	for _, outcome := range b.Outcomes() {
		switch {
		case outcome.Err != nil:
			c.accuse(doubled, "gesture %d of builder %d: %v", b.acknowledged, b.band, outcome.Err)
		case outcome.Action == history.Undo:
			b.standing = b.standing[:len(b.standing)-1]
		default:
			b.standing = append(b.standing, b.tile(b.acknowledged))
		}
		b.acknowledged++
	}
	const mostInFlight = 8
	if c.resting || !b.Ready() || time.Now().Before(b.due) || b.asked-b.acknowledged >= mostInFlight {
		return
	}
	if isUndo(b.asked) {
		b.Undo()
	} else {
		b.Submit(sim.Batch{sim.Place{Kind: sim.Switch, At: b.tile(b.asked)}})
	}
	b.asked, b.due = b.asked+1, time.Now().Add(gestureGap)
}

// auditSite compares what the builders were told with the site that a newcomer is sent.
func (c *crowd) auditSite() {
	newcomer := guest.Join(c.request(c.builders[0].Status().Code, "Auditor", 0))
	defer newcomer.Close()
	c.until("a newcomer has the site", func() bool {
		newcomer.Run(frame, nil)
		return newcomer.InStep()
	})
	site, expected := newcomer.World(), 0
	for _, b := range c.builders {
		for _, tile := range b.standing {
			if _, stands := site.PartAt(tile); !stands {
				c.accuse(lostMove, "builder %d's switch at %v", b.band, tile)
			}
		}
		expected += len(b.standing)
		if b.Mends > 0 {
			c.accuse(diverged, "builder %d had to mend its copy", b.band)
		}
	}
	if site.PartCount() > expected {
		c.accuse(lostMove, "an undo: there are %d parts, and not %d", site.PartCount(), expected)
	}
	c.until(fmt.Sprint("every builder has the hash ", site.Hash()), func() bool {
		return all(c.builders, func(b *builder) bool { return b.World().Hash() == site.Hash() })
	})
}
