package proof

import (
	"strings"

	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/sim"
)

// Headroom plays a shift, and returns how far the most stressed cable or feeder stayed under its limit, in thousandths.
// It is negative if one went over.
func Headroom(level *sim.Level, moves []string) (int64, error) {
	game, err := newGame(level, new(work.Meter))
	if err != nil {
		return 0, err
	}
	script, err := history.ParseScript("solution", []byte(strings.Join(moves, "\n")))
	if err != nil {
		return 0, err
	}
	var peak int64
	err = game.Play(script, level.Ticks, func([]sim.Event) { peak = max(peak, game.World().PeakStress()) })
	return sim.Whole - peak, err
}
