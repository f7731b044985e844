package sim

import "busbar/sim/usererr"

// Phase is how far a shift has come.
type Phase uint8

// The phases, in order.
const (
	Planning Phase = iota
	Running
	// Choosing is the end of a day of an endless run. No tick runs until a [Choose].
	Choosing
	Won
	Lost
)

func (p Phase) String() string {
	return [...]string{"planning", "running", "choosing", "won", "lost"}[p]
}

// Over reports whether the shift has ended.
func (p Phase) Over() bool { return p >= Won }

// World is a level being played. It is not safe for concurrent use, and even
// its queries may bring derived figures up to date.
type World struct {
	terms Terms
	standing
	board
	meter Meter

	// All below is derived, and never saved.
	edited     bool    // since the last Evaluate
	evaluated  bool    // the figures are those of the coming tick
	revision   int64   // counts changes to the board
	midway     int     // calls in progress that leave it unfit to be read
	unsettled  []int32 // LAN parts that are booting, or whose power has just changed
	works      works
	supposed   Supposition
	weaknesses weaknesses
	lastAgenda agenda
	habits     habits
	staffing   staffing
	factory    factory
	poe        poe
	shortGrids shortGrids
	events     []Event
	automatic
}

// standing is the saved state that belongs to no part or cable.
type standing struct {
	tick   int64
	phase  Phase
	nextID int64
	ledger Ledger
	used   used
	run    run
	goods  goods

	waitingCables waitingList
}

// NewWorld starts a level, in planning. Its error is a *LevelError.
func NewWorld(level *Level) (*World, error) { return NewWorldMetered(level, nil) }

// NewWorldMetered is [NewWorld] for a world whose building, and all its later work, is told to a meter. That may be nil.
func NewWorldMetered(level *Level, meter Meter) (*World, error) {
	s := state{
		terms: level.Terms, parts: make([]partState, len(level.Parts)), cables: make([]cableState, len(level.Cables)),
	}
	for i, part := range level.Parts {
		s.parts[i] = partState{Part: part}
	}
	spend(meter, len(s.parts)/copiesPerEffort)
	for i, cable := range level.Cables {
		s.cables[i] = cableState{Cable: cable}
	}
	return s.meteredWorld(meter)
}

// meteredWorld builds the state. Its error is a *LevelError.
func (s *state) meteredWorld(meter Meter) (*World, error) {
	if err := s.terms.check(); err != nil {
		return nil, err
	}
	w := &World{
		terms: s.terms.Clone(), standing: s.standing, board: newBoard(&s.terms, len(s.parts), len(s.cables), meter), edited: true,
	}
	w.waitingCables = nil
	w.SetMeter(meter)
	w.readTerms(nil)
	for i, part := range s.parts {
		if err := w.loadPart(part); err != nil {
			return nil, &LevelError{"parts", i, usererr.Errorf("part %d: %w", part.ID, err)}
		}
	}
	for i, cable := range s.cables {
		written := cable.Ends
		cable.Ends = EndsOf(written[0], written[1])
		if err := w.checkCable(cable.Cable); err != nil {
			return nil, &LevelError{"cables", i, usererr.Errorf("cable %d–%d: %w", written[0], written[1], err)}
		}
		w.insertCable(cable)
	}
	for _, cable := range s.waitingCables {
		if err := w.loadWaiting(cable); err != nil {
			return nil, &LevelError{"cables", -1, err}
		}
	}
	return w, nil
}

func (w *World) loadPart(part partState) error {
	if err := part.check(); err != nil {
		return err
	}
	if err := firstError(w.checkNewID(part.ID), w.checkPart(part.Part)); err != nil {
		return err
	}
	w.insertPart(part)
	return nil
}

// Terms returns the level's terms. The caller must not change them.
func (w *World) Terms() *Terms { return &w.terms }

// Tick is the number of ticks that have run, and so the number of the next.
func (w *World) Tick() int64 { return w.tick }

// Phase returns how far the shift has come.
func (w *World) Phase() Phase { return w.phase }

// Revision changes whenever a part or cable does, so that a view can cache the board.
func (w *World) Revision() int64 { return w.revision }

// Level returns the board as it stands, as a level to start from.
func (w *World) Level() *Level {
	return &Level{Terms: w.terms.Clone(), Parts: w.Parts(), Cables: w.Cables()}
}
