package sim_test

import (
	"errors"
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// strictLevel has one of each thing that can stand in a player's way.
func strictLevel() *sim.Level {
	level := bothLevel(sim.Wan, sim.Switch, sim.PC, sim.PC, sim.Pole, sim.Camera, sim.Hub, sim.Hub)
	wire(level, 0, 1, 1, 2, 1, 5)
	level.Parts[0].Locked, level.Cables[2].Locked = true, true
	level.Parts[6].At, level.Parts[7].At = sim.Tile{Y: 6}, at(30)
	level.Walls = []sim.Box{{Min: sim.Tile{Y: 4}, Max: sim.Tile{X: 9, Y: 4}}}
	level.Budget, level.LongestCable = sim.Some(100), sim.Some(10)
	level.Tools.SetPart(sim.Pylon, false)
	level.Tools.SetCable(sim.Thick, false)
	return level
}

func TestEachRefusalHasItsReason(t *testing.T) {
	for _, c := range []struct {
		move      sim.Move
		reason    sim.Reason
		figure    int64
		editorMay bool
	}{
		{sim.Place{At: at(64)}, sim.OffBoard, 0, false},
		{sim.Place{At: at(-1)}, sim.OffBoard, 0, false},
		{sim.Place{At: at(1)}, sim.TileTaken, 0, false},
		{sim.Place{At: sim.Tile{X: 9, Y: 4}}, sim.InWall, 0, false},
		{sim.Place{Kind: sim.KindCount, At: at(9)}, sim.NotOffered, 0, false},
		{sim.Place{Kind: sim.Pylon, At: at(9)}, sim.NotOffered, 0, true},
		{sim.Place{Kind: sim.Machine, At: at(9)}, sim.TooDear, 20, true},
		{sim.Remove{At: at(9)}, sim.NoPart, 0, false},
		{sim.Remove{At: at(0)}, sim.IsLocked, 0, true},
		{sim.Remove{At: at(5)}, sim.IsLocked, 0, true},
		{sim.Replace{Kind: sim.Hub, At: at(2)}, sim.NoUpgrade, 0, false},
		{sim.Replace{Kind: sim.Switch, At: at(1)}, sim.NoUpgrade, 0, false},
		{sim.Replace{Kind: sim.Pylon, At: at(4)}, sim.NotOffered, 0, true},
		{sim.Toggle{At: at(30)}, sim.NoToggle, 0, false},
		{sim.Connect{From: at(1), To: at(1)}, sim.ToItself, 0, false},
		{sim.Connect{From: at(1), To: at(0)}, sim.AlreadyJoined, 0, false},
		{sim.Connect{From: at(1), To: at(4)}, sim.NoPorts, 0, false},
		{sim.Connect{From: at(0), To: at(2)}, sim.PortsFull, 1, false},
		{sim.Connect{From: at(0), To: at(30)}, sim.TooLong, 10, true},
		{sim.Connect{From: at(0), To: sim.Tile{Y: 6}}, sim.ThroughWall, 0, false},
		{sim.Connect{From: at(1), To: at(3), Kind: sim.Thick}, sim.NotOffered, 0, true},
		{sim.Connect{From: at(1), To: at(3), Kind: sim.CableKindCount}, sim.NotOffered, 0, false},
		{sim.Disconnect{From: at(0), To: at(2)}, sim.NoCable, 0, false},
		{sim.Disconnect{From: at(4), To: at(1)}, sim.NoCable, 0, false},
		{sim.Disconnect{From: at(5), To: at(1)}, sim.IsLocked, 0, true},
		{sim.Recable{From: at(0), To: at(1), Kind: sim.Thin}, sim.NoUpgrade, 0, false},
		{sim.Repair{From: at(0), To: at(1)}, sim.NotDown, 0, false},
		{sim.Relocate{By: at(1)}, sim.NoPart, 0, false},
		{sim.Relocate{Tiles: []sim.Tile{at(2), at(2)}, By: at(7)}, sim.NoPart, 0, false},
		{sim.Relocate{Tiles: []sim.Tile{at(2)}, By: at(1)}, sim.TileTaken, 0, false},
		{sim.Relocate{Tiles: []sim.Tile{at(2)}, By: at(10)}, sim.TooLong, 10, true},
		{sim.Relocate{Tiles: []sim.Tile{at(2)}, By: sim.Tile{Y: 5}}, sim.ThroughWall, 0, false},
		{sim.Relocate{Tiles: []sim.Tile{at(5)}, By: at(1)}, sim.IsLocked, 0, true},
		{sim.Amend{Terms: strictLevel().Terms}, sim.EditorOnly, 0, true},
	} {
		w := simtest.World(t, strictLevel())
		equal(t, string(c.reason)+" figure", refused(t, w, sim.Player, c.reason, c.move), c.figure)
		if _, err := w.Apply(sim.Batch{c.move}, sim.Editor); (err == nil) != c.editorMay {
			t.Errorf("%#v as the editor: got the error %v", c.move, err)
		}
	}
}

func TestAMissingSystemRefusesItsParts(t *testing.T) {
	refused(t, running(t, lanLevel()), sim.Editor, sim.NoSystem, sim.Place{Kind: sim.Pole})
	refused(t, running(t, powerLevel(sim.Wan, sim.PC)), sim.Editor, sim.NoSystem, sim.Connect{From: at(0), To: at(1)})
}

func TestAHubCannotReplaceASwitchWithFiveCables(t *testing.T) {
	level := lanLevel(sim.Switch, sim.PC, sim.PC, sim.PC, sim.PC, sim.PC)
	w := running(t, wire(level, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5))
	equal(t, "ports", refused(t, w, sim.Player, sim.PortsFull, sim.Replace{Kind: sim.Hub}), 4)
}

func TestIDsAreNeverUsedTwiceAndCanRunOut(t *testing.T) {
	level := lanLevel(sim.Wan)
	level.Parts[0].ID = sim.MaxID - 2
	w := running(t, level)
	apply(t, w, apply(t, w, sim.Place{At: at(1)})...)
	apply(t, w, sim.Place{At: at(1)})
	part, _ := w.PartAt(at(1))
	equal(t, "id after an undo", part.ID, sim.MaxID)
	refused(t, restored(t, w), sim.Editor, sim.BoardFull, sim.Place{At: at(2)})
}

func TestAnUndoIsRefusedOnceItHasBeenBuiltOn(t *testing.T) {
	w := running(t, lanLevel(sim.Wan))
	unplace := apply(t, w, sim.Place{At: at(1)})
	apply(t, w, sim.Connect{From: at(0), To: at(1)})
	refused(t, w, sim.Player, sim.BuiltOn, unplace...)

	unmove := apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(1)}, By: at(1)})
	apply(t, w, sim.Remove{At: at(2)}, sim.Place{At: at(2)})
	refused(t, w, sim.Player, sim.NoPart, unmove...)
}

