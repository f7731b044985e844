package cli

import (
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"busbar/internal/minefield"
	"busbar/internal/minefield/term"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim/mines"
)

// TestMain stands in for the program when a test or a command runs it again as a child.
func TestMain(m *testing.M) {
	switch role := os.Getenv("ACT_AS_BUSBAR"); {
	case role == "wordless": // a game with no catalogue panics at its first frame
		session, _ := minefield.Library{Profile: profile.Open(store.Memory{}), Now: time.Now}.Deal(mines.Setup{})
		log.Fatal((&term.Game{Session: session}).Play())
	case role != "" || len(os.Args) > 1 && slices.Contains([]string{"serve", "load", "generate", "render"}, os.Args[1]):
		os.Exit(Main(os.Args[1:], os.Stdout, os.Stderr, nil))
	}
	_ = os.Setenv("LANGUAGE", "en") // the tests read English, on any system
	m.Run()
}
