package profile

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"busbar/internal/cardroom/phh"
	"busbar/sim/tourney"
)

// HoldemHand is a hand that the player was dealt into. The player is its view's Reader.
type HoldemHand struct {
	phh.Hand
	Played time.Time
}

// holdemHandData holds a hand as PHH, since reading that plays it through and so proves it sound.
type holdemHandData struct {
	Played time.Time `json:"played"`
	Reader int       `json:"reader"`
	PHH    string    `json:"phh"`
}

func openHoldemHand(r record) (HoldemHand, error) {
	data, _ := decode[holdemHandData](r) // what does not decode has no hand in it
	for entry, err := range phh.Read("hand.phh", []byte(data.PHH)) {
		if err == nil && data.Reader >= 0 && data.Reader < len(entry.Players) && len(entry.Players) == len(entry.View.Players) {
			entry.View.Reader = data.Reader
			return HoldemHand{entry.Hand, data.Played}, nil
		}
	}
	return HoldemHand{}, errDamaged
}

func describeHoldemHand(_ string, r record) (Item, error) {
	hand, err := openHoldemHand(r)
	return Item{Kind: HoldemHandsKind, Name: hand.Event, Saved: hand.Played}, err
}

// makeRoomForHand moves the hands of whole tournaments to the bin, beginning with the
// one that was played longest ago. The tournament in play keeps all of its own.
func (p *Profile) makeRoomForHand(name string) {
	names := p.names(holdemHandPrefix)
	if len(names) < MostHoldemHands || slices.Contains(names, name) {
		return
	}
	excess := len(names) + 1 - MostHoldemHands
	for _, hands := range slices.Backward(p.items(holdemHandPrefix)) {
		if excess > 0 && hands.Key != keyOf(name) {
			p.discard(hands.Key, Crowded)
			excess -= int(hands.Figure)
		}
	}
}

// HoldemHands returns the hands, the newest tournament's last hand first.
func (p *Profile) HoldemHands() []HoldemHand {
	var hands []HoldemHand
	for _, name := range p.newestFirst(holdemHandPrefix) {
		if hand, ok := read(&p.shelf, name, openHoldemHand); ok {
			hands = append(hands, hand)
		}
	}
	return hands
}

// AddHoldemHand keeps a hand of the tournament with an ID. One that is reported twice is kept once.
func (p *Profile) AddHoldemHand(id string, finished tourney.HandRecord, now time.Time) error {
	dealt := finished.Table.Hand
	hand := phh.Hand{View: dealt.View, Event: finished.Tournament, Number: cmp.Or(dealt.Own, int(dealt.Number))}
	for _, seat := range dealt.Seats {
		hand.Players = append(hand.Players, finished.Table.Seats[seat].Name)
	}
	text, err := phh.Write(hand)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s%s.%010d", holdemHandPrefix, id, dealt.Number)
	p.makeRoomForHand(name)
	write(&p.shelf, name, holdemHandData{now.UTC(), dealt.View.Reader, string(text)})
	return nil
}
