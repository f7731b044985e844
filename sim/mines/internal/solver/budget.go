package solver

// allow lets work go on for so many steps from now.
func (p *position) allow(budget int) { p.limit = p.meter.Spent() + min(int64(budget), 1<<60) }

func (p *position) left() int64 { return p.limit - p.meter.Spent() }

// afford spends steps, and reports whether the budget still holds.
func (p *position) afford(steps int) bool {
	p.meter.Spend(steps)
	return p.left() >= 0
}

// within does some work with at most so many of the steps that are left.
func (p *position) within(steps int64, work func()) {
	limit := p.limit
	p.limit = p.meter.Spent() + min(steps, p.left())
	work()
	p.limit = limit
}
