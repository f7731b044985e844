package explain

import (
	"cmp"
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

func (p *proposer) relieveCable(cable sim.Cable) {
	if cable.Kind.IsFeeder() {
		p.relieveFeeder(cable)
		return
	}
	repair := plan.Mend(p.world, cable, cable.Kind)
	p.propose("deed.repair", repair)
	if thicker, ok := cable.Kind.Upgrade(); ok {
		p.propose(repairing("fix."+thicker.String(), repair), plan.Mend(p.world, cable, thicker))
	}
	p.hostNearer(cable)
	p.lighten(repair)
}

func (p *proposer) relieveBus(junction sim.Part) {
	repairs := plan.Repairs(p.world, plan.Part(junction.ID))
	p.propose("fix.repair-all", repairs)
	if better, ok := junction.Kind.Upgrade(); ok {
		p.propose(repairing("fix."+better.String(), repairs), sim.Batch{sim.Replace{Kind: better, At: junction.At}}, repairs)
	}
	if junction.Kind.IsAccessPoint() {
		p.shareAir(junction, repairs)
	}
	// A standby cable carries nothing but broadcast, all of which a hub adds to its bus.
	for _, cable := range p.world.CablesOf(junction.ID) {
		if status, _ := p.world.CableStatus(cable.Ends); status.Standby() {
			p.propose("fix.drop-standby", plan.Removal(p.world, plan.Cable(cable.Ends)))
		}
	}
	p.lighten(repairs)
}

// repairing picks the label that owns up to a repair.
func repairing(key string, repairs sim.Batch) string {
	if len(repairs) > 0 {
		return key + "-and-repair"
	}
	return key
}

// lighten takes load off a cable or a bus, if it would still be overloaded after some repairs.
func (p *proposer) lighten(repairs sim.Batch) {
	if p.trialsLeft <= 0 {
		return
	}
	var behind []sim.ID
	var branches []sim.CableStatus
	_, _ = p.world.Preview(repairs, sim.Editor, func() { // an editor may make any repair
		p.world.Suppose(sim.Finished, func() {
			if healthOf(p.world, p.cause, nil).stress > sim.Whole {
				behind = Below(p.world, gateway(p.world, p.cause.Target))
				branches = busiestBranches(p.world, behind)
			}
		})
	})
	if len(behind) == 0 {
		return
	}
	top, _ := p.world.Part(behind[0])
	for _, edge := range p.nearest(top.At, func(part sim.Part) bool { return part.Kind.Splits() && !part.Split }) {
		p.propose(repairing("fix.split", repairs), sim.Batch{sim.Toggle{At: edge.At}}, repairs)
	}
	for _, branch := range branches {
		p.rehome(branch, behind, repairs)
	}
}

// busiestBranches is the few cables, among those that lead up from some parts, that carry most.
func busiestBranches(world *sim.World, parts []sim.ID) (branches []sim.CableStatus) {
	const most = 3
	for _, id := range parts {
		world.Spend(1)
		if cable, ok := world.CableStatus(sim.EndsOf(id, world.PartStatus(id).Parent)); ok && !cable.Locked {
			branches = append(branches, cable)
		}
	}
	slices.SortStableFunc(branches, func(a, b sim.CableStatus) int { return cmp.Compare(b.Load, a.Load) })
	return branches[:min(len(branches), most)]
}

// rehome tries moving a branch to a free port that is not behind the overload.
func (p *proposer) rehome(branch sim.CableStatus, behind []sim.ID, repairs sim.Batch) {
	key := repairing("fix.rehome", repairs)
	child, _ := p.world.Part(branch.Child)
	from, to := p.world.Span(branch.Ends)
	repairs = slices.DeleteFunc(slices.Clone(repairs), func(move sim.Move) bool { return move == sim.Repair{From: from, To: to} })
	for _, port := range p.freePorts(child.At, behind) {
		if _, joined := p.world.Cable(sim.EndsOf(child.ID, port.ID)); joined || !p.wants(key) {
			continue
		}
		if relays, ok := p.route(child.At, port.At); ok {
			p.propose(key, repairs, sim.Batch{sim.Disconnect{From: from, To: to}}, p.lay(child.At, relays, port.At, sim.Switch, branch.Kind))
		}
	}
}
