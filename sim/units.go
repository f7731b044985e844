package sim

import (
	"busbar/sim/internal/lan"
	"busbar/sim/internal/power"
)

// Units.
const (
	// Whole is 100%, in the thousandths that stress, satisfaction, uptime and scales use.
	Whole = 1000
	// Mbit is one Mbit/s, in kbit/s.
	Mbit = 1000
	// Kilowatt is one kW, in watts.
	Kilowatt = 1000
	// Megajoule is one MJ, in watt-ticks.
	Megajoule = power.Megajoule
)

// Time. A game day takes four minutes.
const (
	TicksPerSecond = 60
	TicksPerMinute = 10
	TicksPerHour   = 60 * TicksPerMinute
	TicksPerDay    = 24 * TicksPerHour
)

// Figures of the rules.
const (
	// BootTicks is how long a LAN part needs power before it wakes.
	BootTicks = 120
	// LossLimit is the most loss that a cable survives.
	LossLimit = lan.LossLimit
	// BatteryCapacity is the energy that one battery holds.
	BatteryCapacity = power.BatteryCapacity
	// BatteryRate is the most kW that one battery takes or gives.
	BatteryRate = power.BatteryRate
	// Broadcast is the kbit/s that each online device sends to its domain, before scaling.
	Broadcast = lan.Chatter
	// StormBroadcast is the kbit/s of broadcast in a domain that storms.
	StormBroadcast = lan.StormBroadcast
	// ChokingStress is the most stress on its routes under which a device stays in service, where overloads slow.
	ChokingStress = lan.Choking
	// TicksPerGood is how long a machine at full speed takes over one.
	TicksPerGood = TicksPerHour / 2
)

// Limits on a level.
const (
	MaxSide     = 4096
	MaxParts    = 1_000_000
	MaxID       = 1<<31 - 1
	MaxDemand   = 10_000 * Mbit
	MaxPorts    = 64
	MaxBus      = 1_000_000 * Mbit
	MaxCapacity = 10_000_000 * Mbit
	MaxPower    = 1_000_000
	MaxScale    = 100 * Whole
	MaxMoney    = 1_000_000_000
	MaxTicks    = 365 * TicksPerDay
	// MaxBusbars and MaxFeeders keep the flows of a tick quick to solve.
	MaxBusbars = 50_000
	MaxFeeders = 100_000
	// MaxReactance is in thousandths of a tile.
	MaxReactance = 1_000_000 * Whole
	// MaxMainsRates bounds the changes of price in a day.
	MaxMainsRates = 48
	// MaxAreas bounds each list of the terms, such as the rooms or the events.
	MaxAreas = 2000
	// MaxSolution is in lines.
	MaxSolution = 100_000
)

// Limits on text, in characters.
const (
	// MaxName is for a level or a room.
	MaxName     = 80
	MaxPartName = 40
	MaxBrief    = 600
	// MaxPrompt is for a prompt or a hint.
	MaxPrompt       = 200
	MaxSolutionLine = 100_000
)
