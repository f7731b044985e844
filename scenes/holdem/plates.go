package holdem

import (
	"math"
	"slices"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// hurryFrom is when a clock starts to warn.
const hurryFrom = 5 * tourney.Second

func (t *felt) drawSeat(number int) {
	seat, plate, id := t.table.Seats[number], t.place(number).plate, "holdem/seat/"+strconv.Itoa(number)
	if seat.Player == 0 {
		t.DashedRing(plate.Centre(), 11*t.unit, 1.2, 3, look.Wall)
		return
	}
	player, active := holdem.Nobody, !seat.SittingOut
	if t.hand != nil {
		player, active = slices.Index(t.table.Hand.Seats, number), false
	}
	if player != holdem.Nobody {
		seat.Stack, active = t.hand.Players[player].Stack-t.play.inFlight(player), t.hand.Players[player].InHand()
	}
	turn := t.table.Turn
	toAct := turn != nil && turn.Seat == number
	lit, gold := t.Lit(id+"/turn", toAct), t.Lit(id+"/won", slices.Contains(t.won.winners, player))
	faded := t.Lit(id+"/faded", !active)

	t.Faded(t.Appear(id+"/"+strconv.Itoa(int(seat.Player))), func() {
		corner := 9 * t.unit
		t.Fill(plate.Inset(-4, -4), corner+4, look.Teal.Fade(0.16*lit))
		t.Fill(plate, corner, look.Raised.Mix(look.Floor, faded))
		t.Outline(plate, corner, 1+max(lit, gold), look.Wall.Mix(look.Edge, faded).Mix(look.Teal, lit).Mix(look.Yellow, gold))
		t.Faded(1-0.4*faded, func() { t.drawNameAndStack(plate, seat, number == t.own) })
		if toAct {
			t.drawClock(plate, turn)
		} else if text, tint := t.tagOf(seat, player); text != "" {
			t.Faded(t.Appear(id+text), func() { t.drawTag(plate, text, tint) })
		}
	})
}

func (t *felt) drawNameAndStack(plate geom.Rect, seat tourney.Seat, own bool) {
	r := plate.Inset(7*t.unit, 0)
	name, style := geom.R(r.X, r.Y+3*t.unit, r.W, 16*t.unit), t.sized(ui.Strong, 12).In(look.Soft)
	if own {
		style = style.In(look.Teal)
	}
	var marks []*look.Icon
	for _, mark := range []struct {
		icon *look.Icon
		on   bool
	}{{look.Robot, seat.Bot}, {look.OpenBreaker, seat.Disconnected}, {look.Pause, seat.SittingOut}} {
		if mark.on {
			marks = append(marks, mark.icon)
		}
	}
	side := style.Size + 1
	name = geom.Around(name.Centre(), min(t.Width(seat.Name, style)+float64(len(marks))*(side+2), name.W), name.H)
	for _, icon := range marks {
		t.Icon(icon, name.CutLeft(side+2).At(0.42, 0.48), side, look.Muted)
	}
	t.Label(seat.Name, name, style)

	text, style := figure(seat.Stack), t.sized(ui.Figure, 15).Centred()
	if t.InBlinds {
		text = t.Phrase("holdem.figure.big-blinds", i18n.With{"N": roughly(seat.Stack, max(t.bigBlind, 1))})
	} else if t.Width(text, style) > r.W {
		text = brief(t.Words, seat.Stack)
	}
	t.Text(text, plate.At(0.5, 0.62), style)
}

// tagOf is the one word that says most about a player now.
func (t *felt) tagOf(seat tourney.Seat, player int) (string, look.Colour) {
	caughtUp := t.hand == nil || len(t.hand.Events) == len(t.table.Hand.View.Events)
	switch {
	case seat.Out && caughtUp:
		return t.Say("holdem.tag.out"), look.Red
	case player != holdem.Nobody && t.hand.Players[player].Won > 0:
		return amount(t.Words, "holdem.tag.won", t.hand.Players[player].Won), look.Yellow
	case player != holdem.Nobody && t.hand.Players[player].AllIn():
		return t.Say("holdem.tag.all-in"), look.Orange
	case seat.Disconnected:
		return t.Say("holdem.tag.disconnected"), look.Muted
	case seat.SittingOut:
		return t.Say("holdem.tag.sitting-out"), look.Muted
	case player != holdem.Nobody:
		return t.lastDeed(player)
	case t.hand != nil:
		return t.Say("holdem.tag.next-hand"), look.Muted
	default:
		return "", look.Colour{}
	}
}

func (t *felt) lastDeed(player int) (string, look.Colour) {
	event, ok := t.play.last(player, holdem.PostedBlind, holdem.Folded, holdem.Checked, holdem.Called, holdem.Bet, holdem.Raised, holdem.Mucked)
	if !ok {
		return "", look.Colour{}
	}
	switch e := t.hand.Events[event]; {
	case e.Kind == holdem.Folded || e.Kind == holdem.Mucked:
		return t.Say("holdem.tag." + deeds[e.Kind]), look.Muted
	case e.Street != t.hand.Street || t.paid:
		return "", look.Colour{}
	case e.Kind == holdem.PostedBlind && t.hand.Setup.Blinds[player] < slices.Max(t.hand.Setup.Blinds):
		return t.Say("holdem.tag.small-blind"), look.Soft
	case e.Kind == holdem.Bet || e.Kind == holdem.Raised:
		return t.Say("holdem.tag." + deeds[e.Kind]), look.Sky
	default:
		return t.Say("holdem.tag." + deeds[e.Kind]), look.Soft
	}
}

func (t *felt) drawTag(plate geom.Rect, text string, tint look.Colour) {
	style := ui.Figure.Sized(max(10.5*t.unit, 9)).In(tint).Centred()
	r := geom.Around(plate.At(0.5, 1).Add(geom.V(0, 2*t.unit)), t.Width(text, style)+14*t.unit, style.Size+5*t.unit)
	t.Plate(r, r.H/2, look.Night, look.Edge.Mix(tint, 0.5))
	t.Text(text, r.Centre(), style)
}

// clockOf is the time left on a turn's action clock, or after that in its time bank.
func clockOf(w *i18n.Words, turn *tourney.Turn, now tourney.Millis) (text string, share float64, tint look.Colour) {
	key, from, to := "holdem.tag.clock", turn.Began, turn.ClockEnds
	switch tint = look.Teal; {
	case now >= turn.ClockEnds && turn.BankEnds > turn.ClockEnds:
		key, from, to, tint = "holdem.tag.bank", turn.ClockEnds, turn.BankEnds, look.Orange
	case to-now <= 2*hurryFrom:
		tint = look.Yellow
	}
	if turn.BankEnds-now <= hurryFrom {
		tint = look.Red
	}
	return w.Phrase(key, i18n.With{"N": figure(seconds(to - now))}), geom.Clamp(float64(to-now)/float64(max(to-from, 1)), 0, 1), tint
}

func (t *felt) drawClock(plate geom.Rect, turn *tourney.Turn) {
	text, share, tint := clockOf(t.Words, turn, t.now)
	style := ui.Figure.Sized(max(10.5*t.unit, 9)).In(tint)
	r := geom.Around(plate.At(0.5, 1).Add(geom.V(0, 2*t.unit)), plate.W*0.86, style.Size+5*t.unit)
	t.Plate(r, r.H/2, look.Night, look.Edge.Mix(tint, 0.5))
	r = r.Inset(7*t.unit, 0)
	r.CutRight(max(t.Text(text, r.At(1, 0.5), style.Right()), 2.2*style.Size) + 4*t.unit)
	t.Meter(geom.Around(r.Centre(), r.W, 4*t.unit), share, tint)
}

// drawHole draws a player's two cards.
func (t *felt) drawHole(player int) {
	plate, own := t.placeOf(player).plate, t.table.Hand.Seats[player] == t.own
	dealt, ok := t.play.last(player, holdem.DealtHole)
	if !ok {
		return
	}
	cards, shown, gone := t.hand.Players[player].Cards, 0.0, 0.0
	if event, ok := t.play.last(player, holdem.Showed); ok {
		shown = geom.Clamp(t.play.age(event)/flight, 0, 1)
	}
	if event, ok := t.play.last(player, holdem.Folded, holdem.Mucked); ok {
		gone = t.play.moved(event)
	}
	for i, card := range cards {
		age := (t.play.age(dealt) - 0.14*float64(i)) / flight
		width, rise, apart, p := 30+6*math.Round(shown), 8+15*shown, 11+8.5*shown, pose{turned: shown}
		if own {
			width, rise, apart, p = 52, 32, 27.5, pose{turned: geom.Clamp(age-0.9, 0, 1), dimmed: gone}
		}
		at := plate.At(0.5, 0).Add(geom.V(apart*float64(2*i-1), -rise).Mul(t.unit))
		at, opacity := t.board.Lerp(at, geom.EaseOut(age)), geom.EaseOut(age*3)
		if !own {
			at, opacity = at.Lerp(t.board, 0.4*gone), opacity*(1-gone)
		}
		if t.hand.Players[player].Shown {
			p = t.winning(card, p)
		}
		t.Faded(opacity, func() { deckOf(t.FourColours).draw(t.Frame, cardAt(at, width*t.unit), card, p) })
	}
}
