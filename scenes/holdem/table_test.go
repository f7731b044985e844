package holdem

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/solo"
	"busbar/internal/store"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

var sizes = []image.Point{{360, 640}, {640, 360}, {412, 915}, {768, 1024}, {1024, 600}, {1280, 720}, {3840, 2160}}

type rig struct {
	*Table
	frame *ui.Frame
	size  image.Point
}

func newRig(t *testing.T, config tourney.Config, seed int64) *rig {
	saves := profile.Open(store.Memory{})
	seat, err := solo.Start(saves, "test", config, cardroom.SeedKey(seed), strings.Repeat("W", 24))
	if err != nil {
		t.Fatal(err)
	}
	setup := Setup{Desk: Desk{Profile: saves, Now: time.Now}, Seat: seat, Leave: func() {}, Explain: error.Error}
	return &rig{NewTable(setup), ui.NewFrame(), sizes[0]}
}

func (r *rig) step(elapsed time.Duration, keys ...input.Key) {
	r.frame.Begin(ui.Screen{Pixels: r.size, Density: 1}, input.Snapshot{Pressed: keys, Repeated: keys}, ui.Timing{Elapsed: elapsed})
	r.Frame(r.frame)
	r.frame.End()
}

func TestTheTableKeepsUpWithTheClockAndGivesNothingAway(t *testing.T) {
	config := cardroom.QuickGame("Test")
	config.FillTo, config.MostAtTable, config.Stack = 10, 10, 1000
	for seed := range int64(3) {
		r, finished := newRig(t, config, seed), 0
		for r.step(0); inPlay(r.told.You) && r.told.Phase == tourney.Running && finished < 300; {
			r.step(time.Second/10, "C")
			table := r.view.Table
			switch {
			case r.caughtUp():
				if table != nil && table.Turn == nil && table.Hand != nil {
					finished++
				}
			case table.Turn != nil && r.view.Now-table.Turn.Began > 1300:
				t.Fatalf("seed %d: the table is behind, %d ms into a turn", seed, r.view.Now-table.Turn.Began)
			case table.Turn == nil && table.Resumes-r.view.Now < 1000:
				t.Fatalf("seed %d: a hand is about to be cleared, and has not been shown", seed)
			case r.told.You.Status == tourney.Out:
				t.Fatalf("seed %d: the player is shown as out before the hand is", seed)
			}
		}
		if finished == 0 {
			t.Errorf("seed %d: no hand was seen to its end", seed)
		}
	}
}

func TestAPlayerWhoIsMovedIsTold(t *testing.T) {
	config := cardroom.QuickGame("Test")
	config.Levels = cardroom.Levels(200, tourney.Hour, 1)
	for seed := range int64(20) {
		r := newRig(t, config, seed)
		r.step(0)
		first := r.view.Table.ID
		for inPlay(r.told.You) && (r.view.Table == nil || r.view.Table.ID == first) {
			r.step(400*time.Millisecond, "F", "N")
		}
		if !inPlay(r.told.You) {
			continue
		}
		var want ui.Toast
		if want.Show(r.frame, look.Redo, look.Teal, "You have moved to the final table."); r.view.Tables > 1 {
			want.Show(r.frame, look.Redo, look.Teal, fmt.Sprintf("You have moved from table %d to table %d.", first, r.view.Table.ID))
		}
		if r.toast != want {
			t.Errorf("seed %d: the news is %+v", seed, r.toast)
		}
		return
	}
	t.Error("nobody was moved")
}

