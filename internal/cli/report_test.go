package cli

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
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
		Tick: 300, Hash: got.Hash, Name: "Desk", Phase: "won", Stars: 2, Spent: 15, Goals: []goalRow{{"uptime", 90, 90, true}},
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
