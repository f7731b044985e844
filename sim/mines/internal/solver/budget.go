package solver

// allow lets work go on for so many steps from now.
func (p *position) allow(budget int) { p.limit = p.steps.Spent() + min(int64(budget), 1<<60) }

func (p *position) left() int64 { return p.limit - p.steps.Spent() }

// afford spends steps, and reports whether the budget still holds.
func (p *position) afford(cost int) bool {
	p.steps.Spend(cost)
	return p.left() >= 0
}

// within does some work with at most so many of the steps that are left.
func (p *position) within(most int64, work func()) {
	limit := p.limit
	p.limit = p.steps.Spent() + min(most, p.left())
	work()
	p.limit = limit
}
