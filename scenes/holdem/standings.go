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

func drawStanding(f *ui.Frame, r geom.Rect, line tourney.Standing, you tourney.PlayerID) {
	name, right := ui.Body, ""
	switch {
	case line.Exit == tourney.Resigned:
		right = f.Say("holdem.standings.resigned")
	case line.Exit == tourney.Removed:
		right = f.Say("holdem.standings.removed")
	case line.Exit == tourney.Busted:
		right = f.Say("holdem.tag.out")
	case line.Stack > 0:
		right = brief(f.Words, line.Stack)
	}
	if line.Player == you {
		name = ui.Strong.Sized(13).In(look.Teal)
		f.Fill(r.Inset(-5, 1), 6, look.Teal.Fade(0.1))
	}
	rank := figure(line.Rank)
	f.Text(rank, r.CutLeft(max(f.Width(rank, ui.Figure)+ui.Gap, 26)).At(0, 0.5), ui.Figure.In(look.Muted))
	style := ui.Strong.Sized(13)
	if line.Exit != 0 {
		style = ui.Note
	}
	r.CutRight(f.Text(right, r.At(1, 0.5), style.Right()) + ui.Gap)
	if line.Bot {
		f.Icon(look.Robot, r.CutLeft(18).At(0.35, 0.5), 14, look.Faint)
	}
	f.Label(line.Name, r, name)
}

// pager shows a long list of players a page at a time.
type pager struct{ page int }

// roll is a list of players, which may be far too long to fetch whole.
type roll struct {
	count int
	lines func(skip, count int) []tourney.Standing
	you   tourney.You
	final bool
	// watch, if set, is given the table of a line that is pressed.
	watch func(tourney.TableID)
}

func (p *pager) draw(l list, all roll) {
	const size = 12
	pages, pitch := max((all.count+size-1)/size, 1), 28.0
	if all.watch != nil {
		pitch = target + 4
	}
	if pages > 1 {
		r := l.next(target)
		if l.Button("holdem/page/back", r.CutLeft(target), ui.Button{Icon: look.Backward, Key: input.GoLeft, Disabled: p.page == 0}) {
			p.page--
		}
		if l.Button("holdem/page/on", r.CutRight(target), ui.Button{Icon: look.Onward, Key: input.GoRight, Disabled: p.page >= pages-1}) {
			p.page++
		}
		if r.CutRight(4); all.you.Rank > 0 && all.you.Rank <= all.count && l.button("holdem.standings.me", r.CutRight(80), ui.Button{}) {
			p.page = (all.you.Rank - 1) / size
		}
		l.Label(l.Phrase("holdem.standings.page", i18n.With{"N": figure(p.page + 1), "Of": figure(pages)}), r, ui.Note.Centred())
	}
	p.page = min(max(p.page, 0), pages-1)
	lines := all.lines(p.page*size, size)
	for i := range min(size, all.count) { // a page that is on its way, or short, keeps its height
		r := l.Take(pitch)
		if i >= len(lines) {
			continue
		}
		line := lines[i]
		if all.watch != nil && line.Table != 0 {
			b := ui.Button{Label: l.Phrase("holdem.stat.table", i18n.With{"N": figure(line.Table)})}
			if l.Button("holdem/watch/"+figure(line.Player), r.CutRight(92).Inset(0, 2), b) {
				all.watch(line.Table)
			}
		}
		if all.final && line.Exit == tourney.Busted {
			line.Exit, line.Stack = 0, 0 // it goes without saying
		}
		drawStanding(l.Frame, r.Inset(5, 0), line, all.you.ID)
	}
	l.Space(ui.Gap)
}

func (t *Table) roll() roll {
	return roll{count: t.told.Entrants, lines: t.Seat.Standings, you: t.told.You, final: t.told.Phase == tourney.Finished}
}

func (t *Table) allStandings() func(*ui.Frame) {
	return t.sheet("holdem.standings.title", 460, func(l list) {
		if l.Input.Did(input.ShowStandings) {
			t.dismiss()
		}
		all := t.roll()
		if !inPlay(t.told.You) && t.told.Tables > 1 {
			all.watch = func(table tourney.TableID) {
				t.Seat.Watch(table)
				t.dismiss()
			}
		}
		t.drawFigures(l.Column)
		l.Rule()
		t.standings.draw(l, all)
	})
}

// drawOutcome heads the final rankings with the player's own place, or else the winner.
func drawOutcome(l list, place, entrants int, winner string) {
	icon, tint, head := look.Podium, look.Teal, placing(l.Words, place, entrants)
	note := l.Phrase("holdem.end.winner", i18n.With{"Name": winner})
	switch {
	case place == 1:
		icon, tint, head, note = look.Cup, look.Yellow, l.Say("holdem.end.won"), l.Count("holdem.end.beat", int64(entrants-1))
	case place == 0 && winner == "":
		head, note = l.Say("holdem.home.unseen"), l.Say("holdem.end.left-early")
	case place == 0:
		icon, head, note = look.Cup, note, l.Count("holdem.room.entrants", int64(entrants))
	case winner == "":
		note = l.Say("holdem.end.left-early")
	}
	shown := l.Appear("holdem/outcome")
	cloth := l.next(geom.Clamp(l.Bounds().H*0.3-30, 84, 190))
	drawCloth(l.Frame, geom.Around(cloth.Centre(), min(cloth.W, cloth.H*2.1), cloth.H), cloth.H/22)
	l.Disc(cloth.Centre(), cloth.H*0.3*geom.Settle(shown), tint.Fade(0.14))
	l.Icon(icon, cloth.Centre(), cloth.H*0.36, tint.Fade(shown))
	for i, pile := range []holdem.Chips{2, 16, 8, 4} {
		if place == 1 {
			drawChips(l.Frame, cloth.Centre().Add(geom.V([...]float64{-0.66, -0.46, 0.46, 0.66}[i]*cloth.H*shown, 0)), cloth.H*0.085, pile, 1)
		}
	}
	l.Space(ui.Gap)
	l.Paragraph(head, ui.Title.Centred())
	l.Paragraph(note, ui.Body.Centred())
	l.Space(16)
}

func placing(w *i18n.Words, place, entrants int) string {
	return w.Phrase("holdem.end.place", i18n.With{"N": figure(place), "Of": figure(entrants)})
}

func (t *Table) placed(w *i18n.Words) string { return placing(w, t.told.You.Rank, t.told.Entrants) }
