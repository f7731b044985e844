package sim

import (
	"busbar/sim/internal/lan"
	"busbar/sim/internal/power"
)

// Kind is a kind of part.
type Kind uint8

// The kinds of part. Their numbers are saved, so new ones go at the end.
const (
	PC Kind = iota
	Printer
	Camera
	Machine
	Hub
	Switch
	Wan
	Pole
	Pylon
	Substation
	Breaker
	Generator
	Solar
	Battery
	// KindCount is the number of kinds, for ranging over them.
	KindCount
)

// Spec is what all parts of a kind have in common.
type Spec struct {
	Name   string // as written in files
	Price  int64
	Ports  int64
	Bus    int64
	Draw   int64
	Reach  int32
	Cover  int32 // the side of the square that it powers
	Output int64

	role   lan.Role
	source power.Source
	family family
}

// A family is a set of kinds that can replace one another in place.
type family uint8

const (
	junctions family = iota + 1
	carriers
)

var specs = [KindCount]Spec{
	PC:         {Name: "pc", Price: 30, Ports: 1, Draw: 10, role: lan.Device},
	Printer:    {Name: "printer", Price: 25, Ports: 1, Draw: 15, role: lan.Device},
	Camera:     {Name: "camera", Price: 20, Ports: 1, Draw: 5, role: lan.Device},
	Machine:    {Name: "machine", Price: 120, Ports: 1, Draw: 150, role: lan.Device},
	Hub:        {Name: "hub", Price: 15, Ports: 4, Bus: 240 * Mbit, Draw: 5, role: lan.Hub, family: junctions},
	Switch:     {Name: "switch", Price: 60, Ports: 8, Bus: 900 * Mbit, Draw: 20, role: lan.Switch, family: junctions},
	Wan:        {Name: "wan", Price: 300, Ports: 4, Bus: 900 * Mbit, role: lan.Wan},
	Pole:       {Name: "pole", Price: 5, Reach: 4, Cover: 5, family: carriers},
	Pylon:      {Name: "pylon", Price: 25, Reach: 30, Cover: 3, family: carriers},
	Substation: {Name: "substation", Price: 70, Reach: 18, Cover: 17, family: carriers},
	Breaker:    {Name: "breaker", Price: 10, Reach: 4, family: carriers},
	Generator:  {Name: "generator", Price: 200, Reach: 4, Output: 900, source: power.Generator},
	Solar:      {Name: "solar", Price: 20, Reach: 4, Output: 60, source: power.Solar},
	Battery:    {Name: "battery", Price: 40, Reach: 4, source: power.Battery},
}

// Spec returns the kind's row in the table of parts.
func (k Kind) Spec() Spec { return specs[k] }

func (k Kind) String() string { return specs[k].Name }

// IsLAN reports whether the kind has ports. Every other kind belongs to the power grid.
func (k Kind) IsLAN() bool { return specs[k].role != 0 }

// IsDevice reports whether the kind has demand, and counts towards goals.
func (k Kind) IsDevice() bool { return specs[k].role == lan.Device }

// IsConsumer reports whether the kind needs power.
func (k Kind) IsConsumer() bool { return k < consumerKinds }

// IsSource reports whether the kind supplies power.
func (k Kind) IsSource() bool { return specs[k].source != power.NoSource }

// Replaces reports whether the kind can be built in place of another.
func (k Kind) Replaces(old Kind) bool {
	return k != old && specs[k].family != 0 && specs[k].family == specs[old].family
}

// consumerKinds is the number of kinds that draw power. They are the first kinds.
const consumerKinds = power.Classes

// CableKind is a kind of cable.
type CableKind uint8

// The kinds of cable.
const (
	Thin CableKind = iota
	Thick
	// CableKindCount is the number of kinds, for ranging over them.
	CableKindCount
)

// CableSpec is what all cables of a kind have in common.
type CableSpec struct {
	Name     string // as written in files
	Price    int64  // for each tile of length
	Capacity int64
}

var cableSpecs = [CableKindCount]CableSpec{
	Thin:  {Name: "thin", Price: 3, Capacity: 200 * Mbit},
	Thick: {Name: "thick", Price: 9, Capacity: 700 * Mbit},
}

// Spec returns the kind's row in the table of cables.
func (k CableKind) Spec() CableSpec { return cableSpecs[k] }

func (k CableKind) String() string { return cableSpecs[k].Name }
