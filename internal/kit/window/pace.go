package window

import (
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/work"
)

const (
	oneFrame = time.Second / 60
	// The window rests once the player has been still for one while, and the picture for another.
	afterInput, afterChange = time.Second, 150 * time.Millisecond
	// At rest, the app gets a frame on each beat, for its clocks, its saves and its server.
	beat = 250 * time.Millisecond
	// A pad sends no events, so it is looked at more often than its shortest press lasts.
	padGlance = 30 * time.Millisecond
)

// pacer runs an app's frames, and says which need drawing and when the next can wait.
type pacer struct {
	app   App
	frame *ui.Frame
	// costs is the CPU time that the last frame took.
	costs ui.Timing
	// stale means that the screen does not show the frame.
	stale bool

	still            paint.Still
	screen           ui.Screen
	input            input.Snapshot
	last, awakeUntil time.Time
	resting          bool
}

// advance runs a frame if one is due, and reports whether the app is still open.
// Disturbed means that the system has had news for the window, which may not show in the input.
func (p *pacer) advance(now time.Time, screen ui.Screen, in input.Snapshot, disturbed bool) bool {
	var elapsed time.Duration
	if !p.last.IsZero() {
		elapsed = now.Sub(p.last)
	}
	stirred := in.Stirs(&p.input) || screen != p.screen
	if p.resting {
		elapsed = min(elapsed, 2*beat) // a beat that comes late is no stall, and its time counts
		switch {
		case !stirred && !disturbed && elapsed < beat:
			return true
		case stirred && elapsed > oneFrame:
			// The rest came before the input, so what the input starts must not skip that far ahead.
			if !p.run(elapsed - oneFrame) {
				return false
			}
			elapsed = oneFrame
		}
	}
	p.last, p.screen, p.input = now, screen, in
	open := p.run(elapsed)

	if p.still.Retake(p.frame.Runs()) || p.frame.Awake || p.resting && disturbed {
		p.stale = true
		p.keepAwake(now.Add(afterChange))
	}
	if stirred {
		p.keepAwake(now.Add(afterInput))
	}
	p.resting = now.After(p.awakeUntil) && !disturbed
	return open
}

func (p *pacer) run(elapsed time.Duration) bool {
	p.costs.Elapsed = elapsed
	p.frame.Begin(p.screen, p.input, p.costs)
	defer p.frame.End()
	return p.app.Frame(p.frame)
}

func (p *pacer) keepAwake(until time.Time) {
	if until.After(p.awakeUntil) {
		p.awakeUntil = until
	}
}

// pause is how long the next frame can wait for an event. It is zero while things move.
func (p *pacer) pause(padded bool) time.Duration {
	switch {
	case !p.resting:
		return 0
	case padded:
		return padGlance
	default:
		return beat
	}
}

// spare is the time that the frame in progress can give to slow work. It allows for a Draw
// as long as the last. A slow machine still gets on.
func (p *pacer) spare() time.Duration {
	const least = 1500 * time.Microsecond
	return max(work.Busiest-time.Since(p.last)-p.costs.Draw, least)
}
