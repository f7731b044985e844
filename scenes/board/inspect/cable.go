package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func (s *sheet) cable(ends sim.Ends) {
	cable, _ := s.world.CableStatus(ends)
	s.heading(cableCaption(s.Words, cable), explain.CableName(s.Words, s.world, ends))
	switch {
	case cable.Down:
		s.Headline(s.Say("inspect.down"), "", look.Red)
	case cable.WorkLeft > 0:
		s.Headline(s.Seconds(cable.WorkLeft), s.Say("inspect.until-ready"), look.Sky)
	case !cable.Working:
		s.Headline(s.Say("inspect.idle"), "", look.Muted)
	case cable.Kind.IsFeeder():
		s.feederFlow(cable)
	default:
		s.cableLoad(cable)
	}
	// A sheet shows little at once, so there the causes and fixes come before the detail.
	if s.compact() && s.why(plan.Cable(ends)) {
		s.Space(ui.Gap)
	}
	if cable.Working {
		s.loadDetail(cable)
	}
	if !s.compact() {
		s.why(plan.Cable(ends))
	}
	if cable.Working && (!cable.Kind.IsFeeder() || !cable.Standby()) {
		s.prospects(cable)
	}
	if s.Space(ui.Gap); cable.Kind.IsFeeder() {
		s.reactance(cable.Cable)
	}
	s.cableButtons(cable.Cable)
}

func cableCaption(words *i18n.Words, cable sim.CableStatus) string {
	switch {
	case cable.Stress > sim.Whole:
		return words.Say("inspect.why-red")
	case cable.Standby() && !cable.Kind.IsFeeder():
		return words.Say("inspect.standby")
	default:
		return words.Say("inspect.cable-" + cable.Kind.String())
	}
}

func (s *sheet) cableLoad(cable sim.CableStatus) {
	capacity := cable.Carries()
	own := cable.Load * sim.Whole / capacity
	s.Headline(i18n.Mbit(cable.Load), s.ofMbit(capacity), look.Stress(own))
	s.countdown(cable)
	if cable.Lossless && cable.Stress > sim.Whole {
		s.Bullet(look.Hourglass, look.Orange, s.Say("inspect.slows"), ui.Body)
	}
	if cable.FullestBus != sim.NoID && look.BandOf(cable.Stress) > look.Easy {
		with := i18n.With{"Part": explain.NameOf(s.Words, s.world, cable.FullestBus), "Stress": i18n.Percent(cable.Stress)}
		s.link("bus", look.Warning, look.Stress(cable.Stress), s.Phrase("inspect.bus-sets-stress", with), plan.Part(cable.FullestBus))
	}
}

func (s *sheet) loadDetail(cable sim.CableStatus) {
	capacity := cable.Carries()
	own := cable.Load * sim.Whole / capacity
	if values := s.recent(annals.Load, plan.Cable(cable.Ends)); len(values) > 1 {
		s.Graph(s.Take(58), ui.Graph{
			Values: values, Slots: samplesShown, Colour: look.Stress(own),
			Limits: []float64{float64(capacity)}, LimitLabel: s.Say("inspect.capacity"),
		})
		s.Space(ui.Gap)
	}
	if cable.Kind.IsFeeder() {
		return
	}
	if explain.Mixed(s.world) {
		s.traffic(cable)
	}
	shares, _ := await(s, "shares", 0, func(world *sim.World) []explain.Share {
		cable, _ := world.CableStatus(cable.Ends)
		return explain.LoadShares(s.Words, world, cable)
	})
	for _, share := range shares {
		s.Gauge(share.Label, i18n.Tenths(share.Shown, 10), float64(share.Load)/float64(max(cable.Load, capacity)), look.Soft)
	}
}

func (s *sheet) ofMbit(capacity int64) string {
	return s.Phrase("inspect.of-mbit", i18n.With{"Capacity": i18n.Number(capacity / sim.Mbit)})
}

// countdown shows the loss that has built up, and when it will drop the cable.
func (s *sheet) countdown(cable sim.CableStatus) {
	ticks, overloaded := cable.TicksToDrop()
	text, colour := s.Phrase("inspect.drops-in", i18n.With{"Time": s.Seconds(ticks)}), look.Red
	switch {
	case overloaded && cable.Kind.IsFeeder():
		text = s.Phrase("feeder.trips-in", i18n.With{"Time": s.Seconds(ticks)})
	case overloaded:
	case cable.Loss > 0:
		text, colour = s.Say("inspect.recovering"), look.Orange
	default:
		return
	}
	s.Label(text, s.Take(20), ui.Strong.In(colour))
	s.Meter(s.Take(6), float64(cable.Loss)/sim.LossLimit, colour)
	s.Space(10)
}

func (s *sheet) link(id string, icon *look.Icon, tint look.Colour, text string, target plan.Target) {
	if s.Link("inspect/"+id, icon, tint, text) && target.In(s.world) {
		s.board.Visit(s.world, target)
	}
}

func (s *sheet) cableButtons(cable sim.Cable) {
	from, to := s.world.Span(cable.Ends)
	if cable.Down && !s.suggested(sim.Repair{From: from, To: to}) {
		s.offerMove("repair", s.Say("deed.repair"), input.Repair, sim.Repair{From: from, To: to})
	}
	for kind := range sim.CableKindCount {
		move := sim.Recable{From: from, To: to, Kind: kind}
		if kind.Replaces(cable.Kind) && s.world.Terms().OffersCable(kind) && !cable.Locked && !cable.Down && !s.suggested(move) {
			s.offerMove(kind.String(), s.Say("deed.make-"+kind.String()), "", move)
		}
	}
	s.offerRemoval(cable.Locked)
}
