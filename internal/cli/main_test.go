package cli

import (
	"os"
	"testing"
)

// TestMain stands in for the program when a test or a command runs it again as a child.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && (os.Args[1] == "serve" || os.Args[1] == "load") {
		os.Exit(Main(os.Args[1:], os.Stdout, os.Stderr, nil))
	}
	_ = os.Setenv("LANGUAGE", "en") // the tests read English, on any system
	m.Run()
}
