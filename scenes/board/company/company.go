// Package company is the other people on a shared site: the roster, and their
// drones, cursors, flares and notes. It is drawn over play and over the editor.
package company

import (
	"busbar/internal/coop/guest"
	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/internal/wire"
	"busbar/scenes/board"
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
		news: news{roster: g.Roster, epoch: g.Epoch()},
	}
}

// Frame implements board.Company.
func (c *Company) Frame(f *ui.Frame, b *board.Board, l *board.Layout) {
	c.pilot.update(f, b, l.Focus, c.Me)
	c.crowd.Draw(f, b, l)
	c.aim(f, b, l.Focus)
	c.speak(f, l.Focus)
	c.news.listen(f, c.Guest)
	c.ear.listen(f, c)
	c.news.draw(f, l.Focus)
	c.drawBanner(f, l.Focus)

	panel := l.Side.CutTop(98)
	l.Side.CutTop(board.PanelGap)
	f.Panel("company", panel)
	panel = panel.Inset(6, 6)
	c.drawHeader(f, panel.CutTop(36))
	c.drawActions(f, b, l.Focus, panel.CutBottom(46))
	if c.roster.shows(b) {
		c.drawRoster(f, b, l.Side.CutTop(l.Side.H))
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

// Absent takes the player's pointer off the board while they are on another screen.
func (c *Company) Absent() {
	if c.pilot.pointer != nil {
		cursor := Cursors.Get(c.pilot.pointer)
		cursor.OnBoard = false
		Cursors.Set(c.pilot.pointer, cursor)
	}
}

var actions = [...]struct {
	input.Action
	icon *look.Icon
}{{input.Follow, look.Drone}, {input.Hop, look.Hop}, {input.Speak, look.Speech}, {input.FireFlare, look.Flare}, {input.PinNote, look.Sticky}}

// drawActions is a button for each thing that a drone does, with its key.
func (c *Company) drawActions(f *ui.Frame, b *board.Board, focus, row geom.Rect) {
	for i, action := range actions {
		key, r := "company."+string(action.Action), row.Column(i, len(actions), 4)
		on := action.Action == c.aiming || action.Action == input.Follow && !c.pilot.parked || action.Action == input.Speak && c.speaking
		lit := f.Lit(key+"/on", on)
		clicked := f.Card(key, r, look.Floor.Mix(look.Player(c.Me), 0.14*lit), look.Edge.Mix(look.Player(c.Me), 0.8*lit))
		f.Tip(key, r, f.Say(key+"-tip"), action.Action)
		f.Icon(action.icon, r.At(0.44, 0.37), 20, look.Soft.Mix(look.Player(c.Me), lit))
		f.Label(f.Say(key), geom.R(r.X+1, r.Y+29, r.W-2, 14), ui.Note.Sized(10.5).Centred())
		f.Text(f.Input.Label(action.Action), geom.V(r.Max().X-5, r.Y+10), ui.Caption.Sized(9.5).In(look.Muted.Fade(0.8)).Right())
		if clicked || f.Input.Did(action.Action) {
			c.act(f, b, focus, action.Action, clicked)
		}
	}
}

// act does at once what a key asks. A button has to ask where.
func (c *Company) act(f *ui.Frame, b *board.Board, focus geom.Rect, action input.Action, byButton bool) {
	switch {
	case action == input.Follow:
		c.pilot.parked = !c.pilot.parked
	case action == input.Hop:
		c.pilot.hop()
	case action == input.Speak:
		c.speaking = true
	case byButton && c.aiming == action:
		c.aiming = ""
	case byButton:
		c.aiming = action
		b.Hold(board.Tool{})
	case focus.Holds(f.Input.Pointer):
		c.launch(action, b.Camera.ToBoard(f.Input.Pointer))
	default:
		const ahead = 80 // points
		c.launch(action, c.pilot.drone.At.Add(geom.Polar(c.pilot.drone.Heading, ahead/b.Camera.Zoom())))
	}
}

func (c *Company) launch(action input.Action, at geom.Vec) {
	if c.aiming = ""; action == input.FireFlare {
		c.pilot.fire(at)
	} else {
		c.crowd.notes = noteState{writing: Notes.Create(&c.Objects, Note{At: at})}
	}
}

func (c *Company) aim(f *ui.Frame, b *board.Board, focus geom.Rect) {
	if b.Tool() != (board.Tool{}) {
		c.aiming = ""
	}
	if c.aiming == "" {
		return
	}
	drawPill(f, "aim/"+string(c.aiming), focus, look.Pin, look.Player(c.Me), f.Say("company."+string(c.aiming)+"-where"))
	touch := f.Area("aim", focus)
	if touch.Hovered {
		f.Cursor = ui.Crosshair
	}
	if touch.Clicked() {
		c.launch(c.aiming, b.Camera.ToBoard(f.Input.Pointer))
	}
}

func (c *Company) speak(f *ui.Frame, focus geom.Rect) {
	if c.speaking = c.speaking && f.Active(); !c.speaking {
		return
	}
	r := geom.Around(focus.At(0.5, 1).Sub(geom.V(0, 14+10*f.Appear("speech"))), 420, ui.FieldHeight(1)+12)
	f.Panel("speech", r)
	r = r.Inset(6, 6)
	f.Icon(look.Speech, r.CutLeft(32).At(0.45, 0.5), 20, look.Player(c.Me))
	r.CutRight(f.KeyCap(f.Input.Label(input.Confirm), r.At(1, 0.5)) + ui.Gap)
	edit := f.Field("speech/text", r, ui.Field{Limit: longestMessage, Focus: true})
	if edit.Entered {
		c.pilot.say(wire.CleanName(edit.Text))
	}
	c.speaking = !edit.Left
}
