package ui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// bench is a phone that shows a list of forty buttons, or whatever a test draws.
type bench struct {
	*Frame
	reader  input.Reader
	size    image.Point
	draw    func()
	clicked []int
}

func newBench(device input.Device) *bench {
	b := &bench{Frame: NewFrame(), reader: input.Reader{Device: device}, size: image.Pt(360, 640)}
	b.draw = func() {
		b.Scroll("list", geom.R(20, 0, 320, 400), func(c *Column) {
			for i := range 40 {
				if c.Press(fmt.Sprint(i), Button{Label: "B", Tip: "A tip"}) {
					b.clicked = append(b.clicked, i)
				}
			}
		})
	}
	return b
}

func (b *bench) frame(in input.Snapshot, raw input.Raw) {
	raw.Now, raw.Density = time.Duration(b.Now*float64(time.Second)), 1
	b.Begin(Screen{Pixels: b.size, Density: 1}, b.reader.Read(in, raw), Timing{Elapsed: time.Second / 60})
	b.Fluid = true
	b.draw()
	b.End()
}

func (b *bench) wait(frames int) {
	for range frames {
		b.frame(input.Snapshot{}, input.Raw{})
	}
}

func (b *bench) touch(id int, phase input.Phase, x, y float64) {
	b.frame(input.Snapshot{}, input.Raw{Contacts: []input.Contact{{ID: id, Phase: phase, At: geom.V(x, y)}}})
}

func (b *bench) keys(keys ...input.Key) {
	for _, key := range keys {
		b.frame(input.Snapshot{Pressed: []input.Key{key}}, input.Raw{})
		b.wait(2)
	}
}

func (b *bench) buttons(buttons ...input.Key) {
	for _, button := range buttons {
		b.frame(input.Snapshot{}, input.Raw{Pads: input.Pads{Held: []input.Key{button}}})
		b.wait(2)
	}
}

func TestOnlyATapClicks(t *testing.T) {
	for name, between := range map[string]func(*bench){
		"a tap":           func(*bench) {},
		"a second finger": func(b *bench) { b.touch(2, input.Landed, 200, 200) },
		"a cancel":        func(b *bench) { b.touch(1, input.Lost, 100, 70) },
		"a long press":    func(b *bench) { b.wait(40) },
		"a drag":          func(b *bench) { b.touch(1, input.Moved, 100, 55) },
		"a lost focus":    func(b *bench) { b.frame(input.Snapshot{Away: true}, input.Raw{}) },
		"a turn":          func(b *bench) { b.size = image.Pt(640, 360) },
	} {
		b := newBench(input.Finger)
		b.wait(3)
		b.touch(1, input.Landed, 100, 70)
		between(b)
		b.touch(1, input.Lifted, 100, 70)
		if b.wait(2); slices.Equal(b.clicked, []int{1}) != (name == "a tap") || b.pressed != "" {
			t.Errorf("after %s, %v were clicked and %q is held", name, b.clicked, b.pressed)
		}
	}
}

func TestAFlickCoastsUntilItIsTouched(t *testing.T) {
	b := newBench(input.Finger)
	b.wait(3)
	b.touch(1, input.Landed, 100, 300)
	for y := 280.0; y >= 200; y -= 20 {
		b.touch(1, input.Moved, 100, y)
	}
	b.touch(1, input.Lifted, 100, 200)
	list := b.scroller("list")
	dragged := list.offset
	b.wait(10)
	b.touch(1, input.Landed, 100, 200)
	b.touch(1, input.Lifted, 100, 200)
	stopped := list.offset
	if b.wait(10); dragged != 100 || stopped < 200 || list.offset != stopped || len(b.clicked) > 0 {
		t.Errorf("it was dragged to %v, stopped at %v, lies at %v, and clicked %v", dragged, stopped, list.offset, b.clicked)
	}
}

func TestFocusScrollsAListAndPresses(t *testing.T) {
	b := newBench(input.Keyboard)
	b.wait(3)
	b.keys(slices.Repeat([]input.Key{"ArrowDown"}, 21)...)
	b.keys("Enter", "Tab", "Space", "ArrowUp", "ArrowUp", "Enter")
	b.wait(60)
	if r, _ := b.Find("19"); !slices.Equal(b.clicked, []int{20, 21, 19}) || r.H < ButtonHeight-0.01 {
		t.Errorf("%v were clicked, and the last shows as %v", b.clicked, r)
	}
}

func TestSurfaceKeepsTheArrowsUntilItIsLeft(t *testing.T) {
	b, steps, share := newBench(input.Pad), 0, 0.5
	b.draw = func() {
		if b.Surface("board", geom.R(0, 0, 360, 300)); b.Input.Did(input.GoRight) {
			steps++
		}
		b.Slider("slider", geom.R(0, 400, 200, 44), &share, 0.25)
		b.Button("beside", geom.R(220, 400, 100, 44), Button{Label: "B"})
		if b.Input.Did(input.Cancel) {
			t.Error("the way back to the board also cancelled")
		}
	}
	b.wait(3)
	b.buttons(input.PadDown, input.PadRight, input.PadBack, input.PadRight, input.PadB, input.PadRight)
	if steps != 2 || share != 0.75 {
		t.Errorf("the board had %d steps, and the slider is at %v", steps, share)
	}
}

