package sound

import (
	"math"
	"slices"
)

// timbre is a sine whose phase is bent by another, less and less as the note dies. Or it is a band of noise.
type timbre struct {
	// attack is in seconds.
	attack float64
	// ratio is the other sine's frequency, as a multiple, and bend is its depth in cycles.
	ratio phase
	bend  float64
	noisy bool
}

var (
	wood   = timbre{attack: 0.004, ratio: 3, bend: 0.09}
	bell   = timbre{attack: 0.006, ratio: 2, bend: 0.11}
	felt   = timbre{attack: 0.014, ratio: 1, bend: 0.13}
	thud   = timbre{attack: 0.006, ratio: 1, bend: 0.3}
	tap    = timbre{attack: 0.003, noisy: true}
	breath = timbre{attack: 0.035, noisy: true}
)

// note is one stroke of a cue. Its times are in seconds.
type note struct {
	timbre
	at, length float64
	pitch      step
	// slide is the steps by which it rises over its length.
	slide step
	gain  float64
}

// voice is a note being played. Its times are in samples.
type voice struct {
	timbre
	wait, age, length int
	gain              float64
	hertz, slide      float64
	phase             phase
	noise             noise
	low, band         float64
}

func (n note) voice(random *noise) voice {
	const mostDetune = 0.002 // three cents
	detune := 1 + mostDetune*random.next()
	return voice{
		timbre: n.timbre, wait: int(n.at * Rate), length: int(n.length * Rate), gain: n.gain, noise: *random*2654435761 | 1,
		hertz: n.pitch.hertz() * detune, slide: math.Pow((n.pitch+n.slide).hertz()/n.pitch.hertz(), 1/(n.length*Rate)),
	}
}

func (v *voice) done() bool { return v.age >= v.length }

// next returns a sample, and the envelope that it lies within. That starts and ends at zero, with no corner.
func (v *voice) next() (sample, envelope float64) {
	if v.wait > 0 {
		v.wait--
		return 0, 0
	}
	if v.done() {
		return 0, 0
	}
	rise, left := float64(v.age)/(v.attack*Rate), 1-float64(v.age)/float64(v.length)
	fall := left * left * left * left
	if envelope = v.gain * fall; rise < 1 {
		envelope *= rise * rise * (3 - 2*rise)
	}
	v.age++
	v.hertz *= v.slide
	if v.noisy {
		return envelope * v.rustle(), envelope
	}
	v.phase += advance(v.hertz)
	bent := phase(int64(v.bend * fall * fall * (v.phase * v.ratio).sine() * cycle))
	return envelope * (v.phase + bent).sine(), envelope
}

// rustle is noise through a resonant low-pass filter, about as loud at any pitch, and kept within ±1.
func (v *voice) rustle() float64 {
	const damping = 0.6
	tuning := 2 * math.Pi / Rate * v.hertz
	v.low += tuning * v.band
	v.band += tuning * (v.noise.next() - v.low - damping*v.band)
	return v.low / math.Sqrt(tuning+v.low*v.low)
}

// choir is the voices that are sounding, or waiting their turn.
type choir []voice

// next mixes one sample, and limits it. The sum of the envelopes is known
// before any peak arrives, so the limiter needs no delay and flattens no wave.
func (c choir) next(ceiling float64) float64 {
	var mix, bound float64
	for i := range c {
		sample, envelope := c[i].next()
		mix, bound = mix+sample, bound+envelope
	}
	if bound > ceiling {
		return mix * ceiling / bound
	}
	return mix
}

func (c *choir) dismiss() { *c = slices.DeleteFunc(*c, func(v voice) bool { return v.done() }) }
