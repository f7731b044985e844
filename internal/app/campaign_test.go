package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/menu"
	"busbar/sim"
)

// makeMove makes a move as a player would, and fails unless exactly that move is logged.
func (p *player) makeMove(move sim.Move) {
	p.t.Helper()
	at := func(tile sim.Tile) aim { return p.tile(tile.X, tile.Y) }
	view, log := p.onBoard()
	switch m := move.(type) {
	case sim.Place:
		p.build(m.Kind, m.At.X, m.At.Y)
	case sim.Replace:
		p.build(m.Kind, m.At.X, m.At.Y)
	case sim.Connect:
		if start, _ := p.world().PartAt(m.From); m.ByEnds { // a hand always holds some kind
			m.Kind, m.ByEnds = start.Kind.LightestCable(), false
		}
		p.connect(m.Kind, m.From, m.To)
		move = m
	case sim.Recable:
		p.connect(m.Kind, m.From, m.To)
	case sim.Remove:
		p.hold(board.Tool{Use: board.Remove})
		p.click(at(m.At))
	case sim.Disconnect:
		p.hold(board.Tool{Use: board.Remove})
		p.click(p.clearSpotOn(m.From, m.To))
	case sim.Repair:
		p.hold(board.Tool{Use: board.Remove})
		p.hover(p.clearSpotOn(m.From, m.To))
		p.key("R")
	case sim.Toggle:
		p.hover(at(m.At))
		p.key("T")
	case sim.Relocate:
		view.Hold(board.Tool{})
		view.Selection.Set(plan.Target{})
		p.shift = true
		for _, tile := range m.Tiles {
			p.click(at(tile))
		}
		p.shift = false
		p.drag(at(m.Tiles[0]), at(m.Tiles[0].Add(m.By)))
	case sim.Start:
		return
	}
	entries := log.Log()
	if len(entries) == 0 || !sameMove(entries[len(entries)-1].Batch, move) {
		p.t.Fatalf("the gesture for %+v left the log at:\n%s", move, history.FormatScript(entries))
	}
}

// sameMove lets a cable be named from either end.
func sameMove(batch sim.Batch, move sim.Move) bool {
	words := func(batch sim.Batch) []string {
		return slices.Sorted(strings.FieldsSeq(string(history.FormatScript([]history.Entry{{Batch: batch}}))))
	}
	return slices.Equal(words(batch), words(sim.Batch{move}))
}

// clearSpotOn is a point of a cable that no part and no other cable is near.
func (p *player) clearSpotOn(from, to sim.Tile) aim {
	view, _ := p.onBoard()
	best, widest := 0.5, -1.0
	for share := 0.1; share < 0.95; share += 0.05 {
		at, room := view.Camera.At(from).Lerp(view.Camera.At(to), share), 1000.0
		for _, part := range p.world().Parts() {
			room = min(room, at.Sub(view.Camera.At(part.At)).Len()/3)
		}
		for _, cable := range p.world().Cables() {
			if a, b := p.world().Span(cable.Ends); sim.BoxOf(a, b) != sim.BoxOf(from, to) || a != from && a != to {
				room = min(room, at.DistanceTo(view.Camera.At(a), view.Camera.At(b)))
			}
		}
		if room > widest {
			best, widest = share, room
		}
	}
	return aim{"a cable", func() (geom.Vec, bool) { return view.Camera.At(from).Lerp(view.Camera.At(to), best), true }}
}

// running shows a frame, and reports whether time moved in it.
func (p *player) running() bool {
	before := p.world().Tick()
	p.show(input.Snapshot{})
	return p.world().Tick() > before
}

// solve makes a level's stored moves on their ticks, to within a frame, pausing for each.
func (p *player) solve(lines []string) {
	p.t.Helper()
	script, err := history.ParseScript("solution", []byte(strings.Join(lines, "\n")))
	if err != nil {
		p.t.Fatal(err)
	}
	for _, entry := range script.Entries {
		if p.world().Tick() < entry.Tick {
			p.press("speed/4")
			for p.world().Tick() < entry.Tick && !p.world().Phase().Over() {
				if !p.running() {
					p.key("Space")
				}
			}
			if p.running() {
				p.key("Space")
			}
		}
		for _, move := range entry.Batch {
			p.makeMove(move)
		}
	}
}

func TestFirstLevelIsWonByPointer(t *testing.T) { winFirstLevel(t, false) }

// The desktop's title has a Quit button, which moves the others.
func TestFirstLevelIsWonOnTheDesktop(t *testing.T) { winFirstLevel(t, true) }

