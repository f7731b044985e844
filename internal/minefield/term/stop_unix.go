//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stops are the signals that ask the game to suspend itself.
var stops = []os.Signal{syscall.SIGTSTP}

// stop stops the job, and returns when it is continued.
//
// Go cannot give a caught SIGTSTP its default action back, and SIGSTOP would hang a session
// that has no shell to continue it. SIGTTIN stops a job too, but only if it has such a shell.
func stop() {
	const patience = 200 * time.Millisecond
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTTIN) // a process may always signal its own group
	select {
	case <-continued:
	case <-time.After(patience):
	}
}
