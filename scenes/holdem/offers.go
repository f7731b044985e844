package holdem

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// offer is a set of buttons that the dock can hold.
type offer uint8

const (
	nothingToDo offer = iota
	onlooking
	sittingOut
	acting
	choosingAhead
)

func (t *Table) offering() offer {
	switch {
	case !inPlay(t.told.You):
		return onlooking
	case t.view.You.Exit != 0:
		return nothingToDo
	case t.view.You.SittingOut:
		return sittingOut
	case !mayAct(t.hand()) || !t.dealt():
		return nothingToDo
	case t.ownTurn() != nil:
		return acting
	// A turn that is still the player's has been played, and its answer is on the way.
	case t.view.Table.Turn.Player != t.view.You.ID:
		return choosingAhead
	default:
		return nothingToDo
	}
}

// dealt reports whether the player's cards have been seen to turn over.
func (t *Table) dealt() bool {
	event, ok := t.play.last(t.hand().View.Reader, holdem.DealtHole)
	return ok && t.play.age(event) > 1.8*flight
}

func (t *Table) drawOffer(f *ui.Frame, d *dock) {
	switch t.offer {
	case onlooking:
		t.drawOnlooker(f, d)
	case sittingOut:
		if d.press(f, 2, "holdem.dock.sit-in", ui.Button{Label: f.Say("holdem.dock.sit-in"), Emphasis: ui.Primary, Key: input.SitOut}) {
			t.do(tourney.SitIn)
		}
	case acting:
		t.drawActions(f, d)
	case choosingAhead:
		t.drawAhead(f, d)
	case nothingToDo:
		t.drawSkip(f, d)
	}
}

func (t *Table) drawActions(f *ui.Frame, d *dock) {
	hand := t.hand().View
	legal, own := hand.Legal, hand.Players[hand.Reader]
	if legal.CanRaise() {
		t.drawSizing(f, d, hand)
	}
	// With nothing to call, folding could only be a slip.
	if d.press(f, 0, "holdem/fold", ui.Button{Label: f.Say("holdem.act.fold"), Key: input.FoldHand, Disabled: legal.Call == 0}) {
		t.act(holdem.Action{Kind: holdem.Fold})
	}
	call := ui.Button{Label: callLabel(f.Words, legal.Call, own.Stack), Key: input.CheckOrCall}
	if !legal.CanRaise() {
		call.Emphasis = ui.Primary
	}
	if d.press(f, 1, "holdem/call", call) {
		t.act(legal.CheckOrCall())
	}
	if !legal.CanRaise() {
		return
	}
	key := "holdem.act.raise"
	if t.choice.raiseTo == legal.MaxRaiseTo {
		key = "holdem.act.all-in"
	} else if highestBet(hand) == 0 {
		key = "holdem.act.bet"
	}
	if d.press(f, 2, "holdem/raise", ui.Button{Label: exactly(f.Words, key, t.choice.raiseTo), Key: input.BetOrRaise, Emphasis: ui.Primary}) {
		t.act(legal.RaiseTo(t.choice.raiseTo))
	}
}

func callLabel(w *i18n.Words, call, stack holdem.Chips) string {
	switch call {
	case 0:
		return w.Say("holdem.act.check")
	case stack:
		return exactly(w, "holdem.act.call-all-in", call)
	default:
		return exactly(w, "holdem.act.call", call)
	}
}

func (t *Table) drawSitOut(f *ui.Frame, d *dock) {
	b := ui.Button{Label: f.Say("holdem.dock.sit-out"), Icon: look.Pause, Emphasis: ui.Quiet, Key: input.SitOut}
	if t.view.You.Exit == 0 && f.Button("holdem.dock.sit-out", d.extra.CutRight(min(d.extra.W, 130)), b) {
		t.do(tourney.SitOut)
	}
}

func (t *Table) drawAhead(f *ui.Frame, d *dock) {
	hand := t.hand()
	call, fold := toCall(hand.View), "holdem.act.check-fold"
	if call > 0 {
		fold = "holdem.act.fold"
	}
	caption := d.extra
	if caption.W < 100 { // beside the table, the row above is free
		caption = d.presets
	}
	f.Label(f.Say("holdem.dock.ahead"), caption.Inset(4, 0), ui.Note)
	for place, option := range [...]struct {
		id, label string
		key       input.Action
	}{
		{"holdem/ahead/fold", f.Say(fold), input.FoldHand},
		// Its id has the amount, so that a press which began before a raise does not call it.
		{"holdem/ahead/call/" + figure(call), callLabel(f.Words, call, hand.View.Players[hand.View.Reader].Stack), input.CheckOrCall},
		{"holdem/ahead/any", f.Say("holdem.act.call-any"), input.CallAny},
	} {
		intent := checkOrFold + intent(place)
		chosen := t.choice.ahead.intent == intent
		if !chosen {
			f.Ring(d.buttons[place].Min().Add(geom.V(11, 11)), 4.5, 1.2, look.Faint)
		}
		if d.press(f, place, option.id, ui.Button{Label: option.label, Key: option.key, Chosen: chosen}) {
			if t.choice.ahead, t.choice.lapse = aheadOf(intent, hand), (ui.Toast{}); chosen {
				t.choice.ahead = ahead{}
			}
		}
	}
}

// drawSkip lets an offline player hurry through what they have no part in.
func (t *Table) drawSkip(f *ui.Frame, d *dock) {
	key := "holdem.dock.skip-hand"
	switch table := t.view.Table; {
	case t.solo == nil || mayAct(t.hand()) && t.view.You.Exit == 0:
		return
	case table != nil && table.Turn != nil:
	case !t.caughtUp():
		return
	case t.hand() != nil:
		key = "holdem.dock.next-hand"
	case t.view.OnBreak:
		key = "holdem.dock.skip-break"
	case table == nil:
		key = "holdem.dock.skip-wait"
	default:
		return
	}
	if d.press(f, 2, "holdem/skip", ui.Button{Label: f.Say(key), Key: input.SkipAhead}) {
		t.solo.Skip()
	}
}

// drawOnlooker draws the buttons of someone who is out, or was never in.
func (t *Table) drawOnlooker(f *ui.Frame, d *dock) {
	button := func(place int, key string, b ui.Button) bool {
		b.Label = f.Say(key)
		return d.press(f, place, key, b)
	}
	if t.told.Tables <= 1 {
		d.buttons[1] = geom.Span(d.buttons[0].Min(), d.buttons[1].Max())
	} else if button(0, "holdem.dock.tables", ui.Button{}) {
		t.dialog = t.allStandings()
	}
	if t.solo != nil && button(1, "holdem.out.skip", ui.Button{Key: input.SkipAhead, Chosen: t.solo.Skipping()}) {
		t.solo.SkipToEnd()
	}
	enter := ui.Button{Key: input.Reenter, Emphasis: ui.Primary}
	switch you := t.told.You; {
	case you.MayReenter:
		if button(2, "holdem.out.re-enter", enter) {
			t.do(tourney.Reenter)
		}
	case you.Status == tourney.Absent && t.told.LateEntryEnds != 0:
		if button(2, "holdem.room.register", enter) {
			t.do(tourney.Register)
		}
	case button(2, "holdem.menu.leave", ui.Button{}):
		t.Leave()
	}
}
