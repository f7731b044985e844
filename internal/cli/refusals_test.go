package cli

import (
	"os"
	"strings"
	"testing"

	"busbar/internal/typed"
	"busbar/sim"
)

const desk = `{
  "format": 1,
  "name": "Desk",
  "size": [32, 18],
  "systems": ["lan"],
  "parts": [
    {"id": 0, "kind": "wan", "at": [2, 9]},
    {"id": 1, "kind": "hub",
     "at": [8, 9]},
    {"id": 2, "kind": "pc", "at": [14, 4], "demand": 25}
  ],
  "cables": [
    {"ends": [0, 1], "kind": "thick"},
    {"ends": [1, 2]}
  ]
}`

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// fails checks for status 1, no report, and one message that starts as given.
func fails(t *testing.T, message string, args ...string) {
	t.Helper()
	stdout, stderr, status := busbar(args...)
	if status != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.HasPrefix(stderr, "busbar: "+message) {
		t.Errorf("status %d and the message %q, want 1 and %q", status, stderr, message)
	}
}

func TestABrokenLevelNamesItsPlaceAndCause(t *testing.T) {
	t.Chdir(t.TempDir())
	const name, demand = `"name": "Desk"`, `"demand": 25`
	for _, c := range []struct{ old, new, message string }{
		{desk, " \n", `:1: the file is empty`},
		{desk, "[]", `:1: the level must be an object in { }, not a list`},
		{desk, desk + "\n}", `:17: there is more text after the level's closing }`},
		{"  ]\n}", "", `:15: this is not valid JSON: the file is cut short`},
		{`[1, 2]}`, `[1, 2]},`, `:14: this is not valid JSON: remove the comma after the last entry`},
		{"  ]\n}", "  ],\n}", `:15: this is not valid JSON: remove the comma after the last entry`},
		{name, "// a desk\n" + name, `:3: this is not valid JSON: it cannot hold comments`},
		{"25", "NaN", `:10: this is not valid JSON: invalid character 'N'`},
		{`"format": 1`, `"events": [], "format": 2`, `:2: the level is in format 2, and this Busbar reads up to 1`},
		{`"format": 1`, `"weather": [], "format": 2`, `: the level is in format 2, and this Busbar reads up to 1`},
		{`"format": 1`, `"format": 0`, `:2: format is 0, but must be 1`},
		{desk, `{"format": 2, "na`, `:1: the level is in format 2`},
		{"Desk", "Caf\xe9 desk", `:3: this is not valid JSON: the file must be saved as UTF-8`},
		{desk, "\ufeff" + strings.Replace(desk, "Desk", "Caf\xe9 desk", 1), `:3: this is not valid JSON: the file must be saved as UTF-8`},
		{`"Desk"`, `“Desk”`, `:3: this is not valid JSON: text goes in straight double quotes`},
		{"Desk", strings.Repeat("x", 1<<20), `:3: one key or value is past the limit of 1 MB`},
		{"[32, 18]", "[32, 18, 1, 1]", `:4: size must be two numbers such as [32, 18], and has more`},
		{name, `"hint": []`, `:3: unknown key "hint": did you mean "hints"?`},
		{name, `"hints": "Try a hub"`, `:3: hints must be a list in [ ], not the text "Try a hub"`},
		{name, `"hints": ["",` + "\n" + `"` + strings.Repeat("é", 201) + `"]`, `:4: a hint has 201 characters, and the limit is 200`},
		{name, `"solution": ["0 start",` + "\n" + `7]`, `:4: entry 2 of solution: solution must be text in quotes, not 7`},
		{name, `"second_solution": ["",` + "\n" + `"0 start\n1 undo"]`, `:4: entry 2 of second_solution: it holds a line break`},
		{name, `"prompts": [{"text": "", "tool": "hubs"}]`, `:3: entry 1 of prompts: unknown tool "hubs": did you mean "hub"?`},
		{`"thick"`, `"thik"`, `:13: entry 1 of cables: unknown kind of cable "thik": did you mean`},
		{`"format": 1,`, ``, `:1: the level has no "format"`},
		{`"name"`, `"nane"`, `:3: unknown key "nane": did you mean "name"?`},
		{name, name + `, "Name": ""`, `:3: the level has "name" twice`},
		{"Desk", strings.Repeat("é", 81), `:3: name has 81 characters, and the limit is 80`},
		{"[32, 18]", "[4097, 18]", `:4: size is 4097, but must be from 1 to 4096`},
		{"[32, 18]", "[32]", `:4: size must be two numbers such as [32, 18], and has 1`},
		{`["lan"]`, `[]`, `:5: systems must hold "lan", "power" or both`},
		{name, `"demand_scale": 100.001`, `:3: demand_scale is 100.001, but must be from 0 to 100`},
		{name, `"broadcast_scale": -1`, `:3: broadcast_scale is -1, but must be from 0 to 100`},
		{name, `"start": "25:00"`, `:3: start is "25:00", but must be a time of day`},
		{name, `"par": 5`, `:3: par needs a budget`},
		{name, `"goals": [{"online": 1}]`, `:3: a goal needs "hours"`},
		{name, `"goals": [{"online": 1, "drops": 0}]`, `:3: entry 1 of goals: a goal must have exactly one key`},
		{name, `"walls": [{"from": [0, 0], "to": [32, 0]}]`, `:3: the area from 0,0 to 32,0 is not within the 32×18 board`},
		{name, `"walls": [{"from": [5, 0], "to": [5, 17]}]`, `:13: cable 0–1: a wall stands between 2,9 and 8,9`},
		{`"hub"`, `"swich"`, `:8: entry 2 of parts: unknown kind "swich": did you mean "switch"?`},
		{`"hub"`, `"hub", "split": true`, `:8: part 1: a hub cannot have "split"`},
		{`"hub"`, `"pole"`, `:8: part 1: a pole needs a level with the "power" system`},
		{`"hub"`, `"hub", "ports": 1`, `:14: cable 1–2: the hub at 8,9 has no free port (it has 1)`},
		{`"kind": "hub",`, ``, `:8: entry 2 of parts: a part has no "kind"`},
		{`"id": 2`, `"id": 1`, `:10: part 1: the hub at 8,9 already has this id`},
		{`"id": 2`, `"id": 2147483648`, `:10: entry 3 of parts: id is 2147483648, but must be from 0 to 2147483647`},
		{`"id": 2`, `"id": 2.00000000000000000001`, `:10: entry 3 of parts: id is 2.00000000000000000001, but must be a whole number`},
		{"[14, 4]", "[8, 9]", `:10: part 2: the tile is taken by the hub at 8,9`},
		{"[14, 4]", "[32, 4]", `:10: part 2: 32,4 is off the 32×18 board`},
		{demand, `"demand": 10000.001`, `:10: entry 3 of parts: demand is 10000.001, but must be from 0 to 10000`},
		{demand, `"demand": 1e999`, `:10: entry 3 of parts: demand is 1e999, but must be from 0 to 10000`},
		{demand, `"demand": 1.` + strings.Repeat("1", 200), `:10: entry 3 of parts: demand is 1.` + strings.Repeat("1", 38) + `, but must be written in at most 100 characters`},
		{demand, `"demand": "25"`, `:10: entry 3 of parts: demand must be a number, not the text "25"`},
		{demand, `"ports": 65`, `:10: entry 3 of parts: ports is 65, but must be from 0 to 64`},
		{demand, `"uses": []`, `:10: entry 3 of parts: uses must hold at least one of "wan", "server"`},
		{demand, `"uses": ["wan", "WAN"]`, `:10: entry 3 of parts: uses has "wan" twice`},
		{demand, `"uses": ["sever"]`, `:10: entry 3 of parts: entry 1 of uses: unknown service "sever": did you mean "server"?`},
		{demand, `"bus": 100`, `:10: part 2: a pc cannot have "bus"`},
		{demand, `"name": "` + strings.Repeat("é", 41) + `"`, `:10: part 2: name has 41 characters, and the limit is 40`},
		{`"hub"`, `"hub", "uses": ["wan"]`, `:8: part 1: a hub cannot have "uses"`},
		{`"hub"`, `"hub", "bus": 0`, `:8: entry 2 of parts: bus is 0, but must be from 0.001 to 1000000`},
		{`"hub"`, `"laptop", "ports": 1`, `:8: part 1: a laptop cannot have "ports"`},
		{`"hub"`, `"laptop"`, `:13: cable 0–1: the laptop at 8,9 has no ports`},
		{`"thick"`, `"thick", "capacity": 10000001`, `:13: entry 1 of cables: capacity is 10000001, but must be from 0.001 to 10000000`},
		{name, `"loops": "storms"`, `:3: unknown rule for loops "storms": did you mean "storm"?`},
		{name, `"overload": "melt"`, `:3: unknown rule for overloads "melt": use one of drop, slow`},
		{demand, `"draw": 1000001`, `:10: entry 3 of parts: draw is 1000001, but must be from 0 to 1000000`},
		{demand, `"output": 1000001`, `:10: entry 3 of parts: output is 1000001, but must be from 0 to 1000000`},
		{demand, `"charge": 5.1`, `:10: entry 3 of parts: charge is 5.1, but must be from 0 to 5`},
		{"[1, 2]", "[1, 1]", `:14: cable 1–1: a cable cannot join a part to itself`},
		{"[1, 2]", "[1, 7]", `:14: cable 1–7: there is no part 7`},
		{"[1, 2]", "[1, 0]", `:14: cable 1–0: the wan at 2,9 and the hub at 8,9 already have a cable`},
		{`["lan"]`, `["power"]`, `:13: cable 0–1: a cable needs a level with the "lan" system`},
	} {
		write(t, "level.json", strings.Replace(desk, c.old, c.new, 1))
		fails(t, "level.json"+c.message, "run", "level.json")
	}
}

