package tourney

import "busbar/sim/holdem"

// Kind is what a Command does. The numbers are stored, so new kinds go at the end.
type Kind uint8

// The kinds of command. All from Withdraw on need a Player.
const (
	// Tick only moves the clock.
	Tick Kind = iota + 1
	// StartNow starts play ahead of time. The host decides who may ask for it.
	StartNow
	// Register enters a player, before the start or during late entry. [Tournament.Find] then gives the id.
	Register
	// Withdraw takes back a registration before the start.
	Withdraw
	// Act plays a turn, and sits the player in.
	Act
	// SitOut has a player check or fold at once on each turn, until SitIn. The blinds are still posted.
	SitOut
	SitIn
	// Disconnect starts the time to a player's removal, and Connect stops it. A player is connected on registering.
	Connect
	Disconnect
	// Resign gives up the chips and takes the next place. A player in a hand is folded, and goes out when it ends.
	Resign
	// Reenter brings a player who is out back in, with a new stack and time bank.
	Reenter
	kindCount
)

// MaxAccount is the most bytes in an account.
const MaxAccount = 128

// Command is something that a player or the host does. Fields that its kind does not use are ignored.
type Command struct {
	Kind Kind
	// At may not be before [Tournament.Now].
	At     Millis
	Player PlayerID

	// Account, Name and Bot are for Register. An account is the host's own key
	// for a person, is never shown, and can enter only once. A bot needs none.
	Account, Name string
	Bot           bool

	// Hand and Turn, as in a [Turn], say which decision an Act is for.
	Hand   int64
	Turn   int
	Action holdem.Action
	// mayBeShort marks a raise from a journal of version 1, whose rules let it stop at the opponents' stacks.
	mayBeShort bool
}

// Apply advances to the command's time, and then carries it out or returns a [Refusal].
func (t *Tournament) Apply(c Command) error {
	if c.Kind < Tick || c.Kind >= kindCount || c.At < t.now {
		return BadCommand
	}
	t.Advance(c.At)
	p := t.player(c.Player)
	if c.Kind >= Withdraw && (p == nil || p.status == Absent) {
		return NoPlayer
	}
	switch c.Kind {
	case StartNow:
		return t.startNow()
	case Register:
		return t.register(c)
	case Withdraw:
		return t.withdraw(p)
	case Act:
		return t.act(p, c)
	case SitOut, SitIn:
		return t.sitOut(p, c.Kind == SitOut)
	case Connect, Disconnect:
		t.connect(p, c.Kind == Connect)
		return nil
	case Resign:
		return t.resign(p)
	case Reenter:
		return t.reenter(p)
	default:
		return nil
	}
}
