package holdem

import (
	"fmt"
	"strconv"
	"strings"

	"busbar/internal/i18n"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

func figure[T ~int | ~int32 | ~int64](n T) string { return i18n.Number(int64(n)) }

// brief writes chips in at most six characters. It rounds down, so nobody seems to have more than they do.
func brief(w *i18n.Words, chips holdem.Chips) string {
	unit, key := holdem.Chips(1e9), "holdem.figure.billions"
	switch {
	case chips < 100_000:
		return figure(chips)
	case chips < 1e6:
		unit, key = 1e3, "holdem.figure.thousands"
	case chips < 1e9:
		unit, key = 1e6, "holdem.figure.millions"
	}
	return w.Phrase(key, i18n.With{"N": roughly(chips, unit)})
}

// roughly writes a ratio with one decimal while it is under a hundred, unless that would be zero.
func roughly(chips, unit holdem.Chips) string {
	if chips >= 100*unit {
		return figure(chips / unit)
	}
	return strings.TrimSuffix(i18n.Tenths(int64(chips), int64(unit)), ".0")
}

func amount(w *i18n.Words, key string, chips holdem.Chips) string {
	return w.Phrase(key, i18n.With{"Chips": brief(w, chips)})
}

// exactly is for an amount that the player is about to put in.
func exactly(w *i18n.Words, key string, chips holdem.Chips) string {
	return w.Phrase(key, i18n.With{"Chips": figure(chips)})
}

func rankOf(w *i18n.Words, rank, of int) string {
	return w.Phrase("holdem.figure.rank", i18n.With{"N": figure(rank), "Of": figure(of)})
}

func outOf(w *i18n.Words, n, of int) string {
	return w.Phrase("holdem.figure.out-of", i18n.With{"N": figure(n), "Of": figure(of)})
}

func blinds(w *i18n.Words, stakes holdem.Stakes) string {
	return w.Phrase("holdem.figure.blinds", i18n.With{"Small": brief(w, stakes.SmallBlind), "Big": brief(w, stakes.BigBlind)})
}

func blindsAndAnte(w *i18n.Words, stakes holdem.Stakes) string {
	if stakes.Ante == 0 {
		return blinds(w, stakes)
	}
	return w.Phrase("holdem.figure.blinds-ante", i18n.With{"Blinds": blinds(w, stakes), "Ante": brief(w, stakes.Ante)})
}

// seconds rounds up, so that a countdown reads zero only when it has run out.
func seconds(left tourney.Millis) int64 {
	return int64((max(left, 0) + tourney.Second - 1) / tourney.Second)
}

func countdown(w *i18n.Words, left tourney.Millis) string {
	switch s := seconds(left); {
	case left >= 2*tourney.Day:
		return w.Count("holdem.figure.days", int64(left/tourney.Day))
	case s >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	default:
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
}

func timed(w *i18n.Words, key string, left tourney.Millis) string {
	return w.Phrase(key, i18n.With{"Time": countdown(w, left)})
}

func rankSign(rank holdem.Rank) string {
	if rank <= holdem.Ten {
		return strconv.Itoa(int(rank))
	}
	return string("JQKA"[rank-holdem.Jack])
}

func cardsText(cards []holdem.Card) string {
	var signs []string
	for _, card := range cards {
		if card != holdem.Unknown {
			signs = append(signs, rankSign(card.Rank())+string([]rune("♣♦♥♠")[card.Suit()]))
		}
	}
	return strings.Join(signs, " ")
}

var categories = [holdem.CategoryCount]string{
	"high-card", "pair", "two-pair", "three-of-a-kind", "straight", "flush", "full-house", "four-of-a-kind", "straight-flush",
}

// handName names the best hand among some cards, as in "Full house, kings over tens".
func handName(w *i18n.Words, cards []holdem.Card) string {
	strength := holdem.Evaluate(holdem.SetOf(cards...))
	ranks := strength.Ranks()
	if strength.Category() == holdem.StraightFlush && ranks[0] == holdem.Ace {
		return w.Say("holdem.made.royal-flush")
	}
	first, second := strconv.Itoa(int(ranks[0])), strconv.Itoa(int(ranks[min(1, len(ranks)-1)]))
	return w.Phrase("holdem.made."+categories[strength.Category()], i18n.With{
		"Top": w.Say("holdem.rank." + first), "Tops": w.Say("holdem.ranks." + first), "Seconds": w.Say("holdem.ranks." + second),
	})
}

// deeds has the end of the keys for an event's tag on a seat and its line in the story of a hand.
var deeds = map[holdem.EventKind]string{
	holdem.PostedBlind: "blind", holdem.Folded: "fold", holdem.Checked: "check", holdem.Called: "call", holdem.Bet: "bet",
	holdem.Raised: "raise", holdem.Returned: "returned", holdem.Showed: "show", holdem.Mucked: "muck", holdem.Awarded: "win",
}

// tell returns an event's line in the story of a hand. Antes, dealing and sweeping up have none.
func tell(w *i18n.Words, e holdem.Event, names []string) (line string, ok bool) {
	with := i18n.With{"Chips": figure(max(e.To, e.Amount)), "Cards": cardsText(e.Dealt())}
	if e.Kind == holdem.DealtBoard {
		return w.Phrase("holdem.story.street-"+strconv.Itoa(int(e.Street)), with), true
	}
	deed, ok := deeds[e.Kind]
	switch {
	case !ok:
		return "", false
	case e.AllIn:
		deed = "all-in"
	case e.Kind == holdem.Called || e.Kind == holdem.Returned:
		with["Chips"] = figure(e.Amount)
	case e.Kind == holdem.Awarded && e.Pot > 0:
		deed = "win-side"
	}
	with["Name"] = names[e.Player]
	return w.Phrase("holdem.story."+deed, with), true
}
