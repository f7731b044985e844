package holdem

import (
	"fmt"
	"strconv"

	"busbar/internal/cardroom/tourneyfile"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim/tourney"
)

// Audience is who can enter a tournament.
type Audience int

// The audiences.
const (
	Offline Audience = iota
	Private
	Public
)

// Form is the screen on which a tournament is set up.
type Form struct {
	Desk
	Audience Audience
	// Check returns a *tourney.ConfigError for a setup that is past the limits of where it is to be played.
	Check       func(tourney.Config, Audience) error
	Start, Back func()

	draft draft
	fault *fault
	// seek is set while the fault is to be brought into view.
	seek bool
}

// Fill puts a setup in the form.
func (m *Form) Fill(config tourney.Config) {
	m.draft = draftOf(config, m.Now())
	m.Config()
}

// Config reads the form as of now, since it may name a time of day.
func (m *Form) Config() (config tourney.Config) {
	config, m.fault = m.draft.read(m.Audience != Offline, m.Now(), func(c tourney.Config) error { return m.Check(c, m.Audience) })
	return config
}

// sound reports whether the form can be used, and otherwise shows the player where it is wrong.
func (m *Form) sound() bool {
	m.Config()
	m.seek = m.fault != nil
	return !m.seek
}

// Frame draws the screen.
func (m *Form) Frame(f *ui.Frame) {
	_, body := page(f, f.Say("holdem.form.title"), 900, m.Back)
	foot := body.CutBottom(target + ui.Gap)
	foot.CutTop(ui.Gap)
	f.Scroll("holdem/form", body, func(c *ui.Column) {
		l, audience := list{c}, int(m.Audience)
		if l.Options("holdem/audience", &audience, "holdem.form.offline", "holdem.form.private", "holdem.form.public") {
			m.Audience = Audience(audience)
			m.Config()
		}
		l.Paragraph(l.Say("holdem.form.audience-"+strconv.Itoa(audience)), ui.Note)
		for _, section := range sections {
			l.Section(section.key)
			m.drawTerms(l, section.terms)
		}
		m.drawLevels(l)
	})
	m.drawFoot(list{f.Column(foot)}, foot)
}

func (m *Form) drawFoot(l list, r geom.Rect) {
	start, width := "holdem.form.start", min((r.W-2*ui.Gap)/3, 170)
	if m.Audience != Offline {
		start = "holdem.form.open"
	}
	if l.button(start, r.CutRight(width), ui.Button{Emphasis: ui.Primary}) && m.sound() {
		m.Start()
	}
	if l.button("holdem.form.load", r.CutLeft(width), ui.Button{Icon: look.Folder}) {
		m.OpenFile(".toml", m.Load)
	}
	r.CutLeft(ui.Gap)
	if l.button("holdem.form.save", r.CutLeft(width), ui.Button{Icon: look.Export}) && m.sound() {
		m.SaveFile("tournament.toml", m.draft.file(m.Audience != Offline))
	}
}

// Load puts a setup file in the form, or leaves the form as it is and says what is wrong.
func (m *Form) Load(name string, data []byte) error {
	now := m.Now()
	config, err := tourneyfile.Parse(name, data, now)
	if err == nil {
		m.draft = draftOf(config, now)
		m.sound()
	}
	return err
}

func (m *Form) drawTerms(l list, terms []term) {
	const narrowest, height = 156, 68
	columns, placed := min(max(int((l.Take(0).W+12)/(narrowest+12)), 1), 4), 0
	var row geom.Rect
	var faulty bool
	endRow := func() {
		if faulty {
			m.drawFault(l)
		}
		placed, faulty = 0, false
	}
	for _, t := range terms {
		if t.online && m.Audience == Offline {
			continue
		}
		if t.kind == aChoice {
			endRow()
			m.drawChoice(l, t.field)
			continue
		}
		span := 1
		if t.kind == aName {
			span = min(2, columns)
		}
		if placed == 0 {
			row = l.Take(height)
		}
		r := geom.Span(row.Column(placed, columns, 12).Min(), row.Column(placed+span-1, columns, 12).Max())
		label, text := "holdem.term."+string(t.field), m.draft.terms[t.field]
		if t.field == tourney.FieldFillTo && m.Audience == Offline {
			label = "holdem.term.players"
		}
		l.Label(l.Say(label), r.CutTop(24).Move(geom.V(0, 2)), ui.Note)
		wrong := m.fault.isAt(t.field, 0)
		if m.edit(l, "holdem/term/"+string(t.field), r, &text, "", wrong) {
			m.draft.terms[t.field] = text
			m.Config()
		}
		if faulty, placed = faulty || wrong, placed+span; placed == columns {
			endRow()
		}
	}
	endRow()
}

// edit draws a field, and reports whether its text has changed.
func (m *Form) edit(l list, id string, r geom.Rect, text *string, placeholder string, wrong bool) bool {
	const longest = 60
	box := geom.Around(r.Centre(), r.W, l.Reach(36))
	edit := l.Field(id, box, ui.Field{Text: *text, Placeholder: placeholder, Limit: longest, Live: true, Keep: true})
	if wrong {
		l.Outline(box, 7, 1.5, look.Red)
	}
	if wrong && !edit.Left && l.Entered(id) { // the form has been read since
		l.RefuseEntry()
	}
	if edit.Done {
		*text = edit.Text
	}
	return edit.Done
}

func (m *Form) drawChoice(l list, field tourney.Field) {
	values, chosen := [...]string{"true", "false"}, 0
	if field == tourney.FieldPolicy {
		values = [...]string{tourney.ByStack.String(), tourney.Balanced.String()}
	}
	if m.draft.terms[field] == values[1] {
		chosen = 1
	}
	key := func(i int) string { return fmt.Sprintf("holdem.term.%s-%d", field, i) }
	l.Space(ui.Gap)
	if l.Options("holdem/term/"+string(field), &chosen, key(0), key(1)) {
		m.draft.terms[field] = values[chosen]
		m.Config()
	}
	l.Paragraph(l.Say(key(chosen)+"-note"), ui.Note)
}

func (m *Form) drawFault(l list) {
	if m.fault == nil { // it has been mended in this very frame
		return
	}
	l.Space(4)
	area := l.Bullet(look.Warning, look.Red, m.fault.text(l.Words), ui.Body.In(look.Ink))
	if m.seek {
		l.ScrollTo(area.Move(geom.V(0, l.Visible().H/3)))
		m.seek = false
	}
}

func (e *fault) isAt(field tourney.Field, level int) bool {
	return e != nil && e.field == field && e.level == level
}

func (e *fault) text(w *i18n.Words) string {
	switch outside := e.outside; {
	case outside == nil:
		return w.Say("holdem.fault.not-a-" + string(e.notA))
	case e.field == tourney.FieldName:
		return w.Count("holdem.fault.name", outside.Most)
	case e.field == tourney.FieldStarts || e.field == tourney.FieldOpens:
		return w.Count("holdem.fault.starts", int64((tourney.Millis(outside.Most)+tourney.Second)/tourney.Day))
	case outside.Time:
		with := i18n.With{"Least": lengthText(tourney.Millis(outside.Least)), "Most": lengthText(tourney.Millis(outside.Most))}
		if e.field == tourney.FieldLateEntry && outside.Least > 0 {
			return w.Phrase("holdem.fault.late-entry", with)
		}
		return w.Phrase("holdem.fault.range", with)
	default:
		return w.Phrase("holdem.fault.range", i18n.With{"Least": figure(outside.Least), "Most": figure(outside.Most)})
	}
}
