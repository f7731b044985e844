package holdem

import (
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

const topBarHeight = 52

func (t *Table) bigBlind() holdem.Chips { return t.stakes().BigBlind }

// stakes are those of the hand on the table, which may have begun in the level before.
func (t *Table) stakes() holdem.Stakes {
	if hand := t.hand(); hand != nil {
		return hand.Stakes
	}
	return t.view.Stakes
}

func (t *Table) comingStakes() holdem.Stakes {
	if t.view.OnBreak {
		return t.view.NextStakes
	}
	return t.view.Stakes
}

// levelClock says what the level's clock is counting down to.
func (t *Table) levelClock(w *i18n.Words) (label, left string) {
	key := "holdem.stat.next-level"
	if t.view.OnBreak {
		key = "holdem.stat.break-ends"
	} else if t.view.BreakNext > 0 {
		key = "holdem.stat.next-break"
	}
	return w.Say(key), countdown(w, t.view.LevelEnds-t.view.Now)
}

func (t *Table) drawTopBar(f *ui.Frame, r geom.Rect) {
	const statWidth = 132
	f.Fill(r, 0, look.Panel)
	r = r.Inset(4, 4)
	quiet := func(id string, r geom.Rect, icon *look.Icon, key input.Action, tip string) bool {
		return f.Button(id, r, ui.Button{Icon: icon, Emphasis: ui.Quiet, Key: key, Tip: f.Say(tip)})
	}
	start := f.Input.Device == input.Pad && f.Input.Did(input.StopClock)
	if quiet("holdem/menu", r.CutLeft(target), look.Menu, input.Cancel, "holdem.menu.title") || start {
		t.dialog = t.menu()
	}
	if quiet("holdem/standings", r.CutRight(target), look.Podium, input.ShowStandings, "holdem.standings.title") {
		t.dialog = t.allStandings()
	}
	// On a phone these two are left to the menu.
	roomy := r.W > 640
	if f.Input.Did(input.ShowHands) || roomy && quiet("holdem/hands", r.CutRight(target), look.CardPair, input.ShowHands, "holdem.hands.title") {
		t.showHands()
	}
	if f.Input.Did(input.HowToPlay) || roomy && quiet("holdem/rules", r.CutRight(target), look.Question, input.HowToPlay, "holdem.rules.title") {
		t.dialog = t.rules(t.options)
	}
	r.CutLeft(4)
	two := func(r geom.Rect, caption, text string) {
		f.Label(strings.ToUpper(caption), r.CutTop(20).Move(geom.V(0, 2)), ui.Caption.Sized(min(10.5, r.W/8.4)))
		f.Label(text, r, ui.Heading.Sized(min(15, r.W/6.2)))
	}
	told := &t.told
	clockLabel, clock := t.levelClock(f.Words)
	stats := [][2]string{
		{f.Phrase("holdem.stat.level", i18n.With{"N": figure(t.view.Level)}), blinds(f.Words, t.view.Stakes)},
		{clockLabel, clock},
		{f.Say("holdem.stat.left"), outOf(f.Words, told.Left, told.Entrants)},
		{f.Say("holdem.stat.average"), brief(f.Words, told.AverageStack)},
	}
	if inPlay(told.You) {
		stats[2] = [2]string{f.Say("holdem.stat.rank"), rankOf(f.Words, told.You.Rank, told.Left)}
	}
	if r.W < 4*statWidth-80 {
		stats = stats[:3]
	}
	if spare := r.W - 4*statWidth; spare > 140 {
		two(r.CutLeft(spare).Inset(4, 0), t.tableName(f.Words), told.Name)
	}
	for i, stat := range stats {
		two(r.Column(i, len(stats), 4), stat[0], stat[1])
	}
}

func (t *Table) tableName(w *i18n.Words) string {
	switch table := t.view.Table; {
	case table == nil:
		return w.Say("holdem.title")
	case t.told.Tables == 1 && t.told.Entrants > t.config.MostAtTable:
		return w.Say("holdem.stat.final-table")
	default:
		return w.Phrase("holdem.stat.table", i18n.With{"N": figure(table.ID)})
	}
}

// drawFigures lists the live figures of the tournament.
func (t *Table) drawFigures(c *ui.Column) {
	told := &t.told
	c.Row(c.Say("holdem.stat.left"), outOf(c.Words, told.Left, told.Entrants))
	c.Row(c.Say("holdem.stat.average"), figure(told.AverageStack))
	c.Row(c.Say("holdem.stat.blinds"), blindsAndAnte(c.Words, t.view.Stakes))
	c.Row(c.Say("holdem.stat.then"), blindsAndAnte(c.Words, t.view.NextStakes))
	label, left := t.levelClock(c.Words)
	level := t.config.Level(t.view.Level)
	if t.view.OnBreak {
		level.Length = level.Break
	}
	c.Gauge(label, left, float64(t.view.LevelEnds-t.view.Now)/float64(max(level.Length, 1)), look.Soft)
	if told.LateEntryEnds != 0 {
		c.Paragraph(t.lateEntry(c.Words), ui.Note)
	}
}

func (t *Table) lateEntry(w *i18n.Words) string {
	if t.view.LateEntryEnds == 0 {
		return w.Say("holdem.stat.entry-closed")
	}
	return timed(w, "holdem.stat.late-entry", t.view.LateEntryEnds-t.view.Now)
}

func (t *Table) drawSidebar(f *ui.Frame, r geom.Rect) {
	const leaders = 5
	f.Panel("holdem/sidebar", r)
	r = r.Inset(ui.Padding, 12)
	c := f.Column(r)
	c.Caption(f.Say("holdem.standings.title"))
	you, listed := t.told.You, false
	for _, line := range t.told.Leaders[:min(len(t.told.Leaders), leaders)] {
		if line.Exit == 0 {
			drawStanding(f, c.Take(24), line, you.ID)
			listed = listed || line.Player == you.ID
		}
	}
	if !listed && inPlay(you) {
		drawStanding(f, c.Take(24), tourney.Standing{Rank: you.Rank, Player: you.ID, Name: f.Say("holdem.you"), Stack: you.Stack}, you.ID)
	}
	c.Rule()
	t.drawFigures(c)
	if hand := t.hand(); hand != nil {
		c.Rule()
		c.Caption(handTitle(f.Words, hand))
		names := make([]string, len(hand.Seats))
		for i, seat := range hand.Seats {
			names[i] = t.view.Table.Seats[seat].Name
		}
		drawStory(f, c.Take(r.Max().Y-c.Take(0).Y), t.play.table, names)
	}
}

// handTitle numbers a hand among the player's own, as My hands does.
func handTitle(w *i18n.Words, hand *tourney.HandView) string {
	if hand.Own == 0 {
		return w.Say("holdem.hands.watched")
	}
	return w.Phrase("holdem.hands.number", i18n.With{"N": figure(hand.Own)})
}

// drawStory writes as many of a hand's last events as fit.
func drawStory(f *ui.Frame, r geom.Rect, hand *holdem.View, names []string) {
	const pitch = 19
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = clipped(name)
	}
	var told []func(geom.Rect)
	for i := len(hand.Events) - 1; i >= 0 && len(told) < int(r.H/pitch); i-- {
		e := hand.Events[i]
		line, ok := tell(f.Words, e, short)
		if !ok {
			continue
		}
		style := ui.Note
		switch {
		case e.Kind == holdem.DealtBoard:
			style = ui.Figure
		case e.Kind == holdem.Awarded:
			style = style.In(look.Yellow)
		case e.Player == hand.Reader:
			style = style.In(look.Teal)
		}
		told = append(told, func(r geom.Rect) { f.Label(line, r, style) })
	}
	for _, write := range slices.Backward(told) {
		write(r.CutTop(pitch))
	}
}