func TestAnIllegalMoveNamesItsPlaceAndCause(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", desk)
	for line, message := range map[string]string{
		"place hub 1,1":               `a line starts with its tick`,
		"-1 remove 8,9":               `a line starts with its tick`,
		"4 remove 8,9":                `tick 4 comes after tick 5, and ticks never go back`,
		"5":                           `the tick has no move after it`,
		"5 plase hub 1,1":             `unknown verb "plase": did you mean "place"?`,
		"5 place hubs 1,1":            `unknown kind "hubs": did you mean "hub"?`,
		"5 place hub":                 `a tile is missing: write it as "place switch 8,9"`,
		"5 place hub 1 1":             `"1" is not a tile of a board`,
		"5 remove 8,9 2,9":            `"2,9" is one word too many`,
		"5 connect 2,9 1,1 fibre":     `unknown kind of cable "fibre": use one of thin, thick`,
		"5 move 8,9 1,1":              `"by" is missing`,
		"5 place pc 1,1 uses":         `what it uses is missing: write it as "place pc 8,9 uses wan server"`,
		"5 place pc 1,1 uses wan wan": `uses has "wan" twice`,
		"5 place hub 1,1 uses wan":    `"uses" is one word too many`,
		"5 name 8,9 Core":             `a name stands in double quotes, as in name 8,9 "Front desk"`,
		"5 name 8,9":                  `a name stands in double quotes`,
		"5 undo; undo":                `undo must stand alone after its tick`,
		"5 redo":                      `tick 5: cannot redo: there is nothing to redo`,
		"5 start":                     `tick 5: cannot start: the shift has already started`,
		"6 place hub 8,9":             `tick 6: cannot place hub 8,9: the tile is taken by the hub at 8,9`,
		"6 repair 2,9 8,9":            `tick 6: cannot repair 2,9 8,9: the cable from 2,9 to 8,9 is not down`,
		"6 remove 0,0; toggle 0,0":    `tick 6: cannot remove 0,0; toggle 0,0: there is no part at 0,0`,
	} {
		write(t, "moves.txt", "# first\r\n5 place pc 0,0\r\n\r\n"+line)
		fails(t, "moves.txt:4: "+message, "run", "level.json", "--moves", "moves.txt", "--ticks", "10")
	}
}

func TestABadCommandLineSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", desk)
	fails(t, "run takes one level file, and was given 0", "run")
	fails(t, "--ticks is -1, but must be 0 or more", "run", "--ticks", "-1", "level.json")
	fails(t, "unknown flag: --tick", "run", "level.json", "--tick", "1")
	fails(t, "gone.json: ", "play", "gone.json")
	fails(t, "gone.txt: ", "run", "level.json", "--moves", "gone.txt")
	fails(t, "--moves needs the name of a file", "run", "level.json", "--moves", "")
	fails(t, `a\x1b[2J\n.json: `, "run", "a\x1b[2J\n.json")
}

func TestAFileOrAListPastItsLimitIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "huge", "")
	if err := os.Truncate("huge", typed.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	fails(t, "huge: the file is larger than the limit of 128 MB", "run", "huge")

	write(t, "crowd", `{"parts": [`+strings.Repeat(`{"id":0,"kind":"pc","at":[0,0]},`, sim.MaxParts+1))
	fails(t, "crowd:1: the list of parts is past the limit of 1000000", "run", "crowd")

	write(t, "level.json", desk)
	write(t, "blank", strings.Repeat("\n", 5_000_001))
	fails(t, "blank: the file is past the limit of 5000000 lines", "run", "level.json", "--moves", "blank")
}
