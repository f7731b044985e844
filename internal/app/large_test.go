package app

import (
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/sim"
)

func (p *player) playing() *playScreen {
	s, ok := p.Screen().(*playScreen)
	if !ok {
		p.t.Fatalf("the game shows a %T", p.Screen())
	}
	return s
}

func (p *player) submit(moves ...sim.Move) {
	p.playing().Shift.Submit(moves)
	p.show(input.Snapshot{})
}

// awaitIdle shows frames until no work is left.
func (p *player) awaitIdle() {
	for p.show(input.Snapshot{}); !p.frame.Work.Idle(); {
		p.show(input.Snapshot{})
	}
	p.show(input.Snapshot{})
}

func (p *player) storedParts(mode profile.Mode) int {
	games := p.profile.Games(mode)
	if len(games) != 1 {
		p.t.Fatalf("%d games are stored", len(games))
	}
	return must(sim.BulkOf(games[0].Save.Board)).Parts
}

func TestALargeSiteIsCheckedWholeSavedSoonAndRewound(t *testing.T) {
	t.Parallel()
	const parts = 21_000
	p, level := newPlayer(t, store.Memory{}), must(sitegen.Generate(parts, 1))
	p.frameTime = time.Second / 5
	p.sandboxes.newSandbox(level)
	p.press("run")
	p.wait(time.Second)
	p.key("Space")
	p.submit(sim.Place{Kind: sim.PC, At: sim.Tile{}}) // in a corner, far from the middle of the view
	p.wantToRead(true, "1 device is offline")
	if stored := p.storedParts(profile.Sandbox); stored != parts+1 {
		t.Errorf("a second after the move, the save has %d parts", stored)
	}
	track, _ := p.frame.Find("timeline")
	if p.jab(track.At(0.005, 0.5), track.At(0.005, 0.5)); p.world().PartCount() != parts || p.world().Tick() != 0 {
		t.Errorf("a rewind left %d parts, on tick %d", p.world().PartCount(), p.world().Tick())
	}
}

func TestAGoalThatIsBeingTriedShowsNoFigureAndJudgesTheSame(t *testing.T) {
	t.Parallel()
	p, level := newPlayer(t, store.Memory{}), &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 40, Y: 4}, LAN: true, Ticks: 30}}
	level.Goals = []sim.Goal{{Kind: sim.SurviveCut, Target: 1}}
	for id := range sim.ID(100) { // enough to take several slices
		level.Parts = append(level.Parts, sim.Part{ID: id, Kind: sim.PC, At: sim.Tile{X: int32(id % 40), Y: int32(id / 40)}})
	}
	level.Parts[0].Kind, level.Cables = sim.Wan, []sim.Cable{{Ends: sim.Ends{0, 1}}}
	p.PlayCustom(simtest.World(t, level))
	p.wantToRead(true, "0, need 1")

	p.haveNoTime()
	p.frameTime = time.Second // so that reading the screen takes one frame
	p.submit(sim.Connect{From: level.Parts[0].At, To: level.Parts[2].At})
	for p.playing().Understudy.Busy() {
		p.show(input.Snapshot{})
	}
	p.wantToRead(true, "…, need 1")
	p.awaitIdle()
	p.wantToRead(true, "1, need 1")

	p.frameTime = time.Second / 60
	for p.key("Space"); !p.world().Phase().Over(); {
		p.show(input.Snapshot{})
	}
	if p.world().Phase() != sim.Won {
		t.Errorf("the shift was %v", p.world().Phase())
	}
}
