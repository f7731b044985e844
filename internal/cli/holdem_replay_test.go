package cli

import (
	"strings"
	"testing"
)

const stolenBlind = `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [50, 50]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 cbr 6', 'p1 f']
`

func TestReplayWorksOutTheStacksWhateverTheFileSays(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.phh", stolenBlind+"hand = 9\nplayers = ['Rock', 'Fox']")
	write(t, "b.phhs", "[1]\n"+stolenBlind+"finishing_stacks = [48, 52]\n[2]\n"+stolenBlind+"finishing_stacks = [49, 51]\n")
	for line, want := range map[string]string{
		"holdem replay a.phh b.phhs --json": `{"file":"a.phh","hand":"9","players":["Rock","Fox"],"finishing_stacks":[48,52]}
{"file":"b.phhs","hand":"1","finishing_stacks":[48,52],"matches_file":true}
{"file":"b.phhs","hand":"2","finishing_stacks":[48,52],"matches_file":false}
`,
		"holdem replay b.phhs": "ok    b.phhs: hand 1: [48 52]\nok    b.phhs: hand 2: [48 52], which is not what the file says\n",
	} {
		if stdout, stderr, status := busbar(strings.Fields(line)...); status != 0 || stdout != want {
			t.Errorf("busbar %s: status %d, %q and\n%s", line, status, stderr, stdout)
		}
	}
}

func TestReplayPlaysHandsFromOnlineSites(t *testing.T) {
	t.Chdir("../cardroom/phh/testdata")
	for line, want := range map[string]string{
		"holdem replay cents.phh unknown-stack.phh posted-blind.phh --json": `{"file":"cents.phh","hand":"1","finishing_stacks":[40.50,49.50,63]}
{"file":"unknown-stack.phh","hand":"1","finishing_stacks":[199,null,153]}
{"file":"posted-blind.phh","hand":"1","finishing_stacks":[199,198,205,198]}
`,
		"holdem replay cents.phh unknown-stack.phh": "ok    cents.phh: hand 1: [40.50 49.50 63]\nok    unknown-stack.phh: hand 1: [199 unknown 153]\n",
	} {
		if stdout, stderr, status := busbar(strings.Fields(line)...); status != 0 || stdout != want {
			t.Errorf("busbar %s: status %d, %q and\n%s", line, status, stderr, stdout)
		}
	}
	if _, stderr, status := busbar("holdem", "replay", "nobody-shows.phh"); status != 1 || !strings.Contains(stderr, "no hand at the showdown is known") {
		t.Errorf("with no hand shown: status %d and %q", status, stderr)
	}
}

func TestReplayNamesAnIllegalActionAndGoesOn(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.phhs", "[1]\n"+strings.Replace(stolenBlind, "cbr 6", "cbr 3", 1)+"[2]\n"+stolenBlind)
	stdout, stderr, status := busbar("holdem", "replay", "--json", "a.phhs", "gone.phh")
	const fault = `a.phhs:1: hand 1: action 3, "p2 cbr 3", is illegal: the bet or raise is too small: the least is 4`
	want := `{"file":"a.phhs","hand":"1","error":"` + strings.ReplaceAll(fault, `"`, `\"`) + `"}
{"file":"a.phhs","hand":"2","finishing_stacks":[48,52]}
{"file":"gone.phh","error":"gone.phh: `
	if status != 1 || !strings.HasPrefix(stdout, want) || stderr != "busbar: "+fault+" (and 1 more failed)\n" {
		t.Errorf("status %d, %q and\n%s", status, stderr, stdout)
	}
	fails(t, "replay takes one or more PHH files", "holdem", "replay")
	fails(t, `unknown command "repaly"`, "holdem", "repaly")
}

func TestReplayKeepsAFilesTextFromTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.phhs", `["\u001b[2J\n"]`+"\n"+stolenBlind)
	if stdout, _, _ := busbar("holdem", "replay", "a.phhs"); stdout != `ok    a.phhs: hand \x1b[2J\n: [48 52]`+"\n" {
		t.Errorf("got %q", stdout)
	}
	const players = `["\u009b2J\u007f","配\u202e\udb40\udc01"]`
	write(t, "a.phh", stolenBlind+"players = "+strings.Replace(players, `\udb40\udc01`, `\U000e0001`, 1))
	if stdout, _, _ := busbar("holdem", "replay", "a.phh", "--json"); !strings.Contains(stdout, `"players":`+players) {
		t.Errorf("got %q", stdout)
	}
}
