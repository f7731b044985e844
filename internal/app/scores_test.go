package app

import (
	"os"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim"
)

const played = "../compat/testdata/1.0.0/played/"

func (p *player) follow(path string) { p.FollowLink(string(must(os.ReadFile(path)))) }

func (p *player) watching() *playScreen {
	p.t.Helper()
	s, ok := p.Top().(*playScreen)
	if !ok || !s.Replay {
		p.t.Fatalf("the game shows %+v, not a replay", p.Top())
	}
	return s
}

func solutionLink(level *sim.Level) string {
	moves := []byte(strings.Join(level.Solution, "\n"))
	return share.Encode(share.Content{Level: levelText(level, false, new(work.Meter)), Moves: moves})
}

func TestAReplayCannotBeEdited(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.FollowLink(solutionLink(open(assets.Campaign()[0]).Level()))
	s := p.watching()
	before, end := p.world().Hash(), s.log.End()
	built := p.world().Parts()[p.world().PartCount()-1].At
	if id, ok := p.sees("tool/"); ok {
		t.Errorf("a replay offers %s", id)
	}
	p.click(p.tile(built.X, built.Y))
	p.key("Delete", "Ctrl+Z", "Digit2")
	p.click(p.tile(built.X, built.Y+1))
	p.drag(p.tile(built.X, built.Y), p.tile(built.X+1, built.Y+1))
	s.Shift.Submit(sim.Batch{sim.Remove{At: built}})
	s.Shift.Undo()
	if p.world().Hash() != before || s.log.End() != end {
		t.Fatalf("the replay was changed:\n%s", history.FormatScript(s.log.Log()))
	}
	p.press("run")
	p.key("Escape", "Escape")
	paused := p.world().Tick()
	if p.wait(time.Second); p.Top() == s || p.world().Tick() != paused {
		t.Errorf("under the menu, the replay ran from tick %d to %d", paused, p.world().Tick())
	}
}

func TestAReplaySaysWhatLevelItIsOf(t *testing.T) {
	eased, renamed := open(assets.Campaign()[7]).Level(), open(assets.Campaign()[7]).Level()
	eased.Parts[len(eased.Parts)-1].Demand = sim.Some(0)
	renamed.Name, renamed.Par = renamed.Name+" ", sim.Some(999)
	for link, want := range map[string]string{
		solutionLink(open(assets.Campaign()[7]).Level()): "Replay · Level 8",
		solutionLink(eased):   "Replay · Changed level",
		solutionLink(renamed): "Replay · Custom level",
		string(must(os.ReadFile("testdata/eased-replay.code.txt"))):     "Replay · Changed level",
		string(must(os.ReadFile(played + "links/spare-generator.txt"))): "Replay · Old prices",
	} {
		p := newPlayer(t, store.Memory{})
		if p.FollowLink(link); p.watching().Caption(p.words) != want {
			t.Errorf("got the caption %q, want %q", p.watching().Caption(p.words), want)
		}
	}
}

func TestALongReplayIsPlayedToItsEnd(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.follow("testdata/long-replay.code.txt")
	p.watching().RewindTo(sim.MaxTicks)
	if p.wait(p.frameTime); p.world().Tick() != 2_400_000 || p.world().Phase() != sim.Won {
		t.Errorf("it ends on tick %d, %v", p.world().Tick(), p.world().Phase())
	}
}

func TestScoresAndReplaysSuitEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p := newPlayer(t, store.Memory{})
		use(p)
		for _, link := range []string{played + "links/short-cut.txt", played + "links/spare-generator.txt", "testdata/eased-replay.code.txt"} {
			name := link[strings.LastIndex(link, "/")+1 : strings.LastIndex(link, "-")]
			p.follow(link)
			look(p, "replay-"+name)
			p.watching().RewindTo(sim.MaxTicks)
			p.wait(time.Second)
			look(p, "replay-"+name+"-result")
		}
		p.follow(played + "links/stray-events.txt")
		p.wait(time.Second)
		p.openSheet()
		look(p, "faults")
		p.haveNoTime()
		p.follow("testdata/many-goals.code.txt")
		p.wait(time.Second)
		look(p, "rehearsal")
	})
}

func TestARoomOnAnEasedCopyOfALevelEarnsNothing(t *testing.T) {
	y, first := newParty(t), assets.Campaign()[0]
	solved := history.New(open(first), sim.Player)
	script := must(history.ParseScript("the solution", []byte(strings.Join(solved.World().Terms().Solution, "\n"))))
	if err := solved.Play(script, 1, nil); err != nil {
		t.Fatal(err)
	}
	ada := y.page(store.Memory{}, "")
	ada.coop.hostSite(must(levelfile.Parse("built in", levelfile.Format(solved.World().Level()), nil)), false, nil)
	y.invite(ada)
	ada.press("speed/16")
	y.until("the speed", func() bool { return ada.coop.visit.Pace().Speed > 0 })
	ada.press("run")
	if y.awaitWidget(ada, "result/replan"); ada.world().Phase() != sim.Won || ada.profile.Stars(first.Key) > 0 {
		t.Errorf("the shift is %v, and has earned %d stars", ada.world().Phase(), ada.profile.Stars(first.Key))
	}
}
