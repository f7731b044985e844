package play

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/explain"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// This file is how the screen tells of the site's grids as a whole, and of what their power costs.

// shortfall is the grid that is worst off, and the least satisfaction among those that have any supply.
type shortfall struct {
	worst   sim.Grid
	dimmest int64
	// resting is the demand of the grids that are off on purpose, of which none counts as the worst.
	resting int64
}

var noShortfall = shortfall{worst: sim.Grid{Satisfaction: sim.Whole}, dimmest: sim.Whole}

func shortfallOf(world *sim.World) shortfall {
	found, grids := noShortfall, world.Grids()
	var resting map[sim.ID]bool
	if slices.ContainsFunc(grids, func(grid sim.Grid) bool { return grid.Demand > 0 && !grid.Live }) {
		resting = explain.RestingIslands(world)
	}
	for _, grid := range grids {
		if resting[grid.Island] {
			found.resting += grid.Demand
			continue
		}
		if grid.Demand > 0 && grid.Satisfaction < found.worst.Satisfaction {
			found.worst = grid
		}
		if grid.Demand > 0 && grid.Offer > 0 {
			found.dimmest = min(found.dimmest, grid.Satisfaction)
		}
	}
	return found
}

// gridWatch keeps the shortfall of a site that has too many grids, or parts among its breakers, to look through on every frame.
type gridWatch struct {
	question understudy.Question[struct{}, shortfall]
	last     *shortfall
}

func (s *Scene) shortfall(f *ui.Frame) shortfall {
	const mostBusbars, every = 200, 0.25 // seconds
	world, watch := s.shown(), &s.grids
	if world.CountThat(sim.Kind.TakesFeeders) <= mostBusbars && (explain.Small(world) || world.CountThat(sim.Kind.Opens) == 0) {
		return shortfallOf(world)
	}
	if found, known := watch.question.Ask(s.board.Asker(f, world), struct{}{}, every, shortfallOf); known {
		watch.last = &found
	}
	if watch.last == nil {
		return noShortfall
	}
	return *watch.last
}

// powerGauge shows the whole site, or the worst grid if one is short, since a total would hide it.
func powerGauge(f *ui.Frame, world *sim.World, short shortfall) gauge {
	key, shown := "brownout", short.worst
	switch {
	case shown.Satisfaction == sim.Whole:
		key = "power"
		shown.Demand, shown.Offer = world.PowerBalance()
		shown.Demand = max(shown.Demand-short.resting, 0)
	case shown.Capped() && shown.Offer >= shown.Wants:
		key = "capped"
	}
	figure, brief, tip := f.PowerOf(shown.Demand, shown.Offer), i18n.Power(shown.Demand), f.Say("gauge."+key+"-tip")
	if shown.Satisfaction < sim.Whole {
		brief = i18n.Percent(shown.Satisfaction)
		figure = f.Phrase("gauge.supplied", i18n.With{"Share": brief})
	}
	if short.resting > 0 {
		tip += "\n" + f.Phrase("gauge.resting-tip", i18n.With{"Demand": i18n.Power(short.resting)})
	}
	if hasMains(world) {
		tip += "\n" + hud.MainsNews(f.Words, world.Terms(), world.Tick())
	}
	return gauge{key, figure, brief, ratio(shown.Demand, shown.Offer), look.Supply(shown.Satisfaction), tip}
}

func hasMains(world *sim.World) bool { return world.CountThat(sim.Kind.BuysPower) > 0 }

// showsPrices reports whether the timeline has those of the mains, which it does once the player has an intake or holds one.
func (s *Scene) showsPrices() bool {
	tool := s.board.Tool()
	return hasMains(s.world()) || tool.Use == board.Build && tool.Part.BuysPower()
}

// billNote divides the bill between fuel and the mains.
func billNote(words *i18n.Words, ledger sim.Ledger) string {
	return words.Phrase("mains.bill", i18n.With{"Fuel": i18n.Money(ledger.FuelBill()), "Mains": i18n.Money(ledger.MainsBill()), "Energy": i18n.Energy(ledger.Mains)})
}

// drawBillCauses says when most was paid for the mains, if the bill has lost the shift, and reports whether it has.
func (s *Scene) drawBillCauses(c *ui.Column) bool {
	const most = 3
	world, terms := s.world(), s.world().Terms()
	if !hasMains(world) || !slices.ContainsFunc(terms.Goals, func(goal sim.Goal) bool { return goal.Kind.Spec().Counts == sim.Dollars && world.Hopeless(goal) }) {
		return false
	}
	type purchase struct {
		hud.Rate
		dollars int64
	}
	var purchases []purchase
	for rate := range hud.MainsRates(terms, max(world.Tick()-annals.Kept, 0), world.Tick()) {
		megajoules, whole := s.inspector.Annals.Supplied(sim.Mains, rate.From, rate.Until)
		if dollars := int64(math.Round(megajoules / hud.PricedMegajoules * float64(rate.Price) / sim.Whole)); whole && dollars > 0 {
			purchases = append(purchases, purchase{rate, dollars})
		}
	}
	slices.SortStableFunc(purchases, func(a, b purchase) int { return cmp.Compare(b.dollars, a.dollars) })
	c.Bullet(look.Cross, look.Red, i18n.Clock(terms.TimeOfDay(world.Tick()))+" · "+c.Say("mains.past-limit"), ui.Body.In(look.Ink))
	for _, bought := range purchases[:min(len(purchases), most)] {
		c.Bullet(look.Because, look.Muted, c.Phrase("mains.spent", i18n.With{
			"Cost": i18n.Money(bought.dollars), "Price": hud.MainsPrice(bought.Price),
			"From": i18n.Clock(terms.TimeOfDay(bought.From)), "Until": i18n.Clock(terms.TimeOfDay(bought.Until)),
		}), ui.Body.In(look.Ink))
	}
	return true
}

// announcePrice tells of a change in the price of the mains, if the tick has no other news.
func (s *Scene) announcePrice(f *ui.Frame) (told bool) {
	world := s.world()
	terms, tick := world.Terms(), world.Tick()
	if tick == 0 || f.Now < s.check.quietUntil || !hasMains(world) || terms.MainsPrice(tick) == terms.MainsPrice(tick-1) {
		return false
	}
	s.toast.Show(f, look.PartIcon(sim.Mains), look.Sand, hud.MainsNews(f.Words, terms, tick))
	return true
}

// dropCue is the sound of a cable that has gone down.
func dropCue(world *sim.World, ends sim.Ends) sound.Cue {
	if cable, _ := world.Cable(ends); cable.Kind.IsFeeder() {
		return sound.Trip
	}
	return sound.Drop
}
