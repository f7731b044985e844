// Package lesson chooses which of a level's prompts fits the board. Nothing is
// kept of how the board came about, so an undo, a rewind, a friend's move or
// another order of moves cannot leave a prompt behind.
//
// A prompt with an Until is a step, which shows for as long as it is not done.
// One without is a remark, which shows until it has been read.
package lesson

import (
	"slices"

	"busbar/internal/site/explain"
	"busbar/sim"
)

// Lesson is a level's prompts, and which of them one player has put away.
type Lesson struct {
	prompts []sim.Prompt
	closed  []bool
	// about is the part that stood where each prompt points when the lesson began, or NoID.
	about []sim.ID
	sound soundBoard
}

// New begins a lesson on a board. If moves have been made on it already, the
// remarks that its player has come past count as read.
func New(world *sim.World, underWay bool) *Lesson {
	prompts := world.Terms().Prompts
	l := &Lesson{prompts: prompts, closed: make([]bool, len(prompts))}
	for _, prompt := range prompts {
		id := sim.NoID
		if part, ok := world.PartAt(prompt.At); ok && prompt.Points {
			id = part.ID
		}
		l.about = append(l.about, id)
	}
	for underWay {
		index, ok := l.opening(world)
		if underWay = ok && isRemark(prompts[index]); underWay {
			l.Close(index)
		}
	}
	return l
}

// Teaches reports whether the lesson is that of a world's level.
func (l *Lesson) Teaches(world *sim.World) bool {
	return slices.Equal(l.prompts, world.Terms().Prompts)
}

// Close puts a prompt away for good. A step that is closed still holds back those after it, until it is done.
func (l *Lesson) Close(index int) { l.closed[index] = true }

// MovedOn says that a move was made with a prompt on the screen, which is how a remark is read.
func (l *Lesson) MovedOn(index int) {
	if isRemark(l.prompts[index]) {
		l.Close(index)
	}
}

// Cue returns the prompt to show on a board, if there is one.
func (l *Lesson) Cue(world *sim.World) (Cue, bool) {
	index, ok := l.raised(world)
	if !ok {
		index, ok = l.opening(world)
	}
	if !ok || world.Phase().Over() {
		return Cue{}, false
	}
	return l.cue(world, index), true
}

// raised is the last prompt that its When has brought up. Once that is over, earlier ones do not come
// back, except that the clock does not silence a warning.
func (l *Lesson) raised(world *sim.World) (index int, ok bool) {
	warningsOnly := false
	for i, prompt := range slices.Backward(l.prompts) {
		switch warns := isTrouble(prompt.When); {
		case !holds(world, prompt.When), warningsOnly && !warns:
		case !l.closed[i] && !l.over(world, i):
			return i, true
		case warns:
			return 0, false
		default:
			warningsOnly = true
		}
	}
	return 0, false
}

// opening is the first prompt with no When that is not over, of those after the last that has been raised.
func (l *Lesson) opening(world *sim.World) (index int, ok bool) {
	first := 0
	for i, prompt := range l.prompts {
		if world.Reached(prompt.When) || holds(world, prompt.When) {
			first = i + 1
		}
	}
	for i := first; i < len(l.prompts); i++ {
		switch prompt := l.prompts[i]; {
		case prompt.When.Kind != sim.NoTrigger || l.over(world, i):
		case !l.closed[i]:
			return i, true
		case asksForWork(prompt):
			return 0, false
		}
	}
	return 0, false
}

// over reports whether the board has no more use for a prompt.
func (l *Lesson) over(world *sim.World, index int) bool {
	prompt := l.prompts[index]
	if _, stands := world.Part(l.about[index]); l.about[index] != sim.NoID && !stands && !asksForWork(prompt) {
		return true
	}
	if isRemark(prompt) {
		return outdated(world, prompt) || soldOut(world, prompt)
	}
	return l.done(world, index) || asksForWork(prompt) && l.doneIfSound(world, index)
}

// done reports whether a step's Until is reached, and by the part that the step is about.
func (l *Lesson) done(world *sim.World, index int) bool {
	prompt := l.prompts[index]
	reached := world.Reached(prompt.Until)
	subject, found := l.subject(world, index)
	switch until := prompt.Until.Kind; {
	case until == sim.PartsBuilt && l.placer(index) == index:
		return reached && found
	case until == sim.CableLaid && found && l.placer(index) >= 0 && subject.Kind.IsLAN():
		return inService(world, subject) // how much cable that takes depends on where it was put
	case until == sim.DevicesOnline && found && subject.Kind.IsDevice():
		return reached && inService(world, subject)
	default:
		return reached
	}
}

// soundBoard is which steps would be done on one revision of a board, if nothing on it were broken.
type soundBoard struct {
	world    *sim.World
	revision int64
	done     []bool
}

// doneIfSound keeps a failure during the shift from asking again for what has been built.
func (l *Lesson) doneIfSound(world *sim.World, index int) bool {
	if world.Tick() == 0 || !explain.Small(world) {
		return false
	}
	if l.sound.world != world || l.sound.revision != world.Revision() {
		l.sound = soundBoard{world, world.Revision(), make([]bool, len(l.prompts))}
		world.Suppose(sim.Sound, func() {
			for i := range l.prompts {
				l.sound.done[i] = l.done(world, i)
			}
		})
	}
	return l.sound.done[index]
}

func isRemark(prompt sim.Prompt) bool { return prompt.Until.Kind == sim.NoTrigger }

// asksForWork reports whether a prompt waits for something to be built.
func asksForWork(prompt sim.Prompt) bool {
	until := prompt.Until.Kind
	return until == sim.PartsBuilt || until == sim.CableLaid || until == sim.DevicesOnline
}

func inService(world *sim.World, part sim.Part) bool {
	return world.PartStatus(part.ID).Condition == sim.Fine
}
