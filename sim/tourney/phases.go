package tourney

// reentryGrace is how long the end is held for a runner-up who may re-enter.
const reentryGrace = 20 * Second

// enterPhase starts a phase that lasts until a time, or with 0, until something ends it.
func (t *Tournament) enterPhase(phase Phase, until Millis) {
	t.phase = phase
	t.timers.set(&t.phaseClock, until)
	t.changes.everyone = true
}

func (t *Tournament) nextPhase() {
	switch {
	case t.phase == Announced:
		t.enterPhase(Registering, t.config.Starts)
	case t.phase == Registering && len(t.ladder) < t.config.LeastPlayers:
		t.end(Cancelled)
	case t.phase == Registering:
		t.start()
	case t.phase == Running:
		t.end(Finished)
	default:
		t.enterPhase(Expired, 0)
	}
}

func (t *Tournament) startNow() error {
	switch {
	case t.phase == Announced:
		return NotOpenYet
	case t.phase != Registering:
		return AlreadyStarted
	case len(t.ladder) < t.config.LeastPlayers:
		return TooFewPlayers
	}
	t.start()
	return nil
}

func (t *Tournament) start() {
	t.enterPhase(Running, 0)
	t.started = t.now
	t.timers.set(&t.levelClock, t.now+t.config.Level(1).Length)
	if t.config.LateEntry > 0 {
		t.timers.set(&t.entryClock, t.now+t.config.LateEntry)
	}
	t.drawSeats()
	for _, p := range t.ladder {
		t.buyIn(p)
	}
}

func (t *Tournament) lateEntryOpen() bool { return t.entryClock.at != 0 }

func (t *Tournament) nextLevel() {
	if rest := t.config.Level(t.level).Break; rest > 0 && !t.onBreak {
		t.onBreak = true
		t.timers.set(&t.levelClock, t.now+rest)
	} else {
		t.level, t.onBreak = t.level+1, false
		t.timers.set(&t.levelClock, t.now+t.config.Level(t.level).Length)
	}
	t.changes.everyone = true
}

// endIfWon sets the end for a time, if only one player is left. An entry before then calls it off.
func (t *Tournament) endIfWon(at Millis) {
	if t.phase != Running || t.left > 1 {
		return
	}
	if runnerUp := t.ladder[1]; runnerUp.exit == Busted && !runnerUp.bot && t.mayReenter(runnerUp) {
		at = max(at, min(at+reentryGrace, t.entryClock.at))
	}
	t.timers.set(&t.phaseClock, at)
}

// end leaves the last table as it is, so that the last hand stays on show.
func (t *Tournament) end(phase Phase) {
	for len(t.timers) > 0 {
		t.timers.stop(t.timers[0])
	}
	t.ended, t.onBreak = t.now, false
	t.enterPhase(phase, t.now+t.config.KeepResults)
}
