package phh

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"busbar/internal/typed"
	"busbar/sim/holdem"
)

var (
	errNoAction = errors.New(`this is not an action of Hold'em: those are "d dh PLAYER CARDS", "d db CARDS", and a player with f, cc, "cbr AMOUNT", sm or "sm CARDS"`)
	playerWord  = regexp.MustCompile(`^p[0-9]{1,2}$`)
	amountWord  = regexp.MustCompile(`^[0-9]+(\.[0-9]+)?$`)
)

// replayer tells a transcript the actions of a file.
type replayer struct {
	*holdem.Transcript
	// faceDown are those who came to the showdown with cards that the file does not give.
	faceDown []int
	// afterChoice says that the last action was a player's check, call, bet or fold.
	afterChoice bool
}

func replay(setup holdem.Setup, actions []string) (*holdem.View, error) {
	transcript, err := holdem.Transcribe(setup)
	if err != nil {
		return nil, err
	}
	r := &replayer{Transcript: transcript}
	for i, action := range actions {
		if err := r.do(action); err != nil {
			if errors.Is(err, holdem.ErrOutOfTurn) || errors.Is(err, holdem.ErrDealNotDue) || errors.Is(err, holdem.ErrShowNotDue) {
				err = fmt.Errorf("%w; %s", err, awaited(r.View()))
			}
			return nil, fmt.Errorf("action %d, %s, is illegal: %w", i+1, typed.Quote(action), err)
		}
	}
	return r.finish()
}

func (r *replayer) do(action string) error {
	action, _, _ = strings.Cut(action, "#")
	words := strings.Fields(strings.ToLower(action))
	switch {
	case len(words) == 0:
		return nil
	case len(words) < 2:
		return errNoAction
	case words[0] == "d":
		r.afterChoice = false
		return r.deal(words[1], words[2:])
	}
	player, err := parsePlayer(words[0])
	if err != nil {
		return err
	}
	switch verb, rest := words[1], words[2:]; {
	case verb == "f" && len(rest) == 0:
		return r.choose(player, holdem.Action{Kind: holdem.Fold})
	case verb == "cc" && len(rest) == 0:
		if r.idleCheck(player) {
			r.afterChoice = false
			return nil
		}
		return r.choose(player, r.Legal().CheckOrCall())
	case verb == "cbr" && len(rest) == 1:
		to, err := parseAmount(rest[0])
		if err != nil {
			return err
		}
		return r.choose(player, holdem.Action{Kind: holdem.Raise, To: to})
	case verb == "sm" && len(rest) == 0:
		return r.Muck(player)
	case verb == "sm":
		return r.show(player, strings.Join(rest, ""))
	}
	return errNoAction
}

func (r *replayer) deal(verb string, words []string) error {
	switch {
	case verb == "db" && len(words) > 0:
		cards, err := holdem.ParseCards(strings.Join(words, ""))
		if err != nil {
			return err
		}
		return r.DealBoard(cards...)
	case verb == "dh" && len(words) > 1:
		player, err := parsePlayer(words[0])
		if err != nil {
			return err
		}
		cards, err := parseHole(strings.Join(words[1:], ""))
		if err != nil {
			return err
		}
		return r.DealHole(player, cards)
	}
	return errNoAction
}

func (r *replayer) choose(player int, action holdem.Action) error {
	r.afterChoice = true
	return r.Act(player, action)
}

// idleCheck reports whether a player is the last with chips, and the street's betting has just ended before
// reaching them. Some writers give that player a check, though there is nobody left to bet against.
func (r *replayer) idleCheck(player int) bool {
	if r.Turn() != holdem.Nobody || !r.afterChoice {
		return false
	}
	view := r.View()
	for i, p := range view.Players {
		if hasChips := p.InHand() && !p.AllIn(); hasChips != (i == player) {
			return false
		}
	}
	return player >= 0 && player < len(view.Players) && !view.Over && !slices.ContainsFunc(view.Events, func(e holdem.Event) bool {
		return e.Player == player && e.Street == view.Street && slices.Contains(choices, e.Kind)
	})
}

var choices = []holdem.EventKind{holdem.Checked, holdem.Called, holdem.Bet, holdem.Raised}

func (r *replayer) show(player int, text string) (err error) {
	var cards [2]holdem.Card
	if text != "-" { // which shows the cards that were dealt
		if cards, err = parseHole(text); err != nil {
			return err
		}
	}
	if err = r.Show(player, cards); errors.Is(err, holdem.ErrUnknownCard) && slices.Contains(cards[:], holdem.Unknown) {
		r.faceDown = append(r.faceDown, player)
		return nil
	}
	return err
}

// finish plays out a showdown that the file leaves unsaid. Known cards speak for
// themselves, and those that were shown as unknown lose to any that are known.
func (r *replayer) finish() (*holdem.View, error) {
	view := r.View()
	if !view.Over && view.Street == holdem.River && view.Turn == holdem.Nobody {
		shown := false
		for player := range view.Players {
			shown = r.Show(player, [2]holdem.Card{}) == nil || shown
		}
		for player, p := range r.View().Players {
			if shown && p.InHand() && !p.Shown && slices.Contains(r.faceDown, player) {
				if err := r.Muck(player); err != nil {
					return nil, err
				}
			}
		}
		view = r.View()
	}
	if !view.Over {
		return nil, fmt.Errorf("the actions stop before the hand is over; %s", awaited(view))
	}
	return view, nil
}

// awaited says what a hand that is not over needs next.
func awaited(view *holdem.View) string {
	if player := slices.IndexFunc(view.Players, func(p holdem.Player) bool { return !p.Dealt }); player >= 0 {
		return playerName(player) + " has no cards yet"
	}
	switch {
	case view.Turn != holdem.Nobody:
		return playerName(view.Turn) + " is to act"
	case view.Street < holdem.River:
		return "the " + [...]string{"flop", "turn", "river"}[view.Street] + " is to be dealt"
	case slices.Contains(view.Board, holdem.Unknown):
		return "a showdown needs the whole board"
	}
	return playerName(slices.IndexFunc(view.Players, func(p holdem.Player) bool { return p.InHand() && !p.Shown })) + " is to show or muck"
}

func playerName(player int) string { return "p" + strconv.Itoa(player+1) }

func parsePlayer(word string) (int, error) {
	if !playerWord.MatchString(word) {
		return 0, fmt.Errorf("%s is not a player, such as p1", typed.Quote(word))
	}
	number, err := strconv.Atoi(word[1:])
	return number - 1, err
}

func parseAmount(word string) (holdem.Chips, error) {
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || !amountWord.MatchString(word) {
		return 0, fmt.Errorf("%s is not an amount in plain digits", typed.Quote(word))
	}
	return asChips(number)
}

func parseHole(text string) (hole [2]holdem.Card, err error) {
	cards, err := holdem.ParseCards(text)
	if err == nil && len(cards) != len(hole) {
		err = fmt.Errorf("a player has %d cards, not %d", len(hole), len(cards))
	}
	copy(hole[:], cards)
	return hole, err
}
