package lesson

import (
	"slices"

	"busbar/internal/site/explain"
	"busbar/sim"
)

// Cue is a prompt, fitted to the board.
type Cue struct {
	// Prompt points to where its part now stands.
	sim.Prompt
	// Index is its place among the level's prompts.
	Index int
	// Work is whether it asks for something to be built. If it names no Tool,
	// Cables and Poles say what may do that.
	Work, Cables, Poles bool
	// Start is whether it waits for the shift to start, and Warns whether trouble brought it up.
	Start, Warns bool
	// Full, unless NoID, is a part with no free port, which keeps a cable from being laid as asked.
	// Spare, unless NoID, is a part in service that has one.
	Full, Spare sim.ID
}

func (l *Lesson) cue(world *sim.World, index int) Cue {
	prompt, terms := l.prompts[index], world.Terms()
	c := Cue{
		Prompt: prompt, Index: index, Work: asksForWork(prompt), Warns: isTrouble(prompt.When),
		Start: prompt.Until.Kind == sim.TimePassed && world.Phase() == sim.Planning,
		Full:  sim.NoID, Spare: sim.NoID,
	}
	subject, found := l.subject(world, index)
	if found && l.placer(index) != index {
		c.At = subject.At
	}
	if _, places := sim.KindNamed(prompt.Tool); !c.Work || places || prompt.Until.Kind == sim.PartsBuilt {
		return c
	}
	c.Cables, c.Poles = terms.LAN, terms.Power && prompt.Until.Kind == sim.DevicesOnline
	if c.Cables && explain.Small(world) {
		c.findJam(world, subject, found && c.Tool != "" && subject.Kind.IsLAN() && !world.PartStatus(subject.ID).Online)
	}
	return c
}

// findJam looks for ports that have been used up. If joins, the step is to cable its subject in.
func (c *Cue) findJam(world *sim.World, subject sim.Part, joins bool) {
	hasPort := func(part sim.Part) bool { return world.PartStatus(part.ID).PortsUsed < part.PortCount() }
	if joins && !hasPort(subject) {
		c.Full = subject.ID
		return
	}
	line, spare := sim.NoID, sim.NoID
	for _, part := range world.Parts() {
		switch {
		case part.Kind.IsGateway() && hasPort(part):
			return
		case part.Kind.IsGateway():
			line = part.ID
		case part.Kind.IsLAN() && inService(world, part) && hasPort(part):
			spare = part.ID
		}
	}
	// Where cables are being laid or power is short, more ports may be on their way.
	if settled := world.Tick() == 0 && !world.Terms().Power; settled && line != sim.NoID && (joins || spare == sim.NoID) {
		c.Full, c.Spare = line, spare
	}
}

// placer is the step, up to a prompt, that asks for a part to be put where that prompt points, or -1.
func (l *Lesson) placer(index int) int {
	prompt := l.prompts[index]
	if !prompt.Points {
		return -1
	}
	return slices.IndexFunc(l.prompts[:index+1], func(step sim.Prompt) bool {
		if !step.Points || step.At != prompt.At || step.Until.Kind != sim.PartsBuilt {
			return false
		}
		_, places := sim.KindNamed(step.Tool)
		return places
	})
}

// subject is the part that a prompt points at. If a step asked for it, the player may have put it
// anywhere: it is then the nearest of its kind, with those in service first.
func (l *Lesson) subject(world *sim.World, index int) (best sim.Part, found bool) {
	placer, at := l.placer(index), l.prompts[index].At
	switch {
	case !l.prompts[index].Points:
		return best, false
	case placer < 0 && l.about[index] != sim.NoID:
		return world.Part(l.about[index])
	case placer < 0:
		return world.PartAt(at)
	}
	kind, _ := sim.KindNamed(l.prompts[placer].Tool)
	for _, part := range world.PartsIn(nil, explain.Around(world, at)) {
		if part.Kind != kind || part.Locked {
			continue
		}
		better := !found || inService(world, part)
		if found && inService(world, part) == inService(world, best) {
			better = at.Distance(part.At) < at.Distance(best.At)
		}
		if better {
			best, found = part, true
		}
	}
	return best, found
}
