package dealer

import (
	"cmp"
	"maps"
	"slices"

	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

// mostUnclaimed is shared among the entrants, so that a field of absent players cannot fill the server.
const mostUnclaimed = 100_000

// unclaimed is each player's finished hands, oldest first, that may not have reached them.
// A player who acts has had all the hands before, since a client recalls them before it asks anything.
type unclaimed struct {
	byPlayer map[tourney.PlayerID][]*pastHand
	count    int
}

func (u *unclaimed) set(player tourney.PlayerID, hands []*pastHand) {
	u.count += len(hands) - len(u.byPlayer[player])
	u.byPlayer[player] = hands
}

// pastHand is shared by its players.
type pastHand struct {
	Number int64  `json:"number"`
	Packed []byte `json:"packed"`
}

// follow takes the hands and the commands of one stretch of play.
func (u *unclaimed) follow(records []tourney.HandRecord, commands []tourney.Command, entrants int) {
	most := min(tournament.MaxRecalled, mostUnclaimed/max(entrants, 1))
	var hand *pastHand
	for _, record := range records {
		if number := record.Table.Hand.Number; hand == nil || number != hand.Number {
			hand = &pastHand{number, record.Packed}
		}
		earlier := u.byPlayer[record.Player]
		u.set(record.Player, append(slices.Delete(earlier, 0, max(len(earlier)+1-most, 0)), hand))
	}
	for _, command := range commands {
		if hands := u.byPlayer[command.Player]; command.Kind == tourney.Act && len(hands) > 0 {
			u.set(command.Player, slices.DeleteFunc(hands, func(hand *pastHand) bool { return hand.Number < command.Hand }))
		}
	}
}

// storedHand is a hand with those who have yet to claim it.
type storedHand struct {
	pastHand
	Players []tourney.PlayerID `json:"players"`
}

func (u *unclaimed) stored() (hands []storedHand) {
	players := map[*pastHand][]tourney.PlayerID{}
	for _, player := range slices.Sorted(maps.Keys(u.byPlayer)) {
		for _, hand := range u.byPlayer[player] {
			players[hand] = append(players[hand], player)
		}
	}
	for hand, ids := range players {
		hands = append(hands, storedHand{*hand, ids})
	}
	slices.SortFunc(hands, func(a, b storedHand) int { return cmp.Compare(a.Number, b.Number) })
	return hands
}

func unclaimedOf(hands []storedHand) unclaimed {
	u := unclaimed{byPlayer: map[tourney.PlayerID][]*pastHand{}}
	for _, hand := range hands {
		for _, player := range hand.Players {
			u.set(player, append(u.byPlayer[player], &hand.pastHand))
		}
	}
	return u
}

// recall adds the answer to a Recall to a frame.
func (d *dealer) recall(frame wire.Frame, player tourney.PlayerID) wire.Frame {
	for _, hand := range d.unclaimed.byPlayer[player] {
		if record, err := d.host.Unpack(hand.Packed, player); err == nil {
			frame = frame.Put(tournament.Hand{HandRecord: record})
		}
	}
	return frame.Put(tournament.Recall{})
}