func TestADoublePressDoesNotPlayTwoTurnsRunning(t *testing.T) {
	config, running := cardroom.QuickGame("Test"), 0
	config.FillTo = 2 // the big blind ends the first round, and opens the next
	r := newRig(t, config, 1)
	for r.step(0); running < 3 && r.told.Phase == tourney.Running; {
		if r.step(400 * time.Millisecond); r.offer != acting {
			continue
		}
		r.step(400 * time.Millisecond)
		r.step(0, "C")
		played := r.choice.acted
		r.step(time.Millisecond, "C")
		if r.step(time.Millisecond, "C"); r.choice.acted != played && r.choice.acted != (turnID{}) {
			t.Fatalf("turn %v was played by the press for %v", r.choice.acted, played)
		}
		if r.ownTurn() != nil {
			running++
		}
	}
	if running == 0 {
		t.Error("no turn followed another")
	}
}

func TestRandomKeysAtAnySizeBreakNothing(t *testing.T) {
	keys := []input.Key{"F", "C", "C", "C", "A", "R", "O", "N", "N", "E", "S", "M", "Slash", "Escape", "Enter", "Digit1", "Digit4", "ArrowRight"}
	for seed := range uint64(8) {
		config, random := cardroom.QuickGame("Test"), rand.New(rand.NewPCG(seed, 0))
		config.MostAtTable, config.FillTo, config.MostPlayers = 3+int(seed), 2+3*int(seed), 30
		config.Reentries, config.LateEntry, config.Stack = 2, tourney.Hour, tourney.MaxStack
		config.Levels = cardroom.Levels(400_000, 20*tourney.Second, 5)
		config.Levels[0].Break = 5 * tourney.Second
		r := newRig(t, config, int64(seed))
		r.frame.Fingered = true
		for frame := range 600 {
			if frame%40 == 0 {
				r.size = sizes[random.IntN(len(sizes)-1)]
				r.step(0) // a new size takes effect on the second frame
			}
			r.step(400*time.Millisecond, keys[random.IntN(len(keys))])
			if faults := r.frame.Misfits(); len(faults) > 0 {
				t.Fatalf("seed %d at %v: %q", seed, r.size, faults)
			}
			for _, label := range r.frame.Shortened {
				if !strings.Contains(label, "WWW") && r.dialog == nil && r.told.Phase == tourney.Running {
					t.Fatalf("seed %d at %v: %q does not fit", seed, r.size, label)
				}
			}
		}
	}
}

func TestSeatsLeaveEachOtherAndTheBoardClear(t *testing.T) {
	for _, size := range sizes {
		for seats := holdem.MinPlayers; seats <= holdem.MaxPlayers; seats++ {
			area := geom.R(0, 0, float64(size.X), float64(size.Y)-topBarHeight).Inset(4, 4)
			cutDock(&area)
			l := layOut(area, seats)
			taken := []geom.Rect{geom.Span(l.boardCard(0).Min(), l.boardCard(4).Max())}
			for i, place := range l.places {
				withCards := geom.Span(place.plate.Min().Sub(geom.V(0, 28*l.unit)), place.plate.Max())
				if slices.ContainsFunc(taken, withCards.Overlaps) || withCards.Within(area) != withCards {
					t.Errorf("at %v, seat %d of %d is in the way", size, i, seats)
				}
				taken = append(taken, withCards)
			}
			if len(l.places) != seats || l.cardWidth < 28 {
				t.Errorf("at %v, %d seats have %d places and cards %v wide", size, seats, len(l.places), l.cardWidth)
			}
		}
	}
}

