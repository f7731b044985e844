package menu

import (
	"fmt"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// Stored is one row of Saves.
type Stored struct {
	ID, Name, Detail string
	// Section heads it, unless the row before has the same. Note, if set, is a third line.
	Section, Note string
	// World is asked for once the row shows. If it is nil, or gives nil, the row has its Icon.
	World func() *sim.World
	Icon  *look.Icon
	// Open and Restore may be nil.
	Open, Restore, Delete func()

	world *sim.World
}

// Saves is the screen of all that the game has stored, and of its bin.
type Saves struct {
	// InBin is whether the bin is showing.
	InBin bool
	// Kept and Binned are called again after each change.
	Kept, Binned          func() []Stored
	Export, Import, Empty func()
	Back                  func()

	lists  [2][]Stored
	listed bool
}

// Refresh is for a change that was made elsewhere than on a row.
func (s *Saves) Refresh() { s.listed = false }

// Frame draws the screen.
func (s *Saves) Frame(f *ui.Frame) {
	if !s.listed {
		s.lists, s.listed = [2][]Stored{s.Kept(), s.Binned()}, true
	}
	heading, body := page(f, f.Say("saves.title"), s.Back)
	tab := 0
	if s.InBin {
		tab = 1
	}
	f.Choice("saves/tab", heading.CutRight(min(heading.W, 280)), &tab, f.Say("saves.kept"), f.Say("saves.bin"))
	s.InBin = tab == 1
	id, rows := fmt.Sprint("saves/", tab), s.lists[tab]
	if body.W < 760 {
		f.Scroll(id, geom.Around(body.Centre(), min(body.W, 600), body.H), func(c *ui.Column) {
			s.drawAbout(c)
			s.drawRows(c, rows)
		})
		return
	}
	f.Scroll("saves/about", body.CutLeft(280), s.drawAbout)
	body.CutLeft(36)
	f.Scroll(id, body, func(c *ui.Column) { s.drawRows(c, rows) })
}

func (s *Saves) drawAbout(c *ui.Column) {
	if s.InBin {
		c.Paragraph(c.Say("saves.about-bin"), ui.Body.Sized(14))
		c.Space(14)
		if len(s.lists[1]) > 0 && c.Press("saves/empty", ui.Button{Label: c.Say("saves.empty"), Icon: look.Bin}) {
			s.Empty()
		}
		return
	}
	c.Paragraph(c.Say("saves.about"), ui.Body.Sized(14))
	c.Space(14)
	row := c.Strip(ui.ButtonHeight)
	if c.Button("saves/export", row.Column(0, 2, ui.Gap), ui.Button{Label: c.Say("settings.export")}) {
		s.Export()
	}
	if c.Button("saves/import", row.Column(1, 2, ui.Gap), ui.Button{Label: c.Say("settings.import")}) {
		s.Import()
	}
	c.Space(ui.Gap)
}

func (s *Saves) drawRows(c *ui.Column, rows []Stored) {
	if len(rows) == 0 {
		none := "saves.none"
		if s.InBin {
			none = "saves.none-binned"
		}
		c.Space(60)
		c.Icon(look.Bin, c.Take(56).Centre(), 40, look.Wall)
		c.Paragraph(c.Say(none), ui.Body.Sized(15).In(look.Muted).Centred())
	}
	for i := range rows {
		row, height := &rows[i], 64.0
		if row.Section != "" && (i == 0 || row.Section != rows[i-1].Section) {
			c.Caption(row.Section)
		}
		if row.Note != "" {
			height += 16
		}
		if r := c.Take(height); nearView(c, r) {
			s.drawRow(c.Frame, r, row)
		}
		c.Space(6)
	}
}

func (s *Saves) drawRow(f *ui.Frame, r geom.Rect, row *Stored) {
	id, wide := "saves/"+row.ID, r.W > 520
	if row.World != nil && f.Visible().Overlaps(r) {
		row.world, row.World = row.World(), nil
	}
	f.Plate(r, ui.Corner, look.Panel, look.Edge)
	r = r.Inset(ui.Gap, ui.Gap)
	if wide || row.Note == "" {
		drawPicture(f, r.CutLeft(min(r.W*0.16, 96)), row)
	}
	r.CutLeft(10)
	button := func(key string, icon *look.Icon, worded bool, do func()) {
		if do == nil {
			return
		}
		side := f.Reach(36)
		b, width := ui.Button{Icon: icon, Emphasis: ui.Quiet, Tip: f.Say("saves." + key)}, side
		if worded {
			b, width = ui.Button{Icon: icon, Label: b.Tip}, f.Width(b.Tip, ui.Strong)+56
		}
		if f.Button(id+"/"+key, geom.Around(r.CutRight(width).Centre(), width, side), b) {
			do()
			s.Refresh()
		}
		r.CutRight(2)
	}
	button("delete", look.Bin, false, row.Delete)
	button("open", look.Play, wide, row.Open)
	button("restore", look.Undo, wide, row.Restore)

	detail := row.Detail
	if row.world != nil && wide {
		detail += " · " + f.Count("shelf.detail", int64(row.world.PartCount()))
	}
	r.CutTop(3)
	f.Label(row.Name, r.CutTop(24), ui.Heading.Sized(15))
	f.Label(detail, r.CutTop(18), ui.Note)
	f.Label(row.Note, r, ui.Note.In(look.Sand))
}

func drawPicture(f *ui.Frame, r geom.Rect, row *Stored) {
	if row.world != nil {
		render.Thumbnail(f, row.world, r)
		return
	}
	f.Fill(r, 6, look.Night)
	f.Icon(row.Icon, r.Centre(), 24, look.Muted)
}
