//go:build !js

package mines

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// sitting plays at 60 frames a second, and reports how each step went.
type sitting struct {
	window
	b *testing.B
}

// step does something in a frame, and runs frames until the work that it began has ended.
func (s *sitting) step(name string, do func()) {
	const frameTime = time.Second / 60
	var worst time.Duration
	began := time.Now()
	for busy := true; busy; do = func() {} {
		start := time.Now()
		do()
		s.show(frameTime)
		busy = s.Busy() || !s.frame.Work.Idle()
		s.frame.Work.Run()
		worst = max(worst, time.Since(start))
		time.Sleep(frameTime - time.Since(start))
	}
	s.b.ReportMetric(worst.Seconds()*1000, "ms/worst-frame-"+name)
	s.b.ReportMetric(time.Since(began).Seconds(), "s/"+name)
}

// BenchmarkWorstFrame plays the largest boards, with 5 ms of each frame for slow work.
func BenchmarkWorstFrame(b *testing.B) {
	for _, board := range []struct {
		mines int
		sides []int
	}{{7657, slices.Repeat([]int{8}, 8)}, {2_400_000, []int{4096, 4096}}} {
		b.Run(fmt.Sprint(board.sides, board.mines), func(b *testing.B) {
			for b.Loop() {
				playLargeBoard(b, mines.Setup{Shape: mines.Shape{Sides: board.sides}, Mines: board.mines, Seed: 1})
			}
		})
	}
}

func playLargeBoard(b *testing.B, setup mines.Setup) {
	s := &sitting{window{frame: ui.NewFrame()}, b}
	s.frame.Work.Spare = func() time.Duration { return 5 * time.Millisecond }
	library := minefield.Library{Profile: profile.Open(store.Folder(b.TempDir())), Now: time.Now, Work: s.frame.Work}
	known, err := mines.New(setup)
	if err != nil {
		b.Fatal(err)
	}
	session, _ := library.Replay(setup)
	s.Table = NewTable(session, func() {})
	s.settle()
	s.Point(0) // a corner is the likeliest to flood
	for cell := 0; !known.State().Over(); cell++ {
		known.Open(cell)
	}
	mine := known.Exploded()

	s.step("open", s.Open)
	s.step("hint", s.AskHint)
	s.step("save", s.PutAway)
	s.step("resume", func() {
		s.frame.Work.Add(work.New(func(meter *work.Meter) (resumed bool, _ error) {
			s.Session, resumed = library.Resume(library.ListMines(meter)[0], meter)
			return resumed, nil
		}))
	})
	s.Point(mine)
	if s.step("lose", s.Open); s.State() != mines.Lost {
		b.Fatalf("the game is %v", s.State())
	}
	s.step("deal", s.again)
	setup = known.Setup()
	setup.Auto = true
	s.step("auto", func() { s.Session, _ = library.Replay(setup) })
	s.step("give-up", s.again)
}
