package app

import (
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/minefield"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes/mines"
	rules "busbar/sim/mines"
)

func inMinesLobby(t *testing.T, saves store.Store) *player {
	p := newPlayer(t, saves)
	p.frameTime = time.Second / 20
	p.press("breakroom.title", "breakroom.mines")
	return p
}

func (p *player) minesTable() *mines.Table {
	p.t.Helper()
	table, ok := p.Screen().(*mines.Table)
	if !ok {
		p.t.Fatalf("the screen is a %T, with %q", p.Screen(), p.frame.Areas())
	}
	return table
}

func (p *player) cell(cell int) aim {
	return aim{"a cell", func() (geom.Vec, bool) { return p.minesTable().At(cell), true }}
}

// enterBoard plays a board by its code, with its first corner open.
func (p *player) enterBoard(count int, sides ...int) *mines.Table {
	p.t.Helper()
	p.breakRoom.showMines()
	p.wait(p.frameTime)
	p.reach("mines.code")
	p.key("Enter")
	p.fill("mines/typed-code", " "+strings.ToLower(rules.Setup{Shape: rules.Shape{Sides: sides}, Mines: count, Seed: 5, Started: true}.Code()))
	return p.minesTable()
}

func TestACustomBoardIsCheckedPlayedAndTimed(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	p.press("mines.custom.title", "mines/custom/more")
	for _, bad := range [][2]string{{"side/3", "0"}, {"side/3", "99999999999999999999"}, {"side/3", "2.5"}, {"side/3", "２"}, {"mines", "216"}} {
		if p.fill("mines/custom/"+bad[0], bad[1]); bad[1] == "２" {
			continue
		}
		p.press("menu.play")
		if _, ok := p.sees("mines/custom/mines"); !ok {
			t.Fatalf("%s %s was played", bad[0], bad[1])
		}
	}
	p.fill("mines/custom/mines", "0")
	p.press("menu.play")
	p.click(p.cell(0))
	table := p.minesTable()
	if _, best := table.Best(); table.State() != rules.Won || !best || minefield.Describe(p.words, table.Board()) != "6×6×3×2 · 0 mines" {
		t.Errorf("on %v the game says %v", table.Board(), table.Note(p.words))
	}
	p.wait(time.Second)
	if p.key("Enter"); table.State() != rules.Ready {
		t.Error("Enter did not deal a new board")
	}
}

func TestEveryWayToFlagFlags(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	table := p.enterBoard(40, 9, 9)
	for name, flag := range map[string]func(){
		"F":           func() { p.key("F") },
		"right click": func() { p.show(input.Snapshot{Secondary: input.Button{Pressed: true}}) },
		"flag mode": func() {
			p.press("mines.flag-mode")
			p.click(p.cell(40))
			p.key("M")
		},
		"long press": func() {
			p.down = true
			p.show(input.Snapshot{Primary: input.Button{Pressed: true}})
			p.wait(time.Second)
			p.down = false
			p.show(input.Snapshot{Primary: input.Button{Released: true}})
		},
	} {
		for _, want := range []minefield.Face{minefield.Flagged, minefield.Closed} {
			p.hover(p.cell(40))
			if flag(); table.Look(40).Face != want {
				t.Fatalf("after %s the cell is %v, want %v", name, table.Look(40).Face, want)
			}
		}
	}
}

func TestKeysCrossEveryAxisAndADragMakesNoMove(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	table := p.enterBoard(3000, 3, 3, 3, 3, 3, 3, 3, 3)
	want := 0
	for axis, stride := 0, 1; axis < 8; axis, stride = axis+1, stride*3 {
		p.shift = axis%4 >= 2
		p.key([]string{"L", "J", "ArrowRight", "ArrowDown", "D", "S", "D", "S"}[axis])
		if want += stride; table.Cursor() != want {
			t.Fatalf("axis %d led to cell %d, want %d", axis, table.Cursor(), want)
		}
	}
	p.hover(p.cell(want))
	before, cleared := table.At(want), table.Cleared()
	if field, _ := p.frame.Find("mines/field"); !field.Holds(before) {
		t.Fatalf("the cursor is out of view, at %v", before)
	}
	p.drag(p.cell(want), aim{"aside", func() (geom.Vec, bool) { return before.Sub(geom.V(100, 0)), true }})
	if moved := table.At(want).Sub(before); moved.Sub(geom.V(-100, 0)).Len() > 1 || table.Cleared() != cleared || table.State() != rules.Playing {
		t.Errorf("a drag moved the board by %v, and left the game %v", moved, table.State())
	}
}