func TestPadFillsAFieldAndPicksFromAList(t *testing.T) {
	b, text, picked := newBench(input.Pad), "", -1
	b.draw = func() {
		text = b.Field("field", geom.R(20, 20, 300, 44), Field{Text: text}).Text
		if i, ok := b.Picker("picker", geom.R(20, 80, 300, 44), "Pick", 0, []string{"a", "b", "c"}); ok {
			picked = i
		}
	}
	b.wait(3)
	b.buttons(input.PadDown, input.PadA, input.PadA, input.PadDown, input.PadA, input.PadX, input.PadY, input.PadRight, input.PadA, input.PadStart)
	b.buttons(input.PadDown, input.PadA, input.PadDown, input.PadA)
	if text != "1W" || picked != 1 || b.Focused() != "picker" {
		t.Errorf("the field holds %q, %d was picked, and the focus is on %q", text, picked, b.Focused())
	}
}

func TestMisfitsNamesWhatAFingerCannotPress(t *testing.T) {
	b := newBench(input.Finger)
	b.draw = func() {
		b.Target("alone", geom.R(200, 200, 20, 20))
		b.Target("crowded", geom.R(0, 0, 100, 30))
		b.Target("large", geom.R(0, 30, 100, 50))
		b.Target("over", geom.R(50, 60, 100, 50))
		b.Target("off", geom.R(340, 300, 50, 50))
	}
	b.wait(3)
	want := []string{"crowded is 30 points across", "large overlaps over", "off is off the screen, at {340 300 50 50}"}
	if got := b.Misfits(); !slices.Equal(got, want) {
		t.Errorf("the misfits are %q", got)
	}
}

func TestArrowsEnterAListWithinADialog(t *testing.T) {
	b := newBench(input.Keyboard)
	b.draw = func() {
		b.Dialog("dialog", 300, func(c *Column) {
			c.Press("above", Button{Label: "B"})
			c.Scroll("list", c.Take(100), func(c *Column) {
				for i := range 5 {
					c.Press(fmt.Sprint(i), Button{Label: "B"})
				}
			})
			c.Press("below", Button{Label: "B"})
		})
	}
	b.wait(60)
	var visited []string
	for range 7 {
		b.keys("ArrowDown")
		b.wait(40)
		visited = append(visited, b.Focused())
	}
	if want := []string{"above", "0", "1", "2", "3", "4", "below"}; !slices.Equal(visited, want) {
		t.Errorf("the focus went by %q", visited)
	}
}

func TestAPadsBackGoesOnThroughFields(t *testing.T) {
	b, texts := newBench(input.Pad), [2]string{}
	b.draw = func() {
		for i, text := range texts {
			if edit := b.Field(fmt.Sprint(i), geom.R(20, 20+60*float64(i), 300, 44), Field{Text: text}); edit.Done {
				texts[i] = edit.Text
			}
		}
		b.Button("after", geom.R(20, 140, 300, 44), Button{Label: "B"})
	}
	b.wait(3)
	b.buttons(input.PadBack, input.PadA, input.PadBack, input.PadRight, input.PadA, input.PadBack)
	if _, typing := b.Entry(); typing || texts != [2]string{"1", "2"} || b.Focused() != "after" {
		t.Errorf("the fields hold %q, and the focus is on %q", texts, b.Focused())
	}
}

func TestAnyTypingLeavesAFieldWhole(t *testing.T) {
	keys := []input.Key{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Backspace", "Delete", "A", "X"}
	texts := []string{"", "", " ", "  ", "word", "a\nb", "現場。", "\u3000", "\u00a0", "e\u0301", "😀", "unbreakable-unbreakable-unbreakable-unbreakable"}
	for _, lines := range []int{1, 3} {
		b, text, random := newBench(input.Keyboard), "", rand.New(rand.NewPCG(1, uint64(lines)))
		b.draw = func() {
			text = b.Field("field", geom.R(20, 20, 200, FieldHeight(lines)), Field{Text: text, Limit: 80, Focus: true}).Text
		}
		for range 3000 {
			b.frame(input.Snapshot{
				Pressed: []input.Key{keys[random.IntN(len(keys))]}, Shift: random.IntN(4) == 0, Command: random.IntN(6) == 0,
				Typed: texts[random.IntN(len(texts))], Composing: texts[random.IntN(len(texts))],
			}, input.Raw{})
			if !utf8.ValidString(text) || utf8.RuneCountInString(text) > 80 {
				t.Fatalf("a field of %d lines holds %q", lines, text)
			}
		}
	}
}
