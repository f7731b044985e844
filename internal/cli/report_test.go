package cli

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestRunReportsTheWholeShift(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", strings.Replace(desk, `"size"`, `"hours": 0.5, "budget": 50, "par": 10, "goals": [{"uptime": 90}], "size"`, 1))
	write(t, "moves.txt", "0 place hub 0,0\n270 disconnect 8,9 14,4\n")

	stdout, stderr, _ := busbar("run", "--json", "--moves", "moves.txt", "level.json")
	var got summary
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err, stderr)
	}
	want := summary{
		Tick: 300, Hash: got.Hash, Name: "Desk", Phase: "won", Stars: 2, Spent: 15, NetSpent: 15, Goals: []goalRow{{"uptime", 90, 90, true}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}

	stdout, _, _ = busbar("run", "level.json", "--moves", "moves.txt", "--ticks", "270")
	for _, row := range []string{`"Desk" at tick 270: running`, "uptime 90 100 yes", "1 hub 8,9 yes 0 0 52.2 -", "0–1 thick 26.1 21.7% no"} {
		if !strings.Contains(strings.Join(strings.Fields(stdout), " "), row) {
			t.Errorf("no row %q in\n%s", row, stdout)
		}
	}
}

func TestADropIsReportedWithItsTickAndCause(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", strings.NewReplacer(`"hub"`, `"switch"`, `"demand": 25`, `"demand": 398.9`).Replace(desk))
	stdout, stderr, _ := busbar("run", "level.json", "--ticks", "300", "--json")
	var got struct{ Events []eventRow }
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || len(got.Events) != 2 {
		t.Fatal(err, stdout, stderr)
	}
	for i, want := range []eventRow{{Tick: 0, What: "overload", Cause: "capacity"}, {Tick: 180, What: "cable-down", Cause: "200%"}} {
		event := got.Events[i]
		if event.Tick != want.Tick || event.What != want.What || *event.Ends != (sim.Ends{1, 2}) || !strings.Contains(event.Cause, want.Cause) {
			t.Errorf("got %+v, want %+v", event, want)
		}
	}
}

func TestRunChecksAReplayAndPlaysAnEndlessLevelToItsEnd(t *testing.T) {
	t.Chdir(t.TempDir())
	h := history.New(simtest.World(t, sim.Endless(3)), sim.Player)
	if err := h.Play(&history.Script{}, sim.TicksPerDay, nil); err != nil {
		t.Fatal(err)
	}
	write(t, "run.txt", string(endless.Replay(h)))
	write(t, "level.json", string(levelfile.Format(sim.Endless(3))))
	for _, args := range [][]string{{"--replay", "run.txt"}, {"level.json"}} {
		stdout, stderr, _ := busbar(append([]string{"run", "--json"}, args...)...)
		var got summary
		if err := json.Unmarshal([]byte(stdout), &got); err != nil {
			t.Fatal(err, stderr)
		}
		want := summary{Tick: 858, Hash: h.World().Hash(), Name: "Endless", Phase: "lost", Day: new(int64(1)), Score: new(int64(0))}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if stdout, _, _ := busbar("run", "--replay", "run.txt"); !strings.Contains(stdout, "day 1, score 0\n") {
		t.Errorf("the table has no score:\n%s", stdout)
	}
	write(t, "run.txt", strings.Replace(string(endless.Replay(h)), "score 0", "score 5", 1))
	fails(t, "run.txt: the replay claims a score of 5, but its moves score 0", "run", "--replay", "run.txt")
	fails(t, "a replay holds its own level", "run", "level.json", "--replay", "run.txt")
	fails(t, "--replay needs the name of a file", "run", "--replay=")
}
