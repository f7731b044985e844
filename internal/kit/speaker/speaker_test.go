package speaker

import (
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"busbar/internal/kit/sound"
)

// fake is a device that reads its players as time passes, unless it is suspended. Like oto, it reads past their end.
type fake struct {
	suspended, broken atomic.Bool
	players, bytes    atomic.Int64
}

type fakePlayer struct{ ended, stopped atomic.Bool }

func (p *fakePlayer) IsPlaying() bool      { return !p.ended.Load() }
func (p *fakePlayer) PauseAndStopReading() { p.stopped.Store(true) }

func (d *fake) Play(source io.Reader) player {
	p := &fakePlayer{}
	d.players.Add(1)
	go func() {
		for block := make([]byte, sound.Rate/20*sampleBytes); !p.stopped.Load() && !d.broken.Load(); {
			if time.Sleep(time.Second / 20); !d.suspended.Load() {
				n, err := source.Read(block)
				d.bytes.Add(int64(n))
				p.ended.Store(err != nil)
			}
		}
	}()
	return p
}

func (d *fake) Suspend() error { return d.set(true) }
func (d *fake) Resume() error  { return d.set(false) }

func (d *fake) set(suspended bool) error {
	if d.broken.Load() {
		return errors.New("unplugged")
	}
	d.suspended.Store(suspended)
	return nil
}

type rig struct {
	*Speaker
	*fake
	hides chan bool
}

// withSpeaker runs a test on a clock of its own, and ends by breaking the device, which must stop the speaker.
func withSpeaker(t *testing.T, test func(*testing.T, rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := rig{&Speaker{sheets: make(chan sound.Sheet, 1)}, &fake{}, make(chan bool)}
		go r.serve(r.fake, r.hides)
		synctest.Wait()
		test(t, r)

		r.hear(sound.Sheet{}, time.Minute)
		r.broken.Store(true)
		if r.hear(cue(1), time.Second); r.ready.Load() {
			t.Error("it still plays to a broken device")
		}
	})
}

func (r rig) hear(sheet sound.Sheet, wait time.Duration) {
	r.Hear(sheet)
	time.Sleep(wait)
	synctest.Wait()
}

func (r rig) hide(hidden bool) {
	r.hides <- hidden
	synctest.Wait()
}

func cue(volume float64) sound.Sheet {
	sheet := sound.Sheet{Volume: volume}
	sheet.Play(sound.Place)
	return sheet
}

var running = sound.Sheet{Volume: 1, Ambience: sound.Ambience{Load: 0.5}}

func TestItSleepsInSilenceAndWakesForACue(t *testing.T) {
	withSpeaker(t, func(t *testing.T, r rig) {
		for round := range int64(2) {
			if r.hear(sound.Sheet{Volume: 1}, 5*time.Second); !r.suspended.Load() {
				t.Fatal("it is awake with nothing to play")
			}
			before := r.bytes.Load()
			r.hear(cue(1), time.Second)
			if seconds := float64(r.bytes.Load()-before) / sampleBytes / sound.Rate; seconds < 0.2 || seconds > 0.4 || r.players.Load() != round+1 {
				t.Errorf("a cue of a quarter of a second played for %v, on player %d", seconds, r.players.Load())
			}
		}
	})
}

func TestAStretchThatHasEndedTakesNothingFromTheNext(t *testing.T) {
	s, sheet := &stream{track: sound.NewCues()}, cue(1)
	s.take(&sheet, 0)
	first := &stretch{stream: s}
	if samples, _ := io.ReadAll(first); len(samples) == 0 || !s.take(&sheet, time.Second) {
		t.Fatalf("after %d bytes, a new cue needs no new player", len(samples))
	}
	if n, err := first.Read(make([]byte, 400)); n != 0 || !errors.Is(err, io.EOF) {
		t.Errorf("the old player read %d more bytes: %v", n, err)
	}
}

type faultyTrack struct{ *sound.Cues }

func (faultyTrack) Render([]float32) { panic("a fault in the synthesiser") }

func TestAPanicInATrackOnlyEndsItsSound(t *testing.T) {
	s, sheet := &stream{track: faultyTrack{sound.NewCues()}}, cue(1)
	s.take(&sheet, 0)
	if n, err := (&stretch{stream: s}).Read(make([]byte, 400)); n != 0 || !errors.Is(err, io.EOF) {
		t.Errorf("it read %d bytes: %v", n, err)
	}
	if s.take(&sheet, time.Second) {
		t.Error("the faulty track is played again")
	}
}

func TestASteadyBedKeepsItAwakeUntilMuted(t *testing.T) {
	withSpeaker(t, func(t *testing.T, r rig) {
		if r.hear(running, 20*time.Second); r.suspended.Load() {
			t.Error("it slept through a bed")
		}
		r.hear(sound.Sheet{Ambience: running.Ambience}, 7*time.Second)
		if r.hear(cue(0), time.Second); !r.suspended.Load() || r.players.Load() != 1 {
			t.Errorf("muted, it has had %d players, and suspended is %v", r.players.Load(), r.suspended.Load())
		}
	})
}

func TestAHiddenPageIsSilent(t *testing.T) {
	withSpeaker(t, func(t *testing.T, r rig) {
		r.hear(running, time.Second)
		r.hide(true)
		if r.hear(cue(1), time.Minute); !r.suspended.Load() || r.players.Load() != 1 {
			t.Errorf("hidden, it has had %d players, and suspended is %v", r.players.Load(), r.suspended.Load())
		}
		if r.hide(false); r.suspended.Load() {
			t.Error("the bed did not come back with the page")
		}
	})
}

func TestHearNeverWaits(t *testing.T) {
	s := &Speaker{sheets: make(chan sound.Sheet, 1)}
	if s.Hear(cue(1)); len(s.sheets) != 0 {
		t.Error("a cue is kept for a device that is not ready, and would be heard late")
	}
	s.ready.Store(true)
	s.Hear(cue(1))
	s.Hear(running) // the device is stuck, and this is dropped
	<-s.sheets
	if s.Hear(running); len(s.sheets) != 1 {
		t.Fatal("a dropped change was not sent again")
	}
	<-s.sheets
	if s.Hear(running); len(s.sheets) != 0 {
		t.Error("a frame that changed nothing woke the speaker")
	}
}
