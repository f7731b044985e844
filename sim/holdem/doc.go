// Package holdem plays one hand of no-limit Texas Hold'em by the rules of the
// Tournament Directors Association.
//
// Players are numbered from 0, clockwise from the left of the button, so the
// last has the button. With three or more, player 0 is the small blind, or the
// big blind if the small blind is dead. Heads-up, player 0 is the big blind,
// and player 1 has the button and the small blind.
//
// [Deal] starts a hand that deals itself from a deck, and waits only for
// [Hand.Act]. [Transcribe] starts one that is told each card, as a hand history
// tells it. Either way, all that happens is a list of events, and a [View] is
// what one reader may know of them.
package holdem
