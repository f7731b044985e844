package minefield

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/profile"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim/mines"
)

var words = i18n.English()

func lockerOn(saves store.Store) Library {
	now := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	return Library{Profile: profile.Open(saves), Now: func() time.Time {
		now = now.Add(time.Second)
		return now
	}}
}

func board(count int, sides ...int) mines.Setup {
	return mines.Setup{Shape: mines.Shape{Sides: sides}, Mines: count}
}

func (s *Session) openAt(cell int) {
	s.Point(cell)
	s.Open()
}

func (s *Session) said() string {
	note := s.Note(words)
	return note.Headline + ": " + strings.Join(note.Sentences, " ")
}

// row is a game of three cells whose first shows 1, so that its second is the mine and its third wins.
func row(l Library) *Session {
	for seed := uint64(0); ; seed++ {
		setup := board(1, 3)
		setup.Seed, setup.Started = seed, true
		if must(mines.New(setup)).State() == mines.Playing {
			return must(l.start(setup, false))
		}
	}
}

func TestAStepChangesOneCoordinateAndStopsOrWraps(t *testing.T) {
	for wrap, want := range map[bool][]int{false: {0, 1, 3}, true: {2, 1, 0}} {
		setup := board(1, 3, 3, 4)
		setup.Wrap = wrap
		s := must(lockerOn(store.Memory{}).Deal(setup))
		s.Step(0, -2)
		s.Step(2, 3)
		s.Step(5, 1)
		if got := s.Grid().Coords(s.Cursor()); !slices.Equal(got, want) {
			t.Errorf("with wrap %t the cursor is at %v, want %v", wrap, got, want)
		}
		neighbours := s.Grid().AppendNeighbours(nil, s.Cursor())
		for cell := range s.Grid().Cells() {
			if s.Look(cell).Near != slices.Contains(neighbours, cell) {
				t.Errorf("with wrap %t, cell %d is lit wrongly", wrap, cell)
			}
		}
	}
}

func TestTheTimerRunsOnlyDuringPlay(t *testing.T) {
	l := lockerOn(store.Memory{})
	waiting, s := must(l.Deal(board(10, 9, 9))), row(l)
	waiting.Pass(time.Minute)
	s.Pass(3 * time.Second)
	s.openAt(2)
	if s.Pass(time.Minute); waiting.Elapsed() != 0 || s.Elapsed() != 3*time.Second {
		t.Errorf("the timers read %v and %v", waiting.Elapsed(), s.Elapsed())
	}
}

func TestOnlyAFasterUnaidedWinSetsABestTime(t *testing.T) {
	l := lockerOn(store.Memory{})
	for _, game := range []struct {
		seconds int
		aid     func(*Session) *Session
		want    string
	}{
		{9, nil, "That is your best time"},
		{12, nil, "Your best is 0:09.00"},
		{1, func(s *Session) *Session { s.AskHint(); return s }, "hints sets no best time"},
		{1, func(s *Session) *Session { return must(l.Replay(s.Setup())) }, "a code sets no best time"},
		{1, func(s *Session) *Session {
			s.AskHint()
			s.Leave()
			resumed, _ := l.Resume(l.MinesGames()[0], new(work.Meter))
			return resumed
		}, "hints sets no best time"},
		{7, nil, "That is your best time"},
	} {
		s := row(l)
		if game.aid != nil {
			s = game.aid(s)
		}
		s.Pass(time.Duration(game.seconds) * time.Second)
		if s.openAt(2); !strings.Contains(s.said(), game.want) {
			t.Errorf("a win in %d s says %q, want %q", game.seconds, s.said(), game.want)
		}
	}
	s := row(l)
	s.SetAuto(true)
	s.SetAuto(false)
	s.openAt(2)
	times, kind := l.MinesTimes(), profile.MinesBoardOf(board(1, 3))
	if best, _ := times.On(kind); best != 7*time.Second || len(times) != 2 {
		t.Errorf("the best times are %v, want 7 s, and one apart for auto mode", times)
	}
}

func TestAGameOutlivesACrashAndAnExportButNotALoss(t *testing.T) {
	saves := store.Memory{}
	l := lockerOn(saves)
	row(l).openAt(2)
	s := row(l)
	s.SetLessFlags(true)
	s.Point(1)
	s.Flag()
	s.Pass(2 * time.Second) // and then it is killed

	elsewhere := lockerOn(store.Memory{})
	if records, err := elsewhere.Import(profile.Open(saves).Export()); err != nil || records.Taken != 3 {
		t.Fatalf("%+v records were imported: %v", records, err)
	}
	resumed, ok := elsewhere.Resume(elsewhere.MinesGames()[0], new(work.Meter))
	if _, hasBest := resumed.Best(); !ok || !hasBest || resumed.Cursor() != 1 || resumed.Elapsed() != 2*time.Second {
		t.Fatalf("the game came back as %+v", resumed)
	}
	if number := resumed.Look(0); resumed.Look(1).Face != Flagged || number.Face != Blank {
		t.Errorf("less its flag, the 1 shows as %+v", number)
	}
	resumed.Flag()
	resumed.Open()
	if resumed.Leave(); resumed.State() != mines.Lost || len(elsewhere.MinesGames()) > 0 {
		t.Error("a lost game is still in hand")
	}
}

