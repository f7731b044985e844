package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestRunReportsTheMostThatWasSpent(t *testing.T) {
	const folder = "testdata/scores/"
	for _, c := range []struct {
		level, moves, ticks string
		spent, net          int64
	}{
		{"../../assets/levels/2-03-short-cut.json", "sell-off", "1800", 135, 70},
		{folder + "free-move.json", "free-move", "3", 300, 300},
		{folder + "empty-move.json", "empty-move", "3", 60, 60},
	} {
		stdout, stderr, _ := busbar("run", c.level, "--moves", folder+c.moves+".moves.txt", "--ticks", c.ticks, "--json")
		var got summary
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || stderr != "" || got.Spent != c.spent || got.NetSpent != c.net {
			t.Errorf("%s spends $%d, and $%d net, want $%d and $%d: %v %s", c.moves, got.Spent, got.NetSpent, c.spent, c.net, err, stderr)
		}
	}
}

func TestAGoalOrEventWithABadTargetIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	const level = `{"format": 1, "size": [9, 9], "systems": ["lan", "power"], "hours": 0.1, "tools": [], "solution": ["0 start"], KEYS,
		"parts": [{"id": 0, "kind": "switch", "at": [1, 1], "locked": true}, {"id": 1, "kind": "generator", "at": [2, 2]}]}`
	for keys, want := range map[string]string{
		`"events": [{"what": "generator-fails", "after": 0, "part": 1}]`:          "",
		`"events": [{"what": "generator-fails", "after": 0, "part": 0}]`:          "Event 1: This event stops the part at 1,1, which is not a source",
		`"events": [{"what": "generator-fails", "after": 0, "part": 2}]`:          "Event 1: The source that this event stops is gone",
		`"events": [{"what": "arrival", "after": 0, "kind": "pc", "at": [1, 1]}]`: "Event 1: Nothing can arrive at 1,1",
		`"events": [{"what": "nightfall", "after": 5}]`:                           "Event 1: This event comes after the shift has ended",
		`"challenges": [{"online": 3}]`:                                           "This goal needs devices, and there are none",
	} {
		write(t, "level.json", strings.Replace(level, "KEYS", keys, 1))
		report, said, status := busbar("run", "level.json")
		if status != 0 || report == "" || !strings.Contains(said, want) || (said == "") != (want == "") {
			t.Errorf("%s: run gave %d and said %q, want %q", keys, status, said, want)
		}
		if said, _, status = busbar("verify", "level.json"); (status == 0) != (want == "") || !strings.Contains(said, want) {
			t.Errorf("%s: verify gave %d and said %q, want %q", keys, status, said, want)
		}
	}
}
