package e2e

import (
	"image"
	"slices"
	"testing"
	"time"

	"busbar/internal/app"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim/holdem"
	"busbar/sim/mines"
)

// guide is a second game, with no window, that is given a phone's taps and says where things are on it.
type guide struct {
	*app.App
	phone *tab
	frame *ui.Frame
}

func startGuided(t *testing.T) *guide {
	return &guide{app.New(app.Platform{Store: store.Memory{}, Now: time.Now}), startPhone(t), ui.NewFrame()}
}

func (g *guide) show(at geom.Vec, button input.Button) {
	const density = 1.5
	in := input.Snapshot{Device: input.Finger, Pointer: at.Mul(density), Primary: button}
	g.frame.Begin(ui.Screen{Pixels: image.Pt(360*density, 640*density), Density: density}, in, ui.Timing{Elapsed: time.Second / 4})
	g.Frame(g.frame)
	g.frame.End()
}

func (g *guide) settle() {
	for range 5 {
		g.show(geom.Vec{}, input.Button{})
	}
}

func pointAt(at geom.Vec) image.Point { return image.Pt(int(at.X), int(at.Y)) }

func (g *guide) find(id string) (at geom.Vec) {
	await(g.phone.t, id, func() bool {
		g.settle()
		area, shown := g.frame.Find(id)
		at = area.Centre()
		return shown
	})
	return at
}

func (g *guide) press(ids ...string) {
	for _, id := range ids {
		at := g.find(id)
		g.show(at, input.Button{Pressed: true, Held: true})
		g.show(at, input.Button{Released: true})
		g.settle()
		g.phone.tap(pointAt(at))
	}
}

func (g *guide) cell(cell int) image.Point {
	table, ok := g.Screen().(interface{ At(cell int) geom.Vec })
	if !ok {
		g.phone.t.Fatalf("the screen is a %T", g.Screen())
	}
	return pointAt(table.At(cell))
}

// hold presses a cell until its flag has come or gone.
func (g *guide) hold(cell int) {
	b := g.phone
	before := b.savedMines().Cell(cell).Flagged
	b.touch("touchStart", g.cell(cell))
	await(b.t, "a long press", func() bool { return b.savedMines().Cell(cell).Flagged != before })
	b.touch("touchEnd")
	takeIn(b)
}

// savedMines returns the phone's game as it stands.
func (b *tab) savedMines() *mines.Game {
	b.t.Helper()
	b.call(`() => document.dispatchEvent(new Event("visibilitychange"))`) // which saves
	saves := profile.Open(b.stored())
	for _, kept := range saves.MinesGames() {
		if game, ok := saves.MinesCells(kept.ID); ok {
			return game
		}
	}
	b.t.Fatal("no game is under way")
	return nil
}

// minesOf finds a board's mines by losing a copy of it.
func minesOf(t *testing.T, game *mines.Game) (mined []int) {
	lost, err := mines.Restore(game.Save())
	check(t, err)
	for cell := 0; !lost.State().Over(); cell++ {
		lost.Open(cell)
	}
	for cell := range lost.Grid().Cells() {
		if lost.Cell(cell).Mine {
			mined = append(mined, cell)
		}
	}
	return mined
}

func TestAFingerClearsAMinefield(t *testing.T) {
	const middle = 40
	g := startGuided(t)
	b := g.phone
	g.press("breakroom.title", "breakroom.mines", "mines/preset/beginner", "mines.fit")
	b.tap(g.cell(middle))
	game := b.savedMines()
	mined := minesOf(t, game)

	b.touch("touchStart", g.cell(mined[0]))
	b.touch("touchCancel")
	b.touch("touchStart", g.cell(mined[0]))
	b.touch("touchStart", g.cell(mined[0]), g.cell(middle))
	b.touch("touchEnd")
	b.pass(5)
	if g.hold(mined[1]); b.savedMines().SafeLeft() != game.SafeLeft() {
		t.Fatal("a cancelled touch, a pinch or a long press opened a cell")
	}

	await(t, "a best time", func() bool {
		if len(profile.Open(b.stored()).MinesTimes()) > 0 {
			return true
		}
		game, cell := b.savedMines(), 0
		for game.Cell(cell).Open || slices.Contains(mined, cell) {
			cell++
		}
		// On a busy machine a tap may last long enough to flag.
		if game.Cell(cell).Flagged {
			g.hold(cell)
		}
		b.touch("touchStart", g.cell(cell))
		b.touch("touchEnd")
		takeIn(b)
		return false
	})
}

func TestAFingerPlaysAHand(t *testing.T) {
	g := startGuided(t)
	g.press("breakroom.title", "holdem.title", "holdem.home.quick")
	// Out of turn, the same button chooses ahead. A timeout never calls.
	call := pointAt(g.find("holdem/call"))
	await(t, "a hand in which the player has called", func() bool {
		g.phone.tap(call)
		return slices.ContainsFunc(profile.Open(g.phone.stored()).HoldemHands(), func(hand profile.HoldemHand) bool {
			return slices.ContainsFunc(hand.View.Events, func(e holdem.Event) bool { return e.Kind == holdem.Called && e.Player == hand.View.Reader })
		})
	})
}