func TestAChoiceMadeAheadLapsesWhenItsMeaningChanges(t *testing.T) {
	const reader = 1 // the big blind
	raise, call := holdem.Action{Kind: holdem.Raise, To: 300}, holdem.Action{Kind: holdem.Call}
	for _, c := range []struct {
		intent intent
		then   []holdem.Action
		want   holdem.ActionKind // 0 if it lapses
	}{
		{checkOrFold, []holdem.Action{call, call}, holdem.Check},
		{checkOrFold, []holdem.Action{raise, call}, holdem.Fold},
		{callThat, []holdem.Action{call, call}, holdem.Check},
		{callThat, []holdem.Action{raise, call}, 0},
		{callAny, []holdem.Action{raise, call}, holdem.Call},
		// A view may skip the reader's own turn, if it timed out.
		{callAny, []holdem.Action{call, call, {Kind: holdem.Check}, raise}, 0},
	} {
		hand, _ := holdem.Deal(holdem.Stakes{SmallBlind: 50, BigBlind: 100}.Setup([]holdem.Chips{1000, 1000, 1000}, false), holdem.NewDeck())
		chosen := aheadOf(c.intent, &tourney.HandView{Number: 1, View: hand.View(reader)})
		for _, action := range c.then {
			if err := hand.Act(hand.Turn(), action); err != nil {
				t.Fatal(err)
			}
		}
		var got holdem.ActionKind
		if chosen.stands(&tourney.HandView{Number: 1, View: hand.View(reader)}) {
			got = chosen.action(hand.Legal()).Kind
		}
		if got != c.want || chosen.stands(&tourney.HandView{Number: 2, View: hand.View(reader)}) {
			t.Errorf("intent %d after %v plays %d, and should play %d in this hand alone", c.intent, c.then, got, c.want)
		}
	}
}

func TestAmountsAreReadAsTyped(t *testing.T) {
	for text, want := range map[string]holdem.Chips{
		"1200": 1200, " 1,200 ": 1200, "1 200": 1200, "1.200": 1200, "１２００": 1200, "1.2k": 1200, "1,2 K": 1200, "2m": 2e6,
		"99999999999999999999": holdem.MaxChips, "": 0, "k": 0, "12.5": 0, "-5": 0, "1e3": 0, ".500": 0, "1.2.3k": 0,
	} {
		if got, ok := typedChips(text); ok != (want != 0) || ok && got != want {
			t.Errorf("%q is read as %d, %v", text, got, ok)
		}
	}
}

func TestHandsAndChipsAreNamed(t *testing.T) {
	w := i18n.English()
	for cards, want := range map[string]string{
		"Kd8s": "High card, king", "6c6d": "Pair of sixes", "As2d3c4h5s": "Straight, five high", "AhKhQhJhTh2c": "Royal flush",
		"KsKdKcTsTd2c2d": "Full house, kings over tens", "9s9d4c4dAsAd2c": "Two pair, aces and nines",
	} {
		if got := handName(w, mustCards(cards)); got != want {
			t.Errorf("%s is called %q", cards, got)
		}
	}
	for category, example := range examples {
		if got := holdem.Evaluate(holdem.SetOf(example.cards...)).Category(); int(got) != category {
			t.Errorf("the example of a %s is a %s", categories[category], categories[got])
		}
	}
	if got := fmt.Sprint(brief(w, 99_999), " ", brief(w, 999_999), " ", brief(w, 1_290_000), " ", brief(w, 5e12)); got != "99,999 999k 1.2M 5,000B" {
		t.Errorf("chips are written as %s", got)
	}
}

func TestAFaultInTheFormIsPinnedToItsField(t *testing.T) {
	now, w := time.Date(2030, 1, 31, 19, 0, 7, 0, time.UTC), i18n.English()
	check := func(field tourney.Field, level int, d draft) {
		_, fault := d.read(true, now, func(tourney.Config) error { return nil })
		if !fault.isAt(field, level) || fault.text(w) == "" {
			t.Errorf("a fault in %s of level %d is found as %+v", field, level, fault)
		}
	}
	for _, bad := range []string{"?\x01\"", "99999999999999999"} {
		for _, section := range sections {
			for _, term := range section.terms {
				if d := draftOf(cardroom.Default("Test"), now); term.kind != aChoice && (term.kind != aName || bad[0] == '?') {
					d.terms[term.field] = bad
					check(term.field, 0, d)
				}
			}
		}
		for i, term := range levelTerms {
			d := draftOf(cardroom.Default("Test"), now)
			d.levels[4][i] = bad
			check(term.field, 5, d)
		}
	}
}
