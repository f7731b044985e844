//go:build !js

package app

import (
	"os"
	"testing"
	"time"

	"busbar/internal/profile"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/sim"
)

func TestClosingInTheMiddleOfAMoveOrASaveLosesNothing(t *testing.T) {
	t.Parallel()
	level := must(sitegen.Generate(1000, 1))
	for _, frames := range []int{0, 3, 20, 45, 70, 100} {
		home := t.TempDir()
		p := newPlayer(t, store.Folder(home))
		p.sandboxes.newSandbox(level)
		p.wait(time.Second / 2)
		p.haveNoTime()
		for _, part := range level.Parts[900:] {
			p.playing().Shift.Submit(sim.Batch{sim.Remove{At: part.At}})
		}
		p.wait(time.Duration(frames) * p.frameTime)
		p.hide()
		if stored, files := p.storedParts(profile.Sandbox), must(os.ReadDir(home)); stored != 900 || len(files) != 1 {
			t.Errorf("after %d frames the save has %d parts, and the folder %v", frames, stored, files)
		}
	}
}
