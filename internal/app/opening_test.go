package app

import (
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/scenes/menu"
	"busbar/sim"
)

// haveNoTime gives work the smallest slices.
func (p *player) haveNoTime() { p.frame.Work.Spare = func() time.Duration { return 0 } }

// awaitWork shows frames for as long as the game is busy, which must be for several.
func (p *player) awaitWork() {
	p.t.Helper()
	frames := 0
	for ; isBusy(p); frames++ {
		p.show(input.Snapshot{})
	}
	if frames < 3 {
		p.t.Fatalf("the work took %d frames, and the game shows a %T", frames, p.Top())
	}
}

func isBusy(p *player) bool {
	_, busy := p.Top().(*menu.Busy)
	return busy
}

func TestLinksAndFilesOpenInSlicesToTheSameBoard(t *testing.T) {
	level := must(sitegen.Generate(300, 1))
	text, want := levelfile.Format(level), must(sim.NewWorld(level)).Hash()
	for name, open := range map[string]func(*player){
		"a link": func(p *player) {
			p.FollowLink(share.Encode(share.Content{Level: text}))
			p.awaitWork()
		},
		"a dropped file": func(p *player) {
			p.show(input.Snapshot{Files: []input.File{{Name: "site.json", Data: text}}})
			p.awaitWork()
			p.frame.Work.Spare = nil
			p.press("menu.play")
		},
	} {
		p := newPlayer(t, store.Memory{})
		p.haveNoTime()
		open(p)
		if p.frame.Work.Spare = nil; isBusy(p) {
			p.wait(time.Second)
		}
		if got := p.world().Hash(); got != want {
			t.Errorf("%s opens as %s, want %s", name, got, want)
		}
	}
}

func TestAReplayIsPreparedInSlicesAndCanBeCancelled(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	title := p.Top()
	p.haveNoTime()
	if p.follow("testdata/many-goals.code.txt"); !isBusy(p) {
		t.Fatalf("the game shows a %T", p.Top())
	}
	if p.key("Escape"); p.Top() != title || !p.frame.Work.Idle() {
		t.Errorf("after Escape the game shows a %T, or still works", p.Top())
	}
	p.FollowLink(solutionLink(open(assets.Campaign()[0]).Level()))
	p.awaitWork()
	if s := p.watching(); s.log.End().Tick != p.world().Terms().Ticks {
		t.Errorf("the replay ends on tick %d", s.log.End().Tick)
	}
}

func TestALinkPastABoundIsRefusedWithTheCause(t *testing.T) {
	yearLong := must(sitegen.Generate(5000, 1))
	yearLong.Ticks = sim.MaxTicks
	for want, content := range map[string]share.Content{
		"at most 100000 lines":            {Level: assets.Campaign()[0].File, Moves: []byte("0 place hub 1,1" + strings.Repeat("\n0 undo\n0 redo", sim.MaxSolution))},
		"steps of work: it has 5256000 t": {Level: levelfile.Format(yearLong), Moves: []byte("0 start")},
	} {
		p := newPlayer(t, store.Memory{})
		p.FollowLink(share.Encode(content))
		if message, ok := p.Top().(*menu.Message); !ok || !strings.Contains(message.Text, want) {
			t.Errorf("the game shows %+v, want %q", p.Top(), want)
		}
	}
}
