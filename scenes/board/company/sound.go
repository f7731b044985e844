package company

import (
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/online/live"
	"busbar/scenes/board"
)

// ear notices what people have just done. All that was there on the first frame is old news.
type ear struct {
	gestures int64
	// heard has the objects that were hopping, speaking or burning on the last frame.
	heard map[deed]bool
}

type deed struct {
	object  *live.Object
	cue     sound.Cue
	message string
}

func (e *ear) listen(f *ui.Frame, c *Company) {
	first, going := e.heard == nil, map[deed]bool{}
	if player, batch := c.LastGesture(); !first && c.Gestures() != e.gestures && player != c.Me && len(batch) > 0 {
		f.Sound.Overhear(board.CueOf(batch))
	}
	notice := func(d deed) {
		switch going[d] = true; {
		case first || e.heard[d]:
		case d.object.Mine():
			f.Play(d.cue)
		case d.cue != sound.Hop || len(c.Roster.Players) <= throng:
			f.Sound.Overhear(d.cue)
		}
	}
	for object, drone := range Drones.All(&c.Objects) {
		if drone.Lift > 0.1 {
			notice(deed{object: object, cue: sound.Hop})
		}
		if drone.Message != "" {
			notice(deed{object, sound.Message, drone.Message})
		}
	}
	for flare := range Flares.All(&c.Objects) {
		notice(deed{object: flare, cue: sound.Flare})
	}
	e.gestures, e.heard = c.Gestures(), going
}
