package holdem

// ActionKind is a choice that a player makes.
type ActionKind uint8

// The choices. The zero kind is none of them, so an empty message cannot fold a hand.
const (
	Fold ActionKind = iota + 1
	Check
	Call
	// Raise is also the first bet of a street.
	Raise
	// Resign may come out of turn. The player folds as soon as the turn comes,
	// and one who is never asked again, being all in, can still win.
	Resign
)

// Action is what a player does.
type Action struct {
	Kind ActionKind `json:"kind"`
	// To is the player's whole bet on this street after a Raise.
	To Chips `json:"to,omitempty"`
}

// Legal is what the player whose turn it is may do, besides folding.
type Legal struct {
	// Call is what a call would add, which is at most the stack. If it is 0, the player may check.
	Call Chips `json:"call,omitempty"`
	// MinRaiseTo and MaxRaiseTo bound a Raise, and the second is all in. Both are 0 if there can be none.
	MinRaiseTo Chips `json:"min_raise_to,omitempty"`
	MaxRaiseTo Chips `json:"max_raise_to,omitempty"`
}

// CanRaise reports whether the player may bet or raise.
func (l Legal) CanRaise() bool { return l.MaxRaiseTo > 0 }

// CheckOrCall stays in the hand for the least.
func (l Legal) CheckOrCall() Action {
	if l.Call > 0 {
		return Action{Kind: Call}
	}
	return Action{Kind: Check}
}

// CheckOrFold puts in no more chips.
func (l Legal) CheckOrFold() Action {
	if l.Call > 0 {
		return Action{Kind: Fold}
	}
	return Action{Kind: Check}
}

// RaiseTo is the legal raise that is nearest to an amount, or a call if there is none.
func (l Legal) RaiseTo(amount Chips) Action {
	if !l.CanRaise() {
		return l.CheckOrCall()
	}
	return Action{Kind: Raise, To: min(max(amount, l.MinRaiseTo), l.MaxRaiseTo)}
}

// Move is an action that was accepted.
type Move struct {
	Player int
	Action
}
