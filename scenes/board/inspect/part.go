package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board"
	"busbar/scenes/board/render"
	"busbar/sim"
)

func (s *sheet) part(part sim.Part) {
	status := s.world.PartStatus(part.ID)
	caption := s.Phrase("inspect.part-at", i18n.With{"Kind": s.Say("tool." + part.Kind.String()), "At": part.At.String()})
	s.heading(caption, explain.PartName(s.Words, s.world, part))
	if part.Kind.Opens() { // it is wanted in a hurry, so it goes above the grid's figures
		s.Space(4)
		s.offerToggle(part)
	}
	if icon, colour, text, ok := activity(s.Words, s.world, part); ok {
		s.Space(4)
		s.Bullet(icon, colour, text, ui.Strong.In(colour))
	} else if part.Kind.IsLAN() || status.Condition != sim.Fine {
		s.condition(status)
	}
	s.machine(part)
	if status.Condition == sim.Failed {
		s.mending(part)
	}
	if status.Online && part.Kind.HasBus() {
		s.bus(part, status)
	}
	if s.Fields == nil { // above the causes, which a press may change, so that the buttons stay where they are
		if use := s.board.PartUses(s.Column, s.world, part); use != nil {
			s.asked = use
		}
	}
	if part.Kind.BacksUp() {
		s.backup(part)
	}
	if part.Kind.KeepsHours() {
		s.automate([]sim.Part{part})
	}
	demandFirst := s.compact() && beingPlanned(s.world, part)
	if demandFirst {
		s.device(part, status)
	}
	if s.why(plan.Part(part.ID)) {
		s.Rule()
	}
	s.stocksOf(part)
	switch {
	case part.Kind.BacksUp():
		s.wards(part)
	case part.Kind.IsPower():
		s.powerPart(part)
	case part.Kind.HoldsGoods():
		s.store(part)
	case !part.Kind.IsLAN() || !s.world.Terms().LAN:
	case part.Kind.IsDevice():
		s.congestion(part, status)
		s.joined(part)
		if explain.Routed(s.world) {
			s.routes(part)
		}
		if !demandFirst {
			s.device(part, status)
		}
	default:
		s.junction(part, status)
	}
	if part.Kind.IsConsumer() && s.world.Terms().Power {
		s.consumer(part)
	}
	s.Space(ui.Gap)
	if s.Fields == nil { // an editor's fields begin with the name
		if rename := s.board.NameField(s.Column, s.world, part); rename != nil {
			s.asked = rename
		}
	}
	s.partButtons(part)
}

func (s *sheet) condition(status sim.PartStatus) {
	icon, colour, name := standing(s.Words, status)
	s.Space(4)
	s.Bullet(icon, colour, name, ui.Strong.In(colour))
}

// standing is a part's condition, or that it is in service but congested.
func standing(words *i18n.Words, status sim.PartStatus) (*look.Icon, look.Colour, string) {
	if status.Condition == sim.Fine && status.Congestion > 0 {
		return look.Hourglass, look.Orange, words.Say("inspect.congested")
	}
	icon, colour := render.ConditionBadge(status.Condition)
	return icon, colour, explain.ConditionName(words, status.Condition)
}

func (s *sheet) mending(part sim.Part) {
	when := s.Say("inspect.never-mended")
	if tick, ok := s.world.MendsOn(part.ID); ok {
		when = s.wait(tick - s.world.Tick())
	}
	s.Row(s.Say("inspect.mended-in"), when)
	s.Space(4)
}

// outlook is a device's demand over the whole shift, or the coming day, so that a peak can be planned for.
type outlook struct {
	first, span int64
	demands     []float64
	peak        i18n.With
}

func outlookOf(world *sim.World, part sim.Part) outlook {
	const samples = 72
	terms := world.Terms()
	o := outlook{span: terms.Ticks}
	if o.span == 0 || o.span > sim.TicksPerDay {
		o.first, o.span = world.Tick(), sim.TicksPerDay
	}
	var peak, peakTick int64
	for i := range int64(samples + 1) {
		tick := o.first + o.span*i/samples
		demand := terms.DemandAt(part, tick)
		if o.demands = append(o.demands, float64(demand)); demand > peak {
			peak, peakTick = demand, tick
		}
	}
	o.peak = i18n.With{"Demand": i18n.Mbit(peak), "Time": i18n.Clock(terms.TimeOfDay(peakTick))}
	return o
}

// beingPlanned reports whether a part is a device of which the question is how busy it gets, and not why it is dark.
func beingPlanned(world *sim.World, part sim.Part) bool {
	return part.Kind.IsDevice() && !part.Kind.FollowsRecipes() && world.Terms().LAN && world.Terms().Ticks > 0 && world.Phase() == sim.Planning &&
		world.PartStatus(part.ID).Condition >= sim.Offline
}

