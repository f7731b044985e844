package play

import (
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/shift"
	"busbar/sim"
)

// ambience is the sound of the site while its clock runs.
type ambience struct {
	sound.Ambience
	// heardUntil and staleAt are in the frame's seconds.
	heardUntil, staleAt float64
}

// soundTick plays one tick's events.
func (s *Scene) soundTick(f *ui.Frame, events []sim.Event) {
	const linger = 0.3 // seconds, to bridge the gaps between a server's messages
	s.ambience.heardUntil = f.Now + linger
	for _, event := range events {
		switch what := event.What; {
		case what == sim.CableDown:
			f.Play(dropCue(s.world(), event.Ends))
		case isAutomatic(event):
			f.Play(automaticActs[what].cue)
		case what == sim.Overload, what == sim.Brownout: // these are heard in the beds
		case what == sim.OrderFilled:
			f.Play(sound.Shipped)
		case what == sim.BatchSpoilt:
			f.Play(sound.Spoil)
		case what.Does(sim.BreaksPart):
			f.Play(sound.Break)
		case what.IsFailure():
			f.Play(sound.Fail)
		default:
			f.Play(sound.Notice)
		}
	}
	if _, back := shift.SourceBack(s.world()); back {
		f.Play(sound.Mend)
	}
	switch s.world().Phase() {
	case sim.Won:
		f.Play(sound.Win)
	case sim.Lost:
		f.Play(sound.Lose)
	case sim.Choosing:
		f.Play(sound.Notice)
	case sim.Planning, sim.Running:
	}
}

// soundBeds states the beds for as long as ticks come, so a site that is paused, or under a dialog, falls silent.
func (s *Scene) soundBeds(f *ui.Frame) {
	const interval = 0.15
	a := &s.ambience
	if f.Now >= a.heardUntil {
		return
	}
	if world := s.world(); f.Now >= a.staleAt {
		a.Ambience, a.staleAt = listen(world, explain.Around(world, s.board.Camera.Centre()), s.shortfall(f)), f.Now+interval
	}
	f.Sound.Ambience = a.Ambience
}

// listen sums up the cables of an area, and all the grids.
func listen(world *sim.World, area sim.Box, short shortfall) (heard sound.Ambience) {
	var working, total, worst int64
	for _, cable := range world.CablesNear(nil, area) {
		status, _ := world.CableStatus(cable.Ends)
		if !status.Working {
			continue
		}
		working, total, worst = working+1, total+status.Stress, max(worst, status.Stress)
		if _, overloaded := status.TicksToDrop(); overloaded {
			heard.Danger = max(heard.Danger, ratio(max(status.Loss, 1), sim.LossLimit))
		}
	}
	// The mean alone would hide a trunk near its limit among many idle drops.
	heard.Load = (ratio(total, working) + float64(worst)) / 2 / sim.Whole
	if !world.Terms().Power {
		return heard
	}
	if demand, offer := world.PowerBalance(); offer > 0 {
		heard.Hum = min(ratio(demand, offer), 1)
	}
	heard.Sag = 1 - ratio(short.dimmest, sim.Whole) // a dead grid is silent
	if !world.Terms().LAN {
		heard.Load = max(heard.Load, heard.Hum/2)
	}
	return heard
}
