package cli

import (
	"fmt"
	"runtime/debug"

	"busbar/internal/online/wire"
)

// Release is this program's version.
const Release = "1.0.0"

// version adds what tells two builds apart: the commit, if Go knew it, and the protocol that they must share to meet.
func version() string {
	build, _ := debug.ReadBuildInfo() // every program built from a module has it
	commit := "unknown"
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			commit = setting.Value
		}
	}
	return fmt.Sprintf("%s (commit %.12s, protocol %d)", Release, commit, wire.Version)
}
