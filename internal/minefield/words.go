package minefield

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/sim/mines"
)

func number(n int) string { return i18n.Number(int64(n)) }

// Label names a coordinate, as "z3" does. Players count from 1.
func Label(axis, coordinate int) string { return AxisName(axis) + strconv.Itoa(coordinate+1) }

func (s *Session) where(cell int) string {
	var labels []string
	for axis, coordinate := range s.Grid().Coords(cell) {
		labels = append(labels, Label(axis, coordinate))
	}
	return strings.Join(labels, "\u00a0") // so that a place is never split between lines
}

// Clock writes a running time, to the second.
func Clock(d time.Duration) string {
	seconds := int64(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch writes a finishing time, to the hundredth.
func Stopwatch(d time.Duration) string {
	return fmt.Sprintf("%s.%02d", Clock(d), d%time.Second/(10*time.Millisecond))
}

// Name is that of a board's preset, or else says how many dimensions it has.
func Name(w *i18n.Words, board profile.MinesBoard) string {
	for _, preset := range mines.Presets() {
		if slices.Equal(preset.Setup.Sides, board.Sides) && preset.Setup.Mines == board.Mines {
			return w.Say("mines.preset." + preset.Key)
		}
	}
	return w.Count("mines.dimensions", int64(len(board.Sides)))
}

// Describe lists a board's sides, its mines and whatever else is out of the ordinary.
func Describe(w *i18n.Words, board profile.MinesBoard) string {
	var sides []string
	for _, side := range board.Sides {
		sides = append(sides, strconv.Itoa(side))
	}
	if len(sides) == 0 {
		sides = []string{w.Say("mines.one-cell")}
	}
	traits := []string{strings.Join(sides, "×"), w.Count("mines.mines", int64(board.Mines))}
	for _, trait := range []struct {
		has bool
		key string
	}{
		{board.Neighbours == mines.VonNeumann, "mines.trait.von-neumann"}, {board.Wrap, "mines.trait.wrap"},
		{board.NoGuess, "mines.trait.no-guess"}, {board.Auto, "mines.trait.auto"},
	} {
		if trait.has {
			traits = append(traits, w.Say(trait.key))
		}
	}
	return strings.Join(traits, " · ")
}

// Board is the kind of board that the game's time will count on.
func (s *Session) Board() profile.MinesBoard { return s.kept.Board }

// Refusal says why the rules refused a board or a code.
func Refusal(w *i18n.Words, err error) string {
	refusal, ok := errors.AsType[*mines.Refusal](err)
	if !ok {
		return w.Trouble(err)
	}
	return w.Phrase("mines.refusal."+string(refusal.Fault), i18n.With{"Limit": number(refusal.Limit)})
}
