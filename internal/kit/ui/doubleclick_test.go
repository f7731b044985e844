package ui

import (
	"slices"
	"testing"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// tap clicks with the mouse or a finger, whichever the bench has.
func (b *bench) tap(at geom.Vec) {
	if b.reader.Device == input.Finger {
		b.touch(1, input.Landed, at.X, at.Y)
		b.touch(1, input.Lifted, at.X, at.Y)
		return
	}
	b.frame(input.Snapshot{Pointer: at, Primary: input.Button{Pressed: true, Held: true}}, input.Raw{})
	b.frame(input.Snapshot{Pointer: at, Primary: input.Button{Released: true}}, input.Raw{})
}

func (b *bench) rest(at geom.Vec, frames int) {
	for range frames {
		b.frame(input.Snapshot{Pointer: at}, input.Raw{})
	}
}

func TestSecondClickGoesOnlyToWhatTheFirstFound(t *testing.T) {
	left, right, first := geom.R(0, 0, 200, 50), geom.R(200, 0, 100, 50), geom.V(195, 25)
	button := func(id string, r geom.Rect, icon *look.Icon) func(*Frame) string {
		return func(f *Frame) string {
			return map[bool]string{true: id}[f.Button(id, r, Button{Label: id, Icon: icon})]
		}
	}
	board := func(f *Frame) string { return map[bool]string{true: "board"}[f.Surface("board", left).Clicked()] }
	register, withdraw, bin := button("register", left, nil), button("withdraw", left, nil), button("bin", left, look.Bin)
	const quick, slow, deliberate = 6, 42, 55 // frames
	for name, c := range map[string]struct {
		before, after func(*Frame) string
		gap           int
		aside         float64
		want          []string
	}{
		"a quick double click":     {register, withdraw, quick, 0, []string{"register"}},
		"a slow and shaky one":     {register, withdraw, slow, -8, []string{"register"}},
		"a later click":            {register, withdraw, deliberate, 0, []string{"register", "withdraw"}},
		"a click that was aimed":   {register, withdraw, quick, -60, []string{"register", "withdraw"}},
		"a stepper":                {register, register, quick, 0, []string{"register", "register"}},
		"the button next door":     {register, register, quick, 8, []string{"register", "neighbour"}},
		"the board, twice":         {board, board, quick, 0, []string{"board", "board"}},
		"the board under a dialog": {register, board, quick, 0, []string{"register"}},
		"a dialog over the board":  {board, register, quick, 0, []string{"board"}},
		"the next item's bin":      {bin, bin, slow, 0, []string{"bin"}},
	} {
		for _, device := range []input.Device{input.Mouse, input.Finger} {
			b, clicked := newBench(device), []string(nil)
			b.draw = func() {
				shown := c.before
				if len(clicked) > 0 {
					shown = c.after
				}
				clicked = slices.DeleteFunc(append(clicked, shown(b.Frame), button("neighbour", right, nil)(b.Frame)), func(id string) bool { return id == "" })
			}
			b.wait(3)
			b.tap(first)
			b.rest(map[input.Device]geom.Vec{input.Mouse: first}[device], c.gap)
			if b.tap(first.Add(geom.V(c.aside, 0))); !slices.Equal(clicked, c.want) {
				t.Errorf("%s, by device %d: %q were clicked, want %q", name, device, clicked, c.want)
			}
		}
	}
}

func TestDoubleClickLeavesTheKeyboardInTheFieldThatItOpened(t *testing.T) {
	b, at, open := newBench(input.Mouse), geom.V(50, 25), false
	b.draw = func() {
		if !open {
			open = b.Button("rename", geom.R(0, 0, 100, 50), Button{Label: "Rename"})
			return
		}
		b.Panel("under the pointer", geom.R(0, 0, 100, 50))
		open = !b.Field("name", geom.R(0, 100, 200, 30), Field{Focus: true}).Left
	}
	b.wait(3)
	b.tap(at)
	b.rest(at, 20)
	b.tap(at)
	if b.rest(at, 3); !open {
		t.Error("the second click shut the field")
	}
}
