package sound

import (
	"math"
	"slices"
	"testing"
	"time"
)

func TestCuesAreOfLikeLoudnessAndEnd(t *testing.T) {
	for cue := range cueCount {
		quietest, loudest := -27.0, -20.0
		switch cue {
		case Click:
			quietest, loudest = -38, -31
		case Win, Lose, Drop, Blast:
			loudest = -17
		default:
		}
		s := newStudio()
		heard := s.record(3, once(cue))
		if loudness := heard.loudness(); loudness < quietest || loudness > loudest {
			t.Errorf("cue %d is at %.1f dB, outside %v to %v", cue, loudness, quietest, loudest)
		}
		if s.sounding() {
			t.Errorf("cue %d still sounds after three seconds", cue)
		}
	}
}

func TestNoNoteBeginsOrEndsWithAClick(t *testing.T) {
	for cue, score := range scores {
		for i, n := range score.notes {
			random := noise(1)
			n.at, n.pitch = 0, n.pitch+score.wander
			var heard tape
			for v := n.voice(&random); !v.done(); {
				sample, envelope := v.next()
				if heard = append(heard, sample); !(math.Abs(sample) <= envelope) {
					t.Fatalf("note %d of cue %d gives %v under an envelope of %v, which the limiter trusts", i, cue, sample, envelope)
				}
			}
			if first, last := heard[:6].peak(), heard[len(heard)-Rate/1000:].peak(); first > 0.02 || last > 1e-4 {
				t.Errorf("note %d of cue %d begins at %.4f and ends at %.4f", i, cue, first, last)
			}
		}
	}
}

func TestTheScaleIsPentatonic(t *testing.T) {
	for s, want := range map[step]float64{-10: 110, -6: 185, -2: 329.63, 0: 440, 1: 493.88, 2: 554.37, 5: 880} {
		if got := s.hertz(); math.Abs(got-want) > 0.01 {
			t.Errorf("step %d is %.2f Hz, want %v", s, got, want)
		}
	}
}

func TestARepeatMovesToAnotherNoteOfTheScale(t *testing.T) {
	s, last := newStudio(), step(-1)
	for range 12 {
		hertz := s.record(0.2, once(Open)).cut(0, 0.1).pitch(400, 800)
		at := step(slices.IndexFunc([]step{0, 1, 2, 3}, func(s step) bool { return math.Abs(hertz/s.hertz()-1) < 0.01 }))
		if at < 0 || at == last {
			t.Fatalf("%.0f Hz follows step %d", hertz, last)
		}
		last = at
	}
}

func TestAFriendIsQuieter(t *testing.T) {
	mine := newStudio().record(1, once(Place))
	theirs := newStudio().record(1, func(sheet *Sheet, at float64) {
		if at == 0 {
			sheet.Overhear(Place)
		}
	})
	if less := mine.loudness() - theirs.loudness(); less < 6 || less > 10 {
		t.Errorf("a friend is %.1f dB quieter", less)
	}
}

func TestAFloodOfOneCueIsNoLouderThanOne(t *testing.T) {
	for cue := range cueCount {
		one := newStudio().record(2, once(cue)).loudness()
		flood := newStudio().record(4, func(sheet *Sheet, _ float64) {
			for range 1000 {
				sheet.Play(cue)
			}
		}).cut(2, 4).loudness()
		if flood > one+1 {
			t.Errorf("cue %d is at %.1f dB alone, and %.1f in a flood", cue, one, flood)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	s, voices := newStudio(), 0
	heard := s.record(10, func(sheet *Sheet, at float64) {
		everything(sheet, at)
		voices = max(voices, len(s.cues.choir))
	})
	if !(heard.peak() < 0.95) || voices > 2*mostVoices+5 {
		t.Errorf("the peak is %.2f, from %d voices", heard.peak(), voices)
	}
}

func TestTheLimiterHoldsVoicesThatPeakTogether(t *testing.T) {
	var all choir
	for range 30 {
		random := noise(1)
		all = append(all, note{timbre: felt, length: 0.5, gain: 0.3}.voice(&random))
	}
	heard := make(tape, Rate/2)
	for i := range heard {
		heard[i] = all.next(cueCeiling)
	}
	if peak := heard.peak(); peak > cueCeiling+1e-9 || peak < 0.9*cueCeiling {
		t.Errorf("the peak is %.3f", peak)
	}
}

func TestAVitalCueIsHeardWhenTheVoicesRunOut(t *testing.T) {
	cues, crowd, turn := NewCues(), Sheet{Volume: 1}, Sheet{Volume: 1}
	for _, cue := range []Cue{Place, Cable, Remove, Repair, Flood, Chips, Card} {
		crowd.Play(cue)
	}
	cues.Take(&crowd, time.Second)
	full := len(cues.choir)
	turn.Play(YourTurn)
	turn.Play(Open)
	cues.Take(&turn, time.Second)
	if added := len(cues.choir) - full; full != mostVoices || added != len(scores[YourTurn].notes) {
		t.Errorf("%d voices were added to %d", added, full)
	}
}

// BenchmarkASecond renders one second of sound. Silence is the cost of the measuring.
func BenchmarkASecond(b *testing.B) {
	for _, c := range []struct {
		name string
		fill func(*Sheet, float64)
	}{
		{"silence", steady(Ambience{})},
		{"running", steady(Ambience{Load: 0.6, Hum: 0.8})},
		{"everything", everything},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := newStudio()
			for b.Loop() {
				s.record(1, c.fill)
			}
		})
	}
}
