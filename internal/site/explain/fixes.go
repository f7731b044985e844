package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

// Fix is moves that the rules accept and that make a failure better, with their price and result.
type Fix struct {
	Label string
	Batch sim.Batch
	Cost  int64
	// Result is the outcome in a few words, once any work and booting are done.
	Result string
	// Cures is whether the failure would be gone, and not only eased.
	Cures bool

	cause Cause
	after health
}

// compare puts the better fix first.
func (f Fix) compare(o Fix) int {
	return cmp.Or(
		trueFirst(f.Cures, o.Cures), trueFirst(!f.after.strains, !o.after.strains),
		cmp.Compare(o.after.served, f.after.served), cmp.Compare(f.Cost, o.Cost),
	)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// Fixes proposes moves for the faults in a chain of causes, tries each with the
// real rules, and returns the best few. Cures come first, then those that overload
// nothing, then those that serve the most devices, and then the cheapest.
func Fixes(words *i18n.Words, world *sim.World, chain []Cause, rights sim.Rights) []Fix {
	const most = 3
	if world.Phase().Over() && rights == sim.Player {
		return nil
	}
	p := proposer{words: words, world: world, rights: rights, trialsLeft: mostTrials}
	for _, cause := range chain {
		if cause.Fault != NoFault && cause.Target.In(world) {
			p.mend(cause)
		}
	}
	slices.SortStableFunc(p.fixes, Fix.compare)
	return p.fixes[:min(len(p.fixes), most)]
}

// mostTrials bounds the batches that the rules accept, since each evaluates the site.
const mostTrials = 60

// proposer comes up with batches, tries them, and keeps the best under each label.
type proposer struct {
	words      *i18n.Words
	world      *sim.World
	rights     sim.Rights
	trialsLeft int
	fixes      []Fix

	// The rest is about the cause in hand.
	cause  Cause
	before health
	nearby []sim.Part
	// service is what a new cable should lead to.
	service sim.Service
}

func (p *proposer) mend(cause Cause) {
	if p.trialsLeft <= 0 {
		return
	}
	p.cause, p.nearby, p.service = cause, nil, cause.service
	p.world.Suppose(sim.Finished, func() { p.before = healthOf(p.world, cause, nil) })
	part, isPart := cause.Target.PartIn(p.world)
	cable, _ := cause.Target.CableIn(p.world)
	switch cause.Fault {
	case Unwired:
		p.wireIn(part)
		p.host(part)
	case Unhosted:
		p.host(part)
	case Unjoined:
		p.reach(part)
	case Looped:
		p.calm(cable)
	case Broken:
		p.standIn(part)
	case Distant:
		p.bringControl(part)
	case Unmade:
		p.addMaker(cause.good, part.At)
	case Uncovered:
		p.cover(part)
	case ShortGrid:
		p.supply(part)
	case Strained:
		if p.service = lacking(p.world, cause.sufferer); isPart {
			p.relieveBus(part)
		} else {
			p.relieveCable(cable)
		}
	case NoFault:
	}
}

// wants reports whether it is worth looking for a fix with a label: there is no clean cure under it yet.
func (p *proposer) wants(key string) bool {
	label := p.words.Say(key)
	return p.trialsLeft > 0 && !slices.ContainsFunc(p.fixes, func(f Fix) bool { return f.Label == label && f.Cures && !f.after.strains })
}

func (p *proposer) propose(key string, batches ...sim.Batch) {
	fix := Fix{Label: p.words.Say(key), Batch: slices.Concat(batches...), cause: p.cause}
	if len(fix.Batch) == 0 || !p.wants(key) || !p.try(&fix) {
		return
	}
	switch i := slices.IndexFunc(p.fixes, func(f Fix) bool { return f.Label == fix.Label }); {
	case i < 0:
		p.fixes = append(p.fixes, fix)
	case fix.compare(p.fixes[i]) < 0:
		p.fixes[i] = fix
	}
}

// try fills in a fix's price and result, and reports whether it helps.
func (p *proposer) try(fix *Fix) bool {
	// Between trials the world is settled, so this is where a search that nobody wants can be left.
	p.world.Evaluate()
	p.world.Spend(1)
	var err error
	fix.Cost, err = p.world.Preview(fix.Batch, p.rights, func() {
		p.trialsLeft--
		p.world.Suppose(sim.Finished, func() { fix.after = healthOf(p.world, p.cause, fix.Batch) })
	})
	if err != nil || !fix.after.betterThan(p.before, p.cause.Fault) {
		return false
	}
	fix.Cures, fix.Result = fix.after.cured(), fix.after.result(p.words, p.cause, p.before)
	return true
}
