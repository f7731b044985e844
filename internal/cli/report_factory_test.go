package cli

import (
	"strings"
	"testing"
)

func TestRunReportsAFactory(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", `{"format": 1, "size": [9, 9], "systems": ["power"], "hours": 1,
		"recipes": [{"machine": "press", "output": "coil", "minutes": 10, "draw": 50}, {"machine": "press", "output": "gear", "minutes": 20, "draw": 90},
			{"machine": "assembler", "inputs": {"coil": 1}, "output": "lamp", "minutes": 5, "draw": 30}],
		"orders": [{"good": "gear", "count": 1}, {"good": "gear", "count": 5, "opens": 0.5}],
		"parts": [{"id": 0, "kind": "generator", "at": [0, 0]}, {"id": 1, "kind": "pole", "at": [2, 2]}]}`)
	write(t, "moves.txt", "0 place press 3,3; make 3,3 gear; place assembler 4,4\n")
	for flag, rows := range map[string][]string{
		"--json": {
			`"makes":"gear","doing":"working","done":0.995,"draw":90`, `"makes":"lamp","doing":"starved","lacks":"coil","draw":10`,
			`{ "good": "gear", "made": 2, "stock": 0, "room": 5 }`, `{ "good": "gear", "count": 5, "delivered": 1, "state": "late" }`,
			`{"tick":200,"what":"order-filled","order":0,`,
		},
		"--ticks=600": {"gear 5 1 late", "gear 2 0 5", "2 press gear working 90"},
	} {
		stdout, stderr, _ := busbar("run", "level.json", "--moves", "moves.txt", flag)
		for _, row := range rows {
			if !strings.Contains(strings.Join(strings.Fields(stdout), " "), row) {
				t.Errorf("no %s in\n%s%s", row, stdout, stderr)
			}
		}
	}
}
