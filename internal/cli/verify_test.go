package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"

	"busbar/assets"
)

// exercise is won by one cable of ten tiles, which costs $10.
const exercise = `{
  "format": 1, "name": "Exercise", "size": [16, 8], "systems": ["lan"], "hours": 0.1,
  "budget": 100, "par": 11, "prices": {"thin": 1}, "goals": [{"online": 1}],
  "parts": [
    {"id": 0, "kind": "wan", "at": [2, 4], "locked": true},
    {"id": 1, "kind": "pc", "at": [12, 4], "locked": true}
  ],
  "solution": ["# one cable", "0 connect 2,4 12,4"]
}`

func writeExercise(t *testing.T, name string, changes ...string) {
	t.Helper()
	write(t, name, strings.NewReplacer(changes...).Replace(exercise))
}

func TestVerifyPassesALevelOnlyOnAWinningSolution(t *testing.T) {
	t.Chdir(t.TempDir())
	const move = "0 connect 2,4 12,4"
	for _, c := range []struct {
		old, new, verdict, strictly string
	}{
		{move, move, "ok 3 of 3 stars for $10, par $11; the greedy bot wins for $10", ""},
		{`"par": 11`, `"par": 9`, "ok 2 of 3 stars for $10, par $9", "FAIL the solution earns 2 of 3 stars; par is $9"},
		{`"par": 11,`, ``, "ok 3 of 3 stars for $10, no par", "FAIL there is no par"},
		{`{"online": 1}`, `{"online": 0}`, "ok ", "FAIL doing nothing wins"},
		{`"solution"`, `"second_solution": ["", "0 jump"], "solution"`, "ok ", `FAIL the second solution:2: unknown verb "jump"`},
		{move, "0 start", "FAIL the solution does not win", ""},
		{`["# one cable", "` + move + `"]`, "[]", "FAIL the level has no solution", ""},
		{"connect", "conect", `FAIL solution:2: unknown verb "conect": did you mean "connect"?`, ""},
		{move, "0 remove 2,4", "FAIL solution:2: tick 0: cannot remove 2,4: the wan at 2,4 is locked", ""},
		{`"pc"`, `"pcs"`, `FAIL level.json:6: entry 2 of parts: unknown kind "pcs"`, ""},
	} {
		writeExercise(t, "level.json", c.old, c.new)
		if c.strictly == "" {
			c.strictly = c.verdict
		}
		for flag, want := range map[string]string{"--strict=false": c.verdict, "--strict": c.strictly} {
			stdout, stderr, status := busbar("verify", flag, "level.json")
			got := strings.Replace(strings.Join(strings.Fields(stdout), " "), "level.json ", "", 1)
			if !strings.HasPrefix(got, want) || (status == 0) != strings.HasPrefix(want, "ok") || (status == 0) != (stderr == "") {
				t.Errorf("%s with %s: status %d and %q %q, want %q", c.new, flag, status, got, stderr, want)
			}
		}
	}
}

func TestVerifyPrintsALineOfJSONForEachFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeExercise(t, "level.json")
	stdout, stderr, status := busbar("verify", "gone.json", "level.json", "--json")
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	if status != 1 || stderr != "busbar: 1 of 2 levels failed\n" || len(lines) != 2 {
		t.Fatalf("status %d, with the output %q %q", status, stdout, stderr)
	}
	for i, want := range []row{
		{"level": "gone.json", "won": "false", "stars": "0"},
		{
			"level": "level.json", "stars": "3", "par": "11", "cost": "10",
			"idle_wins": "false", "greedy_wins": "true", "greedy_cost": "10", "faults": "[]",
		},
	} {
		var got row
		if err := json.Unmarshal([]byte(lines[i]), &got); err != nil {
			t.Fatal(err)
		}
		for key, value := range want {
			if got[key] != value {
				t.Errorf("line %d has %s %q, want %q", i+1, key, got[key], value)
			}
		}
	}
	fails(t, "--search is -1, but must be 0 or more", "verify", "--search", "-1", "level.json")
}

func TestVerifySendsNoCodesToTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	writeExercise(t, "\u202eok.json", "Exercise", `\u001b[2J`)
	writeExercise(t, "move.json", "connect", `\u001b[2J\u009b`)
	writeExercise(t, "key.json", "goals", `\u001b[2J\nok`)
	stdout, _, _ := busbar("verify", "\u202eok.json", "move.json", "key.json", "gone\x1b[2J\nok.json")
	isCode := func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }
	if strings.ContainsFunc(stdout, isCode) || strings.Count(stdout, "\n") != 4 || !strings.Contains(stdout, `verb "\x1b[2J\u009b"`) {
		t.Errorf("printed %q", stdout)
	}
}

func TestVerifyWithNoFileChecksTheCampaign(t *testing.T) {
	stdout, _, _ := busbar("verify") // whether each level passes is for the campaign's own tests
	var got, want []string
	for line := range strings.Lines(stdout) {
		got = append(got, strings.Fields(line)[1])
	}
	for _, level := range assets.Campaign() {
		want = append(want, level.Key)
	}
	if !slices.Equal(got, want) {
		t.Errorf("it checked %v, want %v", got, want)
	}
}
