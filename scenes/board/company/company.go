// Package company is the other people on a shared site: the roster, and their
// drones, cursors, flares and notes. It is drawn over play and over the editor.
package company

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/coop/guest"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
)

// Company implements board.Company for a guest.
type Company struct {
	*guest.Guest
	invite func()

	crowd  Crowd
	pilot  pilot
	news   news
	ear    ear
	roster roster
	// aiming is the action that the next click on the board is for, if any.
	aiming   input.Action
	speaking bool
}

// New returns the company of a guest that is Ready. invite opens the invitation.
func New(g *guest.Guest, invite func()) *Company {
	return &Company{
		Guest: g, invite: invite, crowd: Crowd{Space: &g.Objects, Roster: &g.Roster}, pilot: pilot{space: &g.Objects},
		news: news{roster: g.Roster, epoch: g.Epoch(), round: g.Progress().Round},
	}
}

// Frame implements board.Company.
func (c *Company) Frame(f *ui.Frame, b *board.Board, l *hud.Layout) {
	c.pilot.update(f, b, l.Focus, c.Me)
	c.crowd.Draw(f, b, l)
	c.aim(f, b, l.Focus)
	c.news.listen(f, c.Guest)
	c.ear.listen(f, c)
	c.news.draw(f, l.Clear)
	c.drawBanner(f, l.Focus)
	for _, action := range actions {
		if f.Input.Did(action.Action) {
			c.act(f, b, l, action.Action, false)
		}
	}
	if l.Compact() {
		c.drawCompact(f, b, l)
	} else {
		c.drawPanel(f, b, l)
	}
	c.speak(f, l.Focus)
	l.Asking = c.speaking || c.aiming != "" || c.crowd.notes.writing != nil
}

// drawPanel stands over the side panel, and the roster takes the place of that.
func (c *Company) drawPanel(f *ui.Frame, b *board.Board, l *hud.Layout) {
	panel := l.Side.CutTop(f.Reach(36) + actionsHeight + 16)
	l.Side.CutTop(hud.PanelGap)
	f.Panel("company", panel)
	panel = panel.Inset(6, 6)
	c.drawHeader(f, panel.CutTop(f.Reach(36)))
	c.drawActions(f, b, l, panel.CutBottom(actionsHeight))
	if c.roster.shows(b) {
		area := l.Side.CutTop(l.Side.H)
		f.Panel("roster/panel", area)
		area = area.Inset(14, 8)
		f.Faded(f.Appear("roster/panel"), func() {
			c.drawMark(f, area.CutBottom(f.Reach(30)))
			f.Scroll("roster/list", area, func(list *ui.Column) { c.drawRoster(list, b) })
		})
	}
}

// drawCompact floats the roster's button and the commonest actions over the board. The roster, with all of them, borrows the sheet.
func (c *Company) drawCompact(f *ui.Frame, b *board.Board, l *hud.Layout) {
	players := int64(len(c.Roster.Players))
	c.roster.open = c.roster.shows(b) && l.Sheet.Showing(f)
	pressed := f.Input.Did(input.Roster)
	if place, ok := l.Perch(); ok {
		pressed = c.drawTile(f, "roster", place, look.People, i18n.Number(players), c.roster.open) || pressed
		f.Tip("roster", place, f.Say("company.roster-tip"), input.Roster)
	}
	if pressed && c.roster.open {
		l.Sheet.Shut()
	} else if pressed {
		c.roster.open = true
		l.Sheet.Open()
	}
	if !c.roster.open {
		for _, action := range actions[2:] {
			if place, ok := l.Perch(); ok {
				c.drawAction(f, b, l, action, place)
			}
		}
		return
	}
	l.Sheet.Borrow(hud.Peek{Icon: look.People, Colour: look.Player(c.Me), Caption: f.Say("coop.caption"), Text: f.Count("company.players", players)})
	if area := l.Side.CutTop(l.Side.H); area.H > 0 {
		f.Panel("roster/panel", area)
		f.Scroll("roster/list", area.Inset(14, ui.Gap), func(list *ui.Column) {
			c.drawActions(f, b, l, list.Take(actionsHeight))
			list.Space(ui.Gap)
			c.drawRoster(list, b)
			list.Space(ui.Gap)
			if list.Press("company/invite", ui.Button{Label: f.Say("online.invite"), Icon: look.Chain}) {
				c.invite()
			}
			c.drawMark(f, list.Strip(30))
			list.Space(ui.Gap)
		})
	}
}

// Cancel implements board.Company.
func (c *Company) Cancel() bool {
	switch {
	case c.aiming != "":
		c.aiming = ""
	case c.roster.open:
		c.roster.open = false
	default:
		return false
	}
	return true
}

// Arrive follows the room to another site.
func (c *Company) Arrive() {
	c.pilot.placed, c.crowd.notes, c.aiming, c.roster.open = false, noteState{}, "", false
}

// Absent takes the player's pointer off the board while they are on another screen.
func (c *Company) Absent() {
	if c.pilot.pointer != nil {
		cursor := Cursors.Get(c.pilot.pointer)
		cursor.OnBoard = false
		Cursors.Set(c.pilot.pointer, cursor)
	}
}
