package holdem

import (
	"fmt"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/tourney"
)

// levelCells takes the places of one level's number and fields. On a wide screen they are one line, and the first level's
// heads the columns. On a phone they are two, and each field has its own label.
func levelCells(l list, level int) (number geom.Vec, cells [len(levelTerms)]geom.Rect) {
	const numberWidth, narrow = 26, 506
	across := len(cells)
	if l.Breadth() < narrow {
		across = 3
		l.Rule()
	}
	var heads, row geom.Rect
	labelled := level == 1 || across < len(cells)
	for i, t := range levelTerms {
		if i%across == 0 {
			if labelled {
				heads = l.Take(20)
			}
			row = l.Take(l.Reach(36) + 4)
			heads.CutLeft(numberWidth)
			if left := row.CutLeft(numberWidth); i == 0 {
				number = left.At(0, 0.5)
			}
		}
		if cells[i] = row.Column(i%across, across, 4); labelled {
			l.Label(l.Say("holdem.term."+string(t.field)), heads.Column(i%across, across, 4), ui.Note)
		}
	}
	return number, cells
}

func (m *Form) drawLevels(l list) {
	l.Space(ui.Gap)
	if l.press("holdem.form.fit", ui.Button{Icon: look.Again}) {
		m.fitLevels()
	}
	for n := range m.draft.levels {
		m.drawLevel(l, n+1)
	}
	l.Space(4)
	l.say(l.Say("holdem.form.beyond"))

	count, r := len(m.draft.levels), l.next(target)
	if l.button("holdem.form.add", r.Column(0, 2, ui.Gap), ui.Button{Icon: look.Plus, Disabled: count >= tourney.MaxLevels}) && m.sound() {
		config := m.Config()
		next := config.Level(count + 1)
		m.draft.addLevel(next, next.Length)
		l.ScrollToEnd()
	}
	if l.button("holdem.form.remove", r.Column(1, 2, ui.Gap), ui.Button{Icon: look.Minus, Disabled: count <= 1}) {
		m.draft.levels = m.draft.levels[:count-1]
		m.Config()
	}
}

func (m *Form) drawLevel(l list, level int) {
	number, cells := levelCells(l, level)
	l.Text(figure(level), number, ui.Figure.In(look.Muted))
	faulty := false
	for i, t := range levelTerms {
		placeholder := map[tourney.Field]string{tourney.FieldLength: m.draft.terms[levelLength], tourney.FieldBreak: l.Say("holdem.form.no-break")}[t.field]
		wrong := m.fault.isAt(t.field, level)
		if m.edit(l, fmt.Sprintf("holdem/level/%d/%s", level, t.field), cells[i], &m.draft.levels[level-1][i], placeholder, wrong) {
			m.Config()
		}
		faulty = faulty || wrong
	}
	if faulty {
		m.drawFault(l)
	}
}

// fitLevels takes those that a file with none would get, which suit its stack.
func (m *Form) fitLevels() {
	own := m.draft.levels
	if m.draft.levels = nil; m.sound() {
		own = draftOf(m.Config(), m.Now()).levels
	}
	m.draft.levels = own
}
