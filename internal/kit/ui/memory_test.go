package ui

import (
	"strconv"
	"testing"

	"busbar/internal/kit/input"
)

func TestANumberIsForgottenAfterAFrameThatDoesNotAskForIt(t *testing.T) {
	f := NewFrame()
	appear := func() (shown float64) {
		show(f, input.Snapshot{}, func() { f.Lit("panel", true); shown = f.Appear("panel") })
		return shown
	}
	first, second := appear(), appear()
	show(f, input.Snapshot{}, func() { f.Lit("panel", true) })
	if again := appear(); second <= first || again != first {
		t.Errorf("it appeared to %v and %v, and after a gap to %v", first, second, again)
	}
}

func TestWidgetsThatAreGoneDoNotPileUp(t *testing.T) {
	f := NewFrame()
	for frame := range 1000 {
		show(f, input.Snapshot{}, func() { f.Appear(strconv.Itoa(frame)) })
	}
	if len(f.memory) > 100 {
		t.Errorf("%d widgets are remembered", len(f.memory))
	}
}
