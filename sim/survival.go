package sim

// maxSurvivalParts is the most parts on a board whose goals ask it to survive
// a loss, since every loss is tried.
const maxSurvivalParts = 1000

// Loss is the failure of any one of some parts or cables.
type Loss uint8

// The losses that a goal can ask a site to survive.
const (
	NoLoss Loss = iota
	AnyCable
	// AnyCarrier is any pole, pylon, substation, breaker or busbar.
	AnyCarrier
)

// Weakness is the one loss that a site would suffer most from.
type Weakness struct {
	// Survivors is the devices still in service once all has settled.
	Survivors int64
	// Ends is the cable, or Part the pole. Both are NoID if no loss costs a device.
	Ends Ends
	Part ID
}

// weakest finds the loss of a kind that leaves the fewest devices, and of several the first. The meter may be nil.
func (s state) weakest(kind Loss, meter Meter) Weakness {
	w := newTrial(s, meter)
	losses, done := w.losses(kind), 0
	reach := func(count int) {
		if done = count; meter != nil {
			meter.Reach(done, len(losses))
		}
	}
	// Losses that are tried together share work, but none matters after one that leaves nobody. So the batches grow.
	const growth = 8
	worst := &losses[0] // the loss of nothing
	for done < len(losses) {
		batch := losses[done:min(1+growth*done, len(losses))]
		w.try(batch, func() { reach(done + 1) })
		for i := range batch {
			if batch[i].Survivors < worst.Survivors {
				worst = &batch[i]
			}
		}
		if worst.Survivors == 0 {
			reach(len(losses))
		}
	}
	return *worst
}
