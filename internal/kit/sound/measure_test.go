package sound

import (
	"math"
	"math/cmplx"
	"time"
)

// studio renders both tracks, a frame at a time.
type studio struct {
	cues *Cues
	beds *Beds
	now  time.Duration
}

func newStudio() *studio { return &studio{cues: NewCues(), beds: NewBeds()} }

const framesPerSecond = 60

// record asks for a sheet on each frame. It is given one at full volume, and the seconds so far.
func (s *studio) record(seconds float64, fill func(sheet *Sheet, at float64)) (all tape) {
	cues, beds := make([]float32, Rate/framesPerSecond), make([]float32, Rate/framesPerSecond)
	for frame := range int(seconds * framesPerSecond) {
		sheet := Sheet{Volume: 1}
		fill(&sheet, float64(frame)/framesPerSecond)
		s.now += time.Second / framesPerSecond
		s.cues.Take(&sheet, s.now)
		s.beds.Take(&sheet, s.now)
		s.cues.Render(cues)
		s.beds.Render(beds)
		for i := range cues {
			all = append(all, float64(cues[i]+beds[i]))
		}
	}
	return all
}

func (s *studio) sounding() bool { return s.cues.Sounding() || s.beds.Sounding() }

func once(cue Cue) func(*Sheet, float64) {
	return func(sheet *Sheet, at float64) {
		if at == 0 {
			sheet.Play(cue)
		}
	}
}

func steady(ambience Ambience) func(*Sheet, float64) {
	return func(sheet *Sheet, _ float64) { sheet.Ambience = ambience }
}

// settled is a second of a bed that has faded in.
func settled(ambience Ambience) tape { return newStudio().record(4, steady(ambience)).cut(3, 4) }

var worst = Ambience{Load: 1, Danger: 1, Hum: 1, Sag: 1}

func everything(sheet *Sheet, _ float64) {
	sheet.Ambience = worst
	for cue := range cueCount {
		sheet.Play(cue)
	}
}

type tape []float64

func (t tape) cut(from, to float64) tape { return t[int(from*Rate):int(to*Rate)] }

func (t tape) peak() (most float64) {
	for _, sample := range t {
		most = max(most, math.Abs(sample))
	}
	return most
}

// level is the mean power, in decibels of full scale.
func (t tape) level() float64 {
	sum := 0.0
	for _, sample := range t {
		sum += sample * sample
	}
	return 10 * math.Log10(sum/float64(len(t)))
}

// loudness is the level of the loudest tenth of a second, without the bass that ears and small loudspeakers lose.
func (t tape) loudness() float64 {
	const window, corner = Rate / 10, 250.0
	treble, bass := make(tape, len(t)), 0.0
	for i, sample := range t {
		treble[i] = sample - bass
		bass += treble[i] * 2 * math.Pi * corner / Rate
	}
	most := math.Inf(-1)
	for at := 0; at+window <= len(t); at += window / 10 {
		most = max(most, treble[at:at+window].level())
	}
	return most
}

// strength is the amplitude at one frequency, through a Hann window.
func (t tape) strength(hertz float64) float64 {
	sum, turn, at := 0i, cmplx.Rect(1, 2*math.Pi*hertz/Rate), 1+0i
	for i, sample := range t {
		hann := 1 - (phase(cycle/len(t)*i) + cycle/4).sine()
		sum, at = sum+at*complex(sample*hann, 0), at*turn
	}
	return 2 * cmplx.Abs(sum) / float64(len(t))
}

// pitch is the strongest frequency in a range, to half a per cent.
func (t tape) pitch(low, high float64) (hertz float64) {
	strongest := 0.0
	for tried := low; tried < high; tried *= 1.005 {
		if strength := t.strength(tried); strength > strongest {
			hertz, strongest = tried, strength
		}
	}
	return hertz
}

// jolt is the largest fourth difference. Tones this low all but vanish in it, and a step comes out three times its size.
func (t tape) jolt() (most float64) {
	t = append(make(tape, 4), t...)
	for i := 4; i < len(t); i++ {
		most = max(most, math.Abs(t[i]-4*t[i-1]+6*t[i-2]-4*t[i-3]+t[i-4]))
	}
	return most
}
