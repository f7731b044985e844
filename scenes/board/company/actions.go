package company

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/wire"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
)

// action is a thing that a drone does.
type action struct {
	input.Action
	icon *look.Icon
}

var actions = [...]action{{input.Follow, look.Drone}, {input.Hop, look.Hop}, {input.Speak, look.Speech}, {input.FireFlare, look.Flare}, {input.PinNote, look.Sticky}}

const actionsHeight = 46

func (c *Company) drawActions(f *ui.Frame, b *board.Board, l *hud.Layout, row geom.Rect) {
	for i, action := range actions {
		c.drawAction(f, b, l, action, row.Column(i, len(actions), 4))
	}
}

func (c *Company) drawAction(f *ui.Frame, b *board.Board, l *hud.Layout, a action, r geom.Rect) {
	key := "company." + string(a.Action)
	on := a.Action == c.aiming || a.Action == input.Follow && !c.pilot.parked || a.Action == input.Speak && c.speaking
	if c.drawTile(f, key, r, a.icon, f.Say(key), on) {
		c.act(f, b, l, a.Action, true)
	}
	f.Tip(key, r, f.Say(key+"-tip"), a.Action)
	f.Text(f.Input.Label(a.Action), geom.V(r.Max().X-5, r.Y+10), ui.Caption.Sized(9.5).In(look.Muted).Right())
}

// drawTile is a small button with an icon over a word, which lights up in the player's colour.
func (c *Company) drawTile(f *ui.Frame, id string, r geom.Rect, icon *look.Icon, label string, on bool) (clicked bool) {
	lit, tint := f.Lit(id+"/on", on), look.Player(c.Me)
	clicked = f.Card(id, r, look.Floor.Mix(tint, 0.14*lit), look.Edge.Mix(tint, 0.8*lit))
	f.Icon(icon, r.At(0.5, 0.37), 20, look.Soft.Mix(tint, lit))
	f.Label(label, geom.R(r.X+1, r.Max().Y-17, r.W-2, 14), ui.Note.Sized(10.5).Centred())
	return clicked
}

// act does at once what a key asks. A button has to ask where, unless the board's cursor shows that.
func (c *Company) act(f *ui.Frame, b *board.Board, l *hud.Layout, action input.Action, byButton bool) {
	if action != input.Follow && action != input.Hop && byButton {
		l.Sheet.Shut()
	}
	tile, steering := b.TileCursor()
	switch {
	case action == input.Follow:
		c.pilot.parked = !c.pilot.parked
	case action == input.Hop:
		c.pilot.hop()
	case action == input.Speak:
		c.speaking = true
	case steering:
		c.launch(action, b.Camera.ToBoard(b.Camera.At(tile)))
	case byButton && c.aiming == action:
		c.aiming = ""
	case byButton:
		c.aiming = action
		b.Hold(board.Tool{})
	case l.Focus.Holds(f.Input.Pointer):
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
	// It stays above a keyboard that is on the screen.
	room, height := focus.Intersect(f.Uncovered()), f.Reach(ui.FieldHeight(1))
	r := geom.Around(room.At(0.5, 1).Sub(geom.V(0, height/2-2+10*f.Appear("speech"))), min(420, room.W), height+12)
	f.Panel("speech", r)
	r = r.Inset(6, 6)
	f.Icon(look.Speech, r.CutLeft(32).At(0.45, 0.5), 20, look.Player(c.Me))
	if f.Fingered { // a touch anywhere else leaves the field, and so does this
		f.Button("speech/cancel", r.CutRight(r.H), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet})
	} else {
		r.CutRight(f.KeyCap(f.Input.Label(input.Confirm), r.At(1, 0.5)) + ui.Gap)
	}
	edit := f.Field("speech/text", r, ui.Field{Limit: longestMessage, Focus: true, Keep: true})
	if edit.Entered {
		c.pilot.say(wire.CleanName(edit.Text))
	}
	c.speaking = !edit.Left
}
