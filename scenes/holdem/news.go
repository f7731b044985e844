package holdem

import (
	"errors"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/online/tournament"
	"busbar/sim/tourney"
)

// announce tells the player what has changed in the tournament around the hand.
func (t *Table) announce(f *ui.Frame, before *tourney.View) {
	now := &t.told
	news := func(icon *look.Icon, key string, with i18n.With) {
		t.toast.Show(f, icon, look.Teal, f.Phrase(key, with))
		f.Sound.Play(sound.Notice)
	}
	switch {
	case now.Phase != before.Phase:
		t.dismiss()
		if t.standings = (pager{}); now.Phase == tourney.Finished && now.You.Rank == 1 {
			f.Sound.Play(sound.Win)
		}
	case now.Phase != tourney.Running || t.playingOut():
	case now.You.Status == tourney.Out && inPlay(before.You):
		t.outAt = f.Now
		f.Sound.Play(sound.Lose)
	case now.You.MovedFrom != 0 && now.Table != nil && (before.Table == nil || before.Table.ID != now.Table.ID):
		key := "holdem.news.moved"
		if now.Tables == 1 {
			key = "holdem.news.moved-final"
		}
		news(look.Redo, key, i18n.With{"From": figure(now.You.MovedFrom), "To": figure(now.Table.ID)})
	case now.You.SittingOut && !before.You.SittingOut:
		news(look.Pause, "holdem.news.sitting-out", nil)
	case now.Level != before.Level:
		news(look.Because, "holdem.news.level", i18n.With{"Blinds": blindsAndAnte(f.Words, now.Stakes)})
	}
}

// askWhatNext leaves a moment to look at the hand that put the player out.
func (t *Table) askWhatNext(f *ui.Frame) {
	const pause = 1.3
	if t.outAt == 0 || f.Now-t.outAt < pause {
		return
	}
	if you := t.told.You; t.told.Phase == tourney.Running && you.Status == tourney.Out && (t.told.Left > 1 || you.MayReenter) {
		t.dialog = t.goneOut()
	}
	t.outAt = 0
}

func (t *Table) explainRefusals(f *ui.Frame) {
	for _, err := range t.Seat.Refusals() {
		t.choice.acted = turnID{}
		t.toast.Show(f, look.Warning, look.Orange, t.explain(f.Words, err))
		f.Sound.Play(sound.Refuse)
	}
}

func (t *Table) explain(w *i18n.Words, err error) string {
	refusal, ok := errors.AsType[tourney.Refusal](err)
	if !ok {
		return t.Explain(err)
	}
	switch refusal {
	case tourney.BadName, tourney.NotOpenYet, tourney.EntryClosed, tourney.FieldFull, tourney.AlreadyEntered, tourney.AlreadyStarted,
		tourney.TooFewPlayers, tourney.NoReentry, tourney.NotPlaying, tourney.Stale, tournament.AddressTaken:
		return w.Say("holdem.refused." + string(refusal))
	default: // a newer server may have reasons of its own
		return w.Say("holdem.refused.not-now")
	}
}

// drawLull says why no hand is being played.
func (t *Table) drawLull(cloth *felt) {
	view, key := &t.view, "holdem.lull.next-hand"
	var left tourney.Millis
	switch {
	case t.playingOut():
		key = "holdem.lull.playing-out"
	case view.OnBreak:
		key, left = "holdem.lull.break", view.LevelEnds-view.Now
	case view.Table == nil:
		key = "holdem.lull.no-seat"
	case view.Gathering:
		key = "holdem.lull.gathering"
	}
	cloth.Faded(cloth.Appear(key), func() {
		width := min(cloth.cloth.W*0.56, 320)
		c := cloth.Column(geom.R(cloth.board.X-width/2, cloth.board.Y-30*cloth.unit, width, 0))
		c.Paragraph(timed(c.Words, key, left), cloth.sized(ui.Heading, 20).Centred())
		c.Paragraph(c.Phrase(key+"-note", i18n.With{"Blinds": blindsAndAnte(c.Words, t.comingStakes()), "N": figure(view.Left)}), cloth.sized(ui.Body, 13.5).Centred())
	})
}

// drawBanner shows what must be seen even over a dialog.
func (t *Table) drawBanner(f *ui.Frame) {
	var text string
	icon, tint := look.Clock, look.Orange
	if turn := t.ownTurn(); t.Reconnecting != nil && t.Reconnecting() {
		text, icon = f.Say("holdem.news.reconnecting"), look.OpenBreaker
	} else if turn != nil && t.solo == nil && (t.dialog != nil || !f.Active()) {
		text, _, tint = clockOf(f.Words, turn, t.view.Now)
		text = f.Phrase("holdem.news.your-turn", i18n.With{"Clock": text})
	} else {
		return
	}
	r := geom.Around(geom.V(f.Bounds().W/2, topBarHeight/2*f.Appear("holdem/banner")), min(f.Width(text, ui.Strong)+60, f.Bounds().W-2*target-24), 36)
	f.Area("holdem/banner", r)
	f.Plate(r, r.H/2, look.Raised, tint)
	f.Icon(icon, r.CutLeft(40).Centre(), 18, tint)
	f.Label(text, r, ui.Strong)
}
