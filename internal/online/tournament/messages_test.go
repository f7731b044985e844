package tournament_test

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

func manual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../../docs/programmers/protocol-holdem.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// The messages are made of the rules' own types, so a new name there would change the protocol unnoticed.
func TestTheManualNamesEveryFieldOfEveryMessage(t *testing.T) {
	code := strings.Join(regexp.MustCompile("(?s)```.*?```|`[^`]+`").FindAllString(manual(t), -1), " ")
	var look func(reflect.Type)
	look = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array:
			look(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name == "-" {
					continue
				}
				if field.IsExported() && !field.Anonymous && (name == "" || !regexp.MustCompile(`\b`+name+`\b`).MatchString(code)) {
					t.Errorf("%s.%s is sent as %q, which the manual lacks", of, field.Name, name)
				}
				look(field.Type)
			}
		default:
		}
	}
	for _, letter := range []wire.Letter{tournament.Ask{}, tournament.Watch{}, tournament.Terms{}, tournament.Answer{}, tournament.View{}, tournament.Hand{}, tournament.Page{}} {
		look(reflect.TypeOf(letter))
	}
	look(reflect.TypeFor[tournament.Listing]())
}

func TestTheManualsSetupOpensATournament(t *testing.T) {
	var setup tournament.Setup
	if err := json.Unmarshal([]byte(regexp.MustCompile("(?s)```json(.*?)```").FindStringSubmatch(manual(t))[1]), &setup); err != nil || setup.Check() != nil {
		t.Errorf("it gives %v and %v", err, setup.Check())
	}
}

func wantNumbers[T ~uint8](t *testing.T, first T, values ...T) {
	t.Helper()
	for i, value := range values {
		if want := first + T(i); value != want {
			t.Errorf("%T %d has become %d", value, want, value)
		}
	}
}

func TestTheNumbersOfTheProtocolNeverChange(t *testing.T) {
	wantNumbers[wire.Kind](t, 48, tournament.KindAsk, tournament.KindWatch, tournament.KindTurnPage, tournament.KindTerms, tournament.KindAnswer,
		tournament.KindView, tournament.KindYourTurn, tournament.KindHand, tournament.KindPage, tournament.KindRecall)
	wantNumbers(t, 2, tourney.StartNow, tourney.Register, tourney.Withdraw, tourney.Act, tourney.SitOut, tourney.SitIn)
	wantNumbers(t, 10, tourney.Resign, tourney.Reenter)
	wantNumbers(t, 0, tourney.ByStack, tourney.Balanced)
	wantNumbers(t, 0, tourney.Announced, tourney.Registering, tourney.Running, tourney.Finished, tourney.Cancelled, tourney.Expired)
	wantNumbers(t, 0, tourney.Absent, tourney.Registered, tourney.Waiting, tourney.Seated, tourney.Out)
	wantNumbers(t, 1, tourney.Busted, tourney.Resigned, tourney.Removed)
	wantNumbers(t, 1, holdem.Fold, holdem.Check, holdem.Call, holdem.Raise)
	wantNumbers(t, 0, holdem.Preflop, holdem.Flop, holdem.Turn, holdem.River)
	wantNumbers(t, 1, holdem.PostedAnte, holdem.PostedBlind, holdem.DealtHole, holdem.Folded, holdem.Checked, holdem.Called, holdem.Bet,
		holdem.Raised, holdem.Returned, holdem.Collected, holdem.DealtBoard, holdem.Showed, holdem.Mucked, holdem.Awarded)
}
