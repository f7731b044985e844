package endless

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"busbar/internal/site/history"
	"busbar/sim"
)

func TestTheDailySeedGoesByUTC(t *testing.T) {
	if got := DailySeed(time.Date(2026, 12, 26, 8, 0, 0, 0, time.FixedZone("Tokyo", 9*3600))); got != 20261225 {
		t.Errorf("got %d", got)
	}
}

func check(text string) (*sim.World, error) {
	record, err := Parse("run.txt", []byte(text))
	if err != nil {
		return nil, err
	}
	return record.Check(nil)
}

func TestARunReplaysAndReopensFromEveryPhase(t *testing.T) {
	chosen := greedy.play(t, 7, 1)
	chosen.Submit(sim.Batch{sim.Choose{Upgrade: chosen.World().Offers()[0]}})
	chosen.Undo() // takes back the last thing built, not the choice
	for want, h := range map[sim.Phase]*history.History{
		sim.Planning: greedy.play(t, 7, 0), sim.Choosing: greedy.play(t, 7, 2), sim.Running: chosen, sim.Lost: greedy.play(t, 0, longestRun),
	} {
		text := string(Replay(h))
		if w, err := check(text); err != nil || w.Hash() != h.World().Hash() || w.Phase() != want {
			t.Errorf("%v: the run is %v, and its replay gave the error %v", want, h.World().Phase(), err)
		}
		if reopened, err := history.Open(h.Save()); err != nil || !Replayable(reopened) || string(Replay(reopened)) != text {
			t.Errorf("%v: the save lost its moves, with the error %v", want, err)
		}
	}
	if bare, err := history.Open(history.Save{Board: chosen.Save().Board}); err != nil || Replayable(bare) {
		t.Errorf("a bare board counts as replayable, with the error %v", err)
	}
}

func TestAReplayAsPeopleSaveItStillChecks(t *testing.T) {
	text := string(Replay(greedy.play(t, 7, 1)))
	for _, saved := range []string{"\ufeff" + text, strings.ReplaceAll(text, "\n", " \r\n"), strings.ToUpper(text), "# mine\n\n" + text} {
		if _, err := check(saved); err != nil {
			t.Error(err)
		}
	}
}

func TestAFalseOrBrokenReplayNamesItsFault(t *testing.T) {
	h := greedy.play(t, 7, 1)
	w, text := h.World(), string(Replay(h))
	score, last := w.Run().Score, strings.Count(text, "\n")+1
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	for _, c := range []struct{ text, message string }{
		{"", ": this is not a replay"},
		{`{"format": 1}`, ": this is not a replay"},
		{swap("replay 2", "replay 3"), ":1: the replay is in format 3"},
		{swap("seed 7", "sead 7"), `:2: unknown key "sead": did you mean "seed"?`},
		{swap("seed 7", "seed 7.5"), `:2: seed is "7.5", but must be a whole number`},
		{swap("seed 7", "seed"), ":2: seed must have one value"},
		{swap("seed 7", "seed 7\nseed 8"), `:3: the replay has "seed" twice`},
		{swap("seed 7", ""), `: the replay has no "seed"`},
		{swap("tools thin", "tools pc thin"), `:6: unknown tool "pc"`},
		{swap(" battery", ""), ": the replay claims the hash"},
		{swap("tick 14400", "tick -1"), ":3: tick is -1"},
		{swap("tick 14400", "tick 14401"), ": the replay claims to reach tick 14401, but its run stops on tick 14400"},
		{swap("score ", "score 9"), fmt.Sprintf(": the replay claims a score of 9%d, but its moves score %d", score, score)},
		{swap(w.Hash(), "abc"), `: the replay claims the hash "abc"`},
		{text + "14400 place wan 0,0", fmt.Sprintf(":%d: tick 14400: cannot place wan 0,0: this level does not offer a wan", last)},
		{text + "14401 place hub 0,0", fmt.Sprintf(":%d: tick 14401: cannot place hub 0,0: play stops on tick 14400", last)},
		{swap("tick 14400", "tick 15000") + "14401 undo", fmt.Sprintf(`:%d: tick 14401: cannot undo: a day has ended, so "14400 choose %v"`, last, w.Offers()[0])},
	} {
		if _, err := check(c.text); err == nil || !strings.HasPrefix(err.Error(), "run.txt"+c.message) {
			t.Errorf("got the error %v, want %q", err, c.message)
		}
	}
}
