package window

import (
	"image"
	"math"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
)

// bench is a window with a clock of its own, which shows one scene.
type bench struct {
	pacer
	scene         func(*ui.Frame)
	now           time.Time
	padded        bool
	frames, draws int
}

func newBench(scene func(*ui.Frame)) *bench {
	b := &bench{scene: scene, now: time.Unix(1, 0)}
	b.pacer = pacer{app: b, frame: ui.NewFrame()}
	b.leave(10 * time.Second)
	return b
}

func (b *bench) Frame(f *ui.Frame) bool {
	b.frames++
	b.scene(f)
	return true
}

func (*bench) Attach(*ui.Frame) func() { return nil }

func (b *bench) after(wait time.Duration, in input.Snapshot, disturbed bool) {
	b.now = b.now.Add(wait)
	if b.advance(b.now, ui.Screen{Pixels: image.Pt(1280, 720), Density: 1}, in, disturbed); b.stale {
		b.draws, b.stale = b.draws+1, false
		for _, run := range b.frame.Runs() {
			run.Picture.Changes()
		}
	}
}

// leave returns how many frames are run and drawn in a while with no input.
func (b *bench) leave(while time.Duration) (frames, draws int) {
	b.frames, b.draws = 0, 0
	for end := b.now.Add(while); b.now.Before(end); {
		b.after(max(b.pause(b.padded), oneFrame), input.Snapshot{}, false)
	}
	return b.frames, b.draws
}

func pulse(f *ui.Frame) { f.Disc(geom.V(99, 99), 20+math.Sin(f.Drift), look.Teal) }

func TestAStillScreenGetsAFewFramesAndNoDrawing(t *testing.T) {
	for _, padded := range []bool{false, true} {
		b := newBench(pulse)
		b.padded = padded
		began, wall := b.frame.Now, b.now
		if frames, draws := b.leave(10 * time.Second); frames < 35 || frames > 40 || draws != 0 {
			t.Errorf("with a pad %v, ten seconds have %d frames and %d draws", padded, frames, draws)
		}
		b.after(beat+200*time.Millisecond, input.Snapshot{}, false)
		if counted, passed := b.frame.Now-began, b.now.Sub(wall).Seconds(); counted > passed+1e-6 || counted < passed-beat.Seconds() {
			t.Errorf("with a pad %v, the app counted %.3f s of %.3f", padded, counted, passed)
		}
	}
}

func TestInputWakesAtOnceAndNothingSkipsAhead(t *testing.T) {
	var withKey time.Duration
	b := newBench(func(f *ui.Frame) {
		if pulse(f); len(f.Input.Pressed) > 0 {
			withKey = f.Elapsed
		}
	})
	began := b.frame.Now
	b.after(200*time.Millisecond, input.Snapshot{Pressed: []input.Key{"Space"}}, true)
	if passed := b.frame.Now - began; withKey != oneFrame || math.Abs(passed-0.2) > 1e-6 {
		t.Errorf("the key's frame took %v, and %.3f s passed in all", withKey, passed)
	}
	if frames, draws := b.leave(time.Second); frames < 60 || draws < 60 {
		t.Errorf("the next second has %d frames and %d draws", frames, draws)
	}
}

func TestWhatRousesTheWindow(t *testing.T) {
	picture := paint.NewPicture(4, 4)
	for name, c := range map[string]struct {
		scene       func(*ui.Frame)
		least, most int
	}{
		"a clock":          {func(f *ui.Frame) { f.Disc(geom.V(99, 99), math.Floor(f.Now), look.Teal) }, 9, 11},
		"a scene at work":  {func(f *ui.Frame) { f.Awake = true }, 600, 601},
		"a picture's ink":  {func(f *ui.Frame) { picture.Touch(picture.Rect); f.Picture(picture, f.Bounds()) }, 600, 601},
		"a picture, as is": {func(f *ui.Frame) { f.Picture(picture, f.Bounds()) }, 0, 0},
	} {
		if _, draws := newBench(c.scene).leave(10 * time.Second); draws < c.least || draws > c.most {
			t.Errorf("%s is drawn %d times in ten seconds", name, draws)
		}
	}
}

func TestAnUncoveredWindowIsDrawnAgain(t *testing.T) {
	b := newBench(pulse)
	b.draws = 0
	if b.after(time.Millisecond, input.Snapshot{}, true); b.draws != 1 {
		t.Errorf("it is drawn %d times", b.draws)
	}
}
