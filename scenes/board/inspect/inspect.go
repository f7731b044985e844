// Package inspect is the side panel that gives the figures of what is selected
// on a board, and the reasons for them.
package inspect

import (
	"fmt"
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// Inspector is the panel, and the recent past that its graphs show.
type Inspector struct {
	// Fields, if set, adds to the panel of a selection, under its heading.
	Fields func(*ui.Column)
	// Page tells one overview from another, so that each keeps its own scroll.
	Page string
	// Annals is the past that graphs show. Whoever runs the ticks records it.
	Annals annals.Annals
	// OpenCharts, if set, shows the charts of what is selected.
	OpenCharts func()

	board     *board.Board
	rights    sim.Rights
	memos     memos
	foresight foresight
	lastPlant *explain.Plant
}

// New returns an inspector for a board's selection.
func New(b *board.Board, rights sim.Rights) *Inspector { return &Inspector{board: b, rights: rights} }

// sheet is one frame of the panel.
type sheet struct {
	*ui.Column
	*Inspector
	world *sim.World
	past  []sim.Event
	laid  []sim.Ends
	fixes []explain.Fix
	asked sim.Batch
	// described is the tool that heads the overview.
	described board.Tool
}

// Frame draws the panel, and returns the moves of a button that was pressed.
// With nothing selected, overview fills it.
func (in *Inspector) Frame(f *ui.Frame, log board.Site, area geom.Rect, overview func(*ui.Column)) sim.Batch {
	f.Panel("inspector", area)
	world := log.World()
	target, _ := in.board.Selection.Single()
	in.memos.follow(&in.board.Selection, f.Tag())
	in.Annals.Watched = target

	s := &sheet{Inspector: in, world: world, past: log.Past(), laid: log.Laid(), described: in.board.Tool()}
	if in.rights == sim.Editor && !hud.ShapeOf(f).Compact() { // a form must stay where it is
		area.CutBottom(in.toolFooter(f, world.Terms(), area))
		s.described = board.Tool{}
	}
	id := "inspector/" + in.Page + "/" + s.described.Key() + "/" + target.Key()
	shown, inside := f.Appear(id), area.Inset(ui.Padding, 14)
	if hud.ShapeOf(f).Compact() {
		inside = area.Inset(14, ui.Gap)
	}
	f.Faded(shown, func() {
		f.Scroll(id, inside.Move(geom.V(6*(1-shown), 0)), func(c *ui.Column) {
			s.Column = c
			s.fill(target, overview)
		})
	})
	return s.asked
}

func (s *sheet) fill(target plan.Target, overview func(*ui.Column)) {
	if part, ok := target.PartIn(s.world); ok {
		s.part(part)
	} else if cable, ok := target.CableIn(s.world); ok {
		s.cable(cable.Ends)
	} else if s.board.Selection.Len() > 1 {
		s.group()
	} else {
		s.tool(s.described)
		overview(s.Column)
		s.factoryPage()
	}
}

func (s *sheet) compact() bool { return hud.ShapeOf(s.Column.Frame).Compact() }

// heading is left to the handle of a sheet, which has it from Peek, unless the name is too long for that.
func (s *sheet) heading(caption, name string) {
	if !s.compact() {
		s.Caption(caption)
		s.Paragraph(name, ui.Heading.Sized(16))
		s.Space(2)
	} else if handle := s.Breadth() - 40; s.Width(name, ui.Strong) > handle {
		s.Paragraph(name, ui.Strong)
	}
	if s.Fields != nil && !s.board.Selection.IsEmpty() {
		s.board.IfBuilder(s.Column.Frame, func() { s.Fields(s.Column) })
	}
}

// offer is a button for a batch, with its price, and is greyed with the reason if the rules refuse.
func (s *sheet) offer(id, label string, key input.Action, batch func(*sim.World) sim.Batch) {
	if s.world.Phase().Over() {
		return
	}
	type quote struct {
		cost int64
		err  error
	}
	every := renewSeconds
	if s.memos.selection.Len() > 1 {
		every = math.Inf(1) // time changes a price only as the shift starts, and a group's may be slow to find
	}
	q, known := ask(s, fmt.Sprint(id, "/", s.world.Tick() > 0), every, func(world *sim.World) (q quote) {
		q.cost, q.err = world.Preview(batch(world), s.rights, nil)
		return q
	})
	button := ui.Button{Label: label, Disabled: q.err != nil}
	switch {
	case !s.board.Company.Builds():
		button.Disabled, button.Tip = true, s.Say(s.board.WhyNoBuilding())
	case q.err != nil:
		button.Tip = explain.Refusal(s.Words, q.err)
	case key != "" && !s.Fingered:
		button.Tip = s.Phrase("inspect.shortcut", i18n.With{"Key": s.Input.LabelOn(input.Keyboard, key)})
	}
	if q.cost != 0 {
		button.Label += " · " + explain.Price(s.Words, q.cost)
	} else if !known && s.world.Terms().Budget.Set {
		button.Label += " · …"
	}
	if s.Press("inspect/"+id, button) {
		s.asked = batch(s.world)
	}
}

func (s *sheet) offerMove(id, label string, key input.Action, move sim.Move) {
	s.offer(id, label, key, func(*sim.World) sim.Batch { return sim.Batch{move} })
}

func (s *sheet) offerRemoval(locked bool) {
	if locked && s.rights == sim.Player {
		s.Bullet(look.Lock, look.Muted, s.Say("inspect.locked"), ui.Note)
		return
	}
	selection := s.memos.selection
	s.offer("remove", s.Say("deed.remove"), input.Delete, func(world *sim.World) sim.Batch { return selection.Removal(world, s.rights) })
}

func (s *sheet) group() {
	s.heading(s.Say("inspect.selection"), s.Count("deed.parts", int64(s.board.Selection.Len())))
	s.Space(6)
	selection := s.memos.selection
	census, _ := await(s, "census", math.Inf(1), func(world *sim.World) (census [sim.KindCount]int64) {
		for _, part := range selection.Parts(world) {
			census[part.Kind]++
		}
		return census
	})
	for kind, count := range census {
		if count > 0 {
			s.Row(s.Say("tool."+sim.Kind(kind).String()), i18n.Number(count))
		}
	}
	s.automateGroup()
	s.Space(ui.Gap)
	s.Paragraph(s.Say("inspect.group-help"), ui.Note)
	s.Space(ui.Gap)
	s.board.GroupButtons(s.Column, s.world)
	if s.Press("inspect/copy", ui.Button{Label: s.Say("inspect.copy"), Disabled: !s.board.Company.Builds()}) && s.board.CopySelection(s.world) {
		s.board.HoldPaste()
	}
	s.offerRemoval(false)
}

// tool says what the thing in the player's hand is, and how to use it.
func (s *sheet) tool(tool board.Tool) {
	if tool.Use == board.Select {
		return
	}
	s.heading(s.Say("inspect.in-hand"), s.Say("tool."+tool.Key()))
	s.Paragraph(tool.About(s.Words, s.world.Terms()), ui.Body)
	if tool.Use == board.Build {
		s.recipesOf(tool.Part)
	}
	s.Space(6)
	s.Paragraph(s.board.HowTo(s.Column.Frame), ui.Note)
	s.board.UsesChoice(s.Column, s.world)
	if tool.Use == board.Build && tool.Part.BuysPower() {
		s.mainsPrices()
	}
	if extra := explain.Surcharge(s.Words, s.world); extra != "" && (tool.Use == board.Lay || tool.Use == board.Build) {
		s.Space(4)
		s.Paragraph(extra, ui.Note.In(look.Yellow))
	}
	s.Rule()
}

// toolFooter says at the foot of the panel what is in hand, and returns the height that it took.
func (in *Inspector) toolFooter(f *ui.Frame, terms *sim.Terms, panel geom.Rect) float64 {
	tool := in.board.Tool()
	if tool.Use == board.Select {
		return 0
	}
	text, area := tool.About(f.Words, terms, in.board.HowTo(f)), panel.Inset(ui.Padding, 0)
	area = area.CutBottom(f.Height(text, area.W, ui.Note) + ui.Strong.LineHeight() + 2*ui.Gap)
	f.Fill(geom.R(panel.X, area.Y, panel.W, 1), 0, look.Edge)
	c := f.Column(area.Inset(0, ui.Gap))
	c.Paragraph(f.Say("tool."+tool.Key()), ui.Strong)
	c.Paragraph(text, ui.Note)
	return area.H
}
