package understudy

import (
	"image"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

var canvas = paint.NewCanvas()

// stage runs a shift in frames that have no time to spare, so that work is cut into the smallest slices.
type stage struct {
	*Shift
	frame *ui.Frame
}

func newStage(t *testing.T, level *sim.Level) *stage {
	s := &stage{For(shift.New(history.New(simtest.World(t, level), sim.Player), shift.Afresh)), ui.NewFrameOn(canvas)}
	s.frame.Work.Spare = func() time.Duration { return 0 }
	return s
}

func (s *stage) show(scene func(Asker)) {
	s.frame.Begin(ui.Screen{Pixels: image.Pt(640, 360), Density: 1}, input.Snapshot{}, ui.Timing{Elapsed: time.Second / 60})
	world := s.World()
	world.Evaluate()
	scene(Asker{s.frame, s.Understudy, world})
	s.Understudy.EndFrame(s.frame)
	s.frame.Work.Run()
}

func site(t *testing.T, parts int, seed int64) *sim.Level {
	level, err := sitegen.Generate(parts, seed)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// clearance removes a run of parts.
func clearance(world *sim.World, first, count int) (batch sim.Batch) {
	for _, part := range world.Parts()[first:][:count] {
		batch = append(batch, sim.Remove{At: part.At})
	}
	return batch
}

// servedWithout is a question that takes the copy apart.
func servedWithout(batch sim.Batch) func(*sim.World) int64 {
	return func(world *sim.World) (served int64) {
		_, _ = world.Preview(batch, sim.Player, func() { served = world.InService() })
		return served
	}
}

// changeWith asks for a random change, and makes the same on a plain shift.
func (s *stage) changeWith(plain *shift.Shift, g simtest.Gen) {
	switch g.IntN(5) {
	case 0:
		s.Undo()
		plain.Undo()
	case 1:
		tick := g.Int64N(plain.End().Tick + 1)
		s.RewindTo(tick)
		plain.RewindTo(tick)
	case 2:
		s.later(func() { s.Step() })
		plain.Step()
	default:
		batch := clearance(plain.World(), g.IntN(50), min(g.IntN(40), plain.World().PartCount()/10))
		s.Submit(batch)
		plain.Submit(batch)
	}
}

func TestChangesInSlicesEqualChangesAtOnceAndOnlyWholeBoardsAreShown(t *testing.T) {
	var stoodIn, answered int
	simtest.Seeds(t, 8, func(t *testing.T, g simtest.Gen) {
		level := site(t, 300, g.Int64N(100))
		s, plain := newStage(t, level), shift.New(history.New(simtest.World(t, level), sim.Player), shift.Afresh)
		s.Begin()
		plain.Begin()
		s.Understudy.Finish()
		whole := map[string]bool{plain.World().Hash(): true}
		var question Question[int, int64]
		for key := range 25 {
			s.changeWith(plain, g)
			whole[plain.World().Hash()] = true
			doomed := clearance(plain.World(), 0, 30)
			for range g.IntN(40) {
				s.show(func(by Asker) {
					if !by.World.Settled() || !whole[by.World.Hash()] {
						t.Fatal("a board was shown that play never had")
					}
					if s.Understudy.StandsIn() {
						stoodIn++
					}
					if got, known := question.Ask(by, key, 0, servedWithout(doomed)); known && !s.Understudy.Busy() {
						if want := servedWithout(doomed)(plain.World().Freeze().Thaw(nil)); got != want {
							t.Fatalf("the answer is %d, want %d", got, want)
						}
						answered++
					}
				})
			}
		}
		s.Understudy.Finish()
		simtest.Same(t, s.World(), plain.World())
	})
	if stoodIn < 50 || answered < 50 {
		t.Errorf("the copy stood in for only %d frames, and %d had an answer", stoodIn, answered)
	}
}

func TestAnAnswerIsNeverThatOfTheBoardBeforeAMove(t *testing.T) {
	s := newStage(t, site(t, 2000, 1))
	var question Question[struct{}, int]
	var waited int
	for _, removed := range []int{0, 1, 500} {
		s.Submit(clearance(s.World(), 0, removed))
		for known := false; !known || s.Understudy.Busy(); waited++ {
			s.show(func(by Asker) {
				var count int
				if count, known = question.Ask(by, struct{}{}, 0, (*sim.World).PartCount); known && count != by.World.PartCount() {
					t.Fatalf("it says %d parts of a board of %d", count, by.World.PartCount())
				}
				known = known && !s.Understudy.Busy()
			})
		}
	}
	if s.World().PartCount() != 1499 || waited < 20 {
		t.Errorf("%d parts are left after %d frames", s.World().PartCount(), waited)
	}
}

func TestADragAlongTheTimelineGoesOnlyToWhereItIsNow(t *testing.T) {
	s := newStage(t, site(t, 100, 1))
	s.Begin()
	s.later(func() {
		for range 50 {
			s.Step()
		}
	})
	s.Understudy.Finish()
	for tick := range int64(40) {
		s.RewindTo(tick)
	}
	if waiting := len(s.Understudy.changes.queue); waiting != 2 {
		t.Errorf("%d rewinds wait", waiting)
	}
	if s.Understudy.Finish(); s.World().Tick() != 39 {
		t.Errorf("it has gone to tick %d", s.World().Tick())
	}
}

func TestATickThatMakesALargeRecordedMoveHasAStandIn(t *testing.T) {
	s := newStage(t, site(t, 2000, 1))
	s.Shift = For(shift.New(s.History, shift.Follow))
	s.Begin()
	for range 200 {
		s.later(func() { s.Step() })
	}
	s.Submit(clearance(s.World(), 0, 500))
	s.later(func() { s.Step() })
	s.RewindTo(0)
	s.Understudy.Finish()
	s.SetPace(shift.Pace{})
	s.Begin()
	var question Question[int, int64]
	for known := false; !known; { // which builds the copy
		s.show(func(by Asker) { _, known = question.Ask(by, -1, 0, (*sim.World).InService) })
	}
	var stoodIn bool
	for key := 0; s.World().PartCount() > 1500; key++ { // each key is a new preview, so the copy is never at rest
		s.Run(time.Second/50, func([]sim.Event) bool { return true })
		s.show(func(by Asker) { question.Ask(by, key, 0, servedWithout(clearance(by.World, 600, 300))) })
		stoodIn = stoodIn || s.Understudy.StandsIn() && s.Shift.Shift.World().Tick() == 200
	}
	if !stoodIn {
		t.Error("the move was made within one frame")
	}
}
