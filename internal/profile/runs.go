package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"busbar/sim"
)

// Run is an endless game that has ended.
type Run struct {
	Seed        int64
	Daily       bool
	Days, Score int64
	Ended       time.Time
	Replay      string
}

// runData is a Run in a record.
type runData struct {
	// Seed is a string because many readers of JSON round a number past 2⁵³.
	Seed   int64     `json:"seed,string"`
	Daily  bool      `json:"daily"`
	Days   int64     `json:"days"`
	Score  int64     `json:"score"`
	Ended  time.Time `json:"ended"`
	Replay packed    `json:"replay,omitempty"`
}

const runPrefix = "run."

func openRun(r record) (Run, error) {
	data, err := decode[runData](r)
	if err != nil {
		return Run{}, err
	}
	replay, err := data.Replay.unpack()
	return Run{data.Seed, data.Daily, data.Days, data.Score, data.Ended, string(replay)}, err
}

// Runs returns the runs, best first. Of two with the same score, the earlier is ahead.
func (p *Profile) Runs() []Run {
	var runs []Run
	for _, name := range p.names(runPrefix) {
		if run, ok := read(&p.shelf, name, openRun); ok {
			runs = append(runs, run)
		}
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return cmp.Or(cmp.Compare(b.Score, a.Score), a.Ended.Compare(b.Ended)) })
	return runs
}

// EndRun turns a run in hand into one that has ended, unless it is Overtaken. Both have
// one ID, so that no run is listed twice and no old export brings it back.
func (p *Profile) EndRun(game *Game, run Run) {
	if p.Overtaken(game) {
		return
	}
	if game.ID == "" {
		game.rename()
	}
	name := runPrefix + game.ID
	p.replace(name, seal(runData{run.Seed, run.Daily, run.Days, run.Score, run.Ended.UTC(), pack([]byte(run.Replay))}).text())
	p.remove(game.recordName(), game.sum, name)
}

func describeRun(_ string, r record) (Item, error) {
	run, err := openRun(r)
	return Item{Kind: RunKind, Name: fmt.Sprint(run.Seed), Figure: run.Score, Saved: run.Ended}, err
}

// Release 1.0.0 named a run for its content, so only its replay says which game it was.

func (r Run) isSameAs(other Run) bool { return r.Replay != "" && r.Replay == other.Replay }

// follows reports whether the run is what came of a game in hand.
func (r Run) follows(game *Game) bool {
	if game.Save.Moves == "" || game.Saved.After(r.Ended) || !strings.Contains(r.Replay, "\n\n"+game.Save.Moves) {
		return false
	}
	world, err := sim.Restore(game.Save.Board)
	return err == nil && world.Terms().Seed == r.Seed
}
