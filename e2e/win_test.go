package e2e

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
)

func TestWinInAWindow(t *testing.T) {
	need(t, "xdotool xvfb", "xdotool")
	d, home := startDisplay(t), t.TempDir()
	steps := rehearse(t)
	d.watch = background(t, command(t, append(d.env, "BUSBAR_HOME="+home), build(t, ".")))
	win(t, d, steps, func() []string {
		names, err := filepath.Glob(filepath.Join(home, "*.json"))
		check(t, err)
		for i, name := range names {
			names[i] = filepath.Base(name)
		}
		return names
	})
}

func TestWinInABrowser(t *testing.T) {
	site, steps := plainHost(t), rehearse(t)
	b := startBrowser(t)
	b.open(serve(t, site))
	b.awaitGame()
	win(t, b, steps, func() []string {
		return strings.Fields(b.call(`() => Object.keys(localStorage).map((key) => key.replace("busbar/", "")).join(" ")`).Str())
	})
}

// screen is the running game, as a player with a mouse has it.
type screen interface {
	awaitFrame()
	point(image.Point)
	press()
	release()
}

// step is a pointerStep of internal/app/rehearsal_test.go.
type step struct {
	Settle time.Duration
	At     image.Point
	Down   bool
}

// rehearse has the game's own test find the way through the first level. It
// takes another process, because one package cannot import the tests of another.
func rehearse(t *testing.T) (steps []step) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "steps.json")
	output(t, command(t, nil, "go", "test", "./internal/app", "-run", "^TestRehearsal$", "-record", file))
	text, err := os.ReadFile(file)
	check(t, err)
	check(t, json.Unmarshal(text, &steps))
	return steps
}

// win repeats the steps, and waits until the game has stored a win.
func win(t *testing.T, s screen, steps []step, stored func() []string) {
	t.Helper()
	won := func() bool {
		return slices.ContainsFunc(stored(), func(name string) bool {
			return strings.HasPrefix(name, "stars."+assets.Campaign()[0].Key+".")
		})
	}
	// One frame may be under way, the next reads the input, and the third is laid out by it.
	takeIn := func() {
		for range 3 {
			s.awaitFrame()
		}
	}
	takeIn()
	if won() {
		t.Fatal("a win is stored before the first click")
	}
	var pointer image.Point
	for _, step := range steps {
		for played := time.Duration(0); played < step.Settle; {
			played += playFrame(s)
		}
		if pointer != step.At {
			pointer = step.At
			s.point(pointer)
			takeIn()
		}
		if step.Down {
			s.press()
		} else {
			s.release()
		}
		takeIn()
	}
	const longestShift = time.Minute
	for played := time.Duration(0); !won(); played += playFrame(s) {
		if played > longestShift {
			t.Fatalf("the game has stored no win, only %q", stored())
		}
	}
}

// playFrame waits for a frame, and returns no more than the time that it moved the game on by.
func playFrame(s screen) time.Duration {
	const nearlyAStall = 400 * time.Millisecond
	start := time.Now()
	s.awaitFrame()
	if took := time.Since(start); took < nearlyAStall {
		return took
	}
	return time.Second / 60
}
