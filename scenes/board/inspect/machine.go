package inspect

import (
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// activity is what heads the panel of a machine that is in service. It reports whether the part is one.
func activity(words *i18n.Words, world *sim.World, part sim.Part) (icon *look.Icon, colour look.Colour, text string, ok bool) {
	if !part.Kind.FollowsRecipes() || world.PartStatus(part.ID).Condition != sim.Fine {
		return nil, colour, "", false
	}
	status := world.MachineStatus(part.ID)
	icon, colour = render.ActivityBadge(status)
	return icon, colour, explain.ActivityName(words, status), true
}

// machine keeps to one height as the work goes on, so that what is under it stays where it is.
func (s *sheet) machine(part sim.Part) {
	status := s.world.MachineStatus(part.ID)
	if status.Recipe == nil {
		return
	}
	s.recipe(status.Recipe, func(bar geom.Rect) {
		s.Meter(bar, float64(status.Done)/sim.Whole, look.GoodTint(status.Recipe.Output))
	})
	s.recipeChoice(part)
}

// stocksOf shows the goods that a machine takes and makes.
func (s *sheet) stocksOf(part sim.Part) {
	recipe, ok := s.world.Terms().RecipeOf(part)
	if !ok {
		return
	}
	s.Caption(s.Say("factory.in-stock"))
	for good := range sim.Goods() {
		if (good == recipe.Output || recipe.Inputs[good] > 0) && !s.world.Terms().IsRaw(good) {
			s.stock(good)
		}
	}
	s.Space(4)
}

// recipe is a card with its inputs, an arrow and its output, and under those its figures. progress may be nil.
func (s *sheet) recipe(r *sim.Recipe, progress func(bar geom.Rect)) {
	const chip = 44
	card := s.Take(52)
	s.Plate(card, 8, look.Floor, look.Edge)
	row := card.Inset(6, 0)
	put := func(cell geom.Rect, good sim.Good, count int64) {
		s.Icon(look.GoodIcon(good), cell.At(0.5, 0.36), 20, look.GoodTint(good))
		s.Text("×"+i18n.Number(count), cell.At(0.5, 0.76), ui.Figure.Sized(11).In(look.Soft).Centred())
	}
	var inputs []string
	for good, count := range r.Inputs.All() {
		put(row.CutLeft(chip), good, count)
		inputs = append(inputs, explain.Amount(s.Words, good, count))
	}
	put(row.CutRight(chip), r.Output, r.Count)
	s.Icon(look.Onward, row.CutRight(12).At(0.5, 0.38), 14, look.Muted)
	bar := geom.Around(row.At(0.5, 0.38), row.W-8, 6)
	if progress == nil {
		s.Meter(bar, 0, look.Edge)
	} else {
		progress(bar)
	}
	minutes := s.Phrase("factory.minutes", i18n.With{"N": explain.Rate(float64(r.Ticks) / sim.TicksPerMinute)})
	s.Label(minutes, geom.Around(row.At(0.5, 0.76), row.W, 14), ui.Note.Sized(11).Centred())
	s.Space(5)

	with := i18n.With{
		"Inputs": strings.Join(inputs, " + "), "Output": explain.Amount(s.Words, r.Output, r.Count), "Draw": i18n.Power(r.Draw),
		"Hops": s.Count("count.hops", r.Hops),
	}
	sentences := []string{s.Phrase("factory.makes-alone", with)}
	if inputs != nil {
		sentences[0] = s.Phrase("factory.makes-from", with)
	}
	terms := s.world.Terms()
	if terms.Power {
		sentences = slices.Insert(sentences, 0, s.Phrase("factory.draws", with))
	}
	if r.Hops > 0 && terms.LAN {
		sentences = append(sentences, s.Phrase("factory.needs-near", with))
	}
	if r.Spoils && terms.Power {
		sentences = append(sentences, s.Say("factory.spoils"))
	}
	s.Paragraph(s.Sentences(sentences...), ui.Note)
	s.Space(6)
}

// recipeChoice has a button for each recipe of a machine's kind, if there are several. The editor has that in its form.
func (s *sheet) recipeChoice(part sim.Part) {
	const inARow = 2
	recipes := s.world.Terms().RecipesOf(part.Kind)
	if len(recipes) < 2 || s.rights == sim.Editor || s.world.Phase().Over() {
		return
	}
	picked, _ := s.world.Terms().RecipeOf(part)
	var row geom.Rect
	for i, recipe := range recipes {
		if i%inARow == 0 {
			row = s.Strip(32)
			s.Space(4)
		}
		button := ui.Button{
			Label: explain.GoodName(s.Words, recipe.Output), Icon: look.GoodIcon(recipe.Output), Tip: explain.MakeName(s.Words, recipe.Output),
			Chosen: recipe == picked, Disabled: !s.board.Company.Builds(),
		}
		if s.Button("make/"+recipe.Output.String(), row.Column(i%inARow, inARow, 4), button) && recipe != picked {
			s.asked = sim.Batch{sim.Make{At: part.At, Good: recipe.Output}}
		}
	}
}

// stock is a gauge of what the site holds of a good.
func (s *sheet) stock(good sim.Good) {
	stock := s.world.StockOf(good)
	s.markedRow(look.GoodIcon(good), look.GoodTint(good), explain.GoodName(s.Words, good), s.heldOf(stock))
	s.stockMeter(s.Take(5), good, stock)
	s.Space(4)
}

func (s *sheet) heldOf(stock sim.Stock) string {
	return s.Phrase("figure.of", i18n.With{"Part": i18n.Number(stock.Held), "Whole": i18n.Number(stock.Room)})
}

// stockMeter is faint for the room that batches under way have taken.
func (s *sheet) stockMeter(bar geom.Rect, good sim.Good, stock sim.Stock) {
	room, tint := float64(stock.Room), look.GoodTint(good)
	s.Meter(bar, float64(stock.Held+stock.Making)/room, look.Edge.Mix(tint, 0.3))
	if stock.Held > 0 {
		bar.W = max(bar.W*min(float64(stock.Held)/room, 1), bar.H)
		s.Fill(bar, bar.H/2, tint)
	}
}

func (s *sheet) store(part sim.Part) {
	s.Paragraph(s.Count("factory.store-adds", part.Kind.Spec().Room), ui.Body)
	s.Space(4)
	if !s.world.Terms().HasFactory() {
		return
	}
	s.Caption(s.Say("factory.in-stock"))
	for good := range sim.Goods() {
		if !s.world.Terms().IsRaw(good) {
			s.stock(good)
		}
	}
}

// recipesOf shows what the machine in hand could make.
func (s *sheet) recipesOf(kind sim.Kind) {
	for _, recipe := range s.world.Terms().RecipesOf(kind) {
		s.Space(6)
		s.recipe(&recipe, nil)
	}
}
