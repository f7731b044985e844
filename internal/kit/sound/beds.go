package sound

import "time"

// Beds is the track of sounds that last: the pad, the hum and the warning.
type Beds struct {
	pad     pad
	hum     hum
	warning warning
	master  master
}

// NewBeds returns a silent track.
func NewBeds() *Beds { return &Beds{warning: warning{random: 1}} }

// Take sets what the beds move towards.
func (b *Beds) Take(sheet *Sheet, _ time.Duration) {
	ambience := sheet.Ambience
	if b.master.set(sheet.Volume, !b.Sounding()); b.master.target == 0 {
		ambience = Ambience{}
	}
	b.pad.load.aim(ambience.Load)
	b.hum.draw.aim(ambience.Hum)
	b.hum.sag.aim(ambience.Sag)
	b.warning.danger.aim(ambience.Danger)
}

// Sounding reports whether there is anything left to Render.
func (b *Beds) Sounding() bool {
	return !b.pad.load.off() || !b.hum.draw.off() || b.warning.sounding()
}

// Render writes the next samples.
func (b *Beds) Render(samples []float32) {
	clear(samples)
	b.pad.add(samples)
	b.hum.add(samples)
	b.warning.add(samples)
	if b.master.apply(samples); b.master.off() {
		*b = *NewBeds()
	}
}

// fadeSeconds is slow enough to be calm, and quick enough that a pause is soon silent.
const fadeSeconds = 0.35

// pad is an open chord that fills from the bottom as the load grows. Each note
// swells at a pace of its own, so that the chord is never the same for long.
type pad struct {
	load         fader
	tones, tides [len(padNotes)]phase
}

var padNotes = [...]struct {
	pitch step
	gain  float64
	// period is the seconds from one swell to the next.
	period float64
}{{-5, 1, 23}, {-2, 0.8, 17}, {1, 0.5, 29}, {2, 0.45, 13}, {4, 0.3, 19}}

func (p *pad) add(samples []float32) {
	const gain = 0.03
	if p.load.off() {
		return
	}
	var toneSteps, tideSteps [len(padNotes)]phase
	for n, note := range padNotes {
		toneSteps[n], tideSteps[n] = advance(note.pitch.hertz()), advance(1/note.period)
	}
	for i := range samples {
		load, sum := p.load.next(fadeSeconds), 0.0
		// Note n has the load to the power n+1, so the high ones come in late.
		presence := 1.0
		for n := range padNotes {
			p.tones[n] += toneSteps[n]
			p.tides[n] += tideSteps[n]
			presence *= load * (2 - load)
			sum += presence * padNotes[n].gain * (0.7 + 0.3*p.tides[n].sine()) * p.tones[n].sine()
		}
		samples[i] += float32(gain * sum)
	}
}

// hum is the grid. Short of power it drops in pitch, flutters, and grows odd
// harmonics, which are also what a small loudspeaker can play of it.
type hum struct {
	draw, sag     fader
	tone, flutter phase
}

func (h *hum) add(samples []float32) {
	const gain, hertz, deepest, flutterHertz = 0.022, 110, 0.3, 19
	if h.draw.off() {
		return
	}
	for i := range samples {
		draw, sag := h.draw.next(fadeSeconds), h.sag.next(fadeSeconds)
		// A small shortage is already plain to hear.
		rough := sag * (2 - sag)
		h.tone += advance(hertz * (1 - deepest*rough))
		h.flutter += advance(flutterHertz)
		t := h.tone
		clean := t.sine() + 0.4*(2*t).sine() + 0.15*(3*t).sine()
		buzz := 0.7*(3*t).sine() + 0.55*(5*t).sine() + 0.35*(7*t).sine()
		samples[i] += float32(gain * draw * (2 - draw) * (clean + rough*buzz) * (1 + 0.7*rough*h.flutter.sine()))
	}
}

// warning is a pulse that climbs the scale, and quickens, as a cable nears its drop.
type warning struct {
	// danger is read once for each pulse, so only its target counts.
	danger fader
	// wait is the samples until the next pulse.
	wait   int
	choir  choir
	random noise
}

func (w *warning) sounding() bool { return w.danger.target > 0 || len(w.choir) > 0 }

func (w *warning) add(samples []float32) {
	if !w.sounding() {
		return
	}
	for i := range samples {
		if w.wait = max(w.wait-1, 0); w.wait == 0 && w.danger.target > 0 {
			w.pulse(w.danger.target)
		}
		samples[i] += float32(w.choir.next(warningCeiling))
	}
	w.choir.dismiss()
}

func (w *warning) pulse(danger float64) {
	const steps, slowest, fastest = 8, 0.5, 0.14
	apart := slowest + (fastest-slowest)*danger
	pulse := note{timbre: felt, length: 0.3, pitch: step(danger * steps), gain: 0.09 + 0.05*danger}
	w.choir, w.wait = append(w.choir, pulse.voice(&w.random)), int(apart*Rate)
}
