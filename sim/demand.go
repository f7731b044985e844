package sim

import "slices"

// A device's demand is its kind's curve over the day, swayed by its own habit.
// Devices share a few habits, so a tick works out a small table and not a
// figure for each device.

var deviceKinds = slices.Sorted(slices.Values(KindsThat(Kind.IsDevice)))

const (
	habitsPerKind = 16
	// sway is the most that a habit strays from the curve, in thousandths.
	sway = 100
	// swayTicks is how long a habit takes to drift from one level to the next.
	swayTicks = 24 * TicksPerMinute
)

// habits holds the demand of habits on one tick, up to the last kind that has been admitted. Habit 0 has none.
type habits []int64

// admit makes room for a habit, and the others of its kind.
func (h *habits) admit(habit int32) int32 {
	if *h == nil {
		*h = habits{0}
	}
	for len(*h) <= int(habit) {
		*h = append(*h, make(habits, habitsPerKind)...)
	}
	return habit
}

func habitOf(seed int64, part Part) int32 {
	if !part.Kind.IsDevice() || part.Demand.Set {
		return 0
	}
	return 1 + int32(slices.Index(deviceKinds, part.Kind))*habitsPerKind + int32(mix(seed, -1, int64(part.ID))%habitsPerKind)
}

func (h *habits) fill(terms *Terms, tick int64) {
	h.admit(0)
	var factors [habitsPerKind]int64
	for habit := range factors {
		factors[habit] = swayAt(terms.Seed, int64(habit), tick)
	}
	for i, kind := range deviceKinds[:len(*h)/habitsPerKind] {
		usual := usualDemand(kind, terms.TimeOfDay(tick))
		for habit, factor := range &factors {
			(*h)[1+i*habitsPerKind+habit] = usual * factor / Whole
		}
	}
}

func usualDemand(kind Kind, timeOfDay int64) int64 {
	hour := timeOfDay / TicksPerHour
	curve := specs[kind].Curve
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
