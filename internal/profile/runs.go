package profile

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"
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

// AddRun notes a run. Its record is named for its content, so no run replaces another or is listed twice.
func (p *Profile) AddRun(run Run) {
	r := seal(runData{run.Seed, run.Daily, run.Days, run.Score, run.Ended.UTC(), pack([]byte(run.Replay))})
	digest := sha256.Sum256(r.Data)
	p.put(fmt.Sprintf("%s%x", runPrefix, digest[:8]), pending{record: r})
}
