package sim

import (
	"slices"

	"busbar/sim/internal/lan"
	"busbar/sim/internal/power"
)

// Spec declares all that a kind of part is and does. A field that is left out is something that it does not do.
type Spec struct {
	Name  string // as written in files
	Price int64
	// Order is its place in the toolbar, from the lowest.
	Order int
	// Family says what it can be built in place of, and Upgrade is the relative that its panel offers.
	Family  Family
	Upgrade Kind
	// Toggles is what the [Toggle] move does to it.
	Toggles Setting
	// KeepsHours means that it can be given [Part.Hours].
	KeepsHours bool

	// Role is its job on the LAN. It has so many Ports, and a Bus that carries so many kbit/s.
	// The ports of a part with no role are for feeders.
	Role       Role
	Ports, Bus int64
	// Serves is what a gateway or a host provides.
	Serves Service
	// Guards means that no loop through it can storm.
	Guards bool
	// Range makes it an access point, for the devices within so many tiles that roam.
	Range int32
	// Roams means that it joins an access point, and takes no cable.
	Roams bool
	// Curve is a device's demand over the day.
	Curve *DayCurve
	// Makes means that it makes goods while it is in service.
	Makes bool
	// Uses is what a device is built to use, unless the move says otherwise. A part's own [Part.Uses] does not fall back on it.
	Uses Services
	// FollowsRecipes means that it works batches, by the level's recipes. Room is how many more of each good it lets the site hold.
	FollowsRecipes bool
	Room           int64

	// Draw is the kW that it needs. Without them it sleeps.
	Draw int64
	// PoEBudget is the kW that it can pass down its cables, and TakesPoE means that it can be powered in that way.
	PoEBudget int64
	TakesPoE  bool
	// Reach is how far it links to other power parts, and Cover the side of the square that it powers.
	Reach, Cover int32
	// Source is how it supplies power, and Output is its rating in kW.
	Source Source
	Output int64
	// Holds is the most energy that it keeps, and Backup the most kW of that which it gives the parts beside it.
	Holds, Backup int64
}

// Role is a part's job on the LAN.
type Role uint8

// The roles.
const (
	NoRole Role = 0
	// Device has demand, and counts towards goals.
	Device = Role(lan.Device)
	// Repeater passes traffic on, and its bus carries all that is on each of its cables.
	Repeater = Role(lan.Hub)
	// Bridge passes traffic on, and its bus carries that traffic only once.
	Bridge = Role(lan.Switch)
	// Gateway leads outside the site, and its search decides who is online.
	Gateway = Role(lan.Wan)
	// Host provides a service within the site.
	Host = Role(lan.Host)
)

// Source is a way of supplying power.
type Source uint8

// The sources.
const (
	NoSource  = Source(power.NoSource)
	BurnsFuel = Source(power.Generator)
	UsesSun   = Source(power.Solar)
	// BuysPower is billed at [Terms.MainsPrice].
	BuysPower = Source(power.Mains)
	// StoresEnergy holds up to BatteryCapacity, and takes or gives it at up to BatteryRate.
	StoresEnergy = Source(power.Battery)
)

// Setting is what a player can turn on and off on a part.
type Setting uint8

// The settings. They are [Part.Split] and [Part.Open].
const (
	NoSetting Setting = iota
	Splits
	Opens
)

// Family is a set of kinds that can replace one another in place.
type Family uint8

// The families.
const (
	NoFamily Family = iota
	Junctions
	Carriers
)

// DayCurve is a demand in Mbit/s on each hour, from midnight.
type DayCurve [24]int64

// Spec returns the kind's declaration.
func (k Kind) Spec() Spec { return specs[k] }

func (k Kind) String() string { return specs[k].Name }

// IsLAN reports whether the kind has a job on the LAN.
func (k Kind) IsLAN() bool { return specs[k].Role != NoRole }

// IsPower reports whether the kind is a part of a grid, as a pole or a source is.
func (k Kind) IsPower() bool { return specs[k].Reach > 0 }

