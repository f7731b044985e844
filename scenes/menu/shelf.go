package menu

import (
	"cmp"
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// Saved is one card on a Shelf.
type Saved struct {
	ID, Name, Detail string
	// World is for the thumbnail, and may be nil.
	World           *sim.World
	Open, Duplicate func()
	Rename          func(name string)
	// Delete returns the way to undo it.
	Delete func() (undo func())
}

// Shelf is a screen of things that the player has saved: sandboxes, or levels.
type Shelf struct {
	// Heading and Empty are keys in the string catalogue.
	Heading, Empty string
	// Actions stand beside the heading, with the first at the right.
	Actions []Item
	// List is called again after each change.
	List func() []Saved
	Back func()

	saved    []Saved
	listed   bool
	renaming string
	deleted  string
	undo     func()
}

// Frame draws the screen.
func (s *Shelf) Frame(f *ui.Frame) {
	s.list()
	heading, body := page(f, f.Say(s.Heading), s.Back)
	s.drawActions(f, heading, &body)
	if s.undo != nil {
		s.drawUndo(f, body.CutTop(f.Reach(32)+12))
		body.CutTop(cardGap)
	}
	if len(s.saved) == 0 {
		f.Column(body.Inset(ui.Padding, body.H*0.3)).Paragraph(f.Say(s.Empty), ui.Body.Sized(15).In(look.Muted).Centred())
	}
	f.Scroll("shelf", body, func(c *ui.Column) { s.drawCards(c, 290, 214) })
}

const cardGap = 14

func (s *Shelf) list() {
	if !s.listed {
		s.saved, s.listed = s.List(), true
	}
}

func (s *Shelf) drawCards(c *ui.Column, narrowest, height float64) {
	columns := min(columnsIn(c.Breadth(), narrowest, cardGap), 3)
	var row geom.Rect
	for i, saved := range s.saved {
		if i%columns == 0 {
			row = c.Take(height)
			c.Space(cardGap)
		}
		if nearView(c, row) {
			s.drawCard(c.Frame, row.Column(i%columns, columns, cardGap), saved)
		}
	}
}

// drawActions puts them beside the heading if they fit there, or else in rows of their own at the top of the body.
func (s *Shelf) drawActions(f *ui.Frame, heading geom.Rect, body *geom.Rect) {
	width := func(item Item) float64 { return f.Width(f.Say(item.Label), ui.Strong) + 60 }
	spare := heading.W
	for _, item := range s.Actions {
		spare -= width(item) + ui.Gap
	}
	for i, item := range s.Actions {
		button := ui.Button{Label: f.Say(item.Label)}
		if i == 0 {
			button.Emphasis, button.Icon = ui.Primary, look.Plus
		}
		if spare < 0 && (i == 0 || heading.W < width(item)) {
			heading = body.CutTop(f.Reach(ui.ButtonHeight))
			body.CutTop(ui.Gap)
		}
		r := heading.CutRight(width(item))
		if heading.CutRight(ui.Gap); spare < 0 && (i == len(s.Actions)-1 || heading.W < width(s.Actions[i+1])) {
			r = geom.Span(heading.Min(), r.Max())
		}
		if f.Button(item.Label, r, button) {
			item.Do()
		}
	}
}

func (s *Shelf) drawUndo(f *ui.Frame, r geom.Rect) {
	f.Plate(r, ui.Corner, look.Raised, look.Wall)
	r = r.Inset(6, 6)
	if f.Button("shelf/undo", r.CutRight(100), ui.Button{Label: f.Say("shelf.undo"), Icon: look.Undo}) {
		s.undo()
		s.undo, s.listed = nil, false
	}
	f.Label(f.Phrase("shelf.deleted", i18n.With{"Name": s.deleted}), r.Inset(10, 0), ui.Strong)
}

func (s *Shelf) drawCard(f *ui.Frame, r geom.Rect, saved Saved) {
	id, name := "saved/"+saved.ID, cmp.Or(saved.Name, f.Say("shelf.untitled"))
	if f.Card(id, r, look.Panel, look.Edge) {
		saved.Open()
	}
	r = r.Inset(12, 12)
	f.Label(saved.Detail, r.CutBottom(16), ui.Note)
	foot := r.CutBottom(f.Reach(32))
	r.CutBottom(4)
	if saved.World != nil {
		render.Thumbnail(f, saved.World, r)
	} else {
		f.Fill(r, 6, look.Night)
		f.Icon(look.Logo, r.Centre(), math.Round(r.H/2), look.Edge)
	}

	if s.renaming == saved.ID {
		edit := f.Field(id+"/name", foot.Inset(0, (foot.H-f.Reach(ui.FieldHeight(1)))/2), ui.Field{Text: saved.Name, Limit: 80, Focus: true})
		if edit.Done {
			saved.Rename(edit.Text)
			s.listed = false
		}
		if edit.Left {
			s.renaming = ""
		}
		return
	}
	button := func(key string, icon *look.Icon) bool {
		return f.Button(id+"/"+key, foot.CutRight(foot.H), ui.Button{Icon: icon, Emphasis: ui.Quiet, Tip: f.Say("shelf." + key)})
	}
	if button("delete", look.Bin) {
		s.deleted, s.undo, s.listed = name, saved.Delete(), false
	}
	if button("duplicate", look.Twin) {
		saved.Duplicate()
		s.listed = false
	}
	if button("rename", look.Pencil) {
		s.renaming = saved.ID
	}
	f.Label(name, foot, ui.Heading.Sized(15))
}
