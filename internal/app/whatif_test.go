package app

import (
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/sim"
)

// twoWays has a switch of three busy PCs, whose thick uplink has a thin standby that cannot carry them.
func twoWays() *sim.Level {
	level := &sim.Level{Terms: sim.Terms{Name: "Two ways", Size: sim.Tile{X: 16, Y: 9}, LAN: true, Ticks: 8 * sim.TicksPerHour}}
	level.Parts = []sim.Part{
		{ID: 0, Kind: sim.Wan, At: sim.Tile{X: 1, Y: 4}}, {ID: 1, Kind: sim.Switch, At: sim.Tile{X: 9, Y: 4}}, {ID: 2, Kind: sim.Switch, At: sim.Tile{X: 5, Y: 1}},
	}
	level.Cables = []sim.Cable{{Ends: sim.Ends{0, 1}, Kind: sim.Thick}, {Ends: sim.Ends{0, 2}, Kind: sim.Thick}, {Ends: sim.Ends{1, 2}}}
	for id := sim.ID(3); id < 6; id++ {
		level.Parts = append(level.Parts, sim.Part{ID: id, Kind: sim.PC, At: sim.Tile{X: 13, Y: 2*int32(id) - 4}, Demand: sim.Optional{Value: 90 * sim.Mbit, Set: true}})
		level.Cables = append(level.Cables, sim.Cable{Ends: sim.Ends{1, id}})
	}
	level.Events = []sim.Scheduled{{Tick: 6 * sim.TicksPerHour, What: sim.Arrival, Kind: sim.PC, At: sim.Tile{X: 9, Y: 8}}}
	return level
}

func playTwoWays(t *testing.T) *player {
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(simtest.World(t, twoWays()))
	p.wait(time.Second)
	return p
}

func (p *player) pickUplink() { p.click(p.between(sim.Tile{X: 1, Y: 4}, sim.Tile{X: 9, Y: 4})) }

func TestAFailureIsPreviewedWithItsCascadeAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := playTwoWays(t)
	p.submit(sim.Rename{At: sim.Tile{X: 9, Y: 4}, Name: "Core"})
	before := p.world().Hash()
	p.pickUplink()
	p.press("fail")
	p.wantToRead(true, "0 of 3 in service", "Restore it")
	p.key("Delete", "T")
	p.press("undo")
	p.click(p.tile(3, 8))
	p.wantToRead(true, "dropped, at", "3 devices are offline")

	p.pickUplink()
	p.key("Y")
	if p.wantToRead(false, "in service, ", "A preview"); p.world().Hash() != before {
		t.Error("the preview changed the site")
	}
}

func TestAPreviewStopsTheClockAndRunningEndsIt(t *testing.T) {
	t.Parallel()
	p := playTwoWays(t)
	p.press("run")
	p.pickUplink()
	p.key("Y")
	tick := p.world().Tick()
	if p.wait(time.Second); p.world().Tick() > tick+1 {
		t.Errorf("the shift ran on from tick %d to %d", tick, p.world().Tick())
	}
	p.press("run")
	if p.wantToRead(false, "A preview"); !p.running() || p.world().InService() != 3 {
		t.Errorf("the shift goes on with %d in service", p.world().InService())
	}
}

func TestTheTimelineShowsAComingHourWhilePlanning(t *testing.T) {
	t.Parallel()
	p := playTwoWays(t)
	track, _ := p.frame.Find("timeline")
	p.jab(track.At(0.1, 0.5), track.At(0.9, 0.5))
	if p.wantToRead(true, "3 of 4 in service", "1 device is offline"); p.world().Tick() != 0 || p.world().Phase() != sim.Planning {
		t.Errorf("the shift has gone to tick %d", p.world().Tick())
	}
	p.key("Escape")
	p.wantToRead(false, "A preview", "1 device is offline")
	p.playing() // and not the menu
}

func TestWeakPointsFollowTheDesign(t *testing.T) {
	t.Parallel()
	p := playTwoWays(t)
	p.shift = true
	p.key("Y")
	p.shift = false
	p.wantToRead(true, "SINGLE POINTS OF FAILURE", ": 3 devices")
	weak := func() int64 { return p.playing().Board().WeakPoints.Tolls[sim.CableOut(sim.Ends{0, 1})] }
	if weak() != 3 {
		t.Errorf("the uplink's toll is %d, though its standby would drop", weak())
	}
	p.submit(sim.Recable{From: sim.Tile{X: 5, Y: 1}, To: sim.Tile{X: 9, Y: 4}, Kind: sim.Thick})
	if p.awaitIdle(); weak() != 0 {
		t.Errorf("with a thick standby, the uplink's toll is %d", weak())
	}
	p.press("weak/0")
	p.wantToRead(true, "fails", "0 of 3 in service")
}

func TestASlowPreviewNeverGivesTheFiguresOfAnother(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(open(assets.Campaign()[levelNamed("the-port")]))
	p.wait(time.Second)
	at := p.world().Parts()[0].At
	p.click(p.tile(at.X, at.Y))
	p.haveNoTime()
	p.frameTime = time.Second // so that reading the screen takes one frame
	p.show(input.Snapshot{Pressed: []input.Key{"Y"}})
	p.wantToRead(false, "in service, ", "At ")
	p.awaitIdle()
	p.wantToRead(true, "At ")
}

func TestWhatIfSuitsEveryDisplay(t *testing.T) {
	t.Parallel()
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p, world := newPlayer(t, store.Memory{}), open(assets.Campaign()[levelNamed("the-port")])
		p.PlayCustom(world)
		use(p)
		for _, entry := range must(history.ParseScript("", []byte(strings.Join(p.world().Terms().Solution, "\n")))).Entries {
			if entry.Tick == 0 {
				p.submit(entry.Batch...)
			}
		}
		p.openSheet()
		p.press("weak-points")
		look(p, "weak-points")
		p.press("weak/1")
		look(p, "preview")
		p.press("preview/back")
	})
}

func TestAGuestPreviewsAloneWhileTheSharedShiftRunsOn(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostFirstLevel()
	bo := y.join(link, "Bo")
	bo.submitSolution()
	y.agree()
	ada.press("run")
	y.until("the shift", func() bool { return bo.world().Tick() > 0 })
	line := bo.world().Parts()[0].At
	bo.click(bo.tile(line.X, line.Y))
	bo.press("fail")
	tick := bo.world().Tick()
	y.until("more ticks", func() bool { return bo.world().Tick() > tick+10 })
	bo.wantToRead(true, ", 0 of ")
	if ada.wantToRead(false, "A preview"); bo.world().InService() == 0 {
		t.Error("the shared site has lost its line")
	}
}

func TestAPlacedDeviceChangesWhatItUses(t *testing.T) {
	t.Parallel()
	p := playTwoWays(t)
	p.click(p.tile(13, 4))
	p.press("uses/use-server")
	if p.shoot("uses"); p.world().InService() != 2 {
		t.Errorf("%d are in service, though one now lacks a server", p.world().InService())
	}
}
