package room

import "busbar/internal/online/wire"

// tries is the connection that each player last came in on, whether or not they are still here.
type tries map[wire.Token]wire.Try

// outdated is true of a Hello that its client has followed with another, and of one that resumes
// after another client has been the player. Both clients would go on numbering from the same move.
func (t tries) outdated(hello wire.Hello) bool {
	last := t[hello.Token]
	switch {
	case last.Series == "" || hello.Try.Series == "":
		return false
	case last.Series == hello.Try.Series:
		return hello.Try.Number < last.Number
	default:
		return hello.Resume
	}
}

// note starts afresh if visitors keep coming with new tokens.
func (t tries) note(hello wire.Hello) {
	const most = 100_000
	if len(t) >= most {
		clear(t)
	}
	t[hello.Token] = hello.Try
}

// size takes a token and a series to fill their Hello.
func (t tries) size() int { return len(t) * wire.MaxHello }
