package holdem_test

import (
	"errors"
	"testing"

	"busbar/sim/holdem"
)

func TestPlayStartsLeftOfTheBigBlindAndThenLeftOfTheButton(t *testing.T) {
	deal(t, blinds, chips{1000, 1000, 1000, 1000}, descending).
		offers(2, 100, 200, 1000).play("2 call, 3 call").offers(0, 50, 200, 1000).play("0 call").
		offers(1, 0, 200, 1000).play("1 check"). // the big blind's option
		offers(0, 0, 100, 900).checkDown().ends(1300, 900, 900, 900)
}

func TestHeadsUpTheButtonPostsTheSmallBlindAndActsFirstOnlyBeforeTheFlop(t *testing.T) {
	deal(t, blinds, chips{1000, 1000}, descending).tells("blind 0 100, blind 1 50", holdem.PostedBlind).
		offers(1, 50, 200, 1000).play("1 call, 0 check").offers(0, 0, 100, 900)
	deal(t, holdem.Stakes{SmallBlind: 100, BigBlind: 100}, chips{1000, 1000}, descending).offers(1, 0, 200, 1000)
}

func TestADeadSmallBlindIsNotPosted(t *testing.T) {
	stakes := holdem.Stakes{SmallBlind: 50, BigBlind: 100, Ante: 100, BigBlindAnte: true}
	table{must(holdem.Deal(stakes.Setup(chips{1000, 1000, 1000}, true), stacked(3, descending))), t}.
		tells("ante 0 100, blind 0 100", holdem.PostedAnte, holdem.PostedBlind).
		play("1 call, 2 fold, 0 check").offers(0, 0, 100, 800).checkDown().ends(1100, 900, 1000)
}

func TestARaiseIsAtLeastTheLargestBeforeItOnThatStreet(t *testing.T) {
	deal(t, blinds, chips{5000, 5000, 5000}, descending).
		refuses("2 raise 199", holdem.ErrRaiseTooSmall).play("2 raise 350").
		offers(0, 300, 600, 5000).play("0 raise 1000").offers(1, 900, 1650, 5000).play("1 fold, 2 call").
		refuses("0 raise 99", holdem.ErrRaiseTooSmall).play("0 raise 100").offers(2, 100, 200, 4000)
}

func TestAnAllInMustBeCalledOrFoldedTo(t *testing.T) {
	allIn := func() table {
		return deal(t, blinds, chips{5000, 5000, 800}, descending).play("2 raise 800, 0 fold").
			offers(1, 700, 0, 0).refuses("1 check", holdem.ErrMustCall).refuses("1 raise 5000", holdem.ErrCannotRaise)
	}
	allIn().play("1 fold").ends(4950, 4900, 950)
	allIn().play("1 call").ends(4950, 5850, 0)
	// Those who have checked are asked again, however little the all-in is.
	deal(t, blinds, chips{5000, 5000, 101}, descending).play("2 call, 0 call, 1 check, 0 check, 1 check, 2 raise 1").
		offers(0, 1, 0, 0).play("0 fold").offers(1, 1, 0, 0)
}

func TestTheBoardRunsOutWhenOnlyOnePlayerHasChipsLeft(t *testing.T) {
	deal(t, blinds, chips{300, 500, 5000}, descending).play("2 raise 500, 0 call, 1 call").
		tells("show 2, show 0, show 1, board, board, board", holdem.Showed, holdem.DealtBoard, holdem.Checked).ends(900, 400, 4500)
}

func TestTwoWithChipsBetOnBesideAnAllIn(t *testing.T) {
	deal(t, blinds, chips{300, 5000, 5000}, descending).play("2 raise 300, 0 call, 1 call").
		tells("", holdem.Showed).offers(1, 0, 100, 4700).play("1 raise 200, 2 fold").ends(900, 4700, 4700)
}

func TestAShortAllInDoesNotReopenTheBetting(t *testing.T) {
	deal(t, blinds, chips{5000, 5000, 5000, 499}, descending).play("2 raise 300, 3 raise 499").
		offers(0, 449, 699, 5000). // Those who have not acted may still raise.
		play("0 call, 1 fold").offers(2, 199, 0, 0).refuses("2 raise 2000", holdem.ErrCannotRaise)
}

func TestAnAllInOfAFullRaiseReopensTheBetting(t *testing.T) {
	deal(t, blinds, chips{5000, 5000, 5000, 500}, descending).play("2 raise 300, 3 raise 500, 0 call, 1 fold").offers(2, 200, 700, 5000)
}

func TestShortAllInsThatAddUpToAFullRaiseReopenTheBetting(t *testing.T) {
	flop := func(secondAllIn holdem.Chips) table {
		return deal(t, blinds, chips{5100, 225, 5100, 100 + secondAllIn, 5100}, descending).
			play("2 call, 3 call, 4 call, 0 call, 1 check").play("0 raise 100, 1 raise 125, 2 call")
	}
	flop(199).play("3 raise 199, 4 call").offers(0, 99, 0, 0)
	// The bettor faces a full raise in all. The one who called the first all-in does not.
	flop(200).play("3 raise 200, 4 call").offers(0, 100, 300, 5000).play("0 call").offers(2, 75, 0, 0)
	flop(200).play("3 raise 200, 4 call, 0 raise 300").offers(2, 175, 400, 5000)
}

func TestARaiseOverAShortFirstBetAddsAWholeBigBlind(t *testing.T) {
	deal(t, blinds, chips{130, 5000, 5000}, descending).play("2 call, 0 call, 1 check, 0 raise 30").offers(1, 30, 130, 4900)
}

