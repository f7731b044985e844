package minefield

import (
	"image"
	"maps"
	"testing"

	"busbar/internal/site/simtest"
)

var (
	wide = Spacing{Cell: 3, Gaps: [Depths]int{0, 2, 4, 6}}
	tall = Spacing{Cell: 1, Gaps: [Depths]int{0, 1, 2, 3}}
)

func TestAxesRunAcrossAndDownByTurns(t *testing.T) {
	layout := NewLayout([]int{2, 2, 2, 2, 2, 2, 2, 2}, wide, tall)
	for axis, want := range []image.Point{{3, 0}, {0, 1}, {8, 0}, {0, 3}, {18, 0}, {0, 7}, {38, 0}, {0, 15}} {
		if got := layout.Place(1 << axis).Min; got != want {
			t.Errorf("a step along axis %d leads to %v, want %v", axis, got, want)
		}
	}
	if got, want := layout.Size(), image.Pt(70, 27); got != want {
		t.Errorf("the board measures %v, want %v", got, want)
	}
}

func TestAViewHoldsJustTheCellsThatOverlapIt(t *testing.T) {
	simtest.Seeds(t, 200, func(t *testing.T, g simtest.Gen) {
		sides, cells := make([]int, g.IntN(9)), 1
		for axis := range sides {
			sides[axis] = 1 + g.IntN(3)
			cells *= sides[axis]
		}
		layout := NewLayout(sides, wide, tall)
		anywhere := func() image.Point { return image.Pt(g.IntN(layout.Size().X+8)-4, g.IntN(layout.Size().Y+8)-4) }
		view := image.Rectangle{anywhere(), anywhere()}.Canon()
		view.Max = view.Max.Add(image.Pt(1, 1))
		want := map[int]image.Rectangle{}
		for cell := range cells {
			place := layout.Place(cell)
			if place.Overlaps(view) {
				want[cell] = place
			}
			if got, ok := layout.CellAt(place.Max.Sub(image.Pt(1, 1))); !ok || got != cell {
				t.Fatalf("on %v, cell %d is drawn where cell %d is found", sides, cell, got)
			}
		}
		if got := maps.Collect(layout.Cells(view)); !maps.Equal(got, want) {
			t.Errorf("on %v, the view %v holds %v, want %v", sides, view, got, want)
		}
	})
}

func TestAGapHoldsNoCell(t *testing.T) {
	layout := NewLayout([]int{2, 2, 2}, wide, tall)
	for _, point := range []image.Point{{6, 0}, {7, 1}, {-1, 0}, {0, 2}, {14, 0}} {
		if cell, ok := layout.CellAt(point); ok {
			t.Errorf("cell %d is at %v", cell, point)
		}
	}
}