func TestAShiftStartsOnceAndTakesNoMovesWhenOver(t *testing.T) {
	level := lanLevel(sim.Wan)
	level.Ticks = 2
	w := simtest.World(t, level)
	w.Step()
	equal(t, "tick in planning", w.Tick(), 0)
	unstart := apply(t, w, sim.Start{})
	refused(t, w, sim.Player, sim.WrongPhase, sim.Start{})
	w.Step()
	refused(t, w, sim.Player, sim.WrongPhase, unstart...)
	run(w, 5)
	equal(t, "tick at the end", w.Tick(), 2)
	refused(t, w, sim.Player, sim.WrongPhase, sim.Place{At: at(1)})
}

func TestTermsThatNoFileCouldHoldAreRefused(t *testing.T) {
	for key, spoil := range map[string]func(*sim.Terms){
		"name":         func(t *sim.Terms) { t.Name = strings.Repeat("é", 81) },
		"brief":        func(t *sim.Terms) { t.Brief = "\xff" },
		"rooms":        func(t *sim.Terms) { t.Rooms = []sim.Room{{Name: strings.Repeat("é", 81)}} },
		"start":        func(t *sim.Terms) { t.Start = 5 },
		"size":         func(t *sim.Terms) { t.Size.Y = sim.MaxSide + 1 },
		"demand_scale": func(t *sim.Terms) { t.DemandScale = sim.Some(sim.MaxScale + 1) },
		"walls":        func(t *sim.Terms) { t.Walls = make([]sim.Box, sim.MaxAreas+1) },
	} {
		level := lanLevel()
		spoil(&level.Terms)
		_, err := sim.NewWorld(level)
		if bad, ok := errors.AsType[*sim.LevelError](err); !ok || bad.Key != key {
			t.Errorf("%s: got the error %v", key, err)
		}
	}
}
