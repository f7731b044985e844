package holdem_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"busbar/sim/holdem"
)

type chips = []holdem.Chips

var blinds = holdem.Stakes{SmallBlind: 50, BigBlind: 100}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cards(text string) []holdem.Card {
	return must(holdem.ParseCards(strings.ReplaceAll(text, " ", "")))
}

// descending is five players' cards and a board, on which each beats the next.
const descending = "AsAh KsKh QsQh JsJh 9s9h / 2c3d7c8dTh"

// stacked makes a deck that deals "HOLE HOLE... / BOARD" to the first n players.
func stacked(n int, deal string) holdem.Deck {
	holeText, boardText, _ := strings.Cut(deal, "/")
	holes, top := cards(holeText), make([]holdem.Card, 2*n)
	for i := range top {
		top[i%2*n+i/2] = holes[i]
	}
	deck := holdem.NewDeck()
	for place, card := range slices.Concat(top, cards(boardText)) {
		at := slices.Index(deck[:], card)
		deck[place], deck[at] = deck[at], deck[place]
	}
	return deck
}

// table is a hand that a test plays by a script, such as "2 raise 300, 0 fold, 1 call".
type table struct {
	*holdem.Hand
	t *testing.T
}

func deal(t *testing.T, stakes holdem.Stakes, stacks chips, deal string) table {
	return table{must(holdem.Deal(stakes.Setup(stacks, false), stacked(len(stacks), deal))), t}
}

func (h table) try(step string) error {
	words := append(strings.Fields(step), "0")
	kind := slices.Index([]string{"nothing", "fold", "check", "call", "raise", "resign", "dance"}, words[1])
	return h.Act(must(strconv.Atoi(words[0])), holdem.Action{Kind: holdem.ActionKind(kind), To: holdem.Chips(must(strconv.Atoi(words[2])))})
}

func (h table) play(script string) table {
	h.t.Helper()
	for step := range strings.SplitSeq(script, ",") {
		if err := h.try(step); err != nil {
			h.t.Fatalf("%s: %v", step, err)
		}
	}
	return h
}

func (h table) checkDown() table {
	h.t.Helper()
	for !h.Over() {
		h.play(fmt.Sprint(h.Turn(), " check"))
	}
	return h
}

func (h table) refuses(step string, want error) table {
	h.t.Helper()
	view, moves := h.View(0), h.Moves()
	if err := h.try(step); !errors.Is(err, want) {
		h.t.Fatalf("%s: got %v, want %v", step, err, want)
	}
	if !reflect.DeepEqual(view, h.View(0)) || !slices.Equal(moves, h.Moves()) {
		h.t.Fatalf("%s was refused, but changed the hand", step)
	}
	return h
}

func (h table) offers(player int, call, least, most holdem.Chips) table {
	h.t.Helper()
	if want := (holdem.Legal{Call: call, MinRaiseTo: least, MaxRaiseTo: most}); h.Turn() != player || h.Legal() != want {
		h.t.Fatalf("player %d may do %+v, want player %d and %+v", h.Turn(), h.Legal(), player, want)
	}
	return h
}

func (h table) ends(want ...holdem.Chips) {
	h.t.Helper()
	var got chips
	for player := range want {
		got = append(got, h.Stack(player))
	}
	if !h.Over() || !slices.Equal(got, want) {
		h.t.Fatalf("over is %v with stacks %d, want %d", h.Over(), got, want)
	}
}

var eventNames = strings.Fields("- ante blind hole fold check call bet raise return collect board show muck award")

// tells checks the events of the given kinds, as "KIND PLAYER AMOUNT" with what is lacking left out.
func (h table) tells(want string, kinds ...holdem.EventKind) table {
	h.t.Helper()
	var got []string
	for _, e := range h.View(holdem.Nobody).Events {
		if !slices.Contains(kinds, e.Kind) {
			continue
		}
		text := eventNames[e.Kind]
		if e.Player != holdem.Nobody {
			text += fmt.Sprint(" ", e.Player)
		}
		if e.Amount > 0 {
			text += fmt.Sprint(" ", e.Amount)
		}
		got = append(got, text)
	}
	if text := strings.Join(got, ", "); text != want {
		h.t.Fatalf("the events are\n%s, want\n%s", text, want)
	}
	return h
}
