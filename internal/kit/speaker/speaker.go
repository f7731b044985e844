// Package speaker plays the game's sound on the system's device.
// With no device, or one that fails or never becomes ready, the game goes on in silence.
package speaker

import (
	"log"
	"sync/atomic"
	"time"

	"busbar/internal/kit/sound"
)

// Speaker takes a sheet on each frame.
type Speaker struct {
	ready  atomic.Bool
	sheets chan sound.Sheet
	last   sound.Sheet
}

// Open starts to look for the device, and returns at once. A program can open only one.
func Open() *Speaker {
	s := &Speaker{sheets: make(chan sound.Sheet, 16)}
	go survive(func() {
		if out, err := openDevice(); err == nil {
			s.serve(out, hiding())
		}
	})
	return s
}

// survive keeps a panic in sound from ending the game. In a page, whatever the browser throws is one.
func survive(do func()) {
	defer func() {
		if fault := recover(); fault != nil {
			log.Print("sound has failed: ", fault)
		}
	}()
	do()
}

// Hear never waits. A frame that changes nothing wakes nothing.
func (s *Speaker) Hear(sheet sound.Sheet) {
	if !s.ready.Load() || sheet == s.last && !sheet.HasCues() {
		return
	}
	select {
	case s.sheets <- sheet:
		s.last = sheet
	default:
	}
}

// serve plays sheets until the device fails. It is suspended while there is nothing to play, or the page is hidden.
func (s *Speaker) serve(out device, hides <-chan bool) {
	const patience = 3 * time.Second
	s.ready.Store(true)
	defer s.ready.Store(false)

	m := newMixer(out)
	began, idle := time.Now(), time.NewTimer(patience)
	hidden, wanted, awake := false, true, true
	for {
		select {
		case sheet := <-s.sheets:
			if !hidden && m.take(&sheet, time.Since(began)) {
				wanted = true
				idle.Reset(patience)
			}
		case hidden = <-hides:
		case <-idle.C:
			if wanted = m.playing(); wanted && !hidden {
				idle.Reset(patience)
			}
		}
		if awake == (wanted && !hidden) {
			continue
		}
		change := out.Suspend
		if awake = !awake; awake {
			change = out.Resume
			idle.Reset(patience)
		}
		if change() != nil {
			return
		}
	}
}
