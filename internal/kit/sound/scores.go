package sound

// score is how a cue is played.
type score struct {
	notes []note
	// gain brings it to the loudness of the others.
	gain float64
	// rest is the least time from one playing to the next, in seconds.
	rest float64
	// wander is how many steps up the scale it may be moved, by chance, so that repeats differ.
	wander step
	// vital cues are played even when the voices have run out.
	vital bool
}

// run strikes some steps one after another.
func run(t timbre, apart, length float64, steps ...step) []note {
	notes := make([]note, len(steps))
	for i, pitch := range steps {
		notes[i] = note{timbre: t, at: apart * float64(i), length: length, pitch: pitch, gain: 1}
	}
	return notes
}

// What adds rises, and what takes away falls. Bad news is low and soft, and never harsh.
var scores = [cueCount]score{
	Click:  {gain: 0.1, rest: 0.04, wander: 1, notes: run(wood, 0, 0.06, 4)},
	Refuse: {gain: 0.28, rest: 0.25, notes: run(felt, 0.1, 0.2, -4, -5)},
	Win:    {gain: 0.11, rest: 2, vital: true, notes: append(run(bell, 0.11, 1.6, 0, 2, 3, 5, 7), run(felt, 0.44, 2.2, -5, -2)...)},
	Lose:   {gain: 0.16, rest: 2, vital: true, notes: run(felt, 0.24, 1.6, 2, 0, -1, -6)},

	Place: {gain: 0.2, rest: 0.06, wander: 2, notes: []note{
		{timbre: wood, length: 0.24, pitch: -2, gain: 1},
		{timbre: tap, length: 0.04, pitch: 6, gain: 0.4},
	}},
	Cable: {gain: 0.16, rest: 0.08, wander: 2, notes: run(wood, 0.06, 0.22, 0, 3)},
	Remove: {gain: 0.23, rest: 0.06, wander: 1, notes: []note{
		{timbre: felt, length: 0.24, pitch: -1, slide: -5, gain: 1},
		{timbre: breath, length: 0.16, pitch: 6, slide: -5, gain: 0.4},
	}},
	Repair: {gain: 0.11, rest: 0.15, notes: run(bell, 0.06, 0.4, 0, 2, 5)},
	Toggle: {gain: 0.23, rest: 0.08, wander: 1, notes: run(wood, 0.04, 0.1, -3, 2)},
	Undo:   {gain: 0.19, rest: 0.08, notes: run(felt, 0.06, 0.18, 2, 0)},
	Redo:   {gain: 0.19, rest: 0.08, notes: run(felt, 0.06, 0.18, 0, 2)},
	Start:  {gain: 0.13, rest: 0.5, notes: run(felt, 0.09, 0.7, -5, -2, 0)},
	Notice: {gain: 0.12, rest: 1.5, notes: run(bell, 0.16, 0.9, 3, 1)},
	Drop: {gain: 0.26, rest: 0.35, wander: 1, vital: true, notes: []note{
		{timbre: tap, length: 0.09, pitch: 11, gain: 0.7},
		{timbre: tap, at: 0.08, length: 0.06, pitch: 10, gain: 0.3},
		{timbre: thud, length: 0.7, pitch: 0, slide: -12, gain: 0.9},
	}},
	// A feeder's breaker cracks open, its arc sputters, and the hum runs down. A cascade is heard trip by trip.
	Trip: {gain: 0.2, rest: 0.2, wander: 1, notes: append(run(tap, 0.045, 0.06, 12, 9, 13, 10),
		note{timbre: breath, length: 0.35, pitch: 11, slide: -6, gain: 0.6}, note{timbre: thud, length: 1.1, pitch: -3, slide: -9, gain: 1})},
	Fail: {gain: 0.18, rest: 1.5, notes: []note{{timbre: thud, length: 1.3, pitch: -2, slide: -8, gain: 1}}},
	// A storm goes round the same three notes, over a rising wind.
	Storm: {gain: 0.14, rest: 2, vital: true, notes: append(run(felt, 0.09, 0.3, -4, -2, -1, -4, -2, -1),
		note{timbre: breath, length: 1.1, pitch: 2, slide: 8, gain: 0.8})},
	Break: {gain: 0.19, rest: 1, notes: append(run(thud, 0.14, 0.6, 0, -3, -7), note{timbre: tap, length: 0.07, pitch: 8, gain: 0.6})},
	Mend:  {gain: 0.12, rest: 1, notes: append(run(felt, 0.12, 0.4, -5, -2), note{timbre: bell, at: 0.24, length: 0.9, pitch: 5, gain: 1})},
	Join:  {gain: 0.13, rest: 0.5, wander: 1, notes: run(bell, 0.07, 0.22, 5, 8)},
	// A breaker clacks, and a UPS beeps twice as a real one does.
	Shed:    {gain: 0.25, rest: 0.5, notes: append(run(thud, 0.07, 0.3, -1, -5), note{timbre: tap, length: 0.05, pitch: 7, gain: 0.7})},
	Reclose: {gain: 0.25, rest: 0.5, notes: append(run(thud, 0.07, 0.3, -5, -1), note{timbre: tap, at: 0.07, length: 0.05, pitch: 9, gain: 0.7})},
	Beep:    {gain: 0.13, rest: 1, notes: run(bell, 0.16, 0.2, 7, 7)},

	// A batch ends with a stamp and a clink, an order with a till, and a spoilt batch cracks and hisses.
	Made:    {gain: 0.2, rest: 0.45, wander: 3, notes: []note{{timbre: thud, length: 0.12, pitch: -4, gain: 0.8}, {timbre: wood, at: 0.07, length: 0.16, pitch: 5, gain: 1}}},
	Shipped: {gain: 0.095, rest: 0.8, vital: true, notes: append(run(wood, 0.05, 0.08, 2, 4), run(bell, 0.1, 1, 5, 7, 10)...)},
	Spoil:   {gain: 0.3, rest: 1, notes: append(run(tap, 0.06, 0.07, 9, 6, 8), note{timbre: breath, at: 0.1, length: 0.7, pitch: 7, slide: -8, gain: 1})},

	Hop:     {gain: 0.23, rest: 0.1, wander: 3, notes: []note{{timbre: felt, length: 0.18, pitch: -1, slide: 7, gain: 1}}},
	Flare:   {gain: 0.11, rest: 0.5, notes: append(run(bell, 0.12, 0.8, 3, 8), note{timbre: breath, length: 0.3, pitch: 3, slide: 8, gain: 0.6})},
	Message: {gain: 0.13, rest: 0.4, notes: run(bell, 0.08, 0.3, 4, 5)},

	Open:   {gain: 0.24, rest: 0.04, wander: 3, notes: run(wood, 0, 0.14, 0)},
	Flood:  {gain: 0.11, rest: 0.15, wander: 2, notes: run(wood, 0.045, 0.3, -2, 0, 1, 2, 3, 5)},
	Flag:   {gain: 0.16, rest: 0.05, wander: 1, notes: run(bell, 0.04, 0.13, 2, 5)},
	Unflag: {gain: 0.22, rest: 0.05, wander: 1, notes: run(felt, 0.04, 0.13, 3, 0)},
	Blast: {gain: 0.3, rest: 1, vital: true, notes: []note{
		{timbre: tap, length: 1.2, pitch: 3, slide: -15, gain: 1},
		{timbre: thud, length: 0.9, pitch: -7, slide: -8, gain: 0.8},
	}},

	Card: {gain: 0.58, rest: 0.05, wander: 2, notes: []note{
		{timbre: breath, length: 0.12, pitch: 9, slide: 2, gain: 1},
		{timbre: tap, at: 0.05, length: 0.05, pitch: 3, gain: 0.7},
	}},
	Fold:  {gain: 0.36, rest: 0.1, wander: 1, notes: []note{{timbre: breath, length: 0.3, pitch: 9, slide: -7, gain: 1}}},
	Check: {gain: 0.44, rest: 0.2, wander: 1, notes: run(thud, 0.11, 0.09, -6, -6)},
	Chips: {gain: 0.23, rest: 0.1, wander: 2, notes: run(wood, 0.04, 0.06, 8, 10, 9)},
	Pot:   {gain: 0.19, rest: 0.4, wander: 1, notes: run(wood, 0.045, 0.09, 5, 8, 6, 9, 7, 10, 8, 10)},

	YourTurn: {gain: 0.13, rest: 0.8, vital: true, notes: run(bell, 0.13, 0.8, 0, 3)},
	Hurry:    {gain: 0.27, rest: 0.4, vital: true, notes: run(wood, 0.12, 0.14, 4, 4)},
}
