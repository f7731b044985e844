package sim

import "busbar/sim/internal/codec"

func newWriter(prefix string) *codec.Coder { return &codec.Coder{Data: []byte(prefix), Signed: true} }

func newReader(data []byte) *codec.Coder {
	return &codec.Coder{Data: data, Reading: true, Signed: true}
}

func codeState(c *codec.Coder, s *state, version int) {
	codeTerms(c, &s.terms)
	codec.Number(c, &s.phase)
	l := &s.ledger
	codec.Numbers(c, &s.tick, &s.nextID, &l.Spent, &l.Fuel, &l.Work, &l.Served, &l.Wanted, &l.InService, &l.Drops)
	codec.Numbers(c, &l.PeakStress, &l.takings, &l.fuelPaid, &l.short)
	codec.Table(c, s.used.parts[:], codec.Number)
	codec.Table(c, s.used.tiles[:], codec.Number)
	codec.Number(c, &s.run.strain)
	codec.List(c, &s.run.taken, codec.Number)
	codec.List(c, &s.parts, codePart)
	codec.List(c, &s.cables, codeCable)
	if version >= 2 {
		codec.Number(c, &l.recouped)
	}
}

func codeTerms(c *codec.Coder, t *Terms) {
	c.Text(&t.Name)
	c.Text(&t.Brief)
	codeTile(c, &t.Size)
	c.Flags(&t.LAN, &t.Power, &t.Endless)
	codec.Numbers(c, &t.Seed, &t.Start, &t.Ticks)
	codeOptionals(c, &t.DemandScale, &t.BroadcastScale, &t.Budget, &t.Par, &t.LongestCable, &t.Floor, &t.Patience)
	codeFlagSet(c, t.Barred[:])
	codeFlagSet(c, t.BarredCables[:])
	codec.List(c, &t.Goals, codeGoal)
	codec.List(c, &t.Challenges, codeGoal)
	codec.List(c, &t.Rooms, func(c *codec.Coder, r *Room) {
		c.Text(&r.Name)
		codeBox(c, &r.Box)
	})
	codec.List(c, &t.Walls, codeBox)
	codec.List(c, &t.KeepClear, codeBox)
	codec.List(c, &t.Events, codeScheduled)
	codec.List(c, &t.Prompts, codePrompt)
	for _, texts := range []*[]string{&t.Hints, &t.Solution, &t.SecondSolution} {
		codec.List(c, texts, (*codec.Coder).Text)
	}
	codeTariff(c, &t.Tariff)
}

func codeTariff(c *codec.Coder, t *Tariff) {
	for _, optionals := range [][]Optional{t.Prices[:], t.CablePrices[:], t.Stock[:], t.CableStock[:]} {
		codec.Table(c, optionals, func(c *codec.Coder, o *Optional) { codeOptionals(c, o) })
	}
	codeOptionals(c, &t.RepairPrice, &t.GoodsPrice, &t.Surcharge, &t.FuelPrice)
	codec.Numbers(c, &t.ServicePay, &t.BuildTicks, &t.RepairTicks)
}

func codeScheduled(c *codec.Coder, s *Scheduled) {
	codec.Number(c, &s.What)
	codec.Numbers(c, &s.Tick, &s.Ticks)
	codeOptionals(c, &s.Scale, &s.Demand)
	codeBox(c, &s.Area)
	codec.Number(c, &s.Part)
	codec.Number(c, &s.Kind)
	codeTile(c, &s.At)
}

func codePrompt(c *codec.Coder, p *Prompt) {
	c.Text(&p.Text)
	for _, trigger := range []*Trigger{&p.When, &p.Until} {
		codec.Number(c, &trigger.Kind)
		codec.Number(c, &trigger.Value)
	}
	codeTile(c, &p.At)
	c.Flags(&p.Points)
	c.Text(&p.Tool)
}

func codeGoal(c *codec.Coder, g *Goal) {
	codec.Number(c, &g.Kind)
	codec.Number(c, &g.Target)
}

func codePart(c *codec.Coder, p *partState) {
	codeLevelPart(c, &p.Part)
	codec.Numbers(c, &p.paid, &p.boot, &p.wait)
}

func codeLevelPart(c *codec.Coder, p *Part) {
	codec.Number(c, &p.ID)
	codec.Number(c, &p.Kind)
	codeTile(c, &p.At)
	c.Flags(&p.Split, &p.Open, &p.Locked)
	codeOptionals(c, &p.Demand, &p.Draw, &p.Output, &p.Ports)
	codec.Number(c, &p.Charge)
}

func codeCable(c *codec.Coder, s *cableState) {
	codeEnds(c, &s.Ends)
	codec.Number(c, &s.Kind)
	c.Flags(&s.Down, &s.Locked)
	codec.Numbers(c, &s.paid, &s.loss, &s.wait)
}

func codeEnds(c *codec.Coder, e *Ends) {
	codec.Number(c, &e[0])
	codec.Number(c, &e[1])
}

func codeTile(c *codec.Coder, t *Tile) {
	codec.Number(c, &t.X)
	codec.Number(c, &t.Y)
}

func codeBox(c *codec.Coder, b *Box) {
	codeTile(c, &b.Min)
	codeTile(c, &b.Max)
}

func codeOptionals(c *codec.Coder, values ...*Optional) {
	for _, value := range values {
		if c.Flags(&value.Set); value.Set {
			codec.Number(c, &value.Value)
		}
	}
}

func codeFlagSet(c *codec.Coder, set []bool) {
	flags := make([]*bool, len(set))
	for i := range set {
		flags[i] = &set[i]
	}
	c.Flags(flags...)
}
