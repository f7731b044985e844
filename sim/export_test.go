package sim

const GraceTicks = graceTicks

// HashButNextID is the hash that a move and its inverse leave as it was.
func (w *World) HashButNextID() string {
	nextID := w.nextID
	defer func() { w.nextID = nextID }()
	w.nextID = 0
	return w.Hash()
}

// TreeBuilds counts the times that the LAN's tree has been built.
func (w *World) TreeBuilds() int64 { return w.lan.Builds() }

// EndDay skips to the end of a day of an endless run, past its ticks and events.
func (w *World) EndDay() { w.tick, w.phase = w.run.day()*TicksPerDay, Choosing }

// SetTick moves the clock alone.
func (w *World) SetTick(tick int64) { w.tick, w.evaluated = tick, false }

// ForgetAgenda has the next tick look through every event and goal.
func (w *World) ForgetAgenda() { w.lastAgenda = agenda{} }

// SetDraw changes what a consumer draws for the power network alone, as a machine's batch does.
func (w *World) SetDraw(id ID, kilowatts int64) { w.power.SetDraw(w.slotByID[id], kilowatts) }
