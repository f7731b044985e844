package sim

import "busbar/sim/internal/codec"

// The functions here list the fields of version 1, and those lists never change. A new field gets a tag, and is coded with [codec.Added].
const (
	recoupedTag codec.Tag = iota
	loopsTag
	overloadTag
	nameTag
	usesTag
	busTag
	capacityTag
	waitingTag
	hoursTag
	priorityTag
	actedTag
	daylightTag
	recipesTag
	goodsTag
	makesTag
	batchTag
	gridRatingTag
	reactanceTag
	mainsRatesTag
	mainsEnergyTag
	mainsPaidTag
	byEndsTag
	tagCount
)

// firstKinds and firstCableKinds count those of version 1, which has an entry for each whether it is used or not.
const firstKinds, firstCableKinds = 14, 2

func newWriter(prefix string) *codec.Coder { return &codec.Coder{Data: []byte(prefix), Signed: true} }

func newReader(data []byte) *codec.Coder {
	return &codec.Coder{Data: data, Reading: true, Signed: true}
}

func codeState(c *codec.Coder, s *state, meter Meter) {
	codeTerms(c, &s.terms)
	codec.Number(c, &s.phase)
	l := &s.ledger
	codec.Numbers(c, &s.tick, &s.nextID, &l.Spent, &l.Fuel, &l.Work, &l.Served, &l.Wanted, &l.InService, &l.Drops)
	codec.Numbers(c, &l.PeakStress, &l.takings, &l.fuelPaid, &l.short)
	codec.Table(c, s.used.parts[:], firstKinds, codec.Number)
	codec.Table(c, s.used.tiles[:], firstCableKinds, codec.Number)
	codec.Number(c, &s.run.strain)
	codec.List(c, &s.run.taken, codec.Number)
	codec.List(c, &s.parts, metered(meter, codePart))
	codec.List(c, &s.cables, metered(meter, codeCable))
	codec.Added(c, recoupedTag, &l.recouped, codec.Number)
	codec.Added(c, goodsTag, &s.goods, codeGoods)
	codec.Added(c, mainsEnergyTag, &l.Mains, codec.Number)
	codec.Added(c, mainsPaidTag, &l.mainsPaid, codec.Number)
	waits := len(s.waitingCables) > 0
	codec.Added(c, waitingTag, &waits, func(c *codec.Coder, _ *bool) { codec.List(c, (*[]waitingState)(&s.waitingCables), codeWaiting) })
}

func metered[T any](meter Meter, code func(*codec.Coder, *T)) func(*codec.Coder, *T) {
	const itemsPerEffort = 8
	coded := 0
	return func(c *codec.Coder, item *T) {
		if coded++; coded%itemsPerEffort == 0 {
			spend(meter, 1)
		}
		code(c, item)
	}
}

func codeTerms(c *codec.Coder, t *Terms) {
	c.Text(&t.Name)
	c.Text(&t.Brief)
	codeTile(c, &t.Size)
	c.Flags(&t.LAN, &t.Power, &t.Endless)
	codec.Numbers(c, &t.Seed, &t.Start, &t.Ticks)
	codeOptionals(c, &t.DemandScale, &t.BroadcastScale, &t.Budget, &t.Par, &t.LongestCable, &t.Floor, &t.Patience)
	codeTools(c, &t.Tools)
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
	codeFactoryTerms(c, t)
	codec.Added(c, loopsTag, &t.Loops, codec.Number)
	codec.Added(c, overloadTag, &t.Overload, codec.Number)
	codec.Added(c, daylightTag, &t.Daylight, codeHours)
	codec.Added(c, gridRatingTag, &t.GridRating, codec.Number)
	hasRates := len(t.MainsRates) > 0
	codec.Added(c, mainsRatesTag, &hasRates, func(c *codec.Coder, _ *bool) {
		codec.List(c, &t.MainsRates, func(c *codec.Coder, r *MainsRate) {
			codec.Number(c, &r.From)
			codec.Number(c, &r.Price)
		})
	})
}

func codeTariff(c *codec.Coder, t *Tariff) {
	optional := func(c *codec.Coder, o *Optional) { codeOptionals(c, o) }
	codec.Table(c, t.Prices[:], firstKinds, optional)
	codec.Table(c, t.CablePrices[:], firstCableKinds, optional)
	codec.Table(c, t.Stock[:], firstKinds, optional)
	codec.Table(c, t.CableStock[:], firstCableKinds, optional)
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
	codeUses(c, &s.Uses)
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
	codec.Added(c, actedTag, &p.acted, codeFlag)
	codec.Added(c, batchTag, &p.batch, codeBatch)
}

func codeLevelPart(c *codec.Coder, p *Part) {
	codec.Number(c, &p.ID)
	codec.Number(c, &p.Kind)
	codeTile(c, &p.At)
	c.Flags(&p.Split, &p.Open, &p.Locked)
	codeOptionals(c, &p.Demand, &p.Draw, &p.Output, &p.Ports)
	codec.Number(c, &p.Charge)
	codec.Added(c, nameTag, &p.Name, (*codec.Coder).Text)
	codec.Added(c, busTag, &p.Bus, codec.Number)
	codeUses(c, &p.Uses)
	codec.Added(c, hoursTag, &p.Hours, codeHours)
	codec.Added(c, priorityTag, &p.Priority, codec.Number)
	codec.Added(c, makesTag, &p.Makes, codec.Number)
}

func codeFlag(c *codec.Coder, set *bool) { c.Flags(set) }

func codeHours(c *codec.Coder, h *Hours) {
	codec.Number(c, &h.From)
	codec.Number(c, &h.Until)
}

func codeUses(c *codec.Coder, uses *Services) { codec.Added(c, usesTag, uses, codec.Number) }

func codeCapacity(c *codec.Coder, capacity *int64) {
	codec.Added(c, capacityTag, capacity, codec.Number)
}

func codeCable(c *codec.Coder, s *cableState) {
	codeEnds(c, &s.Ends)
	codec.Number(c, &s.Kind)
	c.Flags(&s.Down, &s.Locked)
	codec.Numbers(c, &s.paid, &s.loss, &s.wait)
	codeCapacity(c, &s.Capacity)
	codec.Added(c, reactanceTag, &s.Reactance, codec.Number)
}

func codeWaiting(c *codec.Coder, s *waitingState) {
	codec.Number(c, &s.From)
	codeTile(c, &s.To)
	codec.Number(c, &s.Kind)
	codec.Numbers(c, &s.paid, &s.ready)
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

// codeTools has a bit for each kind. It is set for one of version 1 that is left off the list, and for a
// later one that is on it. So no bits at all is no list, and a stored list does not gain the later kinds.
func codeTools(c *codec.Coder, t *Tools) {
	const firstParts, firstCables = 1<<firstKinds - 1, 1<<firstCableKinds - 1
	const listed = 1 << 62 // marks the one list that would have no bits
	var parts, cables int64
	if t.Listed {
		if parts, cables = bitsOf(t.Parts[:])^firstParts, bitsOf(t.Cables[:])^firstCables; parts|cables == 0 {
			parts = listed
		}
	}
	if codec.Numbers(c, &parts, &cables); c.Reading && parts|cables != 0 {
		t.Listed = true
		setBits(t.Parts[:], parts^firstParts)
		setBits(t.Cables[:], cables^firstCables)
	}
}

func bitsOf(set []bool) (bits int64) {
	for i, member := range set {
		if member {
			bits |= 1 << i
		}
	}
	return bits
}

func setBits(set []bool, bits int64) {
	for i := range set {
		set[i] = bits>>i&1 == 1
	}
}
