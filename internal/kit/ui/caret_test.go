package ui

import (
	"image"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// A window takes an empty caret to mean that typing is over. A browser that is zoomed out has less than a pixel to a point.
func TestTheCaretIsNeverNarrowerThanAPixel(t *testing.T) {
	f := NewFrame()
	for letters := range 20 {
		f.Begin(Screen{Pixels: image.Pt(640, 360), Density: 0.5}, input.Snapshot{Typed: "a"}, Timing{Elapsed: time.Second / 60})
		f.Field("name", geom.R(0, 0, 300, 30), Field{Focus: true})
		if f.End(); f.Caret.Empty() {
			t.Fatalf("after %d letters, the caret is %v", letters, f.Caret)
		}
	}
}
