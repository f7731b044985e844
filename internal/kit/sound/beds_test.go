package sound

import (
	"math"
	"testing"
)

func TestTheWarningRisesAndQuickens(t *testing.T) {
	lastPitch, lastPulses := 0.0, 0
	for _, danger := range []float64{0.01, 0.3, 0.6, 0.99} {
		heard, pulses := newStudio().record(4, steady(Ambience{Danger: danger})), 0
		for at := 0.02; at < 3.9; at += 0.02 {
			if heard.cut(at, at+0.02).peak() > 3*heard.cut(at-0.02, at).peak()+0.01 {
				pulses++
			}
		}
		pitch := heard.cut(0, 0.14).pitch(300, 2000)
		if pitch < lastPitch*1.2 || pulses <= lastPulses {
			t.Errorf("at %v it is %d pulses of %.0f Hz, after %d of %.0f", danger, pulses, pitch, lastPulses, lastPitch)
		}
		lastPitch, lastPulses = pitch, pulses
	}
}

func TestTheHumSagsAndRoughensInABrownout(t *testing.T) {
	lastPitch, lastRoughness := math.Inf(1), -1.0
	for _, sag := range []float64{0, 0.1, 0.4, 0.9} {
		heard := settled(Ambience{Hum: 1, Sag: sag})
		pitch := heard.pitch(60, 130)
		roughness := heard.strength(pitch+19) / heard.strength(pitch)
		if pitch > lastPitch*0.96 || roughness < lastRoughness+0.04 || sag == 0 && math.Abs(pitch-110) > 1 {
			t.Errorf("a sag of %v is at %.1f Hz with a flutter of %.2f, after %.1f and %.2f", sag, pitch, roughness, lastPitch, lastRoughness)
		}
		lastPitch, lastRoughness = pitch, roughness
	}
}

func TestThePadFollowsTheLoadAndStaysUnderTheCues(t *testing.T) {
	last := -60.0
	for _, load := range []float64{0.1, 0.3, 0.6, 1} {
		level := settled(Ambience{Load: load}).level()
		if level < last+1.5 {
			t.Errorf("a load of %v is at %.1f dB, after %.1f", load, level, last)
		}
		last = level
	}
	beds := newStudio().record(30, steady(Ambience{Load: 1, Hum: 1})).loudness()
	if cue := newStudio().record(1, once(Place)).loudness(); beds > cue-6 {
		t.Errorf("the beds reach %.1f dB, and a cue %.1f", beds, cue)
	}
}

func TestBedsThatAreNotStatedFadeOut(t *testing.T) {
	s := newStudio()
	before := s.record(2, steady(worst)).cut(1, 2).level()
	after := s.record(4, steady(Ambience{}))
	if soon, late := after.cut(0, 0.2).level(), after.cut(1.5, 2).level(); soon < before-12 || late > before-30 || s.sounding() {
		t.Errorf("from %.1f dB they go to %.1f and %.1f, and sounding is %v", before, soon, late, s.sounding())
	}
}

func TestNoChangeOfBedsOrVolumeClicks(t *testing.T) {
	random, sheet := noise(7), Sheet{}
	leap := func() float64 { return []float64{0, 0, 0.3, 1, 50, -1, math.NaN()}[int(math.Abs(random.next())*7)] }
	heard := newStudio().record(30, func(next *Sheet, _ float64) {
		if random.next() > 0.85 {
			sheet = Sheet{Ambience: Ambience{Load: leap(), Hum: leap(), Sag: leap()}, Volume: leap()}
		}
		*next = sheet
	})
	if jolt := heard.jolt(); !(jolt < 0.001) || heard.peak() < 0.05 {
		t.Errorf("there is a jolt of %.4f, in sound that peaks at %.2f", jolt, heard.peak())
	}
}

func TestMutingFadesToNothingAndStopsTheWork(t *testing.T) {
	s := newStudio()
	s.record(1, everything)
	heard := s.record(1, func(sheet *Sheet, at float64) {
		everything(sheet, at)
		sheet.Volume = 0
	})
	if heard.cut(0, 0.01).peak() < 0.05 || heard.cut(0.25, 1).peak() != 0 || s.sounding() {
		t.Errorf("it goes from %.3f to %.3f, and sounding is %v", heard.cut(0, 0.01).peak(), heard.cut(0.25, 1).peak(), s.sounding())
	}
}

func TestHalfTheVolumeIsTwelveDecibelsDown(t *testing.T) {
	half := newStudio().record(1, func(sheet *Sheet, at float64) {
		everything(sheet, at)
		sheet.Volume = 0.5
	})
	if less := newStudio().record(1, everything).level() - half.level(); math.Abs(less-12) > 0.1 {
		t.Errorf("it is %.1f dB down", less)
	}
}
