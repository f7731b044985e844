package sound

import (
	"math"
	"time"
)

// These, with the 0.21 that the pad and the hum can reach, add up to less than full scale, so nothing can clip.
const cueCeiling, warningCeiling = 0.6, 0.16

// mostVoices may be passed by vital cues, which their rests keep few.
const mostVoices = 20

// Cues is the track of short sounds.
type Cues struct {
	choir  choir
	master master
	random noise
	heard  [cueCount]hearing
}

// hearing is what is remembered of a cue, to keep its repeats in check.
type hearing struct {
	at time.Duration
	// lately counts its playings, each of which is forgotten over a second or so.
	lately float64
	shift  step
}

// NewCues returns a silent track.
func NewCues() *Cues { return &Cues{random: 1} }

// Take starts a sheet's cues. now is the time since any fixed moment.
func (c *Cues) Take(sheet *Sheet, now time.Duration) {
	if c.master.set(sheet.Volume, !c.Sounding()); c.master.target == 0 {
		return
	}
	for cue := range cueCount {
		if strength := sheet.Strength(cue); strength > 0 {
			c.start(&scores[cue], &c.heard[cue], strength, now)
		}
	}
}

func (c *Cues) start(s *score, last *hearing, strength float64, now time.Duration) {
	const tiring, unevenness = 0.25, 0.08
	since := (now - last.at).Seconds()
	if last.lately > 0 && since < s.rest || !s.vital && len(c.choir)+len(s.notes) > mostVoices {
		return
	}
	lately := last.lately * math.Exp(-since)
	gain := s.gain * strength * (1 + unevenness*c.random.next()) / (1 + tiring*lately)
	// It moves by at least one step, and so is never the same twice running.
	leap := 1 + step(math.Abs(c.random.next())*float64(s.wander))
	*last = hearing{now, lately + strength, (last.shift + leap) % (s.wander + 1)}
	for _, n := range s.notes {
		n.pitch, n.gain = n.pitch+last.shift, n.gain*gain
		c.choir = append(c.choir, n.voice(&c.random))
	}
}

// Sounding reports whether there is anything left to Render.
func (c *Cues) Sounding() bool { return len(c.choir) > 0 }

// Render writes the next samples.
func (c *Cues) Render(samples []float32) {
	for i := range samples {
		samples[i] = float32(c.choir.next(cueCeiling))
	}
	c.master.apply(samples)
	if c.choir.dismiss(); c.master.off() {
		c.choir = c.choir[:0]
	}
}
