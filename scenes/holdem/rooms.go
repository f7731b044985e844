package holdem

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/tourney"
)

// twoParts lays out two parts side by side, or one under the other if the area is narrow.
func twoParts(f *ui.Frame, id string, area geom.Rect, first, second func(list)) {
	if area.W < 580 {
		f.Scroll(id, area, func(c *ui.Column) {
			first(list{c})
			second(list{c})
		})
		return
	}
	gap := geom.Clamp(area.W*0.04, 24, 40)
	f.Scroll(id+"/first", area.Column(0, 2, gap), func(c *ui.Column) { first(list{c}) })
	f.Scroll(id+"/second", area.Column(1, 2, gap), func(c *ui.Column) { second(list{c}) })
}

func (t *Table) drawWaitingRoom(f *ui.Frame) {
	_, body := page(f, t.told.Name, 900, t.Leave)
	twoParts(f, "holdem/room", body, t.drawRegistration, func(l list) {
		l.Section("holdem.room.players")
		l.Paragraph(l.Count("holdem.room.entrants", int64(t.told.Entrants)), ui.Strong)
		if t.config.FillTo > t.told.Entrants {
			l.Paragraph(l.Count("holdem.room.filled", int64(t.config.FillTo)), ui.Note)
		} else if t.config.LeastPlayers > t.told.Entrants {
			l.Paragraph(l.Count("holdem.room.needed", int64(t.config.LeastPlayers)), ui.Note)
		}
		l.Space(ui.Gap)
		t.standings.draw(l, t.roll())
		t.drawTerms(l)
	})
}

func (t *Table) drawRegistration(l list) {
	view := &t.view
	key, until := "holdem.room.starts", view.Starts
	if view.Phase == tourney.Announced {
		key, until = "holdem.room.opens", view.Opens
	}
	r := l.next(120)
	l.Plate(r, ui.Corner, look.Panel, look.Edge)
	l.Text(l.Say(key), r.At(0.5, 0.2), ui.Note.Centred())
	l.Text(countdown(l.Words, until-view.Now), r.At(0.5, 0.49), ui.Display.Sized(40).Centred())
	registered := view.You.Status == tourney.Registered
	if registered {
		l.Text(l.Say("holdem.room.registered"), r.At(0.5, 0.81), ui.Strong.In(look.Teal).Centred())
	} else {
		l.Text(l.Say("holdem.room.unregistered"), r.At(0.5, 0.81), ui.Body.Centred())
	}
	if !registered && l.press("holdem.room.register", ui.Button{Emphasis: ui.Primary, Disabled: view.Phase == tourney.Announced}) {
		t.do(tourney.Register)
	}
	enough := view.Entrants > 0 && max(view.Entrants, t.config.FillTo) >= t.config.LeastPlayers
	if t.Seat.Organises() && l.press("holdem.room.start", ui.Button{Icon: look.Play, Disabled: !enough}) {
		t.do(tourney.StartNow)
	}
	if registered && l.press("holdem.room.withdraw", ui.Button{}) {
		t.do(tourney.Withdraw)
	}
	l.Section("holdem.room.invite")
	l.Paragraph(t.Link, ui.Note.In(look.Soft))
	l.Space(ui.Gap)
	t.drawInvite(l)
	if l.press("holdem.rules.title", ui.Button{Icon: look.Question, Key: input.HowToPlay}) {
		t.dialog = t.rules(t.options)
	}
}

func (t *Table) drawInvite(l list) {
	r := l.next(target)
	if l.button("holdem.room.copy", r.Column(0, 2, ui.Gap), ui.Button{Icon: look.Twin, Key: input.Copy}) {
		l.Copied = t.Link
		t.toast.Show(l.Frame, look.Tick, look.Teal, l.Say("holdem.room.copied"))
	}
	if l.button("holdem.room.more-ways", r.Column(1, 2, ui.Gap), ui.Button{Icon: look.People}) {
		t.Invite()
	}
}

func (t *Table) drawTerms(l list) {
	config := &t.config
	l.Section("holdem.room.terms")
	for _, row := range [][2]string{
		{"holdem.term.stack", figure(config.Stack)},
		{"holdem.stat.blinds", blindsAndAnte(l.Words, config.Stakes(1))},
		{"holdem.term.level_length", countdown(l.Words, config.Level(1).Length)},
		{"holdem.term.most_at_table", figure(config.MostAtTable)},
		{"holdem.term.action_clock", countdown(l.Words, config.ActionClock)},
		{"holdem.term.time_bank", countdown(l.Words, config.TimeBank)},
		{"holdem.term.late_entry", countdown(l.Words, config.LateEntry)},
		{"holdem.term.reentries", figure(config.Reentries)},
	} {
		l.Row(l.Say(row[0]), row[1])
	}
	l.Space(ui.Gap)
}

func (t *Table) drawEnd(f *ui.Frame) {
	told := &t.told
	_, body := page(f, told.Name, 900, t.Leave)
	twoParts(f, "holdem/end", body, func(l list) {
		switch {
		case told.Phase == tourney.Cancelled:
			l.say(l.Count("holdem.end.cancelled", int64(t.config.LeastPlayers)))
		case len(told.Leaders) == 0:
			l.say(l.Say("holdem.end.expired"))
		default:
			drawOutcome(l, told.You.Rank, told.Entrants, told.Leaders[0].Name)
		}
		if t.Again != nil && l.press("holdem.end.again", ui.Button{Emphasis: ui.Primary, Icon: look.Again}) {
			t.Again()
		}
		if l.press("holdem.menu.leave", ui.Button{}) {
			t.Leave()
		}
		if l.press("holdem.hands.title", ui.Button{Icon: look.CardPair, Key: input.ShowHands}) {
			t.showHands()
		}
	}, func(l list) {
		if told.Phase == tourney.Finished {
			l.Section("holdem.end.rankings")
			t.standings.draw(l, t.roll())
		}
	})
}
