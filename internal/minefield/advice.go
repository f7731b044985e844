package minefield

import (
	"slices"

	"busbar/internal/kit/look"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// advice is a hint, or after a loss the solver's review of the last move.
type advice struct {
	hint  *mines.Hint
	proof map[int]bool
}

// AskHint sets the solver to work on a hint. Once it is found, the cursor goes to its cell.
func (s *Session) AskHint() {
	if s.State() != mines.Playing || s.Waiting() {
		return
	}
	s.kept.Hinted, s.unsaved = true, true
	s.think(mines.FindHint)
}

func (s *Session) think(about func(mines.View, int, mines.Meter) mines.Hint) {
	var hint mines.Hint
	s.advice = advice{}
	s.begin(thinking, func(meter *work.Meter) {
		s.game.TakeBack(meter) // in case this takes the place of the tidying
		hint = about(s.game.ViewMetered(meter), mines.Budget, meter)
	}, func() { s.advise(hint) })
}

func (s *Session) advise(hint mines.Hint) {
	s.advice = advice{hint: &hint, proof: setOf(slices.Concat(hint.Numbers, hint.Flags))}
	if cell, ok := s.Advised(); ok && s.State() == mines.Playing {
		s.Point(cell)
	}
}

// Advised is the cell that a hint is about, or after a loss the one that was safe.
func (s *Session) Advised() (cell int, ok bool) {
	if s.hint == nil || s.hint.Cell == mines.None || s.State() == mines.Lost && s.hint.Reason == mines.Guess {
		return 0, false
	}
	return s.hint.Cell, true
}

// AdviceIcon tells a mine to flag, and a guess, from a cell that is safe to open.
func (s *Session) AdviceIcon() *look.Icon {
	switch {
	case s.hint.Reason == mines.Guess:
		return look.Question
	case s.hint.Mine:
		return look.Flag
	default:
		return look.Tick
	}
}

// Sights lists what a face should bring into view for the advice, in turn: the first
// numbers of its proof, and then its cell, which wins if they do not all fit.
func (s *Session) Sights() []int {
	const mostNumbers = 8
	cell, ok := s.Advised()
	if !ok {
		return nil
	}
	return append(slices.Clone(s.hint.Numbers[:min(len(s.hint.Numbers), mostNumbers)]), cell)
}
