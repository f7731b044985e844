package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"busbar/sim/mines"
)

func playMines(t *testing.T, home, args string, env ...string) *terminal {
	t.Helper()
	v := inTerminal(t, home, env, slices.Concat(asBusbar, strings.Fields("mines "+args))...)
	v.await("space.? open")
	return v
}

// threeCells is a board whose first cell shows 1, so that its second is the mine and its third wins.
func threeCells(t *testing.T) string {
	t.Helper()
	for seed := range uint64(100) {
		setup := mines.Setup{Shape: mines.Shape{Sides: []int{3}}, Mines: 1, Seed: seed, Started: true}
		if game, err := mines.New(setup); err == nil && game.State() == mines.Playing {
			return "--code " + setup.Code()
		}
	}
	t.Fatal("no seed puts the mine in the middle")
	return ""
}

func TestMinesExitsWithZeroOnAWin(t *testing.T) {
	t.Parallel()
	v := playMines(t, t.TempDir(), threeCells(t))
	v.press("lf")
	v.await(`1 \[F\] ·`)
	v.press("l ")
	v.wantExit(0)
	v.await("Cleared in 0:")
}

func TestMinesExitsWithOneHoweverElseItEnds(t *testing.T) {
	t.Parallel()
	signal := func(s syscall.Signal) func(*terminal) { return func(v *terminal) { _ = v.cmd.Process.Signal(s) } }
	for name, end := range map[string]func(*terminal){
		"q":      func(v *terminal) { v.press("q") },
		"Ctrl+C": func(v *terminal) { v.press("\x03") },
		"a loss": func(v *terminal) {
			v.press("l ")
			v.await("That was a mine  There was a safe move, at x3")
			v.press("l q")
		},
		"a new board after a loss": func(v *terminal) {
			v.press("l n")
			v.await("Open any cell")
			v.press("q")
		},
		"Ctrl+Z with no shell": func(v *terminal) {
			v.press("\x1a")
			v.await("Paused")
			v.press("q")
		},
		"a flood of keys": func(v *terminal) { v.press("q" + strings.Repeat("l", 3000)) },
		"SIGINT":          signal(syscall.SIGINT),
		"SIGTERM":         signal(syscall.SIGTERM),
		"SIGHUP":          signal(syscall.SIGHUP),
		"SIGQUIT":         signal(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := playMines(t, t.TempDir(), threeCells(t))
			end(v)
			v.wantExit(1)
			v.await("the board was not cleared")
		})
	}
}

func TestMinesRestoresTheTerminalAfterAPanic(t *testing.T) {
	t.Parallel()
	v := inTerminal(t, t.TempDir(), []string{"ACT_AS_BUSBAR=wordless"}, asBusbar...)
	v.wantExit(2)
	if v.await("nil pointer"); !strings.Contains(v.written(), "\x1b[?1049h") {
		t.Error("the panic came before the game had taken the terminal")
	}
}

func TestMinesFollowsKeysTheMouseAndResizes(t *testing.T) {
	t.Parallel()
	v := playMines(t, t.TempDir(), "3 3 3 3 3 3 3 3 -m 9")
	v.press("hjHJasAS")
	v.await("x1 h l  y3 k j  z1 H L  w3 K J  v1 a d  u3 w s  t1 A D  s3 W S")
	v.press("\x1b[C\x1b[A\x1b[1;2C\x1b[1;2AdwDW")
	v.await("x2 h l  y2 k j  z2 H L  w2 K J  v2 a d  u2 w s  t2 A D  s2 W S")
	v.resize(40, 12)
	v.await(`(?s)\[·\].*\n x2 h l  y2 k j  z2 H L  w2 K J  v2 a d\n`)

	v = playMines(t, t.TempDir(), threeCells(t))
	rows := strings.Split(v.screen(), "\n")
	y := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "[1]") })
	click := func(button, cell int) {
		v.press(fmt.Sprintf("\x1b[<%[1]d;%[2]d;%[3]dM\x1b[<%[1]d;%[2]d;%[3]dm", button, strings.Index(rows[y], "[1]")+3*cell+2, y+1))
	}
	click(2, 1)
	v.await(`1 \[F\] ·`)
	click(0, 2)
	v.wantExit(0)
}

func TestMinesWritesColourUnlessToldNotTo(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]`)
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		v := playMines(t, t.TempDir(), threeCells(t), env, "COLORTERM=truecolor")
		v.press("i")
		v.await(`\(1\)<.>`)
		if got := colour.MatchString(v.written()); got != want {
			t.Errorf("with %s, colour is %t", env, got)
		}
	}
}

func TestMinesResumesOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	v := playMines(t, home, threeCells(t))
	v.press("l!")
	v.await(`1 \[F\] ·`)
	_ = v.cmd.Process.Signal(syscall.SIGHUP)
	v.wantExit(1)

	playMines(t, home, "3 -m 1").await("Open any cell")

	v = playMines(t, home, "--resume")
	v.await(`1 \[F\] ·`)
	v.press("l q")
	v.wantExit(0)

	v = inTerminal(t, home, nil, append(slices.Clone(asBusbar), "mines", "--resume")...)
	v.wantExit(1)
	v.await("there is no game in hand")
}

// inBash runs a script as the start of an interactive shell, in which busbar is a command.
func inBash(t *testing.T, script string) *terminal {
	t.Helper()
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("there is no bash")
	}
	home := t.TempDir()
	start := filepath.Join(home, "start")
	write(t, start, fmt.Sprintf("busbar() { '%s' \"$@\"; }\nPS1='prompt> '\n%s\n", strings.Join(asBusbar, "' '"), script))
	return inTerminal(t, home, nil, bash, "--noediting", "--rcfile", start, "-i")
}

func TestMinesSuspendsAndComesBackPaused(t *testing.T) {
	t.Parallel()
	v := inBash(t, "")
	v.await("prompt>")
	v.press("busbar mines " + threeCells(t) + "\n")
	v.await("space open")
	v.press("\x1a")
	v.await(`(?s)Stopped.*prompt>`)
	v.wantRestored(v.modes())
	v.press("fg\n")
	v.await("Paused")
	v.press("pll q")
	v.await(`(?s)Cleared in.*prompt>`)
}

// guardLines is what the manual tells people to put in their profile, on a board that can always be won.
func guardLines(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/players/mines.md")
	lines := regexp.MustCompile("(?s)```sh\n(trap.*?)```").FindSubmatch(manual)
	if err != nil || lines == nil {
		t.Fatal("the manual has no lines for a profile:", err)
	}
	return strings.Replace(string(lines[1]), "9 9 -m 10", "3 -m 1", 1)
}

func TestGuardLetsOnlyAWinnerThrough(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{"q": "q", "Ctrl+C": "\x03", "Ctrl+Z": "\x1aq", "Ctrl+\\ and Ctrl+D": "\x1c\x04q"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := inBash(t, guardLines(t))
			v.await("give up")
			v.press(keys)
			if v.wantExit(1); strings.Contains(v.written(), "prompt>") {
				t.Error("the shell was reached")
			}
		})
	}
	v := inBash(t, guardLines(t))
	v.await("give up")
	v.press("h ll ") // an end is safe, and if it shows 1 then so is the other
	v.await(`(?s)Cleared in.*prompt>`)
}