func TestARaiseIsAFullOneHoweverLittleTheOpponentsHave(t *testing.T) {
	deal(t, blinds, chips{150, 5000}, descending).offers(1, 50, 200, 5000).refuses("1 raise 150", holdem.ErrRaiseTooSmall).
		play("1 raise 200").offers(0, 50, 0, 0).play("0 call").tells("return 1 50", holdem.Returned).ends(300, 4850)
	deal(t, blinds, chips{5000, 130}, descending).play("1 call, 0 check").
		offers(0, 0, 100, 4900).refuses("0 raise 30", holdem.ErrRaiseTooSmall)
}

func TestARecordMayHaveAShortRaiseOnlyIfItPutsEveryOpponentAllIn(t *testing.T) {
	h := deal(t, blinds, chips{150, 5000}, descending)
	raise := func(to holdem.Chips) error {
		return h.Replay(holdem.Move{Player: 1, Action: holdem.Action{Kind: holdem.Raise, To: to}})
	}
	if under, covering := raise(149), raise(150); !errors.Is(under, holdem.ErrRaiseTooSmall) || covering != nil {
		t.Fatalf("149 gives %v, and 150 gives %v", under, covering)
	}
	h.play("0 call").ends(300, 4850)
}

func TestAPostedBlindIsLiveAndLeavesTheOrderOfPlayAlone(t *testing.T) {
	setup := blinds.Setup(chips{1000, 1000, 1000, 1000}, false)
	setup.Blinds[3], setup.Posted = 100, 1<<3
	table{must(holdem.Deal(setup, stacked(4, descending))), t}.
		offers(2, 100, 200, 1000).play("2 call").offers(3, 0, 200, 1000).play("3 check, 0 call, 1 check").checkDown().ends(1300, 900, 900, 900)
}

func TestABlindLargerThanTheStack(t *testing.T) {
	t.Run("the others still call a whole big blind", func(t *testing.T) {
		deal(t, blinds, chips{1000, 30, 1000}, "KsKh AsAh QsQh / 2c3d7c8dTh").
			offers(2, 100, 200, 1000).play("2 call, 0 call").checkDown().ends(1040, 90, 900)
	})
	t.Run("a small blind that covers it has no choice to make", func(t *testing.T) {
		deal(t, blinds, chips{30, 1000}, descending).tells("return 1 20", holdem.Returned).ends(60, 970)
	})
	t.Run("a small blind that does not calls only the rest", func(t *testing.T) {
		deal(t, blinds, chips{70, 1000}, descending).offers(1, 20, 0, 0).play("1 call").ends(140, 930)
	})
	t.Run("the big blind has no turn against a short small blind", func(t *testing.T) {
		deal(t, blinds, chips{20, 1000, 1000}, descending).play("2 fold").ends(40, 980, 1000)
	})
}

func TestAnAnteLargerThanTheStackWinsOnlyAsMuchFromEach(t *testing.T) {
	deal(t, holdem.Stakes{SmallBlind: 50, BigBlind: 100, Ante: 10}, chips{1000, 1000, 4}, "KsKh QsQh AsAh / 2c3d7c8dTh").
		play("0 call, 1 check").checkDown().ends(1102, 890, 12)
}

func TestTheBigBlindIsPaidBeforeItsAnte(t *testing.T) {
	stakes := holdem.Stakes{SmallBlind: 50, BigBlind: 100, Ante: 100, BigBlindAnte: true}
	const bigBlindWins = "KsKh AsAh QsQh / 2c3d7c8dTh"
	deal(t, stakes, chips{1000, 130, 1000}, bigBlindWins).tells("ante 1 30, blind 0 50, blind 1 100", holdem.PostedAnte, holdem.PostedBlind).
		play("2 call, 0 call").checkDown().ends(900, 330, 900)
	deal(t, stakes, chips{1000, 60, 1000}, bigBlindWins).tells("", holdem.PostedAnte).play("2 call, 0 call").checkDown().ends(980, 180, 900)
}

func TestAShortStackWinsTheWholeBigBlindAnte(t *testing.T) {
	deal(t, holdem.Stakes{SmallBlind: 50, BigBlind: 100, Ante: 100, BigBlindAnte: true}, chips{20, 1000, 1000}, descending).
		play("2 fold").ends(140, 880, 1000)
}

func TestAnIllegalActionChangesNothing(t *testing.T) {
	deal(t, blinds, chips{1000, 1000, 1000}, descending).
		refuses("0 fold", holdem.ErrOutOfTurn).refuses("3 fold", holdem.ErrNoSuchPlayer).refuses("-1 resign", holdem.ErrNoSuchPlayer).
		refuses("2 nothing", holdem.ErrNoSuchAction).refuses("2 dance", holdem.ErrNoSuchAction).refuses("2 check", holdem.ErrMustCall).
		refuses("2 raise 1001", holdem.ErrRaiseTooLarge).refuses("2 raise -5", holdem.ErrRaiseTooSmall).
		play("2 call").refuses("2 call", holdem.ErrOutOfTurn).play("0 call").refuses("1 call", holdem.ErrNothingToCall).
		checkDown().refuses("0 check", holdem.ErrHandOver)
}

func TestAPlayerWhoResignsFoldsWhenTheTurnComes(t *testing.T) {
	deal(t, blinds, chips{1000, 1000, 1000}, descending).play("0 resign, 0 resign").tells("", holdem.Folded).
		play("2 call").tells("fold 0", holdem.Folded).play("1 resign").ends(950, 900, 1150)
	// One who is all in has no turn to come.
	deal(t, blinds, chips{300, 1000, 1000}, descending).play("2 call, 0 raise 300, 0 resign, 1 fold, 2 call").ends(700, 900, 700)
}