// IsDevice reports whether the kind has demand, and counts towards goals.
func (k Kind) IsDevice() bool { return specs[k].Role == Device }

// IsJunction reports whether the kind is there to pass traffic from cable to cable, as a hub or a switch is.
func (k Kind) IsJunction() bool {
	return (specs[k].Role == Repeater || specs[k].Role == Bridge) && !k.IsAccessPoint()
}

// IsAccessPoint reports whether laptops can join the kind.
func (k Kind) IsAccessPoint() bool { return specs[k].Range > 0 }

// Roams reports whether the kind is a laptop.
func (k Kind) Roams() bool { return specs[k].Roams }

// TakesCables reports whether the kind can have ports on the LAN.
func (k Kind) TakesCables() bool { return k.IsLAN() && !k.Roams() }

// TakesFeeders reports whether the kind is a busbar.
func (k Kind) TakesFeeders() bool { return specs[k].Ports > 0 && !k.IsLAN() }

// HasPorts reports whether the kind takes cables of either system.
func (k Kind) HasPorts() bool { return specs[k].Ports > 0 }

// Takes reports whether a kind of cable can end at the kind.
func (k Kind) Takes(cable CableKind) bool {
	return k.HasPorts() && k.TakesFeeders() == cable.IsFeeder()
}

// HasBus reports whether there is a limit to the traffic that the kind passes.
func (k Kind) HasBus() bool { return specs[k].Bus > 0 }

// IsHost reports whether the kind provides a service within the site.
func (k Kind) IsHost() bool { return specs[k].Role == Host }

// Provides reports whether routes end at the kind, as they do at a wan or a host.
func (k Kind) Provides() bool { return k.IsGateway() || k.IsHost() }

// IsGateway reports whether the kind is an outside line.
func (k Kind) IsGateway() bool { return specs[k].Role == Gateway }

// MakesGoods reports whether the kind is a plain machine, which needs no recipe.
func (k Kind) MakesGoods() bool { return specs[k].Makes }

// FollowsRecipes reports whether the kind is a machine of the factory.
func (k Kind) FollowsRecipes() bool { return specs[k].FollowsRecipes }

// IsMachine reports whether the kind works at a [World.Pace].
func (k Kind) IsMachine() bool { return k.MakesGoods() || k.FollowsRecipes() }

// HoldsGoods reports whether the kind is a store.
func (k Kind) HoldsGoods() bool { return specs[k].Room > 0 }

// IsFactory reports whether the kind is of use only in a level with recipes.
func (k Kind) IsFactory() bool { return k.FollowsRecipes() || k.HoldsGoods() }

// IsConsumer reports whether the kind needs power.
func (k Kind) IsConsumer() bool { return specs[k].Draw > 0 }

// FeedsPoE reports whether the kind powers parts that are cabled to it.
func (k Kind) FeedsPoE() bool { return specs[k].PoEBudget > 0 }

// IsCarrier reports whether the kind is there to pass power on, as a pole, a breaker or a busbar is.
func (k Kind) IsCarrier() bool { return specs[k].Reach > 0 && !k.IsSource() }

// Covers reports whether the kind powers the parts around it.
func (k Kind) Covers() bool { return specs[k].Cover > 0 }

// IsSource reports whether the kind supplies power.
func (k Kind) IsSource() bool { return specs[k].Source != NoSource }

// Generates reports whether the kind makes or buys power. Only such a source has a rating, and can fail.
func (k Kind) Generates() bool { return specs[k].Output > 0 }

// BurnsFuel reports whether the kind is a generator.
func (k Kind) BurnsFuel() bool { return specs[k].Source == BurnsFuel }

// BuysPower reports whether the kind is an intake from the mains.
func (k Kind) BuysPower() bool { return specs[k].Source == BuysPower }

// UsesSun reports whether the kind's output follows the daylight.
func (k Kind) UsesSun() bool { return specs[k].Source == UsesSun }

// Stores reports whether the kind holds a charge.
func (k Kind) Stores() bool { return specs[k].Source == StoresEnergy }

