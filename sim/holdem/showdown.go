package holdem

// bettingOver reports whether nobody will have another turn, though there may be cards to come.
func (h *Hand) bettingOver() bool {
	return h.allDealt() && h.table.Turn == Nobody && (h.table.Street == River || h.withChips().Len() < MinPlayers)
}

func (h *Hand) unshown() PlayerSet {
	return h.those(func(p *Player) bool { return p.InHand() && !p.Shown })
}

// showNext turns over the next hand in order. A beaten hand is mucked, unless someone is all in or it could win a side pot.
func (h *Hand) showNext() {
	player := h.firstOf(h.unshown(), h.round.showsFirst)
	shown := h.inHand() &^ h.unshown()
	if h.inHand() != h.withChips() || len(h.table.Pots) > 1 || h.strongest(shown|only(player)).Has(player) {
		h.show(player, h.table.Players[player].Cards)
	} else {
		h.muck(player)
	}
}

func (h *Hand) show(player int, cards [holeSize]Card) {
	h.emit(Event{Kind: Showed, Player: player, Cards: [flopSize]Card{cards[0], cards[1]}})
	h.awardIfDecided()
}

func (h *Hand) muck(player int) {
	h.emit(Event{Kind: Mucked, Player: player})
	h.awardIfDecided()
}

// awardIfDecided is called when nobody has the turn.
func (h *Hand) awardIfDecided() {
	if !h.table.Over && (h.inHand().Len() == 1 || h.table.Street == River && h.unshown() == 0) {
		h.award()
	}
}