func TestOnlyTheNewestGamesAreKept(t *testing.T) {
	l := lockerOn(store.Memory{})
	for i := range 14 {
		s := row(l)
		s.Pass(time.Duration(i) * time.Millisecond)
		s.Leave()
	}
	if games := l.MinesGames(); len(games) != 12 || games[0].Elapsed != 13*time.Millisecond || games[11].Elapsed != 2*time.Millisecond {
		t.Errorf("the games in hand are %v", games)
	}
}

func TestADamagedGameIsSetAside(t *testing.T) {
	saves := store.Memory{}
	l := lockerOn(saves)
	row(l).Leave()
	kept := l.MinesGames()[0]
	for name, text := range saves {
		saves[name] = text[:len(text)/2]
	}
	_, ok := l.Resume(kept, new(work.Meter))
	if notices := l.Notices(); ok || len(notices) != 1 || notices[0].Trouble != profile.SetAside {
		t.Errorf("it opened: %t, with the notices %v", ok, notices)
	}
}

func TestALossSaysWhetherThereWasASafeMove(t *testing.T) {
	l := lockerOn(store.Memory{})
	s := row(l)
	s.openAt(1)
	if cell, ok := s.Advised(); !ok || cell != 2 || s.AdviceIcon() != look.Tick || !strings.Contains(s.said(), "There was a safe move, at x3.") {
		t.Errorf("after a needless loss it says %q", s.said())
	}
	for seed := uint64(0); s.said() != "That was a mine: There was no safe move. You had to guess."; seed++ {
		setup := board(1, 3)
		setup.Seed, setup.Started, setup.First = seed, true, 1
		s = must(l.Replay(setup))
		s.openAt(0)
		if seed > 50 {
			t.Fatalf("after a forced guess it says %q", s.said())
		}
	}
}

// Doing what the words say must never lose, and every kind of proof must have its words.
func TestHintsThatAreFollowedClearANoGuessBoard(t *testing.T) {
	simtest.Seeds(t, 12, func(t *testing.T, g simtest.Gen) {
		setup := []mines.Setup{board(20, 9, 9), board(10, 5, 5, 5), board(6, 3, 3, 3, 3)}[g.IntN(3)]
		setup.Seed, setup.NoGuess, setup.Started = g.Uint64(), true, true
		s := must(lockerOn(store.Memory{}).Replay(setup))
		for s.State() == mines.Playing {
			s.AskHint()
			for _, number := range s.hint.Numbers {
				if l := s.Look(number); !l.Proof || l.Face != Numbered {
					t.Fatalf("%q rests on a cell that shows as %+v", s.said(), l)
				}
			}
			switch said, here := s.said(), s.where(s.Cursor()); {
			case strings.Contains(said, "<no value>"):
				t.Fatal(said)
			case strings.HasPrefix(said, here+" is a mine: "):
				s.Flag()
			case strings.HasPrefix(said, here+" is safe: "):
				s.Open()
			default:
				t.Fatal(said)
			}
		}
		if s.State() != mines.Won {
			t.Error(s.said())
		}
	})
}

func TestAnOrdinaryBoardIsNeverPassedOffAsNoGuess(t *testing.T) {
	setup := board(1, 2, 2) // every cell touches every other, so no number tells them apart
	setup.NoGuess = true
	s := must(lockerOn(store.Memory{}).Deal(setup))
	s.Open()
	if !strings.HasPrefix(s.said(), "No board was found") {
		t.Fatalf("it says %q", s.said())
	}
	if s.TakeOrdinary(); s.State() != mines.Playing || s.Setup().NoGuess || Describe(words, s.Board()) != "2×2 · 1 mine" {
		t.Errorf("the ordinary board is called %q", Describe(words, s.Board()))
	}
}

func TestFiguresAreWrittenAsPlayersReadThem(t *testing.T) {
	for _, pair := range [][2]string{
		{Clock(59*time.Second + 999*time.Millisecond), "0:59"}, {Clock(3661 * time.Second), "1:01:01"},
		{Stopwatch(61*time.Second + 59*time.Millisecond), "1:01.05"},
		{percent(0.00001), "<0.1%"}, {percent(1.0 / 3), "33.3%"}, {percent(0.99999), "99.9%"},
		{Refusal(words, board(1, 1<<20, 1<<20).Check()), "A board has at most 16,777,216 cells."},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestEveryPresetHasAName(t *testing.T) {
	for _, preset := range mines.Presets() {
		if name := Name(words, profile.MinesBoardOf(preset.Setup)); strings.Contains(name, "dimension") {
			t.Errorf("%s is called %q", preset.Key, name)
		}
	}
}
