package holdem

import (
	"slices"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// felt draws one table for one frame, live or from the past.
type felt struct {
	*ui.Frame
	profile.HoldemOptions
	table *tourney.TableView
	// play is of the table's Hand, if it has one.
	play *playback
	// own is the reader's seat, or -1.
	own      int
	bigBlind holdem.Chips
	now      tourney.Millis

	layout
	hand *holdem.View
	won  award
	paid bool
}

func (t *felt) draw(area geom.Rect) {
	t.layout = layOut(area, len(t.table.Seats))
	drawCloth(t.Frame, t.cloth, 13*t.unit)
	if t.table.Hand != nil {
		t.hand = t.play.table
		t.won, t.paid = t.play.award()
		t.drawBoard()
		t.drawHoles(false)
	}
	for seat := range t.table.Seats {
		t.drawSeat(seat)
	}
	t.drawButton()
	if t.hand != nil {
		t.drawHoles(true)
		t.drawPots()
		t.drawBets()
		t.drawFlights()
		t.drawVerdict()
	}
}

// drawHoles draws the cards that stand behind the plates, or those that others have shown, which nothing may cover.
func (t *felt) drawHoles(inFront bool) {
	for i, player := range t.hand.Players {
		if inFront == (player.Shown && t.table.Hand.Seats[i] != t.own) {
			t.drawHole(i)
		}
	}
}

// place turns the table so that the reader sits at the bottom.
func (t *felt) place(seat int) place {
	return t.places[(seat-max(t.own, 0)+len(t.places))%len(t.places)]
}

func (t *felt) placeOf(player int) place { return t.place(t.table.Hand.Seats[player]) }

// sized scales type with the table, but never below what a phone can show.
func (t *felt) sized(style paint.Style, size float64) paint.Style {
	return style.Sized(max(size*t.unit, min(size, 10)))
}

// winning says how a card stands in the showdown.
func (t *felt) winning(card holdem.Card, p pose) pose {
	if t.won.five == 0 {
		return p
	}
	if shown := t.play.moved(t.won.event); t.won.five.Has(card) {
		p.lifted = shown
	} else {
		p.dimmed = shown
	}
	return p
}

func (t *felt) drawBoard() {
	for i := range 5 {
		t.Fill(t.boardCard(i), t.cardWidth*0.13, look.Night.Fade(0.22))
	}
	dealt := 0
	for i, e := range t.hand.Events {
		if e.Kind != holdem.DealtBoard {
			continue
		}
		for n, card := range e.Dealt() {
			age := (t.play.age(i) - 0.09*float64(n)) / flight
			r := t.boardCard(dealt).Move(geom.V(0, -26*t.unit*(1-geom.EaseOut(age*1.6))))
			t.Faded(geom.EaseOut(age*3), func() {
				deckOf(t.FourColours).draw(t.Frame, r, card, t.winning(card, pose{turned: geom.Clamp(age*1.3-0.3, 0, 1)}))
			})
			dealt++
		}
	}
}

func (t *felt) drawButton() {
	if t.table.Button < 0 {
		return
	}
	to := t.place(t.table.Button).button.Sub(t.cloth.Min())
	at := t.cloth.Min().Add(geom.V(t.Ease("holdem/button/x", to.X), t.Ease("holdem/button/y", to.Y)))
	radius := max(10*t.unit, 8)
	t.Disc(at.Add(geom.V(0, 1.5)), radius, look.Night.Fade(0.6))
	t.Disc(at, radius, look.Ink)
	t.Text(t.Say("holdem.felt.button"), at, t.sized(ui.Figure, 12).In(look.Night).Centred())
}

// pile draws chips with a figure beside them.
func (t *felt) pile(at geom.Vec, align float64, chips holdem.Chips, text string) {
	radius, style := 9*t.unit, t.sized(ui.Figure, 12.5)
	width := 2*radius + 5*t.unit + t.Width(text, style)
	left := at.Sub(geom.V(width*align, 0))
	drawChips(t.Frame, left.Add(geom.V(radius, 0)), radius, chips, t.bigBlind)
	t.Text(text, left.Add(geom.V(width, 0)), style.Right())
}

// drawPots writes the whole pot over the board, and under it the parts, once an all-in has cut it.
func (t *felt) drawPots() {
	total := t.hand.Total()
	t.Faded(t.Lit("holdem/pot", total > 0 && t.won.five == 0), func() {
		if total > 0 {
			t.pile(t.pot, 0.5, total, amount(t.Words, "holdem.felt.pot", total))
		}
	})
	if len(t.hand.Pots) < 2 || t.paid {
		return
	}
	style, width := t.sized(ui.Strong, 11.5).In(look.Soft), 0.0
	var labels []string
	for i, pot := range t.hand.Pots {
		key := "holdem.felt.side-pot"
		if i == 0 {
			key = "holdem.felt.main-pot"
		}
		labels = append(labels, amount(t.Words, key, pot.Amount))
		width = max(width, t.Width(labels[i], style)+12)
	}
	height := style.Size + 7
	for line, row := range slices.Collect(slices.Chunk(labels, max(int(5.8*t.cardWidth/width), 2))) {
		for i, label := range row {
			r := geom.Around(t.verdict.Add(geom.V((float64(i)-float64(len(row)-1)/2)*(width+3), float64(line)*(height+2)-4*t.unit)), width, height)
			t.Fill(r, r.H/2, look.Night.Fade(0.6))
			t.Text(label, r.Centre(), style.Centred())
		}
	}
}

func (t *felt) drawBets() {
	for i, player := range t.hand.Players {
		if event, ok := t.play.last(i, holdem.PostedAnte, holdem.PostedBlind, holdem.Called, holdem.Bet, holdem.Raised); ok && player.Bet > 0 {
			at, moved := t.placeOf(i), t.play.moved(event)
			t.Faded(min(3*moved, 1), func() {
				t.pile(at.plate.Centre().Lerp(at.bet, moved), at.align, player.Bet, brief(t.Words, player.Bet))
			})
		}
	}
}

// drawFlights draws the chips that are on their way to the pot, or from it.
func (t *felt) drawFlights() {
	fly := func(from, to geom.Vec, share float64, chips holdem.Chips) {
		t.Faded(min(5*(1-share), 1), func() { drawChips(t.Frame, from.Lerp(to, share*share*(3-2*share)), 9*t.unit, chips, t.bigBlind) })
	}
	for i, e := range t.hand.Events {
		switch share := t.play.age(i) / flight; {
		case e.Kind == holdem.Awarded && share < payout/flight:
			fly(t.pot, t.placeOf(e.Player).plate.Centre(), share*flight/payout, e.Amount)
		case e.Kind == holdem.Returned && share < 1:
			fly(t.placeOf(e.Player).bet, t.placeOf(e.Player).plate.Centre(), share, e.Amount)
		case e.Kind == holdem.Collected && share < 1:
			for player, before := range t.hand.At(i).Players {
				if before.Bet > 0 {
					fly(t.placeOf(player).bet, t.pot, share, before.Bet)
				}
			}
		}
	}
}

// drawVerdict says who has won, and with what.
func (t *felt) drawVerdict() {
	if !t.paid {
		return
	}
	winner, key := t.won.winners[0], "holdem.felt.wins"
	switch {
	case len(t.won.winners) > 1:
		key = "holdem.felt.split"
	case winner == t.hand.Reader:
		key = "holdem.felt.you-win"
	}
	if t.won.pot > 0 {
		key += "-side"
	}
	name := t.table.Seats[t.table.Hand.Seats[winner]].Name
	lines := []string{t.Phrase(key, i18n.With{"Name": clipped(name), "Chips": brief(t.Words, t.won.chips), "N": strconv.Itoa(len(t.won.winners))})}
	if t.won.five != 0 {
		lines = append(lines, handName(t.Words, t.hand.Cards(winner)))
	}
	styles, width := [...]paint.Style{t.sized(ui.Strong, 14), t.sized(ui.Strong, 13).In(look.Yellow)}, 0.0
	for i, line := range lines {
		width = max(width, t.Width(line, styles[i]))
	}
	pitch, shown := styles[0].Size*1.3, t.play.moved(t.won.event)
	r := geom.R(t.verdict.X-width/2, t.verdict.Y-pitch/2-3*t.unit+8*(1-shown), width, pitch*float64(len(lines)))
	t.Faded(shown, func() {
		t.Plate(r.Inset(-12*t.unit, -4*t.unit), 9*t.unit, look.Night.Fade(0.92), look.Edge)
		for i, line := range lines {
			t.Text(line, r.CutTop(pitch).Centre(), styles[i].Centred())
		}
	})
}

// clipped keeps a long name from pushing the rest of a line out of sight.
func clipped(name string) string {
	const most = 14
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return name
}
