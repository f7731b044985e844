package e2e

import (
	"os/exec"
	"syscall"
)

// tether keeps a command from outliving the tests, even if they are killed. The
// function that it returns ends whatever the command has left running, such as a driver's browser.
func tether(cmd *exec.Cmd) (sweep func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // it fails if nothing is left
}
