package sim

import "slices"

// Tools is what a level lets the player build. The zero Tools is everything,
// including the kinds that later releases add. A list stays just that list.
type Tools struct {
	Listed bool
	Parts  [KindCount]bool
	Cables [CableKindCount]bool
}

// ToolsThat lists every cable, and the kinds of part that pass a test.
func ToolsThat(pass func(Kind) bool) Tools {
	t := Tools{Listed: true}
	for kind := range KindCount {
		t.Parts[kind] = pass(kind)
	}
	for kind := range CableKindCount {
		t.Cables[kind] = true
	}
	return t
}

// BuildersTools is what an endless run offers: the LAN's cables, plain junctions, and a power grid with no feeders or mains.
func BuildersTools() Tools {
	tools := ToolsThat(func(kind Kind) bool {
		return kind.IsJunction() && !kind.FeedsPoE() || kind.IsPower() && !kind.TakesFeeders() && !kind.BuysPower()
	})
	for _, kind := range CableKindsOf(PowerSystem) {
		tools.Cables[kind] = false
	}
	return tools
}

// HasPart reports whether a kind of part is among the tools.
func (t *Tools) HasPart(kind Kind) bool { return !t.Listed || t.Parts[kind] }

// HasCable reports whether a kind of cable is among the tools.
func (t *Tools) HasCable(kind CableKind) bool { return !t.Listed || t.Cables[kind] }

// SetPart adds a kind of part, or takes it away.
func (t *Tools) SetPart(kind Kind, offered bool) { t.set(&t.Parts[kind], offered) }

// SetCable adds a kind of cable, or takes it away.
func (t *Tools) SetCable(kind CableKind, offered bool) { t.set(&t.Cables[kind], offered) }

// set drops the list once it has everything.
func (t *Tools) set(member *bool, offered bool) {
	all := ToolsThat(func(Kind) bool { return true })
	if !t.Listed {
		*t = all
	}
	if *member = offered; *t == all {
		*t = Tools{}
	}
}

// System is the LAN, the power grid, or a set of them.
type System uint8

// The systems.
const (
	LANSystem System = 1 << iota
	PowerSystem
)

// Has reports whether the level has all of some systems.
func (t *Terms) Has(systems System) bool {
	return (t.LAN || systems&LANSystem == 0) && (t.Power || systems&PowerSystem == 0)
}

// Admits reports whether a kind of part can stand in the level at all.
func (t *Terms) Admits(kind Kind) bool { return t.Has(kind.needs()) }

// needs is nothing for most LAN parts, which without a LAN are plain consumers.
func (k Kind) needs() System {
	switch {
	case k.Roams():
		return LANSystem
	case k.IsLAN(), k.HoldsGoods():
		return 0
	default:
		return PowerSystem
	}
}

// Offers reports whether the player may build a kind of part.
func (t *Terms) Offers(kind Kind) bool {
	return t.Tools.HasPart(kind) && t.Admits(kind) && t.hasWorkFor(kind)
}

// OffersCable reports whether the player may lay a kind of cable.
func (t *Terms) OffersCable(kind CableKind) bool {
	return t.Has(kind.Needs()) && t.Tools.HasCable(kind)
}

// PlainCable is the thinnest cable on offer for the LAN. With none on offer, it is the thinnest of all.
func (t *Terms) PlainCable() CableKind { return t.plainOf(LANSystem) }

// PlainFeeder is [Terms.PlainCable] for busbars.
func (t *Terms) PlainFeeder() CableKind { return t.plainOf(PowerSystem) }

// PlainLike is whichever of those two could lie where a kind does.
func (t *Terms) PlainLike(kind CableKind) CableKind { return t.plainOf(kind.Needs()) }

func (t *Terms) plainOf(system System) CableKind {
	kinds := cablesOfSystem[system]
	return kinds[max(slices.IndexFunc(kinds, t.OffersCable), 0)]
}

// CanToggle reports whether toggling a kind of part has any effect in the level.
func (t *Terms) CanToggle(kind Kind) bool { return kind.Opens() || kind.Splits() && t.LAN }
