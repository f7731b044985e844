// Package lobby is the screen and the dialogs that lead to a room online. The dialogs
// serve any kind of room, fit any width, and show their words as they are given.
package lobby

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

const (
	dialogWidth = 460
	// touchHeight is that of anything to be pressed.
	touchHeight = 44
)

func introduce(c *ui.Column, heading, text string) {
	c.Paragraph(heading, ui.Title)
	c.Space(10)
	if text != "" {
		c.Paragraph(text, ui.Body.Sized(13.5))
		c.Space(14)
	}
}

func press(c *ui.Column, id string, button ui.Button) bool {
	defer c.Space(ui.Gap)
	return c.Button(id, c.Take(touchHeight), button)
}

func cancelled(c *ui.Column) bool {
	return press(c, "cancel", ui.Button{Label: c.Say("menu.cancel"), Emphasis: ui.Quiet, Key: input.Cancel})
}

// Question asks for a line of text.
type Question struct {
	// ID is also that of its field.
	ID, Heading, Text, Placeholder, Button string
	// Answer starts as a suggestion, and Limit is in characters.
	Answer string
	Limit  int
	// Accept closes the dialog, or returns what is wrong with the answer.
	Accept  func(answer string) error
	Dismiss func()

	fault error
}

// Frame draws the dialog.
func (q *Question) Frame(f *ui.Frame) {
	f.Dialog(q.ID+"/dialog", dialogWidth, func(c *ui.Column) {
		introduce(c, q.Heading, q.Text)
		edit := c.Field(q.ID, c.Take(ui.FieldHeight(1)), ui.Field{Text: q.Answer, Placeholder: q.Placeholder, Limit: q.Limit, Focus: true, Keep: true})
		if edit.Text != q.Answer {
			q.Answer, q.fault = edit.Text, nil
		}
		if c.Space(12); q.fault != nil {
			c.Bullet(look.Cross, look.Red, c.Trouble(q.fault), ui.Body.In(look.Ink))
			c.Space(ui.Gap)
		}
		if press(c, q.ID+"/accept", ui.Button{Label: q.Button, Emphasis: ui.Primary, Key: input.Confirm}) || edit.Entered {
			if q.fault = q.Accept(q.Answer); q.fault != nil {
				c.Refuse(q.ID)
			}
		}
		if cancelled(c) {
			q.Dismiss()
		}
	})
}

// Waiting shows while a server is being reached.
type Waiting struct {
	Heading, Text string
	// Poll runs on every frame, and closes the dialog once there is nothing more to wait for.
	Poll   func(*ui.Frame)
	Cancel func()
}

// Frame draws the dialog.
func (w *Waiting) Frame(f *ui.Frame) {
	gaveUp := false
	f.Dialog("waiting", 380, func(c *ui.Column) {
		drawPackets(f, c.Take(44))
		c.Paragraph(w.Heading, ui.Heading.Centred())
		c.Space(4)
		c.Paragraph(w.Text, ui.Note.Centred())
		c.Space(14)
		gaveUp = cancelled(c)
	})
	if gaveUp {
		w.Cancel()
	} else {
		w.Poll(f)
	}
}

// HangUp gives up waiting when another screen is shown.
func (w *Waiting) HangUp() { w.Cancel() }

// drawPackets is a cable with traffic on it.
func drawPackets(f *ui.Frame, r geom.Rect) {
	from, to := r.At(0.5, 0.3).Sub(geom.V(56, 0)), r.At(0.5, 0.3).Add(geom.V(56, 0))
	f.Line(from, to, 3, look.Edge)
	for packet := range 3 {
		along := math.Mod(f.Now*0.7+float64(packet)/3, 1)
		f.Disc(from.Lerp(to, along), 3.5, look.Teal.Fade(math.Sin(along*math.Pi)))
	}
	f.Icon(look.Logo, from.Sub(geom.V(18, 0)), 24, look.Soft)
	f.Icon(look.People, to.Add(geom.V(18, 0)), 24, look.Soft)
}
