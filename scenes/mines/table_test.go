package mines

import (
	"fmt"
	"image"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim/mines"
)

// window is a table with a game under way.
type window struct {
	*Table
	frame *ui.Frame
}

func open(t testing.TB, seed uint64, count int, sides ...int) window {
	t.Helper()
	library := minefield.Library{Profile: profile.Open(store.Memory{}), Now: time.Now}
	session, err := library.Replay(mines.Setup{Shape: mines.Shape{Sides: sides}, Mines: count, Seed: seed, Started: true})
	if err != nil {
		t.Fatal(err)
	}
	return window{NewTable(session, nil), ui.NewFrame()}
}

// show runs a frame, and returns what it painted.
func (w window) show(elapsed time.Duration, keys ...input.Key) (shapes int) {
	w.frame.Begin(ui.Screen{Pixels: image.Pt(1280, 720), Density: 1}, input.Snapshot{Pressed: keys}, ui.Timing{Elapsed: elapsed})
	w.Frame(w.frame)
	w.frame.End()
	for _, run := range w.frame.Runs() {
		shapes += len(run.Shapes)
	}
	return shapes
}

func (w window) settle(keys ...input.Key) (shapes int) {
	w.show(0, keys...)
	for range 10 {
		shapes = w.show(time.Second / 4)
	}
	return shapes
}

func TestAFrameHoldsOnlyWhatIsInView(t *testing.T) {
	small, large := open(t, 1, 5_000, 100, 100).settle("Digit0"), open(t, 1, 500_000, 1000, 1000).settle("Digit0")
	if small < 1000 || large > small*11/10 {
		t.Errorf("10,000 cells take %d shapes, and a million take %d", small, large)
	}
}

func TestAPauseHidesTheBoard(t *testing.T) {
	painted := func(seed uint64, keys ...input.Key) string {
		w := open(t, seed, 12, 12, 12)
		w.settle()
		w.settle(keys...)
		for _, run := range w.frame.Runs() {
			if run.Clip == w.frame.Pixels(w.camera.window) {
				return fmt.Sprint(run.Shapes)
			}
		}
		t.Fatal("the board was not painted")
		return ""
	}
	if painted(1) == painted(2) || painted(1, "P") != painted(2, "P") {
		t.Error("two boards should look alike when they are paused, and only then")
	}
}

func TestReducedMotionLeavesNothingMoving(t *testing.T) {
	for _, calm := range []bool{false, true} {
		w, frames := open(t, 1, 79, 9, 9), map[string]bool{}
		for i, keys := range [][]input.Key{nil, {"L"}, {"Equal"}, {"Space"}, nil, nil, nil, nil} {
			w.frame.Begin(ui.Screen{Pixels: image.Pt(1280, 720), Density: 1, Calm: calm}, input.Snapshot{Pressed: keys}, ui.Timing{Elapsed: time.Second / 20})
			w.Frame(w.frame)
			if w.frame.End(); i > 4 {
				frames[fmt.Sprint(w.frame.Runs())] = true
			}
		}
		if w.State() != mines.Lost || (len(frames) == 1) != calm {
			t.Errorf("with reduced motion %v, a game that is %v showed %d different frames", calm, w.State(), len(frames))
		}
	}
}

// The baseline is the beginner's board. Each is zoomed as far out as it goes.
func BenchmarkFrame(b *testing.B) {
	for _, board := range []struct {
		count int
		sides []int
	}{{10, []int{9, 9}}, {1_000_000, []int{4000, 2500}}, {20_000, []int{10, 10, 10, 10, 10, 10, 10}}} {
		b.Run(fmt.Sprint(board.sides), func(b *testing.B) {
			w := open(b, 1, board.count, board.sides...)
			w.settle("Digit0")
			for step := 0; b.Loop(); step++ {
				w.show(time.Millisecond, []input.Key{"L", "H"}[step%2])
			}
		})
	}
}
