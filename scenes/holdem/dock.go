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

// dock is where the player's controls lie.
type dock struct {
	panel, status, presets geom.Rect
	// extra has the slider on the player's turn, and other buttons out of it.
	extra   geom.Rect
	buttons [3]geom.Rect
	// roomy is whether there is space for a large status, and to name keys to a player who is not using them.
	roomy bool
}

// cutDock takes the dock from the bottom of an area, or from the side of a low one.
func cutDock(area *geom.Rect) (d dock) {
	const gap, row = 6, target + 6
	var r geom.Rect
	switch {
	case area.H < 420 && area.W > area.H:
		d.panel = area.CutRight(4*target + 3*2 + 2*gap)
		r = d.panel.Inset(gap, gap)
		pair := r.CutBottom(target)
		d.buttons = [3]geom.Rect{pair.Column(0, 2, gap), pair.Column(1, 2, gap), r.CutBottom(row).Inset(0, 3).Move(geom.V(0, -3))}
		d.extra, d.presets, d.status = r.CutBottom(row).Inset(0, 3).Move(geom.V(0, -3)), r.CutBottom(row).Inset(0, 3), r.Inset(4, 0)
		return d
	case area.W < 700:
		d.panel = area.CutBottom(3*target + 4*gap - 4)
		r = d.panel.Inset(gap, gap)
		top := r.CutTop(target)
		d.presets, d.status, d.extra = top.CutRight(max(4*target+6, top.W*0.5)), top.Inset(4, 0), r.CutTop(target+ui.Gap).Inset(0, 4)
	default:
		d.panel, d.roomy = area.CutBottom(2*target+38), true
		r = d.panel.Inset(12, 12)
		d.status = r.CutLeft(max(r.W-600, 190)).Inset(ui.Gap, 0)
		top := r.CutTop(target + ui.Gap)
		top.H = target
		d.presets, d.extra = top.CutLeft(top.W*0.42), top
		d.extra.CutLeft(ui.Gap)
	}
	for i := range d.buttons {
		d.buttons[i] = r.Column(i, 3, gap)
	}
	return d
}

// press draws one of the three main buttons.
func (d *dock) press(f *ui.Frame, place int, id string, b ui.Button) bool {
	r := d.buttons[place]
	// A label that is too long for its button goes on two lines.
	label, lines := b.Label, f.Wrap(b.Label, r.W-12, ui.Strong)
	if len(lines) > 1 {
		b.Label = " "
	}
	pressed := f.Button(id, r, b)
	ink := look.Ink
	if b.Chosen {
		ink = look.Teal
		f.Outline(r, 8, 1.5, ink)
		f.Icon(look.Tick, r.Min().Add(geom.V(11, 11)), 11, ink)
	} else if b.Emphasis == ui.Primary {
		ink = look.Night
	}
	if b.Label != label {
		f.Column(geom.Around(r.Centre(), r.W-12, 2*ui.Strong.LineHeight())).Paragraph(label, ui.Strong.In(ink).Centred())
	}
	if (d.roomy || f.Input.Device != input.Mouse) && !b.Disabled {
		f.Text(f.Input.Label(b.Key), r.At(1, 0).Add(geom.V(-6, 9)), ui.Caption.In(ink.Fade(0.75)).Right())
	}
	return pressed
}

func (t *Table) drawDock(f *ui.Frame, d dock) {
	turn := t.ownTurn()
	f.Panel("holdem/dock", d.panel)
	f.Outline(d.panel, ui.Corner, 1.5, look.Teal.Fade(0.6*f.Lit("holdem/dock", turn != nil)))
	if turn == nil && !d.roomy && d.status.Y == d.presets.Y {
		d.status.W += d.presets.W
	}
	t.drawStatus(f, d.status, d.roomy)
	// New buttons wait a moment, so that a press meant for the ones before them does not stake any chips.
	const guard = 0.3
	if offer := t.offering(); offer != t.offer || offer == acting && t.offeredTurn != t.choice.offered {
		t.offer, t.offeredTurn, t.offeredAt = offer, t.choice.offered, f.Now
	}
	if t.offer == choosingAhead || t.offer == nothingToDo {
		t.drawSitOut(f, &d)
	}
	if shown := (f.Now - t.offeredAt) / guard; shown < 1 {
		f.Faded(shown, func() { f.Inert(func() { t.drawOffer(f, &d) }) })
	} else {
		t.drawOffer(f, &d)
	}
}

// drawStatus names the player's hand, and says what is wanted of them.
func (t *Table) drawStatus(f *ui.Frame, r geom.Rect, roomy bool) {
	head, note := t.status(f.Words)
	style := ui.Strong.Sized(12.5)
	if roomy {
		style = ui.Heading
	}
	heads, notes := f.Wrap(head, r.W, style), f.Wrap(note, r.W, ui.Note)
	height := float64(len(heads))*style.LineHeight() + float64(len(notes))*ui.Note.LineHeight()
	if height > r.H+4 {
		height, note = float64(len(heads))*style.LineHeight(), ""
	}
	c := f.Column(geom.Around(r.Centre(), r.W, height))
	c.Paragraph(head, style)
	c.Paragraph(note, ui.Note)
}

func (t *Table) status(w *i18n.Words) (head, note string) {
	you, hand := t.told.You, t.hand()
	switch {
	case you.Status == tourney.Out:
		return t.placed(w), w.Say("holdem.dock.watching")
	case !inPlay(you):
		return w.Say("holdem.dock.onlooker"), t.lateEntry(w)
	case you.Exit != 0:
		return w.Say("holdem.dock.resigned"), ""
	case t.view.You.SittingOut:
		return w.Say("holdem.news.sitting-out"), w.Say("holdem.dock.sitting-out")
	}
	note = timed(w, "holdem.dock.bank", you.TimeBank)
	if hand == nil || hand.View.Reader == holdem.Nobody {
		return w.Say("holdem.dock.between"), note
	}
	if !t.dealt() {
		return w.Say("holdem.dock.dealing"), note
	}
	shown := t.play.table
	if shown.Players[shown.Reader].Folded {
		return w.Say("holdem.dock.folded"), note
	}
	if call := hand.View.Legal.Call; t.ownTurn() != nil && call > 0 {
		note = w.Phrase("holdem.dock.to-call", i18n.With{"Chips": brief(w, call), "Pot": brief(w, hand.View.Total())})
	} else if t.ownTurn() != nil {
		note = w.Say("holdem.dock.your-turn")
	}
	return handName(w, shown.Cards(shown.Reader)), note
}
