package mines

import (
	"slices"
	"strings"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/sim/mines"
)

// The keys that go back and on, across and down. Steps and leaps are two pairs of axes apart, and Shift adds one pair.
var (
	steps = [2][2]input.Action{{input.StepLeft, input.StepRight}, {input.StepUp, input.StepDown}}
	leaps = [2][2]input.Action{{input.LeapLeft, input.LeapRight}, {input.LeapUp, input.LeapDown}}
	leans = [2][2]input.Action{{input.GoLeft, input.GoRight}, {input.GoUp, input.GoDown}}
)

// shoulders are held on a pad, in place of Shift and of leaping.
var shoulders = [2]input.Key{input.PadLB, input.PadRB}

// route is how the keys reach an axis.
type route struct {
	down             int
	shifted, leaping bool
}

func routeTo(axis int) route { return route{down: axis % 2, shifted: axis%4 >= 2, leaping: axis >= 4} }

// taken reports whether the player has asked for a step back, for 0, or on, for 1.
func (r route) taken(in *input.Snapshot, way int) bool {
	if in.Device == input.Pad {
		return slices.Contains(in.Held, shoulders[0]) == r.shifted && slices.Contains(in.Held, shoulders[1]) == r.leaping &&
			(in.Repeats(steps[r.down][way]) || in.Repeats(leans[r.down][way]))
	}
	return in.Shift == r.shifted && in.Repeats(r.keys(in)[way])
}

func (r route) keys(in *input.Snapshot) [2]input.Action {
	if r.leaping && in.Device != input.Pad {
		return leaps[r.down]
	}
	return steps[r.down]
}

// held names what is held down on the way.
func (r route) held(f *ui.Frame) (caps []string) {
	for i, needed := range [...]bool{r.shifted, r.leaping} {
		if needed && f.Input.Device == input.Pad {
			caps = append(caps, strings.TrimPrefix(string(shoulders[i]), "Pad"))
		} else if needed && i == 0 {
			caps = append(caps, f.Say("mines.shift"))
		}
	}
	return caps
}

// capsOf names the keys of some actions, or their buttons while a pad is in use.
func capsOf(f *ui.Frame, actions ...input.Action) (caps []string) {
	for _, action := range actions {
		if label := f.Input.LabelOn(f.Input.Device, action); label != "" {
			caps = append(caps, label)
		}
	}
	return caps
}

func (t *Table) keys(f *ui.Frame) {
	const stickSpeed = 900 // points a second
	in, before := &f.Input, t.Cursor()
	for axis := range t.Board().Sides {
		for way := range 2 {
			if routeTo(axis).taken(in, way) {
				t.Step(axis, 2*way-1)
			}
		}
	}
	if in.RightStick.Len() > 0 && f.Focused() == "" {
		t.camera.pan(in.RightStick.Mul(-stickSpeed * f.Elapsed.Seconds()))
	}
	opens, flags := in.Did(input.OpenCell) || in.Did(input.Confirm), in.Did(input.FlagCell)
	switch {
	case opens:
		t.Open()
	case flags:
		t.Flag()
	case in.Did(input.FlagMode):
		t.flagMode = !t.flagMode
	case in.Did(input.AutoMode):
		t.SetAuto(!t.Setup().Auto)
	case in.Did(input.LessFlags):
		t.SetLessFlags(!t.LessFlags())
	case in.Did(input.Copy):
		t.copyCode(f)
	case in.Did(input.BestTimes):
		t.dialog = bestTimes(t.BestTimes(), t.resume)
	case in.Did(input.NewBoard) && t.State() != mines.Playing:
		t.again()
	case in.Did(input.NewBoard), in.Did(input.Cancel) && (!t.overdue || !t.Cancellable()):
		t.dialog = t.drawPause
	}
	if t.Cursor() != before || opens || flags {
		t.camera.reveal(t.layout.Place(t.Cursor()))
	}
}
