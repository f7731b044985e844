package sim

import (
	"fmt"

	"busbar/sim/usererr"
)

// MinutesPerDay is the number of times of day that [Hours] can start or end at.
const MinutesPerDay = TicksPerDay / TicksPerMinute

// Hours is a stretch of every day, which may pass midnight. The zero Hours is all day.
type Hours struct {
	// From and Until are in minutes after midnight. It holds on the first, and not on the second.
	From, Until int16
}

// Always reports whether the hours are the whole day.
func (h Hours) Always() bool { return h == Hours{} }

// Hold reports whether a [Terms.TimeOfDay] is within the hours.
func (h Hours) Hold(timeOfDay int64) bool { return h.into(timeOfDay) < h.Ticks() }

// Ticks is how long the hours last.
func (h Hours) Ticks() int64 {
	if h.Always() {
		return TicksPerDay
	}
	return h.into(int64(h.Until) * TicksPerMinute)
}

// ChangeIn is the ticks from a time of day until the hours next begin or end.
func (h Hours) ChangeIn(timeOfDay int64) int64 {
	if h.Hold(timeOfDay) {
		return h.Ticks() - h.into(timeOfDay)
	}
	return TicksPerDay - h.into(timeOfDay)
}

// into is the ticks since the hours last began.
func (h Hours) into(timeOfDay int64) int64 {
	return (timeOfDay - int64(h.From)*TicksPerMinute + TicksPerDay) % TicksPerDay
}

func (h Hours) String() string {
	return fmt.Sprintf("%02d:%02d %02d:%02d", h.From/60, h.From%60, h.Until/60, h.Until%60)
}

func (h Hours) check(key usererr.Phrase) error {
	if min(h.From, h.Until) < 0 || max(h.From, h.Until) >= MinutesPerDay || h.From == h.Until && !h.Always() {
		return usererr.Errorf("%s must be two different times of day", key)
	}
	return nil
}

// KeepsHours reports whether the kind can be given [Part.Hours].
func (k Kind) KeepsHours() bool { return specs[k].KeepsHours }

// inHours reports whether the coming tick is within a part's hours.
func (w *World) inHours(part *Part) bool { return part.Hours.Hold(w.terms.TimeOfDay(w.tick)) }
