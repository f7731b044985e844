package holdem_test

import (
	"slices"
	"testing"

	"busbar/sim/holdem"
)

func TestAnUncalledBetIsReturned(t *testing.T) {
	deal(t, blinds, chips{1000, 1000, 1000}, descending).play("2 raise 400, 0 fold, 1 fold").
		tells("return 2 300, collect 250, award 2 250", holdem.Returned, holdem.Collected, holdem.Awarded, holdem.Showed).ends(950, 900, 1150)
	deal(t, blinds, chips{1000, 1000, 1000}, descending).play("2 fold, 0 fold").tells("return 1 50", holdem.Returned).ends(950, 1050, 1000)
	deal(t, blinds, chips{300, 1000}, descending).play("1 raise 1000, 0 call").tells("return 1 700", holdem.Returned).ends(600, 700)
}

func TestFoldedPlayersChipsStayInTheSidePotsThatTheyReached(t *testing.T) {
	h := deal(t, blinds, chips{200, 600, 2000, 2000, 2000}, descending).
		play("2 raise 400, 3 call, 4 call, 0 call, 1 call").play("1 raise 200, 2 raise 800, 3 call, 4 fold")
	want := []holdem.Pot{{Amount: 1000, Eligible: 0b01111}, {Amount: 1400, Eligible: 0b01110}, {Amount: 1200, Eligible: 0b01100}}
	if got := h.View(holdem.Nobody).Pots; !slices.Equal(got, want) {
		t.Errorf("the pots are %v, want %v", got, want)
	}
	h.play("2 check, 3 raise 100, 2 fold").tells("award 3 1200, award 1 1400, award 0 1000", holdem.Awarded).ends(1000, 1400, 800, 2000, 1600)
}

func TestThreeOrMoreAllInsWithTies(t *testing.T) {
	// The pots are 505, 800, 600 and 400. Players 0, 1 and 3 tie, and 2 beats 4.
	deal(t, blinds, chips{101, 301, 501, 701, 900}, "AsKs AhKh QsJs AdKd 4s5h / Ac2d7c8dTh").
		play("2 raise 501, 3 raise 701, 4 call, 0 call, 1 call").
		tells("award 3 400, award 3 600, award 1 400, award 3 400, award 0 169, award 1 168, award 3 168", holdem.Awarded).
		ends(169, 568, 0, 1568, 199)
}

func TestOddChipsGoOneEachToTheFirstWinnersLeftOfTheButton(t *testing.T) {
	deal(t, holdem.Stakes{SmallBlind: 2, BigBlind: 4}, chips{100, 100, 100, 100}, "2c3c 2d3d 2h3h 4c4d / AsKsQsJsTs").
		play("2 call, 3 call, 0 fold, 1 check").checkDown().ends(98, 101, 101, 100)
}

func TestEachSidePotIsSplitByItself(t *testing.T) {
	// The pots are 505 and 303, so the first winner has two odd chips where one pot of 808 would have none.
	deal(t, blinds, chips{202, 202, 202, 101, 101}, "AsKs AhKh 4s5h 4h5s 4d5d / Ac2d7c8dTh").
		play("2 raise 202, 3 call, 4 call, 0 call, 1 call").ends(405, 403, 0, 0, 0)
}

func TestTheOrderOfShowing(t *testing.T) {
	const toTheRiver = "2 call, 0 call, 1 check, 0 check, 1 check, 2 check, 0 check, 1 check, 2 raise 100, 0 call, 1 call"
	river := func(t *testing.T, cards string) table {
		return deal(t, blinds, chips{1000, 1000, 1000}, cards).play(toTheRiver)
	}
	t.Run("with no bet on the river, from the left of the button, and the beaten muck", func(t *testing.T) {
		river(t, descending).checkDown().tells("show 0, muck 1, muck 2", holdem.Showed, holdem.Mucked)
	})
	t.Run("the last to bet on the river first", func(t *testing.T) {
		river(t, descending).play("0 check, 1 raise 100, 2 call, 0 call").tells("show 1, muck 2, show 0", holdem.Showed, holdem.Mucked)
	})
	t.Run("a tie is shown", func(t *testing.T) {
		river(t, "AsKs 4s5h AhKh / Ac2d7c8dTh").checkDown().tells("show 0, muck 1, show 2", holdem.Showed, holdem.Mucked)
	})
	t.Run("every hand is shown if anyone is all in", func(t *testing.T) {
		deal(t, blinds, chips{200, 1000, 1000}, descending).play(toTheRiver).checkDown().tells("show 0, show 1, show 2", holdem.Showed, holdem.Mucked)
	})
}

func TestTrimmedAntesCountAsBets(t *testing.T) {
	play := func(trim bool, antes ...holdem.Chips) table {
		setup := blinds.Setup(chips{1000, 1000, 1000}, false)
		setup.Antes, setup.TrimAntes = antes, trim
		return table{must(holdem.Deal(setup, stacked(3, descending))), t}.play("2 call, 0 call, 1 check")
	}
	play(false, 10, 30, 50).checkDown().ends(1280, 870, 850)
	// Nobody matches the last 20 of the largest ante, and the smallest wins only 10 of each.
	play(true, 10, 30, 50).checkDown().ends(1220, 910, 870)
	play(true, 10, 30, 50).play("0 check, 1 fold, 2 fold").ends(1260, 870, 870)
}
