package cli

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"busbar/internal/store"
)

// terminal is a program in a real pseudo-terminal, and as much of an xterm as it takes to read its screen.
type terminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	before   term.State

	mutex  sync.Mutex
	output []byte
	closed chan struct{}
}

// asBusbar is the test's own program, which TestMain makes act as busbar in a terminal.
var asBusbar = []string{os.Args[0]}

func inTerminal(t *testing.T, home string, env []string, command ...string) *terminal {
	t.Helper()
	master, tty, err := pty.Open()
	if err != nil {
		t.Skip("there are no pseudo-terminals:", err)
	}
	v := &terminal{t: t, cmd: exec.Command(command[0], command[1:]...), pty: master, tty: tty, closed: make(chan struct{})}
	v.resize(80, 24)
	v.before = v.modes()
	v.cmd.Env = append([]string{"TERM=xterm-256color", "LANG=C.UTF-8", "ACT_AS_BUSBAR=1", "HOME=" + home, store.HomeVariable + "=" + home}, env...)
	v.cmd.Stdin, v.cmd.Stdout, v.cmd.Stderr = tty, tty, tty
	v.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := v.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(v.closed)
		_, _ = io.Copy(v, master) // it ends with an error, when the terminal closes
	}()
	watchdog := time.AfterFunc(45*time.Second, func() { _ = v.cmd.Process.Kill() })
	t.Cleanup(func() {
		watchdog.Stop()
		_, _, _ = v.cmd.Process.Kill(), tty.Close(), master.Close()
	})
	return v
}

func (v *terminal) Write(data []byte) (int, error) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.output = append(v.output, data...)
	return len(data), nil
}

func (v *terminal) written() string {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return string(v.output)
}

func (v *terminal) modes() term.State {
	state, err := term.GetState(int(v.tty.Fd()))
	if err != nil {
		v.t.Fatal(err)
	}
	return *state
}

func (v *terminal) resize(columns, rows uint16) {
	if err := pty.Setsize(v.pty, &pty.Winsize{Cols: columns, Rows: rows}); err != nil {
		v.t.Fatal(err)
	}
}

func (v *terminal) press(keys string) {
	if _, err := v.pty.WriteString(keys); err != nil {
		v.t.Fatal(err)
	}
}

var controls = regexp.MustCompile(`(?s)\x1b\[([0-?]*)[ -/]*([@-~])|\x1b\].*?(?:\x07|\x1b\\)|\x1b[()].|\x1b.|.`)

// screen replays all that has been written.
func (v *terminal) screen() string {
	var rows [][]rune
	x, y := 0, 0
	for _, match := range controls.FindAllStringSubmatch(v.written(), -1) {
		switch first := []rune(match[0])[0]; {
		case match[2] == "H":
			row, column, _ := strings.Cut(match[1], ";")
			y, _ = strconv.Atoi(row) // one that is left out means the first
			x, _ = strconv.Atoi(column)
			x, y = max(x-1, 0), max(y-1, 0)
		case match[2] == "J":
			rows = nil
		case first == '\r':
			x = 0
		case first == '\n':
			y++
		case first >= ' ':
			rows = append(rows, make([][]rune, max(y+1-len(rows), 0))...)
			rows[y] = append(rows[y], []rune(strings.Repeat(" ", max(x+1-len(rows[y]), 0)))...)
			rows[y][x] = first
			x++
		}
	}
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(strings.TrimRight(string(row), " ") + "\n")
	}
	return text.String()
}

// await waits for the screen to match a pattern.
func (v *terminal) await(pattern string) {
	v.t.Helper()
	want := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if want.MatchString(v.screen()) {
			return
		}
	}
	v.t.Fatalf("the terminal never showed %q:\n%s", pattern, v.screen())
}

// wantExit waits for the program to end with a status, and to leave the terminal as it found it.
func (v *terminal) wantExit(want int) {
	v.t.Helper()
	if err := v.cmd.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		v.t.Fatal(err)
	}
	after := v.modes()
	_ = v.tty.Close()
	<-v.closed
	if got := v.cmd.ProcessState.ExitCode(); got != want {
		v.t.Errorf("the status is %d, want %d:\n%s", got, want, v.screen())
	}
	v.wantRestored(after)
}

func (v *terminal) wantRestored(modes term.State) {
	v.t.Helper()
	if modes != v.before {
		v.t.Errorf("the terminal's modes are %v, and were %v", modes, v.before)
	}
	output := v.written()
	// The other screen, the hidden cursor, the mouse, focus reports and marked pastes.
	for _, mode := range [][2]string{{"1049h", "1049l"}, {"25l", "25h"}, {"1003h", "1003l"}, {"1004h", "1004l"}, {"2004h", "2004l"}} {
		if strings.LastIndex(output, "\x1b[?"+mode[0]) > strings.LastIndex(output, "\x1b[?"+mode[1]) {
			v.t.Errorf("the terminal is left in mode %s", mode[0])
		}
	}
}
