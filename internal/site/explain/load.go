package explain

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

// Share is one part of a cable's load.
type Share struct {
	Label string
	Load  int64
	// Shown is Load in the tenths of a Mbit/s that are displayed. They add up to the displayed total.
	Shown int64
}

// LoadShares splits a cable's load by the kinds of device that send across it, and broadcast.
func LoadShares(words *i18n.Words, world *sim.World, cable sim.CableStatus) []Share {
	if !cable.Working || cable.Kind.IsFeeder() {
		return nil
	}
	var count, demand [sim.KindCount]int64
	for _, sender := range world.Senders(cable.Ends) {
		world.Spend(1)
		part, _ := world.Part(sender.ID)
		count[part.Kind]++
		demand[part.Kind] += sender.Load
	}
	var shares []Share
	for kind := range sim.KindCount {
		if kind.IsDevice() && count[kind] > 0 {
			shares = append(shares, Share{Label: words.Count("count."+kind.String(), count[kind]), Load: demand[kind]})
		}
	}
	for _, end := range cable.Ends {
		if status := world.PartStatus(end); status.Domain == cable.Domain {
			label := words.Count("load.broadcast", status.DomainDevices)
			if status.Storms {
				label = words.Say("load.storm")
			}
			shares = append(shares, Share{Label: label, Load: cable.Broadcast})
			break
		}
	}
	apportion(shares, cable.Load)
	return shares
}

// apportion rounds each share down, and gives what is left over to the largest remainders.
func apportion(shares []Share, total int64) {
	const tenth = sim.Mbit / 10
	left := total / tenth
	order := make([]*Share, len(shares))
	for i := range shares {
		shares[i].Shown = shares[i].Load / tenth
		left -= shares[i].Shown
		order[i] = &shares[i]
	}
	slices.SortStableFunc(order, func(a, b *Share) int { return cmp.Compare(b.Load%tenth, a.Load%tenth) })
	for _, share := range order[:min(left, int64(len(order)))] {
		share.Shown++
	}
}

// Below lists a part and all that hang from it, nearest first. For NoID it is empty.
func Below(world *sim.World, top sim.ID) []sim.ID {
	if top == sim.NoID {
		return nil
	}
	found := []sim.ID{top}
	for i := 0; i < len(found); i++ {
		world.Spend(1)
		found = append(found, world.LaptopsOf(found[i])...)
		for _, cable := range world.CablesOf(found[i]) {
			if status, _ := world.CableStatus(cable.Ends); status.Child != sim.NoID && status.Child != found[i] {
				found = append(found, status.Child)
			}
		}
	}
	return found
}

// NextToDrop is the cable of a part that would drop first. With none overloaded, it is the one with the most loss.
func NextToDrop(world *sim.World, id sim.ID) (worst sim.CableStatus) {
	ticksLeft := func(cable sim.CableStatus) int64 {
		if ticks, overloaded := cable.TicksToDrop(); overloaded {
			return ticks
		}
		return math.MaxInt64 - cable.Loss
	}
	for _, cable := range world.CablesOf(id) {
		if status, _ := world.CableStatus(cable.Ends); status.Working && ticksLeft(status) <= ticksLeft(worst) {
			worst = status
		}
	}
	return worst
}
