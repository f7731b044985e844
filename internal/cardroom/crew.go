package cardroom

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strconv"

	"busbar/internal/cardroom/bots"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// crew plays the bots. All that it does follows from the key and the state of play, so it has nothing to save.
type crew struct {
	seed   uint64
	source *rand.PCG
	random *rand.Rand
	view   holdem.View
	// plans are the actions that bots have chosen and not yet made, the soonest last.
	plans []*plan
}

type plan struct {
	at     tourney.Millis
	turn   tourney.Turn
	action holdem.Action
}

func newCrew(key Key) *crew {
	seed, source := key.derive(forBots, 0), new(rand.PCG)
	return &crew{seed: binary.BigEndian.Uint64(seed[:]), source: source, random: rand.New(source)}
}

var nicknames = [...]string{
	"Relay", "Diode", "Dynamo", "Fuse", "Gasket", "Toggle", "Rotor", "Solder", "Socket", "Servo", "Sprocket", "Piston",
	"Widget", "Ferrite", "Pylon", "Modem", "Packet", "Uplink", "Rivet", "Gizmo", "Anode", "Jumper", "Shunt",
}

// name is for the bot that follows some entrants. Its number says that it is a machine.
func (c *crew) name(entrants int) string {
	const stride = 7 // shares no factor with the number of nicknames
	word := (int(c.seed%uint64(len(nicknames))) + stride*entrants) % len(nicknames)
	return nicknames[word] + "-" + strconv.Itoa(entrants+1)
}

// style goes round the styles, so that even one table has them all.
func (c *crew) style(id tourney.PlayerID) bots.Style {
	return bots.Style((c.seed>>32 + uint64(id)) % uint64(bots.StyleCount))
}

// Style is the way that a bot plays.
func (h *Host) Style(bot tourney.PlayerID) bots.Style { return h.bots.style(bot) }

// think has each bot whose turn has come choose an action, and how long to take over it.
func (c *crew) think(game *tourney.Tournament) {
	for turn := range game.NewTurns() {
		if who, _ := game.Entrant(turn.Player); !who.Bot || !game.HandInto(&c.view, turn.Player) {
			continue
		}
		const spread = 0x9e3779b97f4a7c15 // so that neighbouring turns get unlike states
		c.source.Seed(c.seed^uint64(turn.Hand)*spread, uint64(turn.Number+1)*spread)
		action := bots.Decide(c.style(turn.Player), &c.view, c.random)
		p := &plan{at: turn.Began + thinkingTime(&c.view, action, c.random), turn: turn, action: action}
		i, _ := slices.BinarySearchFunc(c.plans, p, func(a, b *plan) int {
			return cmp.Or(cmp.Compare(b.at, a.at), cmp.Compare(b.turn.Table, a.turn.Table))
		})
		c.plans = slices.Insert(c.plans, i, p)
	}
}

// thinkingTime is short for an easy choice and longer for a dear one, and
// always within the shortest action clock. It goes only by what the table can see, so it is no tell.
func thinkingTime(view *holdem.View, action holdem.Action, random holdem.Rand) tourney.Millis {
	least, spread := 600, 700
	switch {
	case view.Legal.Call*3 > view.Players[view.Reader].Stack:
		least, spread = 1100, 1800
	case action.Kind == holdem.Raise:
		least, spread = 900, 1000
	case action.Kind == holdem.Fold && view.Street == holdem.Preflop:
		least, spread = 400, 500
	}
	switch view.Events[len(view.Events)-1].Kind {
	case holdem.DealtHole, holdem.DealtBoard:
		least += 1000 // the cards are still being dealt
	default:
	}
	return tourney.Millis(least + random.IntN(spread))
}

func (c *crew) next() (at tourney.Millis, ok bool) {
	if len(c.plans) == 0 {
		return 0, false
	}
	return c.plans[len(c.plans)-1].at, true
}

// take removes the soonest plan, and returns it as a command.
func (c *crew) take(now tourney.Millis) tourney.Command {
	p := c.plans[len(c.plans)-1]
	c.plans = c.plans[:len(c.plans)-1]
	return p.turn.Act(now, p.action)
}
