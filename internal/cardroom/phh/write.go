package phh

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"busbar/sim/holdem"
)

// document is a hand as it is written, in the format's usual order.
type document struct {
	Variant   string        `toml:"variant"`
	TrimAntes bool          `toml:"ante_trimming_status"`
	Antes     []json.Number `toml:"antes"`
	Blinds    []json.Number `toml:"blinds_or_straddles"`
	MinBet    json.Number   `toml:"min_bet"`
	Starting  []json.Number `toml:"starting_stacks"`
	Actions   []string      `toml:"actions"`
	Event     string        `toml:"event,omitempty"`
	Number    int           `toml:"hand,omitempty"`
	Players   []string      `toml:"players,omitempty"`
	Finishing []json.Number `toml:"finishing_stacks,omitempty"`
}

// Write returns a .phh file. Cards that the view's reader has not seen are written as "??".
func Write(hand Hand) ([]byte, error) {
	setup, d := hand.View.Setup, hand.Decimals
	blinds := d.amounts(setup.Blinds)
	for i := range blinds {
		if setup.Posted.Has(i) {
			blinds[i] = "-" + blinds[i]
		}
	}
	doc := document{
		Variant: noLimitHoldem, TrimAntes: setup.TrimAntes, Antes: byPlayer(d.amounts(setup.Antes)), Blinds: byPlayer(blinds),
		MinBet: d.Amount(setup.MinBet), Starting: hand.written(setup.Stacks), Event: validText(hand.Event), Number: hand.Number,
	}
	for _, event := range hand.View.Events {
		if action := actionFor(event, d); action != "" {
			doc.Actions = append(doc.Actions, action)
		}
	}
	for _, name := range hand.Players {
		doc.Players = append(doc.Players, validText(name))
	}
	if hand.View.Over {
		doc.Finishing = hand.written(hand.Stacks())
	}
	var file bytes.Buffer
	err := toml.NewEncoder(&file).SetMarshalJSONNumbers(true).Encode(doc)
	return file.Bytes(), err
}

func (h Hand) written(stacks []holdem.Chips) []json.Number {
	amounts := h.Decimals.amounts(stacks)
	for i := range amounts {
		if h.UnknownStacks.Has(i) {
			amounts[i] = "inf"
		}
	}
	return amounts
}

// WriteAll returns a .phhs file.
func WriteAll(hands []Hand) ([]byte, error) {
	var file []byte
	for i, hand := range hands {
		text, err := Write(hand)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			file = append(file, '\n')
		}
		file = fmt.Appendf(file, "[%d]\n%s", i+1, text)
	}
	return file, nil
}

// validText mends what is not UTF-8, which TOML has no way to hold.
func validText(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// actionFor is empty for the events that the format implies.
func actionFor(e holdem.Event, d Decimals) string {
	player := playerName(e.Player)
	var cards strings.Builder
	for _, card := range e.Dealt() {
		cards.WriteString(card.String())
	}
	switch e.Kind {
	case holdem.DealtHole:
		return "d dh " + player + " " + cards.String()
	case holdem.DealtBoard:
		return "d db " + cards.String()
	case holdem.Folded:
		return player + " f"
	case holdem.Checked, holdem.Called:
		return player + " cc"
	case holdem.Bet, holdem.Raised:
		return fmt.Sprintf("%s cbr %s", player, d.Amount(e.To))
	case holdem.Showed:
		return player + " sm " + cards.String()
	case holdem.Mucked:
		return player + " sm"
	default:
		return ""
	}
}
