package cli

import (
	"os"
	"slices"
	"testing"
)

// TestMain stands in for the program when a test or a command runs it again as a child.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && slices.Contains([]string{"serve", "load", "generate", "render"}, os.Args[1]) {
		os.Exit(Main(os.Args[1:], os.Stdout, os.Stderr, nil))
	}
	_ = os.Setenv("LANGUAGE", "en") // the tests read English, on any system
	m.Run()
}