func winFirstLevel(t *testing.T, canQuit bool) {
	level, saves := assets.Campaign()[0], store.Memory{}
	p := newPlayer(t, saves)
	p.CanQuit = canQuit
	p.showTitle()
	p.press("menu.play", "level/"+level.Key)
	p.solve(p.world().Terms().Solution)
	p.finishShift()
	record(t, p.steps)
	if stars := profile.Open(saves).Stars(level.Key); stars != 3 {
		t.Fatalf("%d stars are stored, want 3", stars)
	}
}

// Each level is solved through the real screens, and leads on to the next and at last to the ending.
func TestWholeCampaignIsWonThroughTheInterface(t *testing.T) {
	t.Parallel()
	campaign := assets.Campaign()
	p := newPlayer(t, store.Memory{})
	p.frameTime = time.Second / 20
	p.press("menu.play", "level/"+campaign[0].Key)
	for _, level := range campaign {
		if got, want := p.world().Terms().Name, open(level).Terms().Name; got != want {
			t.Fatalf("the level is %q, want %q", got, want)
		}
		p.wantAllToFit(level.Key)
		p.solve(p.world().Terms().Solution)
		p.finishShift()
		if stars := p.profile.Stars(level.Key); stars != 3 {
			t.Fatalf("%s earns %d stars, want 3", level.Key, stars)
		}
		p.hover(p.widget("result/next"))
		p.wantAllToFit(level.Key + " when won")
		p.press("result/next")
	}
	if _, ok := p.Screen().(*menu.Ending); !ok {
		t.Errorf("the last level leads to a %T", p.Screen())
	}
}

func (p *player) wantAllToFit(where string) {
	p.t.Helper()
	if p.wait(time.Second / 4); len(p.frame.Shortened) > 0 {
		p.t.Errorf("on %s, these are cut short: %q", where, p.frame.Shortened)
	}
}

func TestLevelInHandComesBackWithItsUndo(t *testing.T) {
	level, saves := assets.Campaign()[0], store.Memory{}
	p := newPlayer(t, saves)
	p.press("menu.play", "level/"+level.Key)
	empty := p.world().PartCount()
	p.solve(p.world().Terms().Solution[:1])
	p.wait(time.Second) // and then the game is killed, with no chance to save

	again := newPlayer(t, saves)
	again.press("menu.play", "level/"+level.Key)
	if got, want := again.world().Hash(), p.world().Hash(); got != want || p.world().PartCount() == empty {
		t.Fatalf("the level came back as %s, want %s", got, want)
	}
	if again.key("Ctrl+Z"); again.world().PartCount() != empty {
		t.Error("the move could not be undone")
	}
}

func TestLevelCanBeSkippedAndHintsComeInSteps(t *testing.T) {
	campaign := assets.Campaign()
	p := newPlayer(t, store.Memory{})
	p.screen.Pixels.Y = 1000
	p.press("menu.play", "level/"+campaign[0].Key)
	for range p.world().Terms().Hints {
		p.press("hint")
	}
	if _, more := p.sees("hint"); more || len(p.world().Terms().Hints) == 0 {
		t.Errorf("after %d hints, there is a button for another: %t", len(p.world().Terms().Hints), more)
	}
	p.press("menu", "menu.skip")
	if got, want := p.world().Terms().Name, open(campaign[1]).Terms().Name; got != want || p.profile.Stars(campaign[0].Key) != 0 {
		t.Errorf("skipping leads to %q, want %q, with no stars", got, want)
	}
}

func TestTitleContinuesALevelUntilItIsWon(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	if _, offered := p.sees("menu.continue"); offered {
		t.Error("a newcomer is offered a level to continue")
	}
	p.press("menu.play", "level/first-light")
	p.connect(sim.Thin, xy(6, 2), xy(6, 6))
	cables := len(p.world().Cables())
	p.Save()

	p = newPlayer(t, saves)
	if p.press("menu.continue"); len(p.world().Cables()) != cables {
		t.Fatalf("it goes on with %d cables, not %d", len(p.world().Cables()), cables)
	}
	p.build(sim.Hub, 17, 6)
	for _, end := range []sim.Tile{xy(6, 6), xy(17, 3), xy(21, 6), xy(17, 9)} {
		p.connect(sim.Thin, xy(17, 6), end)
	}
	p.finishShift()
	p.showTitle()
	if _, offered := p.sees("menu.continue"); offered {
		t.Error("a level that was won is offered to continue")
	}
}
