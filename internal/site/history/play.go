package history

import (
	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Play makes a script's moves on their ticks, and runs until the world is at
// the given tick, the shift is over, or a day ends and the script has no more
// moves. It starts the shift if the script does not. each, if not nil, sees the
// events of every tick. The error, for a move that is refused or a choice that
// is missing, is a *typed.Error.
func (h *History) Play(script *Script, until int64, each func([]sim.Event)) error {
	_, err := h.play(script, until, each)
	return err
}

// PlayWhole is Play for a script that must be used up. It also makes the moves
// on the tick at which it stops, and refuses any that come later.
func (h *History) PlayWhole(script *Script, until int64, each func([]sim.Event)) error {
	next, err := h.play(script, until, each)
	if err == nil {
		next, err = h.playDue(script, next)
	}
	if err == nil && next < len(script.Entries) {
		return script.fault(next, usererr.Errorf("play stops on tick %d", h.world.Tick()))
	}
	return err
}

// play returns the first entry that it has not made.
func (h *History) play(script *Script, until int64, each func([]sim.Event)) (next int, err error) {
	for h.world.Tick() < until && !h.world.Phase().Over() {
		if next, err = h.playDue(script, next); err != nil {
			return next, err
		}
		switch phase := h.world.Phase(); {
		case phase == sim.Planning:
			h.Record(Entry{Batch: sim.Batch{sim.Start{}}})
		case phase == sim.Choosing && next == len(script.Entries):
			return next, nil
		case phase == sim.Choosing:
			offers, tick := h.world.Offers(), h.world.Tick()
			return next, script.fault(next, usererr.Errorf(`a day has ended, so "%d choose %v" or "%d choose %v" must come first`,
				tick, offers[0], tick, offers[1]))
		}
		if events := h.Step(); each != nil {
			each(events)
		}
	}
	return next, nil
}

// playDue makes the moves from next on that are due by now, and returns the first that is not.
func (h *History) playDue(script *Script, next int) (int, error) {
	for ; next < len(script.Entries) && script.Entries[next].Tick <= h.world.Tick(); next++ {
		if outcome := h.Record(script.Entries[next]); outcome.Err != nil {
			return next, script.fault(next, outcome.Err)
		}
	}
	return next, nil
}

func (s *Script) fault(index int, cause error) error {
	entry := s.Entries[index]
	entry.Batch = entry.Batch[:min(len(entry.Batch), 80)] // no more would be shown
	text := string(entry.appendText(nil, new(work.Meter)))
	return &typed.Error{File: s.name, Line: s.lines[index], Err: usererr.Errorf("tick %d: cannot %.80s: %w", entry.Tick, text, cause)}
}
