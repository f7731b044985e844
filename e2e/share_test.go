package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/profile"
	"busbar/sim"
)

// A teacher builds a level with both systems, an event and a prompt, and copies
// its link. A pupil, in a browser that has never seen the game, wins it.
func TestBuildShareAndWinFromTheLink(t *testing.T) {
	address, steps := serve(t, plainHost(t)), rehearse(t, "TestLevelIsBuiltSharedAndWon")
	split := slices.IndexFunc(steps, func(s step) bool { return s.Mark == "pupil" })

	var link string
	if !t.Run("teacher", func(t *testing.T) {
		teacher := startBrowser(t)
		teacher.open(address)
		teacher.awaitGame()
		check(t, proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{
			proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
		}}.Call(teacher.page.Browser()))
		repeat(teacher, steps[:split])
		if link = teacher.call(`() => navigator.clipboard.readText()`).Str(); !strings.Contains(link, "#") {
			t.Fatalf("the clipboard holds %q, not a link", link)
		}
	}) {
		return
	}

	pupil := startBrowser(t)
	check(t, pupil.page.Navigate(link))
	pupil.awaitGame()
	var terms *sim.Terms
	win(t, pupil, steps[split:], func() bool {
		return slices.ContainsFunc(profile.Open(pupil.stored()).Games(profile.Custom), func(game *profile.Game) bool {
			world, err := sim.Restore(game.Save.Board)
			check(t, err)
			terms = world.Terms()
			return world.Phase() == sim.Won
		})
	})
	if terms.Name != "理科室 lab" || !terms.LAN || !terms.Power || len(terms.Events) != 1 || len(terms.Prompts) != 1 {
		t.Errorf("the level that was won has the terms %+v", terms)
	}
}
