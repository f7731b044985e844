package sim

// A device's demand is its kind's curve over the day, swayed by its own habit.
// Devices share a few habits, so a tick works out a small table and not a
// figure for each device.

// dayCurves is each kind's demand in Mbit/s on each hour, from midnight.
var dayCurves = [...][24]int64{
	PC:      {3, 3, 3, 3, 3, 3, 4, 8, 16, 26, 38, 40, 24, 22, 36, 40, 32, 22, 12, 8, 6, 4, 3, 3},
	Printer: {1, 1, 1, 1, 1, 1, 1, 2, 6, 14, 10, 8, 4, 6, 10, 12, 18, 10, 3, 1, 1, 1, 1, 1},
	Camera:  {28, 28, 28, 28, 28, 26, 22, 18, 16, 16, 16, 16, 16, 16, 16, 16, 16, 18, 22, 26, 28, 28, 28, 28},
	Machine: {10, 10, 10, 10, 10, 12, 20, 14, 12, 12, 12, 12, 12, 14, 20, 14, 12, 12, 12, 12, 12, 14, 20, 14},
}

const (
	habitsPerKind = 16
	// sway is the most that a habit strays from the curve, in thousandths.
	sway = 100
	// swayTicks is how long a habit takes to drift from one level to the next.
	swayTicks = 24 * TicksPerMinute
)

// habits holds the demand of every habit on one tick. Habit 0 has none.
type habits [1 + len(dayCurves)*habitsPerKind]int64

func habitOf(seed int64, part Part) int32 {
	if !part.Kind.IsDevice() || part.Demand.Set {
		return 0
	}
	return 1 + int32(part.Kind)*habitsPerKind + int32(mix(seed, -1, int64(part.ID))%habitsPerKind)
}

func (h *habits) fill(terms *Terms, tick int64) {
	var usual [len(dayCurves)]int64
	for kind := range usual {
		usual[kind] = usualDemand(Kind(kind), terms.TimeOfDay(tick))
	}
	for habit := range int64(habitsPerKind) {
		factor := swayAt(terms.Seed, habit, tick)
		for kind, demand := range usual {
			h[1+int64(kind)*habitsPerKind+habit] = demand * factor / Whole
		}
	}
}

func usualDemand(kind Kind, timeOfDay int64) int64 {
	hour := timeOfDay / TicksPerHour
	curve := &dayCurves[kind]
	return between(curve[hour]*Mbit, curve[(hour+1)%24]*Mbit, timeOfDay%TicksPerHour, TicksPerHour)
}

// swayAt wanders smoothly around Whole.
func swayAt(seed, habit, tick int64) int64 {
	tick += habit * swayTicks / habitsPerKind // so that habits do not all turn at once
	level := func(step int64) int64 { return Whole - sway + int64(mix(seed, habit, step)%(2*sway+1)) }
	return between(level(tick/swayTicks), level(tick/swayTicks+1), tick%swayTicks, swayTicks)
}

func between(from, to, step, steps int64) int64 { return from + (to-from)*step/steps }

// mix scrambles three numbers into one, with the finaliser of SplitMix64.
func mix(a, b, c int64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	x := ((uint64(a)+1)*golden+uint64(b))*golden + uint64(c)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// DemandAt is what a device asks for on any tick, past or to come.
func (t *Terms) DemandAt(part Part, tick int64) int64 {
	demand := part.Demand.Or(0)
	if habit := int64(habitOf(t.Seed, part)); habit != 0 {
		demand = usualDemand(part.Kind, t.TimeOfDay(tick)) * swayAt(t.Seed, (habit-1)%habitsPerKind, tick) / Whole
	}
	scale, _ := t.Scales(tick)
	return demand * scale / Whole
}
