//go:build !linux

package e2e

import "os/exec"

// tether does nothing, as the browsers that need it are run only on Linux.
func tether(*exec.Cmd) (sweep func()) { return func() {} }
