package play

import (
	"fmt"
	"math"

	"busbar/internal/geom"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/sim"
)

// prompter follows a level's prompts, and shows one at a time.
type prompter struct{ stages []promptStage }

type promptStage uint8

const (
	waiting promptStage = iota
	due
	retired
)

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
	const width, padding, reach = 270, 14, 46
	index, ok := s.prompter.current(s.world())
	if !ok || s.Replay || s.world().Phase().Over() {
		return
	}
	prompt, id := s.world().Terms().Prompts[index], fmt.Sprint("prompt/", index)
	style := ui.Strong.Sized(14).In(look.Night)
	lines := f.Wrap(prompt.Text, width-2*padding-18, style)
	height := float64(len(lines))*style.LineHeight() + 2*padding - 6

	// It points at the tool until that is in hand, and then at the board.
	bubble := geom.Around(focus.At(0.5, 1), width, height)
	tool, hasTool := f.Find("tool/" + prompt.Tool)
	var mark geom.Rect
	switch {
	case hasTool && (s.board.Tool().Key() != prompt.Tool || !prompt.Points):
		mark, bubble.X = tool, tool.Centre().X-width/2
	case prompt.Points:
		mark = geom.Around(s.board.Camera.At(prompt.At), 44, 44)
		bubble = s.roomFor(mark, geom.V(width, height), reach, focus)
	case prompt.Until.Kind == sim.TimePassed && s.world().Phase() == sim.Planning:
		mark, _ = f.Find("run")
		bubble.X = mark.X
	}
	bubble = bubble.Within(focus.Inset(0, 4))
	bubble.X, bubble.Y = f.Ease(id+"/x", bubble.X), f.Ease(id+"/y", bubble.Y)

	f.Faded(f.Appear(id), func() {
		if mark.W > 0 {
			swell := 3 + 2*math.Sin(f.Now*5)
			ring := mark.Inset(-swell, -swell)
			f.Outline(ring, 14, 2, look.Ink)
			if _, leave, ok := ring.Crossing(ring.Centre(), bubble.Centre()); ok {
				f.Line(ring.Centre().Lerp(bubble.Centre(), leave), bubble.Centre(), 2, look.Ink)
			}
		}
		f.Fill(bubble, 12, look.Ink)
		text := bubble.Inset(padding, padding-3)
		for _, line := range lines {
			f.Text(line, text.CutTop(style.LineHeight()).At(0, 0.5), style)
		}
		dismiss := geom.R(bubble.Max().X-32, bubble.Y+4, 28, 28)
		f.Icon(look.Cross, dismiss.Centre(), 14, look.Faint.Mix(look.Night, f.Lit(id, f.Hovers(id))))
		if f.Area(id, dismiss).Clicked() {
			s.prompter.stages[index] = retired
		}
	})
}

// roomFor places a bubble beside a mark, on the side where it hides the fewest parts.
func (s *Scene) roomFor(mark geom.Rect, size geom.Vec, gap float64, focus geom.Rect) (best geom.Rect) {
	least := math.MaxInt
	for _, side := range []geom.Vec{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		offset := geom.V(side.X*(size.X/2+gap), side.Y*(size.Y/2+gap))
		place := geom.Around(mark.Centre().Add(offset), size.X, size.Y).Within(focus)
		hidden := len(s.world().PartsIn(nil, s.board.Camera.TilesIn(place)))
		if hidden < least && !place.Overlaps(mark) {
			best, least = place, hidden
		}
	}
	return best
}
