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
	errNoHand   = errors.New("no hand at the showdown is known, so the rules cannot say who won")
	playerWord  = regexp.MustCompile(`^p[0-9]{1,2}$`)
	amountWord  = regexp.MustCompile(`^[0-9]+(\.[0-9]+)?$`)
)

// replayer tells a transcript the actions of a file.
type replayer struct {
	*holdem.Transcript
	decimals      Decimals
	unknownStacks holdem.PlayerSet
	// faceDown are those who came to the showdown with cards that the file does not give.
	faceDown holdem.PlayerSet
	// afterChoice says that the last action was a player's check, call, bet or fold.
	afterChoice bool
}

func (h *Hand) replay(setup holdem.Setup, actions []string) (*holdem.View, error) {
	transcript, err := holdem.Transcribe(setup)
	if err != nil {
		return nil, err
	}
	r := &replayer{Transcript: transcript, decimals: h.Decimals, unknownStacks: h.UnknownStacks}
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

func wordsOf(action string) []string {
	action, _, _ = strings.Cut(action, "#")
	return strings.Fields(strings.ToLower(action))
}

// raisesIn lists the amounts in some actions. One that is at fault counts as 0 until it is played.
func raisesIn(actions []string) (amounts []float64) {
	for _, action := range actions {
		if words := wordsOf(action); len(words) == 3 && words[1] == "cbr" {
			amount, _ := parseAmount(words[2])
			amounts = append(amounts, amount)
		}
	}
	return amounts
}

func (r *replayer) do(action string) error {
	words := wordsOf(action)
	switch {
	case len(words) == 0:
		return nil
	case len(words) < 2:
		return errNoAction
	case words[0] == "d":
		r.runOut()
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
		return r.raise(player, rest[0])
	case verb == "sm" && len(rest) == 0:
		r.runOut()
		return r.Muck(player)
	case verb == "sm":
		r.runOut()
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

func (r *replayer) raise(player int, word string) error {
	amount, err := parseAmount(word)
	if err != nil {
		return err
	}
	to, err := r.decimals.chips(amount)
	if err != nil {
		return err
	}
	// The rules would give the limits in chips, and not as the file counts.
	switch err = r.choose(player, holdem.Action{Kind: holdem.Raise, To: to}); {
	case errors.Is(err, holdem.ErrRaiseTooSmall):
		return fmt.Errorf("%w: the least is %s", holdem.ErrRaiseTooSmall, r.decimals.Amount(r.Legal().MinRaiseTo))
	case errors.Is(err, holdem.ErrRaiseTooLarge):
		return fmt.Errorf("%w: the most is %s", holdem.ErrRaiseTooLarge, r.decimals.Amount(r.Legal().MaxRaiseTo))
	}
	return err
}

// runOut checks through a street that the file gives no betting, if unknown stacks may have been all in before it.
func (r *replayer) runOut() {
	if r.unknownStacks == 0 || r.afterChoice || r.Turn() == holdem.Nobody {
		return
	}
	withChips := 0
	for i, p := range r.View().Players {
		if p.InHand() && !p.AllIn() && !r.unknownStacks.Has(i) {
			withChips++
		}
	}
	for withChips <= 1 && r.Turn() != holdem.Nobody {
		if r.Act(r.Turn(), holdem.Action{Kind: holdem.Check}) != nil {
			return // there is a blind to call
		}
	}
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
		r.faceDown |= 1 << player
		return nil
	}
	return err
}

// finish plays out what the file leaves unsaid at its end.
func (r *replayer) finish() (*holdem.View, error) {
	r.runOut()
	view := r.View()
	if !view.Over && view.Street == holdem.River && view.Turn == holdem.Nobody && !slices.Contains(view.Board, holdem.Unknown) {
		if err := r.showDown(len(view.Players)); err != nil {
			return nil, err
		}
		view = r.View()
	}
	if !view.Over {
		return nil, fmt.Errorf("the actions stop before the hand is over; %s", awaited(view))
	}
	return view, nil
}

// showDown lets known cards speak for themselves. Those that were shown as unknown lose to any that are known.
func (r *replayer) showDown(players int) error {
	var known holdem.PlayerSet
	for player := range players {
		if r.Show(player, [2]holdem.Card{}) == nil {
			known |= 1 << player
		}
	}
	view := r.View()
	for i, pot := range view.Pots {
		switch {
		case view.Over || pot.Eligible.Len() < 2 || pot.Eligible&known != 0:
		case i == 0:
			return errNoHand
		default:
			return fmt.Errorf("for side pot %d, %w", i, errNoHand)
		}
	}
	for player, p := range view.Players {
		if p.InHand() && !p.Shown && r.faceDown.Has(player) {
			if err := r.Muck(player); err != nil {
				return err
			}
		}
	}
	return nil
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

func parseAmount(word string) (float64, error) {
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || !amountWord.MatchString(word) {
		return 0, fmt.Errorf("%s is not an amount in plain digits", typed.Quote(word))
	}
	return number, nil
}

func parseHole(text string) (hole [2]holdem.Card, err error) {
	cards, err := holdem.ParseCards(text)
	if err == nil && len(cards) != len(hole) {
		err = fmt.Errorf("a player has %d cards, not %d", len(hole), len(cards))
	}
	copy(hole[:], cards)
	return hole, err
}
