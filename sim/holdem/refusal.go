package holdem

// Refusal is why a hand would not do something. Whatever is refused changes
// nothing. An error may add figures to its Refusal, so use errors.Is or errors.As.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrSetup Refusal = "the table cannot be set up"

	ErrNoSuchPlayer  Refusal = "there is no such player"
	ErrNoSuchAction  Refusal = "there is no such action"
	ErrHandOver      Refusal = "the hand is over"
	ErrOutOfTurn     Refusal = "it is not that player's turn"
	ErrMustCall      Refusal = "there is a bet to call"
	ErrNothingToCall Refusal = "there is no bet to call"
	ErrCannotRaise   Refusal = "that player may only call or fold"
	ErrRaiseTooSmall Refusal = "the bet or raise is too small"
	ErrRaiseTooLarge Refusal = "the bet or raise is more than the player has"

	ErrDealNotDue  Refusal = "those cards are not due"
	ErrShowNotDue  Refusal = "that player cannot show or muck now"
	ErrCardTwice   Refusal = "a card is dealt twice"
	ErrOtherCards  Refusal = "those are not the cards that were dealt"
	ErrUnknownCard Refusal = "a card that must be known is not"
)
