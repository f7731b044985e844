// Package proof shows that a level is a real puzzle: its solution wins, lazy
// ways of playing do not, and no much cheaper plan lies near the solution.
//
// Every verdict comes from playing the shift by a player's legal moves, and the
// same arguments always give the same result.
package proof

import (
	"errors"
	"strings"

	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/sim"
)

// Outcome is how a way of playing a level ended.
type Outcome struct {
	Won   bool
	Stars int
	// Cost is what counts against par: building and repairs, less refunds.
	Cost int64
	// Moves are the lines of a moves file that [Play] takes to the same end.
	Moves []string
}

// beats ranks a win above a loss, and then the cheaper.
func (o Outcome) beats(other Outcome) bool {
	if o.Won != other.Won {
		return o.Won
	}
	return o.Cost < other.Cost
}

var errNoEnd = errors.New("the level's shift never ends, so nothing can win it")

// Play makes moves as a player, and runs the shift to its end. The error for a
// move that cannot be read or made names its line, counted from 1.
func Play(level *sim.Level, moves []string) (Outcome, error) {
	return PlayMetered(level, moves, new(work.Meter))
}

// PlayMetered is Play as part of a job.
func PlayMetered(level *sim.Level, moves []string, meter *work.Meter) (Outcome, error) {
	game, err := replay(level, moves, meter)
	if err != nil {
		return Outcome{}, err
	}
	return outcomeOf(game.World(), moves), nil
}

// Idle starts the shift and does nothing.
func Idle(level *sim.Level) Outcome {
	outcome, _ := Play(level, nil) // a level that cannot be played is not won
	return outcome
}

func newGame(level *sim.Level, meter *work.Meter) (*history.History, error) {
	if level.Ticks == 0 || level.Endless {
		return nil, errNoEnd
	}
	world, err := sim.NewWorldMetered(level, meter)
	if err != nil {
		return nil, err
	}
	return history.New(world, sim.Player), nil
}

func replay(level *sim.Level, moves []string, meter *work.Meter) (*history.History, error) {
	game, err := newGame(level, meter)
	if err != nil {
		return nil, err
	}
	script, err := history.ParseScriptMetered("solution", []byte(strings.Join(moves, "\n")), meter)
	if err != nil {
		return nil, err
	}
	return game, game.PlaySolution(script, level.Ticks)
}

// try lets a bot play, and has it give up at [bound.Bot].
func try(play func(*work.Meter)) {
	meter := new(work.Meter)
	meter.Within(bound.Bot, func() { play(meter) })
}

func outcomeOf(world *sim.World, moves []string) Outcome {
	stars := world.Stars()
	return Outcome{Won: stars.Passed, Stars: stars.Count(), Cost: world.Ledger().MostSpent(), Moves: moves}
}

// submit makes a gesture, and reports whether the rules allowed it.
func submit(game *history.History, batch sim.Batch) bool {
	if len(batch) == 0 {
		return false
	}
	game.Submit(batch)
	outcomes := game.Outcomes()
	return outcomes[len(outcomes)-1].Err == nil
}

// linesOf writes a log as a moves file, without the start that every replay implies.
func linesOf(log []history.Entry) []string {
	var lines []string
	for line := range strings.Lines(string(history.FormatScript(log))) {
		if line = strings.TrimSpace(line); line != "0 start" {
			lines = append(lines, line)
		}
	}
	return lines
}