// Splits reports whether the kind can start a broadcast domain.
func (k Kind) Splits() bool { return specs[k].Toggles == Splits }

// Opens reports whether the kind can cut its links.
func (k Kind) Opens() bool { return specs[k].Toggles == Opens }

// Replaces reports whether the kind can be built in place of another.
func (k Kind) Replaces(old Kind) bool {
	return k != old && specs[k].Family != NoFamily && specs[k].Family == specs[old].Family
}

// Upgrade returns the kind that is the usual step up from this one, if there is any.
func (k Kind) Upgrade() (Kind, bool) { return specs[k].Upgrade, specs[k].Upgrade.Replaces(k) }

// Kinds returns every kind of part, in the order of the toolbar.
func Kinds() []Kind {
	kinds := make([]Kind, KindCount)
	for kind := range KindCount {
		kinds[kind] = kind
	}
	slices.SortStableFunc(kinds, func(a, b Kind) int { return specs[a].Order - specs[b].Order })
	return kinds
}

// KindsThat returns the kinds that pass a test, such as [Kind.IsJunction], in the order of the toolbar.
func KindsThat(pass func(Kind) bool) []Kind {
	return slices.DeleteFunc(Kinds(), func(kind Kind) bool { return !pass(kind) })
}

// KindNamed returns the kind of part that a file calls by a name.
func KindNamed(name string) (Kind, bool) { return named(KindCount, name) }

// CableKindNamed is [KindNamed] for a cable.
func CableKindNamed(name string) (CableKind, bool) { return named(CableKindCount, name) }

func named[K interface {
	~uint8
	String() string
}](count K, name string) (K, bool) {
	for kind := range count {
		if kind.String() == name {
			return kind, true
		}
	}
	return 0, false
}

// CableSpec declares a kind of cable.
type CableSpec struct {
	Name     string // as written in files
	Price    int64  // for each tile of length
	Capacity int64  // kbit/s, or watts for a feeder
	// Feeds means that it carries power between busbars, and is no part of the LAN.
	Feeds bool
}

// Spec returns the kind's declaration.
func (k CableKind) Spec() CableSpec { return cableSpecs[k] }

func (k CableKind) String() string { return cableSpecs[k].Name }

// IsFeeder reports whether the kind carries power between busbars.
func (k CableKind) IsFeeder() bool { return cableSpecs[k].Feeds }

// Needs is the system that the kind belongs to.
func (k CableKind) Needs() System {
	if k.IsFeeder() {
		return PowerSystem
	}
	return LANSystem
}

// Replaces reports whether the kind can be laid in place of another.
func (k CableKind) Replaces(old CableKind) bool { return k != old && k.Needs() == old.Needs() }

// CableKinds returns every kind of cable: those of the LAN and then the feeders, each from the one that carries least.
func CableKinds() []CableKind {
	return slices.Concat(CableKindsOf(LANSystem), CableKindsOf(PowerSystem))
}

// CableKindsOf returns the kinds of cable of one system, from the one that carries least.
func CableKindsOf(system System) (kinds []CableKind) {
	for kind := range CableKindCount {
		if kind.Needs() == system {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b CableKind) int { return int(cableSpecs[a].Capacity - cableSpecs[b].Capacity) })
	return kinds
}

var cablesOfSystem = [...][]CableKind{LANSystem: CableKindsOf(LANSystem), PowerSystem: CableKindsOf(PowerSystem)}

// Upgrade returns the kind of the same system that carries the next most, or else this one.
func (k CableKind) Upgrade() (CableKind, bool) {
	kinds := cablesOfSystem[k.Needs()]
	next, last := slices.Index(kinds, k)+1, len(kinds)-1
	return kinds[min(next, last)], next <= last
}

// LightestCable is the kind that carries least, of those that can end at the kind of part. It is what a file means by a cable with no kind.
func (k Kind) LightestCable() CableKind {
	if k.TakesFeeders() {
		return cablesOfSystem[PowerSystem][0]
	}
	return cablesOfSystem[LANSystem][0]
}
