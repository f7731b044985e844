package phh

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// cashGame is a hand of three players whose cards are not known until they are shown.
func cashGame(blinds, stacks string, actions ...string) string {
	return fmt.Sprintf("variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [%s]\nmin_bet = 1\nstarting_stacks = [%s]\n"+
		"actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 ????', '%s']\n", blinds, stacks, strings.Join(actions, "', '"))
}

func TestHandsOfCashGames(t *testing.T) {
	const board, checks = "d db 2c7d9h', 'd db Js', 'd db 3s", "p2 cc', 'p3 cc"
	for name, c := range map[string]struct{ text, want string }{
		"cents that floats cannot hold": {cashGame("0.1, 0.29, 0", "1.13, 4.35, 8.2", "p3 cbr 2.01", "p1 f", "p2 f"), "[1.03 4.06 8.59]"},
		"a writer's rounding noise":     {cashGame("0.5, 1, 0", "0.7999999999999972, 5, 5", "p3 f", "p1 f"), "[0.30 5.50 5]"},
		"cents only in an action":       {cashGame("1, 2, 0", "9, 9, 9", "p3 cbr 4.25", "p1 cc", "p2 f", "d db 2c7d9h", "p1 f"), "[4.75 7 15.25]"},
		"finer than cents":              {cashGame("0.005, 1, 0", "9, 9, 9", "p3 f", "p1 f"), "[8.995 9.005 9]"},
		"an odd cent": {
			cashGame("0.25, 1, 0", "9, 1, 1", "p3 cc", "p1 f", "p2 sm AsKd", "p3 sm AhKc", board), "[8.75 1.13 1.12]",
		},
		"tenths split to the cent": {
			cashGame("0.5, 1, 0", "9, 1, 1", "p3 cc", "p1 f", "p2 sm AsKd", "p3 sm AhKc", board), "[8.50 1.25 1.25]",
		},
		"a posted blind may check": {cashGame("1, 2, -2", "9, 9, 9", "p3 cc", "p1 f", "p2 cbr 6", "p3 f"), "[8 12 7]"},
		"an unknown stack covers":  {cashGame("1, 2, 0", "9, inf, 50", "p3 cbr 50", "p1 f", "p2 cc", board, "p2 sm 4c4d", "p3 sm AhAc"), "[8 inf 101]"},
		"an unknown stack is all in": {
			cashGame("1, 2, 0", "9, inf, 50", "p3 cbr 20", "p1 f", "p2 cc", board, "p2 sm 4c4d", "p3 sm AhAc"), "[8 inf 71]",
		},
		"known stacks must act": {
			cashGame("1, 2, 0", "inf, 50, 50", "p3 cbr 20", "p1 f", "p2 cc", board), "those cards are not due; p2 is to act",
		},
		"a street that is begun must end": {
			cashGame("1, 2, 0", "9, inf, inf", "p3 cc", "p1 f", "p2 cc", "d db 2c7d9h", checks, "d db Js", "p2 cc", "d db 3s"), "p3 is to act",
		},
		"nobody shows for a side pot": {
			cashGame("1, 2, 0", "9, 50, 50", "p3 cbr 50", "p1 cc", "p2 cc", board, "p1 sm AsAh", "p2 sm ????", "p3 sm ????"),
			"for side pot 1, no hand at the showdown is known",
		},
	} {
		t.Run(name, func(t *testing.T) {
			entries, faults := readAll(c.text)
			if faults != nil {
				if !strings.Contains(faults[0], c.want) {
					t.Errorf("got %q, want %s", faults, c.want)
				}
				return
			}
			hand := entries[0].Hand
			if got := fmt.Sprint(hand.written(hand.Stacks())); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			file, err := Write(hand)
			if again, faults := readAll(string(file)); err != nil || faults != nil || !reflect.DeepEqual(again[0].Hand, hand) || !again[0].Agrees() {
				t.Errorf("written again, it gives %v and %q:\n%s", err, faults, file)
			}
		})
	}
}

func TestAHandWithCentsAgreesOnlyToTheCent(t *testing.T) {
	for recorded, want := range map[string]bool{"4.1, 5.25, inf": true, "4.1, 5.255, 70": true, "4.1, 5.24, inf": false, "4.11, 5.25, inf": false} {
		entries, faults := readAll(cashGame("0.25, 1, 0", "4.35, 5, inf", "p3 f", "p1 f") + "finishing_stacks = [" + recorded + "]")
		if faults != nil || entries[0].Agrees() != want {
			t.Errorf("%s: got %q, and want %t", recorded, faults, want)
		}
	}
}
