package speaker

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
	"time"

	"busbar/internal/kit/sound"
)

const sampleBytes = 4

// device is oto, a browser, or a test.
type device interface {
	// Play adds a source to what is heard, until it ends.
	Play(io.Reader) player
	Suspend() error
	Resume() error
}

type player interface {
	IsPlaying() bool
	PauseAndStopReading()
}

// mixer gives each track a player for as long as it sounds. A player reads a
// buffer ahead, so a cue is heard that much sooner than if it shared one with the beds.
type mixer struct {
	out     device
	streams []*stream
	// players are held until they have drained, as oto closes one that is dropped.
	players []player
}

func newMixer(out device) *mixer {
	return &mixer{out: out, streams: []*stream{{track: sound.NewCues()}, {track: sound.NewBeds()}}}
}

// take reports whether anything is now playing.
func (m *mixer) take(sheet *sound.Sheet, now time.Duration) bool {
	for _, s := range m.streams {
		if s.take(sheet, now) {
			m.players = append(m.players, m.out.Play(&stretch{stream: s}))
		}
	}
	return m.playing()
}

func (m *mixer) playing() bool {
	m.players = slices.DeleteFunc(m.players, func(p player) bool {
		if p.IsPlaying() {
			return false
		}
		p.PauseAndStopReading()
		return true
	})
	return len(m.players) > 0
}

type track interface {
	Take(sheet *sound.Sheet, now time.Duration)
	Sounding() bool
	Render(samples []float32)
}

// stream is a track as the device's goroutine reads it.
type stream struct {
	mu      sync.Mutex
	track   track
	read    bool // a player has it, and has not come to its end
	samples []float32
}

// take reports whether the stream needs a new player.
func (s *stream) take(sheet *sound.Sheet, now time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.track.Take(sheet, now); s.read {
		return false
	}
	s.read = s.track.Sounding()
	return s.read
}

// stretch is a stream until it next falls silent. It stays at its end, since
// oto goes on reading a finished player, which would take the next one's samples.
type stretch struct {
	*stream
	ended bool
}

// Read runs on the device's goroutine, where nothing else would catch a panic. One ends the stretch.
func (s *stretch) Read(into []byte) (n int, err error) {
	err = io.EOF
	survive(func() { n, err = s.render(into) })
	s.ended = err != nil
	return n, err
}

func (s *stretch) render(into []byte) (int, error) {
	if s.ended {
		return 0, io.EOF
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	count := len(into) / sampleBytes
	s.samples = slices.Grow(s.samples[:0], count)[:count]
	s.track.Render(s.samples)
	for i, sample := range s.samples {
		binary.LittleEndian.PutUint32(into[i*sampleBytes:], math.Float32bits(sample))
	}
	if s.read = s.track.Sounding(); !s.read {
		return count * sampleBytes, io.EOF
	}
	return count * sampleBytes, nil
}
