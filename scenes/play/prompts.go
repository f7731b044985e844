package play

import (
	"fmt"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// prompter follows a level's prompts, and shows one at a time.
type prompter struct {
	stages []promptStage
	// shown is the prompt on the screen, counted from 1, and gestures the count of them when it came up.
	shown    int
	gestures int64
	// place is where its bubble goes, for as long as placedFor holds.
	place           geom.Rect
	placedFor, last placing
}

type placing struct {
	prompt      int
	mark, focus geom.Rect
	words       wording
	camera      geom.Vec
	revision    int64
}

type promptStage uint8

const (
	waiting promptStage = iota
	due
	retired
)

// rewind takes down what is due, since its trigger may now lie ahead.
func (p *prompter) rewind() {
	for i, stage := range p.stages {
		if stage == due {
			p.stages[i] = waiting
		}
	}
}

// current is the first prompt that is due. One that a trigger brings up retires all before it.
func (p *prompter) current(world *sim.World) (index int, ok bool) {
	prompts := world.Terms().Prompts
	p.stages = append(p.stages, make([]promptStage, max(len(prompts)-len(p.stages), 0))...)
	for i, prompt := range prompts {
		if p.stages[i] == waiting && prompt.When.Kind == sim.NoTrigger {
			p.stages[i] = due
		}
		if p.stages[i] == waiting && world.Reached(prompt.When) {
			for earlier := range i {
				if p.stages[earlier] == due {
					p.stages[earlier] = retired
				}
			}
			p.stages[i] = due
		}
		if p.stages[i] == due && world.Reached(prompt.Until) {
			p.stages[i] = retired
		}
	}
	for i := range prompts {
		if p.stages[i] == due {
			return i, true
		}
	}
	return 0, false
}

func (s *Scene) drawPrompt(f *ui.Frame, focus geom.Rect) {
	focus = s.board.Unhinted(focus)
	index, ok := s.prompter.current(s.world())
	if !ok || s.Replay || !s.Company.Builds() || s.world().Phase().Over() {
		return
	}
	p, prompt, id := &s.prompter, s.world().Terms().Prompts[index], fmt.Sprint("prompt/", index)
	if p.shown != index+1 {
		p.shown, p.gestures = index+1, s.Shift.Gestures()
	}
	if prompt.Until.Kind == sim.NoTrigger && s.Shift.Gestures() > p.gestures {
		p.stages[index] = retired // the player has moved on
	}
	words := wording{f.LevelText(s.world().Terms(), prompt.Text), s.howTo(f, prompt)}
	mark, onBoard := s.markOf(f, prompt, focus)
	if onBoard && prompt.Tool != "" {
		s.board.Ringed = &prompt.At
	}
	// Finding room takes a while, so it waits for a moving camera to come to rest.
	now := placing{index, mark, focus, words, s.board.Camera.At(sim.Tile{}), s.world().Revision()}
	if now != p.placedFor && (now == p.last || now.prompt != p.placedFor.prompt || p.place.W == 0) {
		p.place, p.placedFor = s.roomFor(mark, words.sizes(f, focus), focus), now
	}
	p.last, s.board.Covered = now, p.place
	bubble := p.place
	bubble.X, bubble.Y = f.Ease(id+"/x", bubble.X), f.Ease(id+"/y", bubble.Y)

	f.Faded(f.Appear(id)*(1-f.Lit(id+"/aside", s.board.Busy())), func() {
		s.drawRings(f, prompt, mark, onBoard, bubble)
		f.Fill(bubble, 12, look.Ink)
		words.draw(f, bubble)
		dismiss := geom.R(bubble.Max().X-32, bubble.Y+4, 28, 28)
		f.Icon(look.Cross, dismiss.Centre(), 14, look.Faint.Mix(look.Night, f.Lit(id, f.Hovers(id))))
		if !s.board.Busy() && f.Target(id, dismiss).Clicked() {
			s.prompter.stages[index] = retired
		}
	})
}

// mostSwell is how far a ring pulses out from its mark.
const mostSwell = 5

// drawRings rings what a prompt points at now, and faintly the tile that it will point at next.
func (s *Scene) drawRings(f *ui.Frame, prompt sim.Prompt, mark geom.Rect, onBoard bool, bubble geom.Rect) {
	floor, _ := f.Find("board")
	inView := floor.Holds(s.board.Camera.At(prompt.At))
	if mark.W > 0 && (inView || !onBoard) {
		swell := mostSwell * (0.6 + 0.4*math.Sin(f.Drift*5))
		ring := mark.Inset(-swell, -swell)
		f.Outline(ring, 14, 2, look.Ink)
		if _, leave, ok := ring.Crossing(ring.Centre(), bubble.Centre()); ok && onBoard {
			f.Line(ring.Centre().Lerp(bubble.Centre(), leave), bubble.Centre(), 1.5, look.Ink.Fade(0.7))
		}
	}
	if prompt.Points && !onBoard && inView {
		f.Outline(geom.Around(s.board.Camera.At(prompt.At), 42, 42), 14, 2, look.Ink.Fade(0.55))
	}
}

// howTo is how the device in use does what a prompt asks for, since a level says only what to do.
func (s *Scene) howTo(f *ui.Frame, prompt sim.Prompt) string {
	text, asksToBuild := s.board.HowTo(f), prompt.Until.Kind != sim.NoTrigger && prompt.Until.Kind != sim.TimePassed
	if !asksToBuild || prompt.Tool != "" && prompt.Tool != s.board.Tool().Key() {
		return ""
	}
	return text
}

// markOf is what a prompt points at: its tool until that is in hand, and then the board.
func (s *Scene) markOf(f *ui.Frame, prompt sim.Prompt, focus geom.Rect) (mark geom.Rect, onBoard bool) {
	tool, hasTool := f.Find("tool/" + prompt.Tool)
	mark = geom.Around(focus.At(0.5, 1), 0, 0)
	switch {
	case hasTool && (s.board.Tool().Key() != prompt.Tool || !prompt.Points):
		mark = tool
	case prompt.Points:
		mark, onBoard = geom.Around(s.board.Camera.At(prompt.At), board.RingSide-2*mostSwell, board.RingSide-2*mostSwell), true
	case prompt.Until.Kind == sim.TimePassed && s.world().Phase() == sim.Planning:
		mark, _ = f.Find("run")
	}
	return mark, onBoard
}
