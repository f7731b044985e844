package ui

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
)

// This file is the rows of every form. Each takes the key of its words in the string catalogue.

// FormTitle starts a dialog.
func (c *Column) FormTitle(key string) {
	c.Paragraph(c.Say(key), Title)
	c.Space(12)
}

// Section starts a group of rows.
func (c *Column) Section(key string) {
	c.Space(Gap)
	c.Caption(c.Say(key))
	c.Space(2)
}

// rowLook is the height of a row, the space after it and the style of its label.
func (c *Column) rowLook() (height, gap float64, label paint.Style) {
	if c.Dense {
		return c.Reach(FieldHeight(1)), 5, Body
	}
	return c.Reach(36), Gap, Strong
}

// Labelled draws a label, and returns the place for a widget of some width:
// beside the label, or under it if the column is too narrow for both.
func (c *Column) Labelled(key string, width float64) geom.Rect {
	height, gap, style := c.rowLook()
	defer c.Space(gap)
	label, room := c.Say(key), c.Breadth()-width-4
	tall := c.Height(label, room, style)
	if tall > height || room < Fingertip-4 {
		c.Paragraph(label, style)
		c.Space(2)
		return c.Take(height)
	}
	row := c.Take(height)
	c.Column(geom.R(row.X, row.Centre().Y-tall/2, room, tall)).Paragraph(label, style)
	return row.CutRight(width)
}

// Toggle is a switch whose whole row can be pressed, and reports whether it was.
// If the catalogue has the key with "-note" too, that stands under the label.
func (c *Column) Toggle(id, key string, on *bool) bool {
	const switchWidth = 50
	height, gap, style := c.rowLook()
	label, note, noteStyle, room := c.Say(key), "", Note.Sized(11.5), c.Breadth()-switchWidth
	tall := c.Height(label, room, style)
	if c.Has(key + "-note") {
		note = c.Say(key + "-note")
		tall += c.Height(note, room, noteStyle)
	}
	row := c.Take(max(height, tall) + gap)
	text := c.Column(geom.R(row.X, row.Centre().Y-tall/2, room, tall))
	if text.Paragraph(label, style); note != "" {
		text.Paragraph(note, noteStyle)
	}
	return c.Switch(id, row, on)
}

// Options is a row of choices as wide as the column, and reports whether another was chosen.
func (c *Column) Options(id string, chosen *int, keys ...string) bool {
	defer c.Space(Gap)
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = c.Say(key)
	}
	return c.Choice(id, c.Take(Fingertip+6), chosen, labels...)
}

// LineField is a field of one line, in the middle of a place.
func (c *Column) LineField(id string, place geom.Rect, field Field) Edit {
	height, _, _ := c.rowLook()
	return c.Field(id, geom.Around(place.Centre(), place.W, height), field)
}

// Proceed ends a dialog with a button that cancels it, and one that goes ahead.
func (c *Column) Proceed(key string, possible bool) (ahead, cancel bool) {
	c.Space(Gap)
	row := c.Take(Fingertip)
	c.Space(Gap)
	cancel = c.Button("menu.cancel", row.Column(0, 2, Gap), Button{Label: c.Say("menu.cancel"), Key: input.Cancel})
	ahead = c.Button(key, row.Column(1, 2, Gap), Button{Label: c.Say(key), Emphasis: Primary, Key: input.Confirm, Disabled: !possible})
	return ahead, cancel
}
