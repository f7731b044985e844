package history

import (
	"errors"

	"busbar/internal/site/bound"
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
//
// So is that for work past a limit of package bound, after which the history is of no more use.
func (h *History) Play(script *Script, until int64, each func([]sim.Event)) error {
	return (&playback{History: h, script: script, until: until, each: each}).play()
}

// PlayAsked is Play for ticks that a person has asked for by number. [bound.Playing] does not apply.
func (h *History) PlayAsked(script *Script, until int64, each func([]sim.Event)) error {
	return (&playback{History: h, script: script, until: until, each: each, asked: true}).play()
}

// PlayWhole is Play for a script that must be used up. It also makes the moves
// on the tick at which it stops, and refuses any that come later.
func (h *History) PlayWhole(script *Script, until int64, each func([]sim.Event)) error {
	return (&playback{History: h, script: script, until: until, each: each, whole: true}).play()
}

// PlaySolution is PlayWhole, but that a shift that is lost early may leave moves unmade, through no fault of theirs.
func (h *History) PlaySolution(script *Script, until int64) error {
	if err := h.PlayWhole(script, until, nil); h.world.Phase() != sim.Lost || errors.Is(err, bound.ErrPast) {
		return err
	}
	return nil
}

// playback is one playing of a script.
type playback struct {
	*History
	script       *Script
	until        int64
	each         func([]sim.Event)
	asked, whole bool

	// next is the first entry that has not been made.
	next  int
	meter *work.Meter
	moves *bound.Budget
	ticks *bound.Shift
}

func (p *playback) play() error {
	var inJob bool
	if p.meter, inJob = p.world.Meter().(*work.Meter); !inJob {
		defer p.world.SetMeter(p.world.Meter())
		p.meter = new(work.Meter)
		p.world.SetMeter(p.meter)
	}
	p.moves, p.ticks = bound.Moves.On(p.meter), bound.NewShift(p.world, p.meter, p.script.lastTick(), p.until, p.asked)
	if p.script.moves(p.until) > p.moves.Most {
		return p.script.blame(errTooManyMoves)
	}
	if err := p.ticks.Foresee(); err != nil {
		return p.script.blame(err)
	}
	if err := p.runTicks(); err != nil || !p.whole {
		return err
	}
	if err := p.makeDue(); err != nil || p.next == len(p.script.Entries) {
		return err
	}
	return p.script.fault(p.next, usererr.Errorf("play stops on tick %d", p.world.Tick()))
}

func (p *playback) runTicks() error {
	for p.world.Tick() < p.until && !p.world.Phase().Over() {
		if err := p.makeDue(); err != nil {
			return err
		}
		switch phase := p.world.Phase(); {
		case phase == sim.Planning:
			p.Record(Entry{Batch: sim.Batch{sim.Start{}}})
		case phase == sim.Choosing && p.next == len(p.script.Entries):
			return nil
		case phase == sim.Choosing:
			offers, tick := p.world.Offers(), p.world.Tick()
			return p.script.fault(p.next, usererr.Errorf(`a day has ended, so "%d choose %v" or "%d choose %v" must come first`,
				tick, offers[0], tick, offers[1]))
		}
		if err := p.ticks.Tick(p.step); err != nil {
			return p.script.blame(err)
		}
	}
	return nil
}

func (p *playback) step() {
	if events := p.Step(); p.each != nil {
		p.each(events)
	}
}

// makeDue makes the moves that are due by now.
func (p *playback) makeDue() error {
	for entries := p.script.Entries; p.next < len(entries) && entries[p.next].Tick <= p.world.Tick(); p.next++ {
		var err error
		if !p.moves.Covers(func() { err = p.Record(entries[p.next]).Err }) {
			return &typed.Error{File: p.script.name, Line: p.script.lines[p.next], Err: errTooManyMoves}
		}
		if err != nil {
			return p.script.fault(p.next, err)
		}
	}
	return nil
}

var errTooManyMoves = bound.Moves.Refuse(errors.New("they change too many parts and cables, with those that they undo"))

func (s *Script) blame(cause error) error { return &typed.Error{File: s.name, Err: cause} }

func (s *Script) fault(index int, cause error) error {
	const longest = 80
	entry := s.Entries[index]
	entry.Batch = entry.Batch[:min(len(entry.Batch), longest)] // no more would be shown
	text := string(entry.appendText(nil, new(work.Meter)))
	return &typed.Error{File: s.name, Line: s.lines[index], Err: usererr.Errorf("tick %d: cannot %.80s: %w", entry.Tick, text, cause)}
}
