package e2e

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/store"
	"busbar/sim"
)

// startWindow runs the game on a display of its own, and returns that and where it saves.
func startWindow(t *testing.T) (*display, store.Store) {
	t.Helper()
	need(t, "xdotool xvfb", "xdotool")
	d, home := startDisplay(t), t.TempDir()
	d.watch = background(t, command(t, append(d.env, "BUSBAR_HOME="+home), build(t, ".")))
	d.keepDrawing()
	return d, store.Folder(home)
}

func TestWinInAWindow(t *testing.T) {
	steps := rehearse(t, "TestFirstLevelIsWonOnTheDesktop")
	d, saves := startWindow(t)
	d.xdotool("search", "--class", "^busbar$") // as busbar.desktop has it
	win(t, d, steps, func() bool { return wonFirstLevel(saves) })
}

func TestWinInABrowser(t *testing.T) {
	site, steps := plainHost(t), rehearse(t, "TestFirstLevelIsWonByPointer")
	b := startBrowser(t)
	b.open(serve(t, site))
	b.awaitGame()
	win(t, b, steps, func() bool { return wonFirstLevel(b.stored()) })
}

func TestShowcaseInAWindow(t *testing.T) {
	steps := rehearse(t, "TestShowcaseIsWonOnTheDesktop")
	d, saves := startWindow(t)
	winShowcase(t, d, steps, func() store.Store { return saves })
}

func TestShowcaseInABrowser(t *testing.T) {
	site, steps := plainHost(t), rehearse(t, "TestShowcaseIsWonByPointer")
	b := startBrowser(t)
	b.drawCoarsely(width, height)
	b.open(serve(t, site))
	b.awaitGame()
	winShowcase(t, b, steps, func() store.Store { return b.stored() })
}

// winShowcase asks for full speed again and again, since the cut and the failure each slow the shift. It is won only if the
// storm is contained, the files outlast the cut, and the laptops move.
func winShowcase(t *testing.T, s screen, steps []step, saves func() store.Store) {
	t.Helper()
	faster := slices.IndexFunc(steps, func(s step) bool { return s.Mark == "faster" })
	takeIn(s)
	repeat(s, steps[:faster])
	await(t, "a stored win", func() bool {
		repeat(s, steps[faster+1:])
		return slices.ContainsFunc(profile.Open(saves()).Games(profile.Custom), func(game *profile.Game) bool {
			log, err := history.Open(game.Save)
			check(t, err)
			if log.World().Phase() == sim.Lost {
				t.Fatalf("the shift is lost, after:\n%s", history.FormatScript(log.Log()))
			}
			return log.World().Phase() == sim.Won
		})
	})
}

// screen is the running game, as a player with a mouse has it.
type screen interface {
	awaitFrame()
	point(image.Point)
	press()
	release()
	key(name string)
	write(text string)
}

func wonFirstLevel(saves store.Store) bool {
	return profile.Open(saves).Stars(assets.Campaign()[0].Key) > 0
}

// step is a step of internal/app/player_test.go.
type step struct {
	Settle     time.Duration
	At         image.Point
	Down, Up   bool
	Key, Write string
	// Mark names the start of a later stretch of steps.
	Mark string
}

// rehearse has one of the game's own tests find the way. It takes another
// process, because one package cannot import the tests of another.
func rehearse(t *testing.T, test string) (steps []step) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "steps.json")
	output(t, command(t, nil, "go", "test", "./internal/app", "-run", "^"+test+"$", "-record", file))
	text, err := os.ReadFile(file)
	check(t, err)
	check(t, json.Unmarshal(text, &steps))
	return steps
}

// takeIn waits for input to tell. One frame may be under way, the next reads it, and the third is laid out by it.
func takeIn(s screen) {
	for range 3 {
		s.awaitFrame()
	}
}

func repeat(s screen, steps []step) {
	var pointer image.Point
	for _, step := range steps {
		for played := time.Duration(0); played < step.Settle; {
			played += playFrame(s)
		}
		if pointer != step.At {
			pointer = step.At
			s.point(pointer)
			takeIn(s)
		}
		switch {
		case step.Down:
			s.press()
		case step.Up:
			s.release()
		case step.Key != "":
			s.key(step.Key)
		case step.Write != "":
			s.write(step.Write)
		}
		takeIn(s)
	}
}

// win repeats the steps, and waits until the game has stored a win.
func win(t *testing.T, s screen, steps []step, won func() bool) {
	t.Helper()
	if takeIn(s); won() {
		t.Fatal("a win is stored before the first click")
	}
	repeat(s, steps)
	const longestShift = time.Minute
	for played := time.Duration(0); !won(); played += playFrame(s) {
		if played > longestShift {
			t.Fatal("the game has stored no win")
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
