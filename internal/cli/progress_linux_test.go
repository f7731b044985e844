package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"
)

// openTerminal returns the two ends of a new pseudo-terminal.
func openTerminal(t *testing.T) (screen, terminal *os.File) {
	t.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("there are no pseudo-terminals:", err)
	}
	t.Cleanup(func() { _ = screen.Close() })
	var number uint32 // zero unlocks it, and the second request fills it in
	for _, request := range []uintptr{syscall.TIOCSPTLCK, syscall.TIOCGPTN} {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, screen.Fd(), request, uintptr(unsafe.Pointer(&number))); errno != 0 {
			t.Fatal(errno)
		}
	}
	if terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0); err != nil {
		t.Fatal(err)
	}
	// Closing it ends a read that would otherwise wait for ever on a bar that is never drawn.
	watchdog := time.AfterFunc(time.Minute, func() { _ = terminal.Close() })
	t.Cleanup(func() { watchdog.Stop() })
	return screen, terminal
}

func TestTheBarMovesInATerminalWithoutBeingToldAndIsErased(t *testing.T) {
	screen, terminal := openTerminal(t)
	frames := bufio.NewReader(screen)
	await := func(want string) {
		t.Helper()
		for range 100 {
			if frame, _ := frames.ReadString('\r'); strings.HasPrefix(frame, want) {
				return
			}
		}
		t.Fatalf("the terminal never showed %q", want)
	}
	bar := newProgress(terminal)
	bar.show("Reading", 0.5)
	await("Reading   " + strings.Repeat("█", 15) + strings.Repeat("░", 15) + "  50%")
	bar.show("Building", unmeasured)
	await("Building  ░░░░░░████░")
	await("Building  ░░░░░░░████░")
	bar.stop()
	_ = terminal.Close()
	if rest, _ := io.ReadAll(frames); !strings.HasSuffix(string(rest), strings.Repeat(" ", 45)+"\r") {
		t.Errorf("the bar was left as %q", rest)
	}
}
