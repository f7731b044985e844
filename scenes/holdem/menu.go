package holdem

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/tourney"
)

func (t *Table) showHands() { t.dialog = NewHands(t.Desk, t.dismiss).Frame }

func (t *Table) menu() func(*ui.Frame) {
	title, leave := "holdem.menu.title", "holdem.menu.leave-online"
	if t.solo != nil {
		title, leave = "menu.paused", "holdem.menu.leave-offline"
	} else if t.config.RemoveAfter == 0 {
		leave = "holdem.menu.leave-for-good"
	}
	return t.sheet(title, 400, func(l list) {
		if l.press("menu.resume", ui.Button{Emphasis: ui.Primary}) {
			t.dismiss()
		}
		if l.press("holdem.hands.title", ui.Button{Icon: look.CardPair}) {
			t.showHands()
		}
		if l.press("holdem.rules.title", ui.Button{Icon: look.Question}) {
			t.dialog = t.rules(t.options)
		}
		if t.Invite != nil {
			t.drawInvite(l)
		}
		drawOptions(l, t.Desk, &t.options)
		l.Space(ui.Gap)
		playing := inPlay(t.view.You) && t.view.You.Exit == 0
		if playing && l.press("holdem.menu.resign", ui.Button{Icon: look.Flag}) {
			t.dialog = t.confirm("holdem.menu.resign", l.Say("holdem.menu.resign-ask"), func() { t.do(tourney.Resign) })
		}
		if l.press("holdem.menu.leave", ui.Button{}) {
			t.Leave()
		}
		if playing {
			l.Paragraph(timed(l.Words, leave, t.config.RemoveAfter), ui.Note)
			l.Space(ui.Gap)
		}
	})
}

// goneOut is the dialog for the moment of going out.
func (t *Table) goneOut() func(*ui.Frame) {
	return t.sheet("holdem.out.title", 400, func(l list) {
		l.Paragraph(t.placed(l.Words), ui.Display.Sized(26).In(look.Teal))
		l.Space(ui.Gap)
		choose := func(key string, b ui.Button) bool {
			pressed := l.press(key, b)
			if pressed {
				t.dismiss()
			}
			return pressed
		}
		watch := ui.Button{Emphasis: ui.Primary}
		if you := t.told.You; you.MayReenter {
			l.say(l.Count("holdem.out.re-entries", int64(you.ReentriesLeft)) + "\n" + t.lateEntry(l.Words))
			if watch = (ui.Button{}); choose("holdem.out.re-enter", ui.Button{Emphasis: ui.Primary}) {
				t.do(tourney.Reenter)
			}
		}
		choose("holdem.out.watch", watch)
		if t.solo != nil && choose("holdem.out.skip", ui.Button{Icon: look.SkipAhead, Key: input.SkipAhead}) {
			t.solo.SkipToEnd()
		}
		if choose("holdem.menu.leave", ui.Button{}) {
			t.Leave()
		}
	})
}
