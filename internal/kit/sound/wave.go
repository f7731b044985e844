package sound

import "math"

// Rate is the samples in a second. There is one channel.
const Rate = 24_000

// phase is a place in a cycle, which wraps by overflowing.
type phase uint32

const cycle = 1 << 32

// advance is how far a frequency moves a phase in one sample.
func advance(hertz float64) phase { return phase(hertz * (cycle / float64(Rate))) }

const tableBits = 10

var sines = func() (table [1<<tableBits + 1]float64) {
	for i := range table {
		table[i] = math.Sin(2 * math.Pi * float64(i) / (1 << tableBits))
	}
	return table
}()

func (p phase) sine() float64 {
	const between = 1 << (32 - tableBits)
	i := p / between
	return sines[i] + (sines[i+1]-sines[i])*float64(p%between)*(1.0/between)
}

// step is a note of the one scale, A major pentatonic. Step 0 is 440 Hz, and five make an octave.
type step int

func (s step) hertz() float64 {
	semitones := [...]float64{0, 2, 4, 7, 9}
	octave := math.Floor(float64(s) / 5)
	return 440 * math.Exp2(octave+semitones[int(s)-5*int(octave)]/12)
}

// noise is a xorshift generator, which must not start at zero.
type noise uint32

// next is between -1 and 1.
func (n *noise) next() float64 {
	*n ^= *n << 13
	*n ^= *n >> 17
	*n ^= *n << 5
	return float64(int32(*n)) * (2.0 / cycle)
}

// fader follows a figure between 0 and 1 without ever jumping.
type fader struct{ level, target float64 }

// aim takes anything out of range, and NaN, as the nearest that makes sense.
func (f *fader) aim(target float64) {
	if f.target = 0; target > 0 {
		f.target = min(target, 1)
	}
}

// next moves on by one sample, at a pace that covers most of the way in so many seconds.
func (f *fader) next(seconds float64) float64 {
	const near = 1e-4
	if f.level += (f.target - f.level) * (1 / (seconds * Rate)); math.Abs(f.target-f.level) < near {
		f.level = f.target
	}
	return f.level
}

func (f *fader) off() bool { return *f == fader{} }

// master is a track's volume.
type master struct{ fader }

// set squares a volume, so that equal steps of it sound about equal. A track at rest has nothing to smooth.
func (m *master) set(volume float64, resting bool) {
	if m.aim(volume * math.Abs(volume)); resting {
		m.level = m.target
	}
}

func (m *master) apply(samples []float32) {
	for i := range samples {
		samples[i] *= float32(m.next(0.02))
	}
}
