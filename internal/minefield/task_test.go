package minefield

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// slowly is a library that gives work the smallest slices.
func slowly(saves store.Store) Library {
	l := lockerOn(saves)
	l.Work = &work.Agenda{Spare: func() time.Duration { return 0 }}
	return l
}

func (s *Session) finishWork() (frames int) {
	for ; !s.library.Work.Idle(); frames++ {
		s.library.Work.Run()
	}
	return frames
}

func TestSlicesAndCancelsChangeNoGame(t *testing.T) {
	simtest.Seeds(t, 20, func(t *testing.T, g simtest.Gen) {
		setup := []mines.Setup{board(300, 80, 60), board(60, 8, 8, 8, 8), board(9, 4, 4, 4, 4, 4, 3), board(99, 30, 16)}[g.IntN(4)]
		setup.Seed, setup.NoGuess, setup.Auto = g.Uint64(), setup.Mines == 99, g.OneIn(3)
		whole, sliced := must(lockerOn(store.Memory{}).Replay(setup)), must(slowly(store.Memory{}).Replay(setup))
		frames := 0
		for turn := 0; turn < 8 && !whole.State().Over(); turn++ {
			act := []func(*Session){(*Session).Open, (*Session).Flag, (*Session).AskHint}[g.IntN(3)*min(turn, 1)]
			cell := g.IntN(whole.Grid().Cells())
			whole.Point(cell)
			sliced.Point(cell)
			act(whole)
			if act(sliced); sliced.Cancellable() && g.OneIn(2) {
				sliced.Cancel()
				act(sliced)
			}
			frames += sliced.finishWork()
			if !slices.Equal(sliced.game.Save(), whole.game.Save()) || !reflect.DeepEqual(sliced.advice, whole.advice) || sliced.moves != whole.moves {
				t.Fatalf("after turn %d it says %q, want %q", turn, sliced.said(), whole.said())
			}
		}
		if frames == 0 {
			t.Error("no work was sliced")
		}
	})
}

// flooding is a game with one number open, whose second move has begun to open most of the board.
func flooding(t *testing.T, l Library) (s *Session, before []byte) {
	t.Helper()
	setup := board(900, 150, 150)
	for setup.Started = true; ; setup.Seed++ {
		game := must(mines.New(setup))
		if before = game.Save(); len(game.Changed()) > 1 {
			continue
		}
		last := game.Grid().Cells() - 1
		if game.Open(last); len(game.Changed()) > 10_000 {
			s = must(l.Replay(setup))
			s.finishWork()
			s.openAt(last)
			l.Work.Run()
			return s, before
		}
	}
}

func TestAMoveUnderWayTakesNoOtherAndIsNotSaved(t *testing.T) {
	l := slowly(store.Memory{})
	s, before := flooding(t, l)
	s.Point(1)
	s.Flag()
	s.AskHint()
	if s.SetAuto(true); s.said() != "Making the move…: " || s.kept.Hinted || s.Board().Auto {
		t.Fatalf("during a flood it says %q", s.said())
	}
	if s.PutAway(); !s.Busy() || s.Waiting() {
		t.Fatal("the save was made in one frame")
	}
	s.finishWork()
	if resumed, ok := l.Resume(l.MinesGames()[0], new(work.Meter)); !ok || !slices.Equal(resumed.game.Save(), before) {
		t.Error("what was saved is not the game before the move")
	}
}

func TestAMoveDuringASaveIsKeptByTheNext(t *testing.T) {
	l := slowly(store.Memory{})
	s, _ := flooding(t, l)
	s.finishWork()
	if s.Pass(2 * time.Second); s.chore() != saving {
		t.Fatal("no save is under way")
	}
	for s.Point(0); s.Look(s.Cursor()).Face != Closed; {
		s.Point(s.Cursor() + 1)
	}
	s.Flag()
	s.finishWork()
	s.Pass(time.Millisecond)
	s.finishWork()
	games := l.MinesGames()
	if cells, ok := l.MinesCells(games[0].ID); len(games) != 1 || !ok || !cells.Cell(s.Cursor()).Flagged {
		t.Errorf("the flag is not in %v", games)
	}
}

func TestAGameThatIsGivenUpIsInHandUntilItIsInTheBin(t *testing.T) {
	l := slowly(store.Memory{})
	s, _ := flooding(t, l)
	s.Leave()
	for s.GiveUp(); s.Busy(); l.Work.Run() {
		if len(l.MinesGames()) != 1 || len(l.Bin()) != 0 {
			t.Fatal("part of the change was stored")
		}
	}
	if s.Again(); len(l.MinesGames()) != 0 || len(l.Bin()) != 1 {
		t.Errorf("%v is in hand, and %v in the bin", l.MinesGames(), l.Bin())
	}
}