func TestTheMinesTimerStopsWhilePausedOrHidden(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	table := p.enterBoard(40, 9, 9)
	for name, pause := range map[string]func(){
		"P": func() { p.key("P") }, "help": func() { p.press("mines/help") }, "losing focus": func() { p.show(input.Snapshot{Away: true}) },
	} {
		pause()
		before := table.Elapsed()
		if p.wait(time.Second); table.Elapsed() != before {
			t.Errorf("the timer runs after %s", name)
		}
		p.key("Escape")
		if p.wait(time.Second); table.Elapsed() < before+time.Second {
			t.Errorf("the timer stays stopped after %s", name)
		}
	}
	before := table.Elapsed()
	p.frameTime = time.Hour // a hidden tab gets no frames
	if p.wait(time.Hour); table.Elapsed() > before+time.Second {
		t.Errorf("an hour hidden added %v", table.Elapsed()-before)
	}
}

func TestAMinesGameIsResumedAndShared(t *testing.T) {
	saves := store.Memory{}
	p := inMinesLobby(t, saves)
	p.press("mines.no-guess", "mines/preset/tesseract")
	p.key("Space")
	p.press("mines/code")
	p.Close()

	again := inMinesLobby(t, saves)
	again.key("Enter")
	if got := again.minesTable(); got.Setup().Code() != p.copied || !got.Setup().NoGuess || got.State() != rules.Playing {
		t.Errorf("the game came back as %v, whose code is not %s", got.Setup(), p.copied)
	}
}

func TestNoBoardOffersAChoice(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	p.press("mines.no-guess", "mines.custom.title", "mines/custom/fewer")
	p.fill("mines/custom/side/0", "2")
	p.fill("mines/custom/side/1", "2")
	p.key("Enter", "Space")
	for _, choice := range []string{"mines.search-again", "mines.take-ordinary"} {
		p.press(choice)
	}
	if table := p.minesTable(); table.State() != rules.Playing || table.Board().NoGuess {
		t.Errorf("the game is %v, on %v", table.State(), table.Board())
	}
}

func TestAPadAloneCrossesEveryAxisAndSeesItsLoss(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	table := p.enterBoard(3000, 3, 3, 3, 3, 3, 3, 3, 3)
	p.device = input.Pad
	want := 0
	for axis, stride := 0, 1; axis < 8; axis, stride = axis+1, stride*3 {
		held := [][]input.Key{nil, {input.PadLB}, {input.PadRB}, {input.PadLB, input.PadRB}}[axis/2]
		p.show(input.Snapshot{Pressed: []input.Key{[]input.Key{input.PadRight, "PadLeanDown"}[axis%2]}, Held: held})
		if want += stride; table.Cursor() != want {
			t.Fatalf("axis %d led to cell %d, want %d", axis, table.Cursor(), want)
		}
	}
	if p.key("PadX"); table.Look(want).Face != minefield.Flagged {
		t.Error("X did not flag")
	}
	p.key("PadStart", "PadDown", "PadDown", "PadA", "PadRight", "PadDown", "PadDown", "PadDown", "PadA")
	if table = p.minesTable(); table.State() != rules.Ready {
		t.Fatalf("the pad chose a game that is %v", table.State())
	}

	p.device = input.Keyboard
	table = p.enterBoard(79, 9, 9)
	p.device = input.Pad
	if p.key("PadRight", "PadA", "PadA"); table.State() != rules.Lost {
		t.Errorf("after the A that loses, and one more, the game is %v", table.State())
	}
	p.wait(time.Second)
	if p.key("PadA"); table.State() != rules.Ready {
		t.Error("A did not deal a new board")
	}
}

func TestMonkeyBreaksNoMinesweeper(t *testing.T) {
	keys := strings.Fields("H J K L A S W D Space Space F M I O R N P B G Slash Enter Escape Delete Tab Equal Minus Digit0")
	monkeySeeds(t, 4, func(t *testing.T, g simtest.Gen) {
		p := inMinesLobby(t, store.Memory{})
		for i := range 300 {
			if i%100 == 0 {
				p.enterBoard(g.IntN(20), 5, 5, 1+g.IntN(4))
			}
			p.shift = g.OneIn(4)
			if g.OneIn(2) {
				p.key(keys[g.IntN(len(keys))])
			} else {
				p.monkey(g)
			}
		}
		p.Close()
		for _, game := range p.profile.MinesGames() {
			if _, ok := p.profile.MinesCells(game.ID); !ok {
				t.Errorf("a saved game on %v does not open", game.Board)
			}
		}
	})
}