func (s *sheet) device(part sim.Part, status sim.PartStatus) {
	s.Headline(i18n.Mbit(status.Demand), s.Say("inspect.mbit-now"), look.Ink)
	day := outlookOf(s.world, part)
	graph := ui.Graph{Values: day.demands, Slots: len(day.demands), Colour: look.Soft, LimitLabel: s.Phrase("inspect.peak", day.peak)}
	area := s.Take(62)
	s.Graph(area, graph)
	now := float64(s.world.Tick()-day.first) / float64(day.span)
	s.Line(area.At(now, 0.28), area.At(now, 1), 1.5, look.Teal)
	s.Space(ui.Gap)
	s.domain(status)
}

func (s *sheet) bus(part sim.Part, status sim.PartStatus) {
	of := "inspect.of-bus"
	if part.Kind.IsAccessPoint() {
		of = "inspect.of-air"
	}
	s.Headline(i18n.Mbit(status.BusLoad), s.Phrase(of, i18n.With{"Capacity": i18n.Number(part.BusCapacity() / sim.Mbit)}),
		look.Stress(status.BusStress))
	s.Meter(s.Take(6), float64(status.BusStress)/sim.Whole, look.Stress(status.BusStress))
	s.Space(ui.Gap)
	if status.BusStress > sim.Whole {
		s.countdown(explain.NextToDrop(s.world, part.ID))
	}
}

func (s *sheet) junction(part sim.Part, status sim.PartStatus) {
	if part.Kind.Provides() && explain.Routed(s.world) {
		s.clients(part)
	}
	if part.Kind.IsAccessPoint() {
		s.laptops(part)
	}
	s.ports(part, status)
	s.domain(status)
}

func (s *sheet) ports(part sim.Part, status sim.PartStatus) {
	s.Row(s.Say("inspect.ports"), s.Phrase("figure.of", i18n.With{"Part": i18n.Number(status.PortsUsed), "Whole": i18n.Number(part.PortCount())}))
}

func (s *sheet) domain(status sim.PartStatus) {
	if status.Online {
		s.Row(s.Say("inspect.domain"), i18n.Letters(status.Domain)+" · "+s.Count("count.devices", status.DomainDevices))
	}
}

func (s *sheet) consumer(part sim.Part) {
	if !part.Kind.BacksUp() { // which has said what it takes
		s.Row(s.Say("inspect.draws"), i18n.Power(s.world.DrawOf(part.ID)))
	}
	s.poe(part)
	s.backedUp(part)
	grid, ok := s.world.GridOf(part.ID)
	if _, fed := s.world.FedBy(part.ID); !ok || fed {
		return
	}
	s.Space(6)
	pole, _ := s.world.PoleOf(part.ID)
	text := s.Phrase("inspect.draws-from", i18n.With{"Grid": explain.GridName(s.Words, s.world, grid.ID), "Share": i18n.Percent(grid.Satisfaction)})
	s.link("grid", look.Bolt, look.Supply(grid.Satisfaction), text, plan.Part(pole))
	s.Paragraph(explain.Feed(s.Words, s.world, part), ui.Note)
}

func (s *sheet) partButtons(part sim.Part) {
	if repairs := plan.Repairs(s.world, plan.Part(part.ID)); repairs != nil {
		s.offer("repair", s.Count("deed.repair-all", int64(len(repairs))), input.Repair, func(*sim.World) sim.Batch { return repairs })
	}
	if part.Kind.Splits() && s.world.Terms().LAN {
		s.offerToggle(part)
	}
	if upgrade, ok := part.Kind.Upgrade(); ok && s.world.Terms().Offers(upgrade) && !part.Locked && !s.suggested(sim.Replace{Kind: upgrade, At: part.At}) {
		label := s.Phrase("deed.replace", i18n.With{"Kind": s.Say("noun." + upgrade.String())})
		s.offerMove("replace", label, "", sim.Replace{Kind: upgrade, At: part.At})
	}
	s.offerRemoval(part.Locked)
	if !part.Locked || s.rights == sim.Editor {
		s.Paragraph(s.Say("inspect.move-help"), ui.Note)
	}
}

func (s *sheet) offerToggle(part sim.Part) {
	label := s.Say("deed." + board.ToggleName(part))
	if !part.Open && s.world.IsOpen(part.ID) {
		label = s.Say("automate.hold-open")
	}
	s.offerMove("toggle", label, input.Toggle, sim.Toggle{At: part.At})
}
