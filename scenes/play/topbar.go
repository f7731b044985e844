package play

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"busbar/internal/explain"
	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// gauge is one figure in the top bar.
type gauge struct {
	key, figure string
	share       float64
	colour      look.Colour
	tip         string
}

func (s *Scene) drawTopBar(f *ui.Frame, l *board.Layout) {
	const widestGauge, gap = 168, 18
	bar := board.TopBar(f, l, f.Word(s.Caption), cmp.Or(f.Word(s.Name), f.LevelName(s.world().Terms()), f.Say("shelf.untitled")))
	s.drawClock(f, bar.CutRight(94))
	board.HistoryButtons(f, &bar, s.Shift, s.OpenMenu)

	// Each gauge gets what its words need, and an equal share of the rest.
	gauges := s.gauges(f)
	spare, needs := bar.W+gap, make([]float64, len(gauges))
	for i, g := range gauges {
		const step = 12 // so that a changing figure seldom moves its neighbours
		needs[i] = math.Ceil((f.Width(g.label(f), gaugeLabel)+f.Width(g.figure, gaugeFigure)+6)/step) * step
		spare -= needs[i] + gap
	}
	for i, g := range gauges {
		width := min(needs[i]+spare/float64(len(gauges)), max(widestGauge, needs[i]))
		drawGauge(f, bar.CutLeft(f.Ease("gauge/width/"+strconv.Itoa(i), width)), g)
		bar.CutLeft(gap)
	}
}

var gaugeLabel, gaugeFigure = ui.Caption.Sized(10), ui.Strong.Sized(12.5).Right()

func (g gauge) label(f *ui.Frame) string { return strings.ToUpper(f.Say("gauge." + g.key)) }

func (s *Scene) drawClock(f *ui.Frame, r geom.Rect) {
	terms, tick := s.world().Terms(), s.world().Tick()
	f.Text(i18n.Clock(terms.TimeOfDay(tick)), r.At(1, 0.5), ui.Title.Right())
	icon, colour := look.Sun, look.Muted.Mix(look.Yellow, float64(terms.Sun(tick))/sim.Whole)
	if terms.Sun(tick) < sim.Whole/3 {
		icon = look.Moon
	}
	f.Icon(icon, r.At(0.2, 0.5), 18, colour)
}

func drawGauge(f *ui.Frame, r geom.Rect, g gauge) {
	id := "gauge/" + g.key
	f.Area(id, r)
	f.Tip(id, r, g.tip, "")
	line := geom.R(r.X, r.Y+11, r.W, 18)
	line.W -= f.Text(g.figure, line.At(1, 0.5), gaugeFigure) + 4
	f.Label(g.label(f), line, gaugeLabel)
	f.Meter(geom.R(r.X, r.Y+33, r.W, 6), f.Ease(id, g.share), g.colour)
}

func ratio(part, whole int64) float64 { return float64(part) / float64(max(whole, 1)) }

func (s *Scene) gauges(f *ui.Frame) []gauge {
	world := s.world()
	var gauges []gauge
	for _, goal := range world.Terms().Goals {
		gauges = append(gauges, goalGauge(f, world.Progress(goal)))
	}
	if len(gauges) == 0 {
		all := sim.Progress{Goal: sim.Goal{Kind: sim.Online, Target: world.Devices()}, Value: world.InService()}
		all.Met = all.Value == all.Target
		gauges = append(gauges, goalGauge(f, all))
		gauges[0].tip = f.Say("gauge.online-tip")
	}
	if world.Terms().Endless {
		gauges = append(gauges, endlessGauges(f, world)...)
	} else if world.Terms().Budget.Set {
		gauges = append(gauges, moneyGauge(f, world))
	}
	if world.Terms().Power {
		gauges = append(gauges, powerGauge(f, world))
	}
	return gauges
}

func goalGauge(f *ui.Frame, p sim.Progress) gauge {
	g := gauge{p.Kind.String(), explain.Standing(f.Words, p), ratio(p.Value, p.Target), look.Teal, explain.Goal(f.Words, p.Goal)}
	switch {
	case p.Hopeless:
		g.colour = look.Red
	case p.Met:
	case p.Kind == sim.Shipped:
		g.colour = look.Soft // on its way, not failing
	default:
		g.colour = look.Orange
	}
	return g
}

func moneyTip(f *ui.Frame, world *sim.World) string {
	ledger := world.Ledger()
	return f.Phrase("gauge.spent-tip", i18n.With{
		"Spent": i18n.Money(ledger.Spent), "Budget": i18n.Money(world.Terms().Budget.Or(0)), "Left": i18n.Money(world.Funds()),
		"Earned": i18n.Money(ledger.Earned()), "Fuel": i18n.Money(ledger.FuelBill()),
	})
}

func moneyGauge(f *ui.Frame, world *sim.World) gauge {
	terms, ledger := world.Terms(), world.Ledger()
	g := gauge{
		"spent", f.Phrase("figure.of", i18n.With{"Part": i18n.Money(ledger.Spent), "Whole": i18n.Money(terms.Budget.Or(0))}),
		ratio(ledger.Spent, terms.Budget.Or(0)), look.Teal, moneyTip(f, world),
	}
	if ledger.Spent > terms.Par.Or(ledger.Spent) {
		g.colour = look.Yellow
	}
	return g
}

// powerGauge shows the whole site, or the worst grid if one is short, since a total would hide it.
func powerGauge(f *ui.Frame, world *sim.World) gauge {
	shown := sim.Grid{Satisfaction: sim.Whole}
	shown.Demand, shown.Offer = world.PowerBalance()
	key := "power"
	for _, grid := range world.Grids() {
		if grid.Demand > 0 && grid.Satisfaction < shown.Satisfaction {
			shown, key = grid, "brownout"
		}
	}
	figure := f.PowerOf(shown.Demand, shown.Offer)
	if shown.Satisfaction < sim.Whole {
		figure = f.Phrase("gauge.supplied", i18n.With{"Share": i18n.Percent(shown.Satisfaction)})
	}
	return gauge{
		key, figure, ratio(shown.Demand, shown.Offer),
		look.Supply(shown.Satisfaction), f.Say("gauge." + key + "-tip"),
	}
}
