package sim

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
)

const (
	snapshotMagic   = "busbar world\n"
	snapshotVersion = 1
)

// ErrNewerSnapshot is why [Restore] refuses a snapshot of a later version. The first few bytes are enough to tell.
var ErrNewerSnapshot = errors.New("the snapshot is from a newer Busbar than this one")

// state is everything that is saved, in an order that owes nothing to history.
type state struct {
	terms Terms
	standing
	parts  []partState
	cables []cableState
}

// Snapshot encodes all of the world that is not derived. Restoring it and
// going on gives the same results as never having stopped.
func (w *World) Snapshot() []byte {
	c := codec{data: []byte(snapshotMagic)}
	version, state := snapshotVersion, w.state()
	number(&c, &version)
	c.state(&state)
	return c.data
}

// Hash sums up the Snapshot. It is the same on every platform.
func (w *World) Hash() string {
	sum := sha256.Sum256(w.Snapshot())
	return hex.EncodeToString(sum[:16])
}

// Restore makes a world from a Snapshot.
func Restore(snapshot []byte) (*World, error) {
	data, ok := bytes.CutPrefix(snapshot, []byte(snapshotMagic))
	if !ok {
		return nil, errors.New("this is not a Busbar snapshot")
	}
	c := codec{data: data, reading: true}
	var version int
	if number(&c, &version); version > snapshotVersion {
		return nil, fmt.Errorf("%w: it is version %d", ErrNewerSnapshot, version)
	}
	var s state
	if c.state(&s); c.err != nil || len(c.data) > 0 || version < 1 || !s.reachable() {
		return nil, errDamaged
	}
	return s.world()
}

// reachable checks what a snapshot holds and a level does not, for figures that play could never give.
func (s *state) reachable() bool {
	within := func(n, most int64) bool { return 0 <= n && n <= most }
	ended := s.terms.Ticks > 0 && s.tick >= s.terms.Ticks
	const longestRun = math.MaxInt64 / 2 // leaves room to add a time of day
	ok := within(s.tick, longestRun) && within(s.nextID, MaxID+1) && s.phase <= Lost &&
		(s.phase != Planning || s.tick == 0) && (s.phase.Over() || !ended)
	l := s.ledger
	ok = ok && min(l.Fuel, l.Work, l.Served, l.Wanted, l.InService, l.Drops, l.PeakStress, l.takings, l.fuelPaid, l.short) >= 0
	ok = ok && within(s.run.strain, longestRun) && len(s.run.taken) < lastDay && (s.phase != Choosing || s.terms.Endless)
	ok = ok && (!s.terms.Endless || s.phase.Over() || s.tick < lastDay*TicksPerDay)
	for _, upgrade := range s.run.taken {
		ok = ok && upgrade < UpgradeCount
	}
	for _, part := range s.parts {
		ok = ok && int64(part.ID) < s.nextID && within(part.paid, MaxMoney) && within(part.boot, BootTicks) && within(part.wait, MaxDelay)
	}
	for _, cable := range s.cables {
		ok = ok && within(cable.paid, MaxMoney) && within(cable.loss, LossLimit) && within(cable.wait, MaxDelay)
	}
	return ok
}

func (w *World) state() state {
	s := state{terms: w.terms, standing: w.standing, parts: make([]partState, 0, w.PartCount())}
	for _, slot := range w.partOrder() {
		s.parts = append(s.parts, w.partIn(slot))
	}
	order := w.cableOrder()
	s.cables = make([]cableState, 0, len(order))
	for _, slot := range order {
		s.cables = append(s.cables, w.cableIn(slot))
	}
	return s
}

func (c *codec) state(s *state) {
	c.terms(&s.terms)
	number(c, &s.phase)
	l := &s.ledger
	c.numbers(&s.tick, &s.nextID, &l.Spent, &l.Fuel, &l.Work, &l.Served, &l.Wanted, &l.InService, &l.Drops)
	c.numbers(&l.PeakStress, &l.takings, &l.fuelPaid, &l.short)
	table(c, s.used.parts[:], number)
	table(c, s.used.tiles[:], number)
	number(c, &s.run.strain)
	list(c, &s.run.taken, number)
	list(c, &s.parts, (*codec).part)
	list(c, &s.cables, (*codec).cable)
}

func (c *codec) terms(t *Terms) {
	c.text(&t.Name)
	c.text(&t.Brief)
	c.tile(&t.Size)
	c.flags(&t.LAN, &t.Power, &t.Endless)
	c.numbers(&t.Seed, &t.Start, &t.Ticks)
	c.optionals(&t.DemandScale, &t.BroadcastScale, &t.Budget, &t.Par, &t.LongestCable, &t.Floor, &t.Patience)
	c.flagSet(t.Barred[:])
	c.flagSet(t.BarredCables[:])
	list(c, &t.Goals, (*codec).goal)
	list(c, &t.Challenges, (*codec).goal)
	list(c, &t.Rooms, func(c *codec, r *Room) {
		c.text(&r.Name)
		c.box(&r.Box)
	})
	list(c, &t.Walls, (*codec).box)
	list(c, &t.KeepClear, (*codec).box)
	list(c, &t.Events, (*codec).scheduled)
	list(c, &t.Prompts, (*codec).prompt)
	for _, texts := range []*[]string{&t.Hints, &t.Solution, &t.SecondSolution} {
		list(c, texts, (*codec).text)
	}
	c.tariff(&t.Tariff)
}

func (c *codec) tariff(t *Tariff) {
	for _, optionals := range [][]Optional{t.Prices[:], t.CablePrices[:], t.Stock[:], t.CableStock[:]} {
		table(c, optionals, func(c *codec, o *Optional) { c.optionals(o) })
	}
	c.optionals(&t.RepairPrice, &t.GoodsPrice, &t.Surcharge, &t.FuelPrice)
	c.numbers(&t.ServicePay, &t.BuildTicks, &t.RepairTicks)
}

func (c *codec) scheduled(s *Scheduled) {
	number(c, &s.What)
	c.numbers(&s.Tick, &s.Ticks)
	c.optionals(&s.Scale, &s.Demand)
	c.box(&s.Area)
	number(c, &s.Part)
	number(c, &s.Kind)
	c.tile(&s.At)
}

func (c *codec) prompt(p *Prompt) {
	c.text(&p.Text)
	for _, trigger := range []*Trigger{&p.When, &p.Until} {
		number(c, &trigger.Kind)
		number(c, &trigger.Value)
	}
	c.tile(&p.At)
	c.flags(&p.Points)
	c.text(&p.Tool)
}

func (c *codec) goal(g *Goal) {
	number(c, &g.Kind)
	number(c, &g.Target)
}

func (c *codec) part(p *partState) {
	c.levelPart(&p.Part)
	c.numbers(&p.paid, &p.boot, &p.wait)
}

func (c *codec) levelPart(p *Part) {
	number(c, &p.ID)
	number(c, &p.Kind)
	c.tile(&p.At)
	c.flags(&p.Split, &p.Open, &p.Locked)
	c.optionals(&p.Demand, &p.Draw, &p.Output, &p.Ports)
	number(c, &p.Charge)
}

func (c *codec) cable(s *cableState) {
	c.ends(&s.Ends)
	number(c, &s.Kind)
	c.flags(&s.Down, &s.Locked)
	c.numbers(&s.paid, &s.loss, &s.wait)
}

func (c *codec) ends(e *Ends) {
	number(c, &e[0])
	number(c, &e[1])
}
