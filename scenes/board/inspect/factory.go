package inspect

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// On these values of [Inspector.Page], the factory's stages or its orders follow the overview.
const (
	StagesPage = "stages"
	OrdersPage = "orders"
)

func (s *sheet) factoryPage() {
	switch s.Page {
	case StagesPage:
		s.stages()
	case OrdersPage:
		s.orders()
	}
}

// stages names the bottleneck, and gives each stage a card.
func (s *sheet) stages() {
	const every = 0.25 // seconds
	plant, known := ask(s, "plant", every, explain.PlantOf)
	if known {
		s.lastPlant = plant
	} else if plant = s.lastPlant; plant == nil { // the last one stands in after a move, or the page would jump
		s.Pending("inspect/plant", question[*explain.Plant](s, "plant"))
		return
	}
	narrowest, most := plant.Bottleneck(plant.Wanted)
	with := i18n.With{
		"Rate": explain.Output(s.Words, plant.Wanted, most), "Kind": s.Say("noun." + narrowest.Machine.String()),
		"Goods": explain.Goods(s.Words, narrowest.Output),
	}
	key := "factory.bottleneck"
	switch {
	case narrowest.Machines == 0:
		key = "factory.lacks-stage"
	case narrowest.Rate == 0:
		key = "factory.stage-stopped"
	case narrowest.KeepsHours:
		key = "factory.bottleneck-hours"
	}
	s.Bullet(look.Narrows, look.Yellow, s.Phrase(key, with), ui.Body.In(look.Ink))
	for i := range plant.Stages {
		s.stage(&plant.Stages[i], &plant.Stages[i] == narrowest)
	}
	if s.world.Terms().Power {
		s.Row(s.Say("factory.full-load"), i18n.Power(plant.Draw))
	}
}

// stage is a card, which leads to its machine that is worst off.
func (s *sheet) stage(stage *explain.Stage, narrowest bool) {
	id, card, edge := fmt.Sprint("stage/", stage.Machine, "/", stage.Output), s.Take(58), look.Edge
	s.Space(5)
	if narrowest {
		edge = look.Yellow.Fade(0.7)
	}
	if target := plan.Part(stage.Worst); !target.In(s.world) {
		s.Plate(card, ui.Corner, look.Floor, edge)
	} else if s.Card(id, card, look.Floor, edge) {
		s.board.Visit(s.world, target)
	}
	inside := card.Inset(9, 6)
	left := inside.CutLeft(30)
	s.Icon(look.GoodIcon(stage.Output), left.At(0.38, 0.2), 18, look.GoodTint(stage.Output))
	s.Icon(look.PartIcon(stage.Machine), left.At(0.38, 0.74), 18, look.Muted)

	top := inside.CutTop(18)
	top.CutRight(s.Text(s.Phrase("factory.rate", i18n.With{"N": explain.Rate(stage.Rate)}), top.At(1, 0.5), ui.Strong.Sized(13).Right()) + 4)
	if narrowest {
		s.Icon(look.Narrows, top.CutRight(18).Centre(), 15, look.Yellow)
	}
	s.Label(explain.GoodName(s.Words, stage.Output), top, ui.Strong)

	stock := s.world.StockOf(stage.Output)
	s.stockMeter(inside.CutBottom(4), stage.Output, stock)
	inside.CutRight(s.Text(s.heldOf(stock), inside.At(1, 0.45), ui.Note.Sized(11).Right()) + ui.Gap)
	s.crew(inside.Move(geom.V(0, -1)), stage)
}

// crew counts a stage's machines, and then with a badge those of them that are doing each thing.
func (s *sheet) crew(line geom.Rect, stage *explain.Stage) {
	const badge = 15
	line.CutLeft(s.Label(s.Count("count."+stage.Machine.String(), stage.Machines), line, ui.Note.In(look.Soft)) + 6)
	for activity, count := range stage.Doing {
		figure, style := i18n.Number(count), ui.Figure.Sized(11)
		if count == 0 || sim.Activity(activity) == sim.Ready || line.W < badge+s.Width(figure, style) {
			continue
		}
		icon, colour := render.ActivityBadge(sim.MachineStatus{Activity: sim.Activity(activity), Lacks: stage.Lacks})
		s.Icon(icon, line.CutLeft(badge).Centre(), 11, colour)
		line.CutLeft(s.Text(figure, line.At(0, 0.5), style.In(colour)) + 3)
	}
}
